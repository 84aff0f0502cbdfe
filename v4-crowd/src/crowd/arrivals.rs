//! Arriving at a place that others already fill.

use crate::{Agent, Crowd, Event, Goal, Grid};

/// The room that each takes in a group that stands, in square metres, doubled for a group that
/// can only spread to one side.
const STANDING_ROOM: f32 = 0.9;
/// One is held up while it goes slower than this share of its speed.
const HELD_UP: f32 = 0.25;

impl Crowd {
    /// One who is held up by another who has arrived has arrived too, unless it is further off than
    /// a group of that many could reach.
    pub(super) fn join_arrivals(&mut self, grid: &Grid) {
        if self.places.values().all(|place| place.arrived == 0) {
            return;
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
            if distance <= (place.arrived as f32 * STANDING_ROOM).sqrt() + grid.cell_size() {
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
