//! A level in which sound goes round corners.

use glam::Vec3;
use v4_core::{Space, Surroundings};

use crate::{Level, NavMesh, Navigation};

/// A level with its mesh, as the [`Surroundings`] of senses. The level's triangles block sight, and
/// sound also goes wherever an agent could walk: round corners, along corridors and up stairs. It
/// takes no link, and no door that is closed.
#[derive(Clone, Copy, Debug)]
pub struct LevelWithMesh<'a> {
    level: &'a Level,
    mesh: &'a NavMesh,
}

impl Level {
    /// The level as surroundings in which sound follows the ways of `mesh`.
    pub fn with_mesh<'a>(&'a self, mesh: &'a NavMesh) -> LevelWithMesh<'a> {
        LevelWithMesh { level: self, mesh }
    }
}

impl Surroundings for LevelWithMesh<'_> {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.level.is_clear(from, to)
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        let path = self
            .mesh
            .path(from, to)
            .ok()
            .filter(|path| !path.is_partial() && path.links().next().is_none())?;
        let length = path.points().array_windows().map(|[from, to]| from.distance(*to)).sum();
        (length <= limit).then_some(length)
    }

    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
    }
}
