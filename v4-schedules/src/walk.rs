use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{TickRate, Ticks};
use v4_crowd::{Grid, Pathfinder};

/// A shortest path, and how long it takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Walk {
    pub points: Vec<Vec2>,
    pub time: Ticks,
}

impl Walk {
    /// From a point to the middle of a cell.
    pub(crate) fn plan(
        finder: &mut Pathfinder,
        grid: &Grid,
        from: Vec2,
        to: IVec2,
        speed: f32,
        rate: TickRate,
    ) -> Option<Walk> {
        // One who is in a closed cell, as when a door shuts on it, first steps out.
        let start = grid.nearest_open(from)?;
        let path = finder.find(grid, start, to)?;
        // Any point of the first cell has as clear a way to the next corner as its middle has.
        let skipped = usize::from(start == grid.cell_at(from) && start != to);
        let corners = path.corners()[skipped..].iter().map(|cell| grid.center(*cell));
        let points: Vec<_> = [from].into_iter().chain(corners).collect();
        let ticks = f64::from(length(&points)) / f64::from(speed) * f64::from(rate.hertz());
        Some(Walk { points, time: Ticks(ticks.round() as u32) })
    }

    /// Where it is with `left` still to go, and the unit vector along which it is going.
    pub(crate) fn at(&self, left: Ticks) -> (Vec2, Option<Vec2>) {
        let mut short = length(&self.points) * (left.0 as f32 / self.time.0.max(1) as f32);
        for [from, to] in self.points.array_windows().rev() {
            let (leg, way) = (from.distance(*to), (*to - *from).try_normalize());
            if let (Some(way), true) = (way, short < leg || from == &self.points[0]) {
                return (*to - way * short.min(leg), Some(way));
            }
            short -= leg;
        }
        (self.points.first().copied().unwrap_or_default(), None)
    }
}

fn length(points: &[Vec2]) -> f32 {
    points.array_windows().map(|[from, to]| from.distance(*to)).sum()
}
