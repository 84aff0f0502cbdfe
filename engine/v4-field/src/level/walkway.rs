//! A part of a level's floor, for a crowd that must keep to it.

use glam::Vec3;
use v4_crowd::Grid;
use v4_navigation::{AsNav, NavMesh, NavRef, Volume};

use super::{Ground, InvalidLevel, Level};
use crate::{STOREY, Square};

/// Some of a level's floor, with every door shut and no ladder. A `Crowd` can be stepped on it.
#[derive(Clone, Debug)]
pub struct Walkway(Floor);

#[derive(Clone, Debug)]
enum Floor {
    Flat(Grid),
    Storeys(Box<NavMesh>),
}

impl AsNav for Walkway {
    fn as_nav(&self) -> NavRef<'_> {
        match &self.0 {
            Floor::Flat(grid) => grid.as_nav(),
            Floor::Storeys(mesh) => NavMesh::as_nav(mesh),
        }
    }
}

impl Level {
    /// The floor and the stairs of the squares that `admits` says yes to.
    pub fn walkway(&self, admits: impl Fn(Square) -> bool) -> Result<Walkway, InvalidLevel> {
        let Some(solids) = &self.solids else {
            let grid = self.grid(|cell| self.ground(cell).is_walkable() && admits(cell.into()));
            return Ok(Walkway(Floor::Flat(grid)));
        };
        // A block on stairs stops short of the floor above, which may be admitted.
        let height = |square| match self.ground(square) {
            Ground::Stairs if !admits(square) => Some(STOREY - 0.5),
            ground => (ground.is_walkable() && !admits(square)).then_some(1.0),
        };
        let blocks = self.rectangles(height).into_iter().map(|(first, last, height)| {
            let low = first.center() - Vec3::new(0.5, 0.1, 0.5);
            let high = last.center() + Vec3::new(0.5, height, 0.5);
            Volume::cuboid(low.midpoint(high), high - low)
        });
        let mut mesh = solids.mesh.clone();
        for ladder in Vec::from_iter(mesh.changes().links().map(|(id, _)| id)) {
            mesh.remove_link(ladder).map_err(InvalidLevel::at("storeys"))?;
        }
        mesh.add_obstacles(blocks).map_err(InvalidLevel::at("storeys"))?;
        Ok(Walkway(Floor::Storeys(mesh.into())))
    }
}
