//! Rebuilding a crowd's flow fields when the grid, the goals or the threats change.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::Crowd;
use crate::routes::{Route, Routes, slot};
use crate::{FlowField, Grid};

/// A metre right at a threat counts as this many more, falling to none at the edge of its reach.
const THREAT_COST: f32 = 40.0;
const THREAT_REACH: f32 = 12.0;

impl Crowd {
    /// The flow field to the exits that the last step used, which avoids the threats.
    pub fn way_out(&self) -> Option<&FlowField> {
        self.scratch.routes.exits()
    }

    /// Returns how many fields it had to work out.
    pub(super) fn update_routes(&mut self, grid: &Grid) -> usize {
        let (Routes { exits, gatherings, places }, threats) =
            (&mut self.scratch.routes, &self.threats);
        let threats = threats.iter().map(|threat| threat.position);
        let mut built = update(exits, grid, &self.exits, threats)
            + update(gatherings, grid, &self.gatherings, [].into_iter());
        let mut next = 0;
        for (id, place) in self.places.iter() {
            places.resize(places.len().max(slot(id) + 1), None);
            places[next..slot(id)].fill(None);
            built += update(&mut places[slot(id)], grid, &place.cells, [].into_iter());
            next = slot(id) + 1;
        }
        places.truncate(next);
        built
    }
}

fn update(
    route: &mut Option<Arc<Route>>,
    grid: &Grid,
    goals: &[IVec2],
    threats: impl Iterator<Item = Vec2> + Clone,
) -> usize {
    let is_current = |it: &Arc<Route>| {
        it.grid == grid.fingerprint()
            && it.goals == goals
            && threats.clone().eq(it.threats.iter().copied())
    };
    *route = route.take().filter(is_current);
    if route.is_some() || goals.is_empty() {
        return 0;
    }
    let threats: Vec<_> = threats.collect();
    let field = FlowField::with_costs(grid, goals.iter().copied(), |cell| {
        let nearness = threats
            .iter()
            .map(|threat| 1.0 - threat.distance(grid.center(cell)) / THREAT_REACH)
            .fold(0.0, f32::max);
        1.0 + THREAT_COST * nearness * nearness
    });
    *route =
        Some(Arc::new(Route { grid: grid.fingerprint(), goals: goals.into(), threats, field }));
    1
}
