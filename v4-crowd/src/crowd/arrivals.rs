//! Arriving at a place that others already fill.

use super::Crowd;
use crate::random::random_unit;
use crate::{Agent, Event, Goal, Grid};

/// A group of n that stands close reaches the root of n times this, in metres.
const SPREAD: f32 = 0.45;
/// How long one who is further out tries to get nearer, on average, in seconds.
const PERSISTENCE: f32 = 8.0;
/// One is held up while it goes slower than this share of its speed.
const HELD_UP: f32 = 0.25;

impl Crowd {
    /// One who is held up by another who has arrived has arrived too: at once where it stands within
    /// a close group of that many, and otherwise in time. This comes every `dt` seconds.
    pub(super) fn join_arrivals(&mut self, grid: &Grid, step: u64, dt: f32) {
        if self.places.is_empty() {
            return;
        }
        self.places.iter_mut().for_each(|(_, place)| place.arrived = 0);
        for agent in self.agents.iter().filter(|agent| agent.has_arrived) {
            if let Goal::Place(id) = agent.goal {
                self.places.get_mut(id).into_iter().for_each(|place| place.arrived += 1);
            }
        }
        for [first, late] in
            self.pairs.iter().flatten().flat_map(|&[one, other]| [[one, other], [other, one]])
        {
            let Ok([first, late]) = self.agents.get_disjoint_mut([first as usize, late as usize])
            else {
                continue;
            };
            let (Goal::Place(id), true) = (late.goal, is_held_up_by(late, first)) else { continue };
            let distance = self
                .scratch
                .routes
                .to(id)
                .and_then(|field| field.distance(grid.cell_at(late.position)));
            let (Some(distance), Some(place)) = (distance, self.places.get_mut(id)) else {
                continue;
            };
            let is_within = distance <= (place.arrived as f32).sqrt() * SPREAD;
            if is_within || random_unit(self.settings.seed, late.id, !step) < dt / PERSISTENCE {
                (late.has_arrived, place.arrived) = (true, place.arrived + 1);
                self.events.push(Event::Arrived(late.id));
            }
        }
    }
}

fn is_held_up_by(late: &Agent, first: &Agent) -> bool {
    first.has_arrived
        && !late.has_arrived
        && !late.is_in_panic()
        && first.goal == late.goal
        && late.heading.dot(first.position - late.position) > 0.0
        && late.velocity.dot(late.heading) < late.speed * HELD_UP
}
