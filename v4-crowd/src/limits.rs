//! The ranges of positions, radii and speeds that the crate accepts.

use std::ops::RangeInclusive;

/// In metres. Two of the widest must touch well within the reach of the search for neighbours.
pub(crate) const RADII: RangeInclusive<f32> = 0.05..=0.5;
/// In metres a second.
pub(crate) const MAX_SPEED: f32 = 7.5;
/// No position is further than this from the origin on any axis, in metres.
pub(crate) const WORLD_EDGE: f32 = 8192.0;
