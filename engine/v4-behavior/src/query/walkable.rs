use glam::{Vec2, Vec3};
use v4_navigation::{GroundRay, NavPoint, Navigation};

/// What queries and searches ask of the ground. Every [`Navigation`] has it: a mesh, a grid, or an
/// engine's own.
pub trait Walkable {
    /// The nearest walkable point.
    fn floor(&self, near: Vec3) -> Option<NavPoint>;

    /// Follows the ground in a straight line, until a wall or an edge stops it.
    fn ray(&self, from: NavPoint, step: Vec2) -> GroundRay;

    /// Where the shortest path toward a point ends, and its length if that is at the point.
    fn walk(&self, from: Vec3, to: Vec3) -> Option<(Vec3, Option<f32>)>;
}

impl<N: Navigation> Walkable for N {
    fn floor(&self, near: Vec3) -> Option<NavPoint> {
        self.nearest(near)
    }

    fn ray(&self, from: NavPoint, step: Vec2) -> GroundRay {
        self.raycast(from, step)
    }

    fn walk(&self, from: Vec3, to: Vec3) -> Option<(Vec3, Option<f32>)> {
        let path = self.path(from, to).ok()?;
        Some((*path.points().last()?, (!path.is_partial()).then(|| path.length())))
    }
}
