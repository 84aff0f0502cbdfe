//! Geometry that knows nothing of navigation.

mod bvh;
mod convex;
mod flat;
mod sets;

pub(crate) use self::bvh::{Bounds, Bvh};
#[cfg(feature = "bake")]
pub(crate) use self::convex::outline;
pub(crate) use self::convex::{Ring, is_convex, merge_convex, split_convex};
pub(crate) use self::flat::{centroid, closest_on_segment, hull, offset, sides, signed_area, turn};
pub(crate) use self::sets::DisjointSets;

/// No coordinate of a level or a mesh is further than this from zero, in metres.
pub(crate) const WORLD_EDGE: f32 = 32_768.0;

/// Whether a point is finite and within [`WORLD_EDGE`].
#[inline]
pub(crate) fn is_in_world(point: glam::Vec3) -> bool {
    point.abs().cmple(glam::Vec3::splat(WORLD_EDGE)).all()
}
