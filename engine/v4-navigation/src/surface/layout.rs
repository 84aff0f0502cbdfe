//! All that defines a mesh, as its file holds it.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::Floor;
use crate::agent_size::AgentSize;
use crate::area::Area;
use crate::geometry::{Ring, is_convex, is_in_world};

/// One convex polygon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Face {
    pub ring: Ring,
    pub area: Area,
    pub floor: Floor,
}

/// Two faces are neighbours where they share two points in a row. Storeys have points of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub agent: AgentSize,
    pub points: Vec<Vec2>,
    pub faces: Vec<Face>,
    /// Shared edges that cannot be crossed, as pairs of points with the lower first, in order.
    pub walls: Vec<[u32; 2]>,
}

impl Layout {
    /// Checks all that queries rely on, for a layout that was read from outside.
    pub(crate) fn check(&self) -> Result<(), String> {
        self.agent.check().map_err(|cause| cause.to_string())?;
        let is_outside = |point: &Vec2| !is_in_world(Vec3::new(point.x, 0.0, point.y));
        if let Some(at) = self.points.iter().position(is_outside) {
            return Err(format!("point {at} is out of range"));
        } else if self.faces.is_empty() || !self.walls.is_sorted() {
            return Err("it has no polygons, or its walls are out of order".into());
        }
        let is_valid = |face: &Face| {
            face.ring.iter().all(|point| (*point as usize) < self.points.len())
                && is_convex(&self.points, &face.ring)
                && face.floor.is_valid()
        };
        match self.faces.iter().position(|face| !is_valid(face)) {
            Some(at) => Err(format!("polygon {at} is not a convex polygon with a floor")),
            None => Ok(()),
        }
    }
}
