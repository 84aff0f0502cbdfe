//! Keeping all points in one space: that of the first that shows which.

use glam::Vec3;
use v4_core::Space;

/// The most points on a target, beside its position.
pub(crate) const MAX_POINTS: usize = 7;

/// A point of the space `from`, as it is written in `space`. If that is not yet known it becomes
/// `from`, unless the point is a `Vec3` on the x axis, which is the same in all.
pub(crate) fn take_point(space: &mut Option<Space>, point: Vec3, from: Space) -> Vec3 {
    if from != Space::YUp || point.y != 0.0 || point.z != 0.0 {
        space.get_or_insert(from).adopt(point, from)
    } else {
        point
    }
}
