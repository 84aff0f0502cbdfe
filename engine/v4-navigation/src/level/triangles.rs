//! The level and its triangles.

use std::fmt;

use glam::Vec3;

use super::Mark;
use crate::area::Ground;
use crate::geometry::{Bounds, Bvh, WORLD_EDGE, is_in_world};
use crate::volume::Volume;

pub(super) const MAX_TRIANGLES: usize = 1 << 23;

/// One triangle of a level. Both of its sides are solid. Its front, from which the corners go
/// anticlockwise, is the side that a baked mesh can lie on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    /// The corners, in metres, with Y up.
    pub corners: [Vec3; 3],
    /// What it is to a mesh that is baked from the level.
    pub ground: Ground,
}

impl From<[Vec3; 3]> for Triangle {
    fn from(corners: [Vec3; 3]) -> Triangle {
        Triangle { corners, ground: Ground::default() }
    }
}

impl Triangle {
    /// The triangles of a box between two opposite corners, to block out a level in code.
    pub fn box_between(from: impl Into<Vec3>, to: impl Into<Vec3>) -> [Triangle; 12] {
        let (from, to) = (from.into(), to.into());
        let corner = |bits: usize| {
            Vec3::select([1, 2, 4].map(|bit| bits & bit != 0).into(), from.max(to), from.min(to))
        };
        let faces =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        std::array::from_fn(|at| {
            [0, 1 + at % 2, 2 + at % 2].map(|index| corner(faces[at / 2][index])).into()
        })
    }

    /// The unit normal on the side from which the corners go anticlockwise; zero if it has no area.
    pub fn normal(&self) -> Vec3 {
        let [first, second, third] = self.corners.map(|corner| corner.as_dvec3());
        (second - first).cross(third - first).normalize_or_zero().as_vec3()
    }
}

/// Why triangles do not make a level. Triangles are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum InvalidLevel {
    #[error(
        "triangle {0} has a corner that is not finite, or is over {WORLD_EDGE} m from the origin"
    )]
    OutOfRange(usize),
    #[error("triangle {0} names a vertex that is not there")]
    NoSuchVertex(usize),
    #[error("a level can have {MAX_TRIANGLES} triangles")]
    TooManyTriangles,
    #[error("{}", crate::volume::RULES)]
    InvalidVolume,
}

/// The solid geometry of a level. Bake a [`NavMesh`](crate::NavMesh) from it, cast rays at it, and
/// move characters through it. Results are the same on every machine.
#[derive(Clone)]
pub struct Level {
    pub(crate) triangles: Vec<Triangle>,
    pub(crate) bvh: Bvh,
    pub(crate) volumes: Vec<(Volume, Ground)>,
    pub(super) marks: Vec<Mark>,
}

impl Level {
    /// A level of these triangles, each a [`Triangle`] or three corners.
    pub fn new(
        triangles: impl IntoIterator<Item = impl Into<Triangle>>,
    ) -> Result<Level, InvalidLevel> {
        Level::of(triangles.into_iter().take(MAX_TRIANGLES + 1).map(Into::into).collect())
    }

    /// A level from a renderer's or a physics engine's arrays: three indices for each triangle.
    pub fn from_arrays(vertices: &[[f32; 3]], indices: &[u32]) -> Result<Level, InvalidLevel> {
        let triangle = |(number, indices): (usize, &[u32])| {
            let vertex = |at: usize| Some(Vec3::from(*vertices.get(*indices.get(at)? as usize)?));
            let corners = || Some([vertex(0)?, vertex(1)?, vertex(2)?]);
            corners().map(Triangle::from).ok_or(InvalidLevel::NoSuchVertex(number))
        };
        Level::of(
            indices
                .chunks(3)
                .enumerate()
                .take(MAX_TRIANGLES + 1)
                .map(triangle)
                .collect::<Result<_, _>>()?,
        )
    }

    pub(super) fn of(triangles: Vec<Triangle>) -> Result<Level, InvalidLevel> {
        if triangles.len() > MAX_TRIANGLES {
            return Err(InvalidLevel::TooManyTriangles);
        } else if let Some(at) =
            triangles.iter().position(|triangle| !triangle.corners.into_iter().all(is_in_world))
        {
            return Err(InvalidLevel::OutOfRange(at));
        }
        let boxes =
            Vec::from_iter(triangles.iter().map(|triangle| Bounds::around(triangle.corners)));
        Ok(Level { bvh: Bvh::new(&boxes, 4), triangles, volumes: Vec::new(), marks: Vec::new() })
    }

    /// Marks the ground inside a volume, for meshes that are baked from the level. The volume is
    /// not solid. Where volumes overlap, an unwalkable one counts, and otherwise the last.
    pub fn mark_ground(
        &mut self,
        volume: Volume,
        ground: impl Into<Ground>,
    ) -> Result<(), InvalidLevel> {
        volume
            .is_valid()
            .then(|| self.volumes.push((volume, ground.into())))
            .ok_or(InvalidLevel::InvalidVolume)
    }

    /// The triangles, in the order that they were given.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The nodes of the level's glTF file that have `extras`, each after its parent.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The first mark with this name, in any letter case.
    pub fn mark(&self, name: &str) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.name.to_lowercase() == name.to_lowercase())
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level({} triangles, {} marks)", self.triangles.len(), self.marks.len())
    }
}
