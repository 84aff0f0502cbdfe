//! Points spread evenly over the ground.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_navigation::NavPoint;

use super::Walkable;

/// The height from one floor to the next, in metres.
pub(crate) const STOREY: f32 = 3.0;
/// The cosine and the sine of the golden angle.
const GOLDEN_TURN: Vec2 = Vec2::new(-0.737_368_9, 0.675_490_3);
/// A point that is further than this from any ground is not used, in metres.
const MAX_SNAP: f32 = 1.0;

/// The ground at point number `index` of `count`, which fill a ring as the seeds of a sunflower do.
/// With `storeys`, they take turns at that many floors above and below.
pub(crate) fn spiral(
    ground: &dyn Walkable,
    middle: Vec3,
    [inner, outer]: [f32; 2],
    storeys: u8,
    [index, count]: [u16; 2],
) -> Option<NavPoint> {
    let (mut way, mut turn, mut bits) = (Vec2::X, GOLDEN_TURN, index);
    while bits > 0 {
        way = if bits % 2 == 1 { way.rotate(turn) } else { way };
        (turn, bits) = (turn.rotate(turn).normalize(), bits / 2);
    }
    let share = (f32::from(index) + 0.5) / f32::from(count);
    let offset = way * (inner * inner + (outer * outer - inner * inner) * share).sqrt();
    let floor = f32::from(index % (2 * u16::from(storeys) + 1)) - f32::from(storeys);
    let wanted = middle + Vec3::new(offset.x, floor * STOREY, offset.y);
    let found = ground.floor(wanted + Vec3::Y * 0.5)?;
    (found.position.xz().distance(wanted.xz()) <= MAX_SNAP).then_some(found)
}
