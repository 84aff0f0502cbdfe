//! Sight, shots, bodies and paths in a level of any kind.
//!
//! A flat level answers from its grids, where a wall has no top and cover stops nothing. One with
//! storeys answers from its triangles and its navigation mesh.

mod rays;
mod ways;

use std::fmt;

pub use self::rays::Impact;
use crate::level::{Role, Solids};
use crate::{Level, Square, Terrain};

/// The level's walls and floors as they are now, with what has been opened and set down.
#[derive(Clone, Copy)]
pub struct Geometry<'a> {
    level: &'a Level,
    terrain: &'a Terrain,
}

impl fmt::Debug for Geometry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Geometry").finish_non_exhaustive()
    }
}

impl<'a> Geometry<'a> {
    pub(crate) fn new(level: &'a Level, terrain: &'a Terrain) -> Self {
        Geometry { level, terrain }
    }

    /// Whether a square has a door or a panel that has not been opened.
    pub fn is_shut(self, square: Square) -> bool {
        self.level.ground(square).is_barrier() && !self.terrain.is_open(square)
    }

    fn solids(self) -> Option<&'a Solids> {
        self.level.solids.as_deref()
    }

    fn stops_bodies(self, role: Role) -> bool {
        matches!(role, Role::Fence) || self.stops_rays(role)
    }

    fn stops_rays(self, role: Role) -> bool {
        match role {
            Role::Solid => true,
            Role::Fence => false,
            Role::Barrier(index) => {
                !self.terrain.is_open(self.level.barriers[usize::from(index)].square)
            }
        }
    }
}
