//! A headless game's pictures and sound, as PNG, GIF and WAV.

use std::collections::VecDeque;

use v4_core::TickRate;
use v4_present::Viewer;

use crate::canvas::Canvas;
use crate::cli::Pictures;
use crate::exit::Stop;
use crate::host::Host;
use crate::mixer::{FILE_RATE, FILE_VOLUMES, Mixer};
use crate::session::Session;
use crate::{encode, output};

const PNG_SCALE: usize = 2;
/// A GIF counts hundredths of a second, and three ticks are five of them.
const TICKS_A_FRAME: u64 = 3;
const FRAME_DELAY: u16 = 5;
const FRAMES_A_SECOND: usize = 100 / FRAME_DELAY as usize;
/// A WAV file holds the last ten minutes.
const MOST_SAMPLES: usize = 600 * FILE_RATE as usize;

pub(crate) struct Capture<'a> {
    wanted: &'a Pictures,
    canvas: Canvas,
    /// The latest frames.
    frames: VecDeque<gif::Frame<'static>>,
    mixer: Mixer,
    samples: VecDeque<i16>,
}

impl<'a> Capture<'a> {
    pub(crate) fn new(wanted: &'a Pictures, host: &Host) -> Result<Self, Stop> {
        let (canvas, mixer) = (Canvas::new(&host.files)?, Mixer::new(FILE_RATE));
        Ok(Capture { wanted, canvas, frames: VecDeque::new(), mixer, samples: VecDeque::new() })
    }

    /// Call it before the first tick, and after each.
    pub(crate) fn watch(&mut self, host: &Host, session: &Session) {
        if self.wanted.wav.is_some() {
            self.mixer.play(session.game.hear(), FILE_VOLUMES);
            self.samples.extend(self.mixer.for_a_file(FILE_RATE / TickRate::DEFAULT.hertz()));
            self.samples.drain(..self.samples.len().saturating_sub(MOST_SAMPLES));
        }
        if self.wanted.gif.is_some() && session.ticks().0.is_multiple_of(TICKS_A_FRAME) {
            self.canvas.render(&session.scene(Viewer::new(&host.words)));
            if self.frames.len() >= self.wanted.gif_seconds as usize * FRAMES_A_SECOND {
                self.frames.pop_front();
            }
            self.frames.push_back(encode::frame(&self.canvas, FRAME_DELAY));
        }
    }

    pub(crate) fn finish(mut self, host: &Host, session: &Session) -> Result<(), Stop> {
        if let Some(path) = &self.wanted.png {
            self.canvas.render(&session.scene(Viewer::new(&host.words)));
            output::write(path, &encode::png(&self.canvas, PNG_SCALE)?)?;
        }
        if let Some(path) = &self.wanted.gif {
            output::write(path, &encode::gif(&self.frames)?)?;
        }
        if let Some(path) = &self.wanted.wav {
            output::write(path, &encode::wav(self.samples.make_contiguous(), FILE_RATE))?;
        }
        Ok(())
    }
}
