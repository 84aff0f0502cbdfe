use glam::{IVec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::{Id, Point};

use crate::refusal::check_point;
use crate::{Grid, Refusal};

/// A destination that agents can be sent to. All agents that go there share one flow field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub(crate) cells: Vec<IVec2>,
    #[serde(default)]
    pub(crate) points: Vec<Vec3>,
    /// How many agents had it as their goal and had arrived, at the last count.
    pub(crate) arrived: u32,
}

/// A handle to a [`Place`] in one crowd.
pub type PlaceId = Id<Place>;

/// Where the exits, the gatherings or one place are. On a mesh, a cell is a square metre at a height
/// of 0. On a grid, a point stands for its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spots<'a> {
    pub cells: &'a [IVec2],
    pub points: &'a [Vec3],
}

impl Spots<'_> {
    pub(crate) fn is_empty(self) -> bool {
        self.cells.is_empty() && self.points.is_empty()
    }

    pub(crate) fn on_grid(self, grid: &Grid) -> impl Iterator<Item = IVec2> {
        self.cells.iter().copied().chain(self.points.iter().map(|point| grid.cell_at(point.xz())))
    }

    pub(crate) fn on_mesh(self) -> impl Iterator<Item = Vec3> {
        let centers = self.cells.iter().map(|cell| (cell.as_vec2() + 0.5).y_up());
        centers.chain(self.points.iter().copied())
    }
}

/// With Y up.
pub(crate) fn checked(points: impl IntoIterator<Item = impl Point>) -> Result<Vec<Vec3>, Refusal> {
    points.into_iter().map(Point::y_up).map(|point| check_point(point).map(|()| point)).collect()
}
