//! Turning one joint.

use glam::{Quat, Vec3};

use crate::rotation::{self, QuatExt};
use crate::{Joint, Pose, Skeleton};

/// Gives a joint this rotation in the skeleton's space.
pub(crate) fn orient(skeleton: &Skeleton, pose: &mut Pose, joint: Joint, world: Quat) {
    pose[joint].rotation = rotation::normalized(skeleton.above(pose, joint).local_rotation(world));
}

/// Turns a joint so that `way`, a direction in the skeleton's space that moves with the joint, comes
/// to point along `wanted`. It is exact under any scale but 0, which leaves the joint as it is.
pub(crate) fn aim(skeleton: &Skeleton, pose: &mut Pose, joint: Joint, way: Vec3, wanted: Vec3) {
    let inward = skeleton.matrix_above(pose, joint).matrix3.inverse_or_zero();
    turn(pose, joint, rotation::between(inward * way, inward * wanted));
}

/// Turns a joint by a rotation in its parent's space.
pub(super) fn turn(pose: &mut Pose, joint: Joint, by: Quat) {
    pose[joint].rotation = rotation::normalized(by.after(pose[joint].rotation));
}

/// Turns `joint` so that `forward`, a direction in its own space, points at `target`, a point in the
/// skeleton's. It turns by at most `most_radians`.
pub fn look_at(
    skeleton: &Skeleton,
    pose: &mut Pose,
    joint: Joint,
    forward: Vec3,
    target: Vec3,
    most_radians: f32,
) {
    let world = skeleton.world_of(pose, joint);
    let way = skeleton.matrix_above(pose, joint).matrix3 * (pose[joint].matrix().matrix3 * forward);
    let (axis, w) = rotation::parts(rotation::between(way, target - world.translation));
    let angle = (2.0 * libm::atan2f(axis.length(), w)).min(most_radians.max(0.0));
    let swing = rotation::about(axis.normalize_or_zero(), angle);
    if skeleton.is_even_above(pose, joint) {
        orient(skeleton, pose, joint, swing.after(world.rotation));
    } else {
        aim(skeleton, pose, joint, way, swing.apply(way));
    }
}
