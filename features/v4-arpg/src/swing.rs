//! Where in its clip a swing is, and whom it reaches.

use v4_core::{Seconds, Tick};
use v4_field::{Actor, ActorId, STEP, Stroke, World};

/// So long before its window opens, a stroke's clip has the blade drawn fully back. In seconds.
const DRAWN_BACK: f32 = 0.13;

/// The shape of a blow, whoever strikes it.
#[derive(Clone, Copy)]
pub(crate) struct Shape<'a> {
    pub clip: Option<&'a str>,
    pub reach: f32,
    pub arc: f32,
}

/// A blow at one moment.
pub(crate) struct Moment<'a> {
    pub stroke: Stroke<'a>,
    pub time: Seconds,
}

impl Shape<'_> {
    /// The middle of the clip's window falls on the tick that the blow `lands`. A long wind-up holds the blade back.
    pub(crate) fn moment<'w>(
        self,
        world: World<'w>,
        [began, lands]: [Tick; 2],
    ) -> Option<Moment<'w>> {
        let by_arc = if self.arc < 60.0 {
            "thrust"
        } else if self.arc < 100.0 {
            "strike-overhead"
        } else {
            "strike-left"
        };
        let stroke = world.stroke(self.clip.unwrap_or(by_arc)).ok()?;
        let (window, now) = (stroke.window(), world.now());
        let natural =
            window.start.0.midpoint(window.end.0) + (now.0 as f32 - lands.0 as f32) * STEP;
        let left =
            1.0 - (1.6 * now.since(began).0 as f32 / lands.since(began).0.max(1) as f32).min(1.0);
        let drawing = (window.start.0 - DRAWN_BACK) * (1.0 - left * left);
        Some(Moment { stroke, time: Seconds(natural.max(drawing)) })
    }

    /// Those whom it reaches in this tick, and whether it can reach any later. With no clip, it
    /// reaches all within its arc as it lands.
    pub(crate) fn reached(
        self,
        world: World<'_>,
        actor: &Actor,
        times: [Tick; 2],
    ) -> (Vec<ActorId>, bool) {
        match self.clip.and_then(|_| self.moment(world, times)) {
            Some(Moment { stroke, time }) => {
                let cut = world.cut_by(actor, stroke, Seconds(time.0 - STEP)..time);
                (cut, time.0 < stroke.window().end.0)
            }
            None if world.now() == times[1] => {
                (world.within_swing(actor, self.reach, self.arc), false)
            }
            None => (Vec::new(), world.now() < times[1]),
        }
    }
}

/// Which of the hero's blows one is.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Step {
    /// With how many came before it in its combo.
    Light(u8),
    Heavy,
    Ender,
}
