//! A grid as [`Navigation`]: flat ground at a height of 0, with the grid's y along z.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::{FlowField, Grid};
use crate::nav_path::{NavPath, NoPath, PathEnd};
use crate::navigation::{DistanceField, GroundRay, Heading, NavPoint, Navigation};

/// A point that is moved into a cell stays this share of a cell from its edges.
const INSET: f32 = 1e-3;
/// A path can start this many metres from an open cell.
const START_REACH: f32 = 2.5;

/// The [`DistanceField`] of a [`Grid`]: a [`FlowField`] with the goals that it leads to.
#[derive(Clone, Debug)]
pub struct GridField {
    grid: Grid,
    flow: FlowField,
    /// In order of their cells.
    goals: Vec<([i32; 2], Vec2)>,
}

fn lift(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, point.y)
}

impl Grid {
    fn nearest_in_cell(&self, cell: IVec2, point: Vec2) -> Vec2 {
        let (center, half) = (self.center(cell), self.cell_size * (0.5 - INSET));
        if self.cell_at(point) == cell { point } else { point.clamp(center - half, center + half) }
    }

    fn nav_point(&self, cell: IVec2, point: Vec2) -> NavPoint {
        NavPoint {
            position: lift(self.nearest_in_cell(cell, point)),
            region: self.index(cell).unwrap_or(0) as u64,
        }
    }

    /// The way through some cells, without those that a straight line can skip.
    pub(super) fn straightened(&self, start: Vec2, cells: &[IVec2], goal: Vec2) -> Vec<Vec2> {
        let (mut points, mut last) = (vec![start], start);
        for next in cells.iter().map(|cell| self.center(*cell)).chain([goal]) {
            if self.first_closed(points[points.len() - 1], next).is_some() {
                points.push(last);
            }
            last = next;
        }
        points.push(goal);
        points
    }

    /// The open cell of a point that is in one, or on its edge.
    fn cell_under(&self, point: Vec3) -> Option<IVec2> {
        let around = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|back| point.xz() - back * INSET * self.cell_size);
        around
            .into_iter()
            .map(|at| self.cell_at(at))
            .find(|cell| point.is_finite() && self.is_open(*cell))
    }
}

impl Navigation for Grid {
    type Field = GridField;

    fn nearest(&self, point: Vec3) -> Option<NavPoint> {
        let cell = point.is_finite().then(|| self.nearest_open(point.xz()))??;
        Some(self.nav_point(cell, point.xz()))
    }

    /// The shortest path by straight and diagonal steps, without the cells that a straight
    /// line can skip.
    fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath> {
        if !from.is_finite() || !to.is_finite() {
            return Err(NoPath::NotFinite);
        }
        let start = self.nearest(from).map(|start| start.position.xz());
        let start = start
            .filter(|start| start.distance(from.xz()) <= START_REACH)
            .ok_or(NoPath::StartOffGround)?;
        let first = self.cell_at(start);
        let (cells, end) = match self.cell_under(to).and_then(|last| Grid::path(self, first, last))
        {
            Some(cells) => (Some(cells), PathEnd::AtGoal),
            None => {
                let reached = FlowField::new(self, [first]);
                let reached = self.open_cells().filter(|cell| reached.distance(*cell).is_some());
                let nearest =
                    reached.min_by_key(|cell| self.center(*cell).distance(to.xz()).to_bits());
                (nearest.and_then(|last| Grid::path(self, first, last)), PathEnd::Partial)
            }
        };
        let cells = Vec::from_iter(cells.iter().flat_map(|path| path.cells()));
        let goal = self.nearest_in_cell(*cells.last().unwrap_or(&first), to.xz());
        Ok(NavPath::new(
            self.straightened(start, &cells, goal).into_iter().map(lift).collect(),
            end,
        ))
    }

    fn raycast(&self, from: NavPoint, step: Vec2) -> GroundRay {
        let Some(start) = self.nearest(from.position).map(|start| start.position.xz()) else {
            return GroundRay { end: from, wall: Some(-step.normalize_or_zero()) };
        };
        let longest = self.size.element_sum() as f32 * self.cell_size;
        let step = if step.is_finite() {
            step / (step.abs().max_element() / longest).max(1.0)
        } else {
            Vec2::ZERO
        };
        let Some((closed, axis)) = self.first_closed(start, start + step) else {
            return GroundRay {
                end: self.nav_point(self.cell_at(start + step), start + step),
                wall: None,
            };
        };
        let wall = -Vec2::AXES[axis] * step[axis].signum();
        let edge = (self.center(closed) + wall * (self.cell_size / 2.0))[axis];
        let end = start + step * ((edge - start[axis]) / step[axis]);
        GroundRay { end: self.nav_point(closed + wall.as_ivec2(), end), wall: Some(wall) }
    }

    fn distance_field(&self, goals: &[Vec3]) -> GridField {
        let located =
            goals.iter().filter_map(|goal| Some((self.cell_under(*goal)?.to_array(), goal.xz())));
        let mut goals = Vec::from_iter(located);
        goals.sort_by_key(|(cell, _)| *cell);
        let flow = FlowField::new(self, goals.iter().map(|(cell, _)| IVec2::from(*cell)));
        GridField { grid: self.clone(), flow, goals }
    }

    fn revision(&self) -> u64 {
        self.fingerprint()
    }

    fn is_reachable(&self, from: NavPoint, to: NavPoint) -> bool {
        let ends = self.cell_under(from.position).zip(self.cell_under(to.position));
        ends.is_some_and(|(from, to)| Grid::path(self, from, to).is_some())
    }
}

impl DistanceField for GridField {
    fn heading(&self, from: NavPoint) -> Option<Heading> {
        let (cell, at) = (self.grid.cell_under(from.position)?, from.position.xz());
        let (next, distance) =
            match self.goals.binary_search_by_key(&cell.to_array(), |(cell, _)| *cell) {
                Ok(goal) => (self.goals[goal].1, self.goals[goal].1.distance(at)),
                Err(_) => (
                    at + self.flow.direction(cell)? * self.grid.cell_size,
                    self.flow.distance(cell)?,
                ),
            };
        Some(Heading { next: lift(next), then: lift(next), distance, link: None })
    }
}
