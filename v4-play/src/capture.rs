//! A headless game's pictures and sound, as PNG, GIF and WAV.

use std::collections::VecDeque;

use v4_core::TickRate;
use v4_host::view::Viewer;

use crate::cli::Pictures;
use crate::exit::CommandError;
use crate::resources::Resources;
use crate::{graphics, output, view};
use v4_canvas::Canvas;
use v4_canvas::encode;
use v4_host::Host;
use v4_host::Session;
use v4_host::view::GameView;
use v4_mixer::{FILE_RATE, FILE_VOLUMES, Mixer};
use v4_present::CANVAS;
use v4_present::space::Scene3d;
use v4_render::{Gpu, Overlay, Quality, Renderer};

const PNG_SCALE: usize = 2;
/// A GIF counts hundredths of a second, and three ticks are five of them.
const TICKS_A_FRAME: u64 = 3;
const FRAME_DELAY: u16 = 5;
const FRAMES_A_SECOND: usize = 100 / FRAME_DELAY as usize;
/// A WAV file holds the last ten minutes.
const MAX_SAMPLES: usize = 600 * FILE_RATE as usize;

enum Frame {
    Flat(encode::Frame<'static>),
    /// With its overlay. It is drawn at the end, since most frames are dropped before then.
    Space(Box<Scene3d>, Box<[[u8; 4]]>),
}

pub(crate) struct Capture<'a> {
    wanted: &'a Pictures,
    resources: &'a mut Resources,
    canvas: Canvas,
    /// For the 3D view, with a canvas for the frames of a GIF and one for a PNG.
    renderer: Option<(Renderer, [Canvas; 2])>,
    /// The view of the game under way, and the generation of the session when it was opened.
    view: Option<(GameView, usize)>,
    /// The latest frames.
    frames: VecDeque<Frame>,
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
        let mut renderer = None;
        if wanted.png.is_some() || wanted.gif.is_some() {
            match graphics::choose(resources.looks.view, || Ok((Gpu::headless()?, ())))? {
                Ok((gpu, ())) => {
                    let pictures = [
                        Canvas::new(host.files())?,
                        Canvas::of_size(host.files(), CANVAS * PNG_SCALE as i32)?,
                    ];
                    (renderer, resources.is_3d) =
                        (Some((Renderer::new(gpu, Quality::Fine), pictures)), true);
                }
                Err(reason) => resources.why_not_3d = reason,
            }
        }
        Ok(Capture {
            wanted,
            resources,
            canvas,
            renderer,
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
        let games = session.generation();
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
            let scene = view::draw(view, session, Viewer::new(&self.resources.words));
            self.canvas.render(&scene);
            if self.frames.len() >= self.wanted.gif_seconds as usize * FRAMES_A_SECOND {
                self.frames.pop_front();
            }
            self.frames.push_back(match scene.space() {
                Some(space) => Frame::Space(space.clone().into(), self.canvas.pixels().into()),
                None => Frame::Flat(encode::frame(&self.canvas, FRAME_DELAY)),
            });
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, session: &Session) -> Result<(), CommandError> {
        if let Some((path, (view, _))) = self.wanted.png.as_ref().zip(self.view.as_ref()) {
            let scene = view::draw(view, session, Viewer::new(&self.resources.words));
            self.canvas.render(&scene);
            let bytes = match scene.space().zip(self.renderer.as_mut()) {
                Some((space, (renderer, [_, picture]))) => {
                    renderer.capture(
                        space,
                        Some(graphics::overlay(&self.canvas)),
                        picture.size(),
                        picture.pixels_mut(),
                    )?;
                    encode::png(picture, 1)?
                }
                None => encode::png(&self.canvas, PNG_SCALE)?,
            };
            output::write(path, &bytes)?;
        }
        if let Some(path) = &self.wanted.gif {
            let mut frames = Vec::new();
            for frame in std::mem::take(&mut self.frames) {
                match (frame, &mut self.renderer) {
                    (Frame::Flat(frame), _) => frames.push(frame),
                    (Frame::Space(space, pixels), Some((renderer, [picture, _]))) => {
                        renderer.capture(
                            &space,
                            Some(Overlay { pixels: &pixels, size: CANVAS }),
                            CANVAS,
                            picture.pixels_mut(),
                        )?;
                        frames.push(encode::shaded_frame(picture, FRAME_DELAY));
                    }
                    (Frame::Space(..), None) => {}
                }
            }
            output::write(path, &encode::gif(&frames)?)?;
        }
        if let Some(path) = &self.wanted.wav {
            output::write(path, &v4_mixer::wav(self.samples.make_contiguous(), FILE_RATE))?;
        }
        Ok(())
    }
}
