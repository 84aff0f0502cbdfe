//! Where a task is done.

use glam::{IVec2, Vec3, Vec3Swizzles};
use serde::Deserialize;
use v4_core::Point;
use v4_navigation::{Grid, NavRef};

/// A cell, or a point in metres with Y up. In a file it is two whole numbers, or three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub(crate) enum Waypoint {
    Cell(IVec2),
    Point(Vec3),
}

impl Waypoint {
    pub(crate) fn cell(self, grid: &Grid) -> IVec2 {
        match self {
            Waypoint::Cell(cell) => cell,
            Waypoint::Point(point) => grid.cell_at(point.xz()),
        }
    }

    /// On a grid, a point stands for its cell. On a mesh, a cell is a square metre at a height of 0.
    pub(crate) fn point(self, ground: NavRef<'_>) -> Vec3 {
        match (self, ground) {
            (_, NavRef::Grid(grid)) => grid.center(self.cell(grid)).y_up(),
            (Waypoint::Cell(cell), _) => (cell.as_vec2() + 0.5).y_up(),
            (Waypoint::Point(point), _) => point,
        }
    }

    pub(crate) fn is_finite(self) -> bool {
        !matches!(self, Waypoint::Point(point) if !point.is_finite())
    }
}

impl TryFrom<Vec<f64>> for Waypoint {
    type Error = &'static str;

    fn try_from(numbers: Vec<f64>) -> Result<Waypoint, &'static str> {
        let is_whole = |number: f64| f64::from(number as i32) == number;
        match numbers[..] {
            [x, y] if is_whole(x) && is_whole(y) => {
                Ok(Waypoint::Cell(IVec2::new(x as i32, y as i32)))
            }
            [x, y, z] => Ok(Waypoint::Point(Vec3::new(x as f32, y as f32, z as f32))),
            _ => Err(
                "a place is two whole numbers for a cell, or three numbers for a point in metres",
            ),
        }
    }
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Waypoint => { "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 3 });
