//! A headless game's pictures, as PNG and GIF.

use std::collections::VecDeque;

use crate::canvas::Canvas;
use crate::cli::Pictures;
use crate::exit::Stop;
use crate::host::Host;
use crate::session::Session;
use crate::{encode, output};

const PNG_SCALE: usize = 2;
/// A GIF counts hundredths of a second, and three ticks are five of them.
const TICKS_A_FRAME: u64 = 3;
const FRAME_DELAY: u16 = 5;
const FRAMES_A_SECOND: usize = 100 / FRAME_DELAY as usize;

pub(crate) struct Capture<'a> {
    wanted: &'a Pictures,
    canvas: Canvas,
    /// The latest frames.
    frames: VecDeque<gif::Frame<'static>>,
}

impl<'a> Capture<'a> {
    pub(crate) fn new(wanted: &'a Pictures, host: &Host) -> Result<Self, Stop> {
        wanted.png.iter().chain(&wanted.gif).try_for_each(|path| output::check_writable(path))?;
        Ok(Capture { wanted, canvas: Canvas::new(&host.files)?, frames: VecDeque::new() })
    }

    /// Call it before the first tick, and after each.
    pub(crate) fn watch(&mut self, session: &Session) {
        if self.wanted.gif.is_some() && session.ticks().0.is_multiple_of(TICKS_A_FRAME) {
            self.canvas.render(&session.scene());
            if self.frames.len() >= self.wanted.gif_seconds as usize * FRAMES_A_SECOND {
                self.frames.pop_front();
            }
            self.frames.push_back(encode::frame(&self.canvas, FRAME_DELAY));
        }
    }

    pub(crate) fn finish(mut self, session: &Session) -> Result<(), Stop> {
        if let Some(path) = &self.wanted.png {
            self.canvas.render(&session.scene());
            output::write(path, &encode::png(&self.canvas, PNG_SCALE)?)?;
        }
        if let Some(path) = &self.wanted.gif {
            output::write(path, &encode::gif(&self.frames)?)?;
        }
        Ok(())
    }
}
