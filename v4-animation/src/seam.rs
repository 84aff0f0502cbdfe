//! Closing a loop whose last key is one frame short of its first.

use crate::rotation::{self, QuatExt};
use crate::{Pose, Transform};

/// Poses that differ by less than this, summed over their joints, are the same pose.
const SAME: f32 = 1e-4;
/// A joint that is further from its start than so many of its own steps is travelling.
const TRAVEL_STEPS: f32 = 3.0;

/// The pose that ends a loop one frame after `last`, if the motion from `before` to `last` leads on
/// to `first`. `None` if `last` already ends it, or if nothing would.
pub(crate) fn missing_frame(first: &Pose, before: &Pose, last: &Pose) -> Option<Pose> {
    let next = Pose(before.0.iter().zip(&last.0).map(|(from, to)| onward(from, to)).collect());
    let turn_to_first = |pose: &Pose| -> f32 {
        let turn = |(own, first): (&Transform, &Transform)| {
            own.rotation.after(first.rotation.conjugate()).offset().length()
        };
        pose.0.iter().zip(&first.0).map(turn).sum()
    };
    let gap = turn_to_first(last);
    if gap < SAME || turn_to_first(&next) > gap / 2.0 {
        return None;
    }
    let end = |((first, last), next): ((&Transform, &Transform), &Transform)| {
        let step = next.translation.distance(last.translation);
        let travels = first.translation.distance(last.translation) > TRAVEL_STEPS * step;
        Transform { translation: if travels { next } else { first }.translation, ..*first }
    };
    Some(Pose(first.0.iter().zip(&last.0).zip(&next.0).map(end).collect()))
}

/// One more step like the one from `from` to `to`.
fn onward(from: &Transform, to: &Transform) -> Transform {
    let turn = to.rotation.after(from.rotation.conjugate());
    Transform {
        translation: to.translation * 2.0 - from.translation,
        rotation: rotation::normalized(turn.after(to.rotation)),
        scale: to.scale,
    }
}
