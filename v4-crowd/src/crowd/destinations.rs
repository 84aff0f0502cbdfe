//! Exits, gatherings and places, and leaving by an exit.

use glam::{IVec2, Vec3};
use v4_core::Point;

use super::Crowd;
use crate::agent::Stage;
use crate::ground::Ground;
use crate::place::{Spots, checked};
use crate::{Agent, Escape, Event, Goal, Place, PlaceId, Refusal};

/// An exit on a mesh can be this far from where one leaves by it, in metres. One who is further from
/// all was on its way to an exit that has since been taken away.
const EXIT_REACH: f32 = 3.5;

/// # Exits, gatherings and places
///
/// Each is given as cells of a grid, or as points. A point serves on a grid too.
impl Crowd {
    /// Replaces the exits with these cells. An exit that is closed does not count.
    pub fn set_exits(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        (self.exits, self.exit_points) = (cells.into_iter().collect(), Vec::new());
    }

    /// Replaces the exits with these points. An exit that is not near walkable ground does not count.
    pub fn set_exit_points(
        &mut self,
        points: impl IntoIterator<Item = impl Point>,
    ) -> Result<(), Refusal> {
        (self.exit_points, self.exits) = (checked(points)?, Vec::new());
        Ok(())
    }

    /// The exits that were given as cells.
    pub fn exits(&self) -> &[IVec2] {
        &self.exits
    }

    /// The exits that were given as points, with Y up.
    pub fn exit_points(&self) -> &[Vec3] {
        &self.exit_points
    }

    /// Who left in the last step, and by which exit. There is one for each [`Event::Escaped`].
    pub fn escapes(&self) -> &[Escape] {
        &self.escapes
    }

    /// Sets the cells around which roaming agents gather.
    pub fn set_gatherings(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        (self.gatherings, self.gathering_points) = (cells.into_iter().collect(), Vec::new());
    }

    /// Sets the points around which roaming agents gather.
    pub fn set_gathering_points(
        &mut self,
        points: impl IntoIterator<Item = impl Point>,
    ) -> Result<(), Refusal> {
        (self.gathering_points, self.gatherings) = (checked(points)?, Vec::new());
        Ok(())
    }

    /// Adds a destination for [`Goal::Place`]. Once someone goes there, its flow field takes 4 bytes
    /// for each cell of the grid.
    pub fn add_place(&mut self, cells: impl IntoIterator<Item = IVec2>) -> PlaceId {
        self.places.insert(Place {
            cells: cells.into_iter().collect(),
            points: Vec::new(),
            arrived: 0,
        })
    }

    /// Adds a destination for [`Goal::Place`] that is the nearest of some points.
    pub fn add_place_at(
        &mut self,
        points: impl IntoIterator<Item = impl Point>,
    ) -> Result<PlaceId, Refusal> {
        Ok(self.places.insert(Place { cells: Vec::new(), points: checked(points)?, arrived: 0 }))
    }

    /// Removes a place, and returns whether it existed. Agents that had it as their goal now stand.
    pub fn remove_place(&mut self, place: PlaceId) -> bool {
        let bound = self.agents.iter_mut().filter(|agent| agent.goal == Goal::Place(place));
        bound.for_each(|agent| *agent = agent.with_goal(Goal::Stand));
        self.places.remove(place).is_some()
    }

    pub(super) fn exit_spots(&self) -> Spots<'_> {
        Spots { cells: &self.exits, points: &self.exit_points }
    }

    pub(super) fn count_arrivals(&mut self) {
        if self.places.is_empty() {
            return;
        }
        self.places.iter_mut().for_each(|(_, place)| place.arrived = 0);
        for agent in self.agents.iter().filter(|agent| agent.has_arrived) {
            if let Goal::Place(id) = agent.goal
                && let Some(place) = self.places.get_mut(id)
            {
                place.arrived += 1;
            }
        }
    }

    pub(super) fn remove_escaped(&mut self, ground: Ground<'_>) {
        let (exits, first) =
            (Spots { cells: &self.exits, points: &self.exit_points }, self.escapes.len());
        if exits.is_empty() {
            return;
        }
        for agent in self.agents.iter().filter(|agent| agent.stage == Stage::AtExit) {
            let is_leaving = agent.is_in_panic() || agent.goal == Goal::Leave;
            if let Some(exit) = exit_at(agent, exits, ground).filter(|_| is_leaving) {
                self.escapes.push(Escape { agent: agent.id, exit, feet: agent.feet() });
            }
        }
        for at in first..self.escapes.len() {
            let id = self.escapes[at].agent;
            self.events.push(Event::Escaped(id));
            self.remove(id);
        }
    }
}

/// The number of the nearest exit, if that is near.
fn exit_at(agent: &Agent, exits: Spots<'_>, ground: Ground<'_>) -> Option<usize> {
    let (distance, exit) = match ground {
        Ground::Open => None,
        Ground::Grid(grid) => {
            let open = exits.on_grid(grid).zip(0..).filter(|(cell, _)| grid.is_open(*cell));
            let distance = |cell| {
                ((grid.center(cell) - agent.position).abs().max_element() - grid.cell_size() / 2.0)
                    .max(0.0)
            };
            open.map(|(cell, exit)| (distance(cell).to_bits(), exit)).min()
        }
        Ground::Mesh(_) => {
            exits.on_mesh().map(|exit| exit.distance(agent.feet()).to_bits()).zip(0..).min()
        }
    }?;
    (f32::from_bits(distance) <= EXIT_REACH).then_some(exit)
}
