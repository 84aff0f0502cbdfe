use v4_core::content::Files;

use super::picture::{self, Backdrop};
use super::state::{ALARM, Evacuation};
use crate::DemoError;
use v4_canvas::Canvas;
use v4_canvas::encode;

/// The longest side of the map in each picture, in pixels.
const PNG_SIDE: i32 = 1040;
const GIF_SIDE: i32 = 660;
/// Up to the alarm a GIF runs at twice real time. The rest is thinned to at most so many frames.
const TICKS_A_FRAME: u64 = 12;
const FRAME_DELAY: u16 = 10;
const LATER_FRAMES: usize = 80;

/// Takes a still picture of an [`Evacuation`], an animated one, or both. By default it takes neither.
#[derive(Default)]
pub struct EvacuationRecorder {
    png: Option<(Backdrop, Canvas)>,
    gif: Option<(Backdrop, Canvas)>,
    /// The moment of the alarm.
    still: Option<Vec<u8>>,
    opening: Vec<encode::Frame<'static>>,
    later: Vec<encode::Frame<'static>>,
    /// Between the later frames.
    ticks_a_frame: u64,
}

impl EvacuationRecorder {
    /// This recorder, also taking a PNG. `files` holds the font.
    pub fn with_png(self, files: &Files, evacuation: &mut Evacuation) -> Result<Self, DemoError> {
        Ok(EvacuationRecorder { png: Some(sheet(files, evacuation, PNG_SIDE)?), ..self })
    }

    /// This recorder, also taking a GIF. `files` holds the font.
    pub fn with_gif(self, files: &Files, evacuation: &mut Evacuation) -> Result<Self, DemoError> {
        let gif = Some(sheet(files, evacuation, GIF_SIDE)?);
        Ok(EvacuationRecorder { gif, ticks_a_frame: TICKS_A_FRAME, ..self })
    }

    /// Call it after each tick.
    pub fn watch(&mut self, evacuation: &Evacuation) -> Result<(), DemoError> {
        let now = evacuation.crowd.now();
        if now == ALARM {
            self.still = self.take_still(evacuation)?;
        }
        if now <= ALARM && now.0.is_multiple_of(TICKS_A_FRAME) {
            let frame = self.take_frame(evacuation);
            self.opening.extend(frame);
        } else if now > ALARM && (now.0 - ALARM.0).is_multiple_of(self.ticks_a_frame) {
            let frame = self.take_frame(evacuation);
            self.later.extend(frame);
        }
        if self.later.len() == LATER_FRAMES {
            self.later = self.later.drain(..).skip(1).step_by(2).collect();
            self.ticks_a_frame *= 2;
        }
        Ok(())
    }

    /// The PNG, if one is being taken: of the moment of the alarm or, if the evacuation is not over, of now.
    pub fn png(&mut self, evacuation: &Evacuation) -> Result<Option<Vec<u8>>, DemoError> {
        let at_alarm = self.still.take().filter(|_| evacuation.is_over());
        Ok(at_alarm.or(self.take_still(evacuation)?))
    }

    /// The GIF of all that has been watched, if one is being taken.
    pub fn gif(&mut self, evacuation: &Evacuation) -> Result<Option<Vec<u8>>, DemoError> {
        let Some(last) = self.take_frame(evacuation) else { return Ok(None) };
        Ok(Some(encode::gif(self.opening.iter().chain(&self.later).chain([&last]))?))
    }

    fn take_still(&mut self, evacuation: &Evacuation) -> Result<Option<Vec<u8>>, DemoError> {
        Ok(EvacuationRecorder::paint(&mut self.png, evacuation)
            .map(|canvas| encode::png(canvas, 1))
            .transpose()?)
    }

    fn take_frame(&mut self, evacuation: &Evacuation) -> Option<encode::Frame<'static>> {
        EvacuationRecorder::paint(&mut self.gif, evacuation)
            .map(|canvas| encode::frame(canvas, FRAME_DELAY))
    }

    fn paint<'a>(
        sheet: &'a mut Option<(Backdrop, Canvas)>,
        evacuation: &Evacuation,
    ) -> Option<&'a Canvas> {
        let (plan, canvas) = sheet.as_mut()?;
        canvas.render(&picture::draw(evacuation, plan));
        Some(canvas)
    }
}

fn sheet(
    files: &Files,
    evacuation: &mut Evacuation,
    side: i32,
) -> Result<(Backdrop, Canvas), DemoError> {
    evacuation.post_guards()?;
    let plan = Backdrop::new(&evacuation.site, side);
    let canvas = Canvas::of_size(files, plan.size())?;
    Ok((plan, canvas))
}

impl std::fmt::Debug for EvacuationRecorder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("EvacuationRecorder").finish_non_exhaustive()
    }
}
