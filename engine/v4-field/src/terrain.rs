//! Walking and sight over the cells of the field.

use std::sync::{Arc, OnceLock};

use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_crowd::Grid;
use v4_navigation::{NavMesh, Volume};

use crate::level::Solids;
use crate::square::{around, cells_near};
use crate::{Level, Square};

/// How high a wall that a gadget sets down is, in metres.
pub(crate) const PLACED_WALL: f32 = 2.0;

/// Which cells of the ground storey can be walked on now, and which can be seen through. For what
/// holds on every storey, use [`Geometry`](crate::Geometry).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    #[serde(alias = "feet")]
    walkable: Grid,
    #[serde(alias = "eyes")]
    pub(crate) transparent: Grid,
    /// The doors and panels of upper storeys that have been opened.
    #[serde(default)]
    opened: Vec<Square>,
    /// The walls that have been set down, in a level with storeys.
    #[serde(default)]
    pub(crate) placed: Vec<Square>,
    /// It follows from the rest, and is made when it is first needed.
    #[serde(skip)]
    mesh: OnceLock<Arc<NavMesh>>,
}

impl Level {
    /// The terrain before anything has been opened.
    pub(crate) fn terrain(&self) -> Terrain {
        let walkable = self.grid(|cell| self.ground(cell).is_walkable());
        Terrain::new(walkable, self.grid(|cell| !self.ground(cell).is_opaque()))
    }
}

impl Terrain {
    pub(crate) fn new(walkable: Grid, transparent: Grid) -> Terrain {
        Terrain {
            walkable,
            transparent,
            opened: Vec::new(),
            placed: Vec::new(),
            mesh: OnceLock::new(),
        }
    }

    /// Whether the door or panel of a square has been opened.
    pub(crate) fn is_open(&self, square: Square) -> bool {
        if square.storey == 0 {
            self.walkable.is_open(square.cell)
        } else {
            self.opened.contains(&square)
        }
    }

    /// Opens a door or a panel or, in a flat level, any cell. Returns whether it was shut.
    pub(crate) fn open_square(&mut self, level: &Level, square: Square) -> bool {
        let Some(solids) = &level.solids else {
            return square.storey == 0 && self.open(square.cell);
        };
        if !level.ground(square).is_barrier() || self.is_open(square) {
            return false;
        }
        let before = self.mesh.take();
        match square.storey {
            0 => _ = self.open(square.cell),
            _ => self.opened.push(square),
        }
        if let Some(before) = before {
            self.mesh =
                Arc::new(solids.opening(&before, level, |barrier| barrier.square == square)).into();
        }
        true
    }

    /// Sets a wall down on a square of floor. Returns whether there was room.
    pub(crate) fn place_wall(&mut self, level: &Level, square: Square) -> bool {
        if level.is_flat() {
            return self.close(square.cell);
        }
        let has_room = level.ground(square).is_walkable() && !self.placed.contains(&square);
        self.placed.extend(has_room.then_some(square));
        self.mesh.take();
        has_room
    }

    pub(crate) fn remove_wall(&mut self, square: Square) {
        self.placed.retain(|placed| *placed != square);
        self.mesh.take();
        if square.storey == 0 {
            self.open(square.cell);
        }
    }

    /// The navigation mesh as it is now.
    pub(crate) fn mesh<'a>(&'a self, level: &Level, solids: &Solids) -> &'a NavMesh {
        self.mesh.get_or_init(|| {
            let mut mesh =
                solids.opening(&solids.mesh, level, |barrier| self.is_open(barrier.square));
            let size = Vec3::new(1.0, PLACED_WALL, 1.0);
            let walls =
                self.placed.iter().map(|square| Volume::cuboid(square.center() + Vec3::Y, size));
            // Only a save that has been edited can have a wall that the mesh refuses.
            _ = mesh.add_obstacles(walls);
            Arc::new(mesh)
        })
    }

    /// Drops the mesh, which may be that of another level.
    pub(crate) fn forget_mesh(&mut self) {
        self.mesh.take();
    }

    /// The cells that can be walked on.
    pub fn walkable(&self) -> &Grid {
        &self.walkable
    }

    /// The cell that a point is in.
    pub fn cell(point: Vec2) -> IVec2 {
        point.floor().as_ivec2()
    }

    /// The middle of a cell.
    pub fn center(cell: IVec2) -> Vec2 {
        cell.as_vec2() + 0.5
    }

    /// Makes a cell floor. Returns whether it was anything else.
    pub fn open(&mut self, cell: IVec2) -> bool {
        self.transparent.open(cell);
        self.walkable.open(cell)
    }

    /// Makes a cell of floor a wall. Returns whether it was floor.
    pub fn close(&mut self, cell: IVec2) -> bool {
        self.walkable.close(cell) && self.transparent.close(cell)
    }

    /// How far sight or a shot goes along the unit vector `way`, up to `most` metres.
    pub fn reach(&self, from: Vec2, way: Vec2, most: f32) -> f32 {
        self.transparent.raycast(from, way, most)
    }

    /// Whether no wall is between two points.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        is_clear(&self.transparent, from, to)
    }

    /// Whether one of that radius can walk straight between them.
    pub fn is_walkable(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        let side = (to - from).normalize_or_zero().perp() * radius * 0.9;
        [side, -side].into_iter().all(|it| is_clear(&self.walkable, from + it, to + it))
    }

    /// The unit vector along which to set out for a point, or for the floor nearest to it. `None` if there is no way.
    pub fn way(&self, from: Vec2, to: Vec2, radius: f32) -> Option<Vec2> {
        let next = if self.is_walkable(from, to, radius) {
            to
        } else {
            let path = self
                .walkable
                .path(self.walkable.nearest_open(from)?, self.walkable.nearest_open(to)?)?;
            let ahead = Vec::from_iter(path.cells().skip(1).take(8).map(Terrain::center));
            let farthest = ahead.iter().rfind(|it| self.is_walkable(from, **it, radius));
            farthest.or(ahead.first()).copied().unwrap_or(to)
        };
        (next - from).try_normalize()
    }

    /// Where a circle ends up that moves by `step` and slides along what is closed.
    pub(crate) fn slide(&self, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        // No wider than fits a door, and in strides that cannot pass into a wall.
        let (radius, mut at) = (radius.min(0.45), from);
        let strides = (step.length() / radius).floor() + 1.0;
        for _ in 0..strides as u32 {
            at += step / strides;
            for cell in around(Terrain::cell(at), 1).filter(|it| !self.walkable.is_open(*it)) {
                at = pushed_out(at, radius, cell);
            }
        }
        self.floor_near(at)
    }

    /// The point itself, unless it is in a closed cell.
    pub fn floor_near(&self, point: Vec2) -> Vec2 {
        match self.walkable.is_open(Terrain::cell(point)) {
            true => point,
            false => self.walkable.nearest_open(point).map_or(point, Terrain::center),
        }
    }

    /// The cells of which some part is within `radius` of a point, each with its nearest point.
    pub fn cells_near(point: Vec2, radius: f32) -> impl Iterator<Item = (IVec2, Vec2)> {
        cells_near(point, radius)
    }
}

/// Where a circle is once it no longer overlaps a cell.
pub(crate) fn pushed_out(at: Vec2, radius: f32, cell: IVec2) -> Vec2 {
    let gap = at - at.clamp(cell.as_vec2(), cell.as_vec2() + 1.0);
    at + gap.normalize_or_zero() * (radius - gap.length()).max(0.0)
}

fn is_clear(grid: &Grid, from: Vec2, to: Vec2) -> bool {
    let (way, far) = (to - from).normalize_and_length();
    grid.raycast(from, way, far) >= far
}
