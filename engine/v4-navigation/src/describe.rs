//! Walkable ground, for a debugger.

use glam::{IVec2, Vec2};
use v4_core::inspect::{Form, Shape, Tone};

use crate::{Grid, NavRef};

const LAYER: &str = "navigation";

impl NavRef<'_> {
    /// The ground that can be walked on, as polygons on the layer `navigation`. Make them again when
    /// the [`revision`](Self::revision) changes.
    pub fn shapes(self) -> Vec<Shape> {
        let shapes: Vec<_> = match self {
            NavRef::Grid(grid) => (0..grid.size().y).flat_map(|row| strips(grid, row)).collect(),
            NavRef::Mesh(filtered) => {
                let polygons = filtered.mesh().polygons();
                polygons
                    .map(|polygon| Shape::new(LAYER, Form::Polygon, polygon.corners()))
                    .collect()
            }
        };
        shapes.into_iter().map(|shape| shape.tone(Tone::Good)).collect()
    }
}

/// A rectangle for each run of open cells in a row.
fn strips(grid: &Grid, row: i32) -> Vec<Shape> {
    let cells = Vec::from_iter((0..grid.size().x).map(|x| IVec2::new(x, row)));
    let runs = cells.chunk_by(|one, next| grid.is_open(*one) == grid.is_open(*next));
    let half = Vec2::splat(grid.cell_size() / 2.0);
    let strip = |run: &[IVec2]| {
        let (low, high) = (grid.center(run[0]) - half, grid.center(run[run.len() - 1]) + half);
        let corners = [(low.x, low.y), (high.x, low.y), (high.x, high.y), (low.x, high.y)];
        Shape::new(LAYER, Form::Polygon, corners.map(|(x, z)| [x, 0.0, z]))
    };
    runs.filter(|run| grid.is_open(run[0])).map(strip).collect()
}
