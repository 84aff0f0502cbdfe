//! A headless game's pictures and sound, as PNG, GIF and WAV.

use std::collections::VecDeque;

use v4_core::TickRate;
use v4_host::view::Viewer;

use crate::cli::Pictures;
use crate::exit::CommandError;
use crate::resources::Resources;
use crate::{output, view};
use v4_canvas::Canvas;
use v4_canvas::encode;
use v4_host::Host;
use v4_host::Session;
use v4_host::view::GameView;
use v4_mixer::{FILE_RATE, FILE_VOLUMES, Mixer};

const PNG_SCALE: usize = 2;
/// A GIF counts hundredths of a second, and three ticks are five of them.
const TICKS_A_FRAME: u64 = 3;
const FRAME_DELAY: u16 = 5;
const FRAMES_A_SECOND: usize = 100 / FRAME_DELAY as usize;
/// A WAV file holds the last ten minutes.
const MAX_SAMPLES: usize = 600 * FILE_RATE as usize;

pub(crate) struct Capture<'a> {
    wanted: &'a Pictures,
    resources: &'a mut Resources,
    canvas: Canvas,
    /// The view of the game under way, and how many games the session had played when it was opened.
    view: Option<(GameView, usize)>,
    /// The latest frames.
    frames: VecDeque<encode::Frame<'static>>,
    mixer: Mixer,
    samples: VecDeque<i16>,
}

impl<'a> Capture<'a> {
    pub(crate) fn new(
        wanted: &'a Pictures,
        host: &Host,
        resources: &'a mut Resources,
    ) -> Result<Self, CommandError> {
        let (canvas, mixer) = (Canvas::new(host.files())?, Mixer::new(FILE_RATE));
        Ok(Capture {
            wanted,
            resources,
            canvas,
            view: None,
            frames: VecDeque::new(),
            mixer,
            samples: VecDeque::new(),
        })
    }

    /// Call it before the first tick, and after each. If no picture or sound is wanted, no art is ever loaded.
    pub(crate) fn watch(&mut self, host: &Host, session: &Session) -> Result<(), CommandError> {
        if [&self.wanted.png, &self.wanted.gif, &self.wanted.wav].iter().all(|path| path.is_none())
        {
            return Ok(());
        }
        let games = session.cells().len();
        let (view, _) = match &mut self.view {
            Some(open) if open.1 == games => open,
            stale => stale.insert((view::open_session(host, self.resources, session)?, games)),
        };
        let audio = view.update(session.game());
        if self.wanted.wav.is_some() {
            self.mixer.play(audio, FILE_VOLUMES);
            self.samples.extend(self.mixer.samples(FILE_RATE / TickRate::DEFAULT.hertz()));
            self.samples.drain(..self.samples.len().saturating_sub(MAX_SAMPLES));
        }
        if self.wanted.gif.is_some() && session.ticks().0.is_multiple_of(TICKS_A_FRAME) {
            self.canvas.render(&view::draw(view, session, Viewer::new(&self.resources.words)));
            if self.frames.len() >= self.wanted.gif_seconds as usize * FRAMES_A_SECOND {
                self.frames.pop_front();
            }
            self.frames.push_back(encode::frame(&self.canvas, FRAME_DELAY));
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, session: &Session) -> Result<(), CommandError> {
        if let Some((path, (view, _))) = self.wanted.png.as_ref().zip(self.view.as_ref()) {
            self.canvas.render(&view::draw(view, session, Viewer::new(&self.resources.words)));
            output::write(path, &encode::png(&self.canvas, PNG_SCALE)?)?;
        }
        if let Some(path) = &self.wanted.gif {
            output::write(path, &encode::gif(&self.frames)?)?;
        }
        if let Some(path) = &self.wanted.wav {
            output::write(path, &v4_mixer::wav(self.samples.make_contiguous(), FILE_RATE))?;
        }
        Ok(())
    }
}
