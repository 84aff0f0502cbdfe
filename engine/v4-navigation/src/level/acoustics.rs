//! A level in which sound goes round corners.

use glam::Vec3;
use v4_core::{Space, Surroundings};

use crate::{DoorState, Level, NavMesh, Navigation};

/// A point that is less than this many metres under a floor lies on it.
const OFF_THE_FLOOR: f32 = 0.05;

/// A level with its mesh, as the [`Surroundings`] of senses. The level's triangles and the mesh's closed doors
/// block sight and muffle sound. Sound also goes wherever an agent could walk: round corners, along
/// corridors and up stairs, but over no link.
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
        let mut closed =
            self.mesh.changes().doors().filter(|(.., state)| *state == DoorState::Closed);
        self.level.is_clear(from, to) && !closed.any(|(_, leaf, _)| leaf.is_crossed(from, to))
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        // By the mesh alone, a point under a ceiling would be on the storey above.
        let [from, to] = [from, to].map(|point| {
            let floor = self.level.raycast(point + Vec3::Y * OFF_THE_FLOOR, Vec3::NEG_Y, f32::MAX);
            floor.map_or(point, |floor| floor.point)
        });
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
