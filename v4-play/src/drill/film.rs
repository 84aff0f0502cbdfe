use v4_core::content::Files;

use super::{ALARM, Drill, picture};
use crate::canvas::Canvas;
use crate::cli::Evacuate;
use crate::exit::Stop;
use crate::floor_plan::FloorPlan;
use crate::{encode, output};

/// The longest side of the map in each picture, in pixels.
const PNG_SIDE: i32 = 1040;
const GIF_SIDE: i32 = 660;
/// Up to the alarm a GIF runs at twice real time. The rest is thinned to at most so many frames.
const TICKS_A_FRAME: u64 = 12;
const FRAME_DELAY: u16 = 10;
const LATER_FRAMES: usize = 80;

/// The pictures that were asked for.
pub(crate) struct Film {
    png: Option<(FloorPlan, Canvas)>,
    gif: Option<(FloorPlan, Canvas)>,
    /// The moment of the alarm.
    still: Option<Vec<u8>>,
    opening: Vec<gif::Frame<'static>>,
    later: Vec<gif::Frame<'static>>,
    /// Between the later frames.
    ticks_a_frame: u64,
}

impl Film {
    pub(crate) fn new(files: &Files, drill: &Drill, options: &Evacuate) -> Result<Film, Stop> {
        let easel = |side| {
            let plan = FloorPlan::new(&drill.grid, side);
            Canvas::of_size(files, plan.size).map(|canvas| (plan, canvas))
        };
        let png = options.png.as_ref().map(|_| easel(PNG_SIDE)).transpose()?;
        let gif = options.gif.as_ref().map(|_| easel(GIF_SIDE)).transpose()?;
        Ok(Film {
            png,
            gif,
            still: None,
            opening: Vec::new(),
            later: Vec::new(),
            ticks_a_frame: TICKS_A_FRAME,
        })
    }

    pub(crate) fn watch(&mut self, drill: &Drill) -> Result<(), Stop> {
        let now = drill.crowd.now();
        if now == ALARM {
            self.still = self.take_still(drill)?;
        }
        if now <= ALARM && now.0.is_multiple_of(TICKS_A_FRAME) {
            let frame = self.take_frame(drill);
            self.opening.extend(frame);
        } else if now > ALARM && (now.0 - ALARM.0).is_multiple_of(self.ticks_a_frame) {
            let frame = self.take_frame(drill);
            self.later.extend(frame);
        }
        if self.later.len() == LATER_FRAMES {
            self.later = self.later.drain(..).skip(1).step_by(2).collect();
            self.ticks_a_frame *= 2;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self, drill: &Drill, options: &Evacuate) -> Result<(), Stop> {
        if let Some(path) = &options.png {
            let at_alarm = self.still.take().filter(|_| drill.is_over());
            output::write(path, &at_alarm.or(self.take_still(drill)?).unwrap_or_default())?;
        }
        if let (Some(path), Some(last)) = (&options.gif, self.take_frame(drill)) {
            output::write(
                path,
                &encode::gif(self.opening.iter().chain(&self.later).chain([&last]))?,
            )?;
        }
        Ok(())
    }

    fn take_still(&mut self, drill: &Drill) -> Result<Option<Vec<u8>>, Stop> {
        Ok(Film::paint(&mut self.png, drill).map(|canvas| encode::png(canvas, 1)).transpose()?)
    }

    fn take_frame(&mut self, drill: &Drill) -> Option<gif::Frame<'static>> {
        Film::paint(&mut self.gif, drill).map(|canvas| encode::frame(canvas, FRAME_DELAY))
    }

    fn paint<'a>(easel: &'a mut Option<(FloorPlan, Canvas)>, drill: &Drill) -> Option<&'a Canvas> {
        let (plan, canvas) = easel.as_mut()?;
        canvas.render(&picture::draw(drill, plan));
        Some(canvas)
    }
}
