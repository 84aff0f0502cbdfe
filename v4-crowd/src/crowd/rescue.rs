//! Putting agents on the floor: those who are new, and those whom a wall has covered.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_navigation::{FilteredMesh, NavPoint, Navigation};

use super::Crowd;
use crate::agent::{NO_POLYGON, Stage};
use crate::ground::Ground;
use crate::{Agent, Event};

/// One who is this near to a mesh, seen from above, is on it. In metres.
const ON_MESH: f32 = 0.01;
/// Far from the origin, it is so within this share of its distance more.
const ROUNDING: f32 = 8e-6;
/// It tries this many spots for one that is free, in a spiral with this many metres between them.
const SPOTS: u32 = 160;
const PITCH: f32 = 0.2;
/// A turn by the golden angle.
const TURN: Vec2 = Vec2::new(-0.737_368_9, 0.675_490_3);
/// It leaves this gap to others, in metres.
const GAP: f32 = 0.03;
/// Of those who have been put somewhere in this step, it looks at no more than the last so many.
const MAX_RECENT: usize = 64;

impl Crowd {
    pub(super) fn rescue(&mut self, ground: Ground<'_>, revision: u64) {
        let was_checked = self.scratch.all_on_floor_of.replace(revision) == Some(revision);
        if was_checked || matches!(ground, Ground::Open) {
            return;
        }
        let mut lost = Vec::new();
        for agent in self.agents.iter_mut().filter(|agent| !agent.is_on_link) {
            let is_on_floor = match ground {
                Ground::Open => true,
                Ground::Grid(grid) => grid.is_open(grid.cell_at(agent.position)),
                Ground::Mesh(mesh) => settle(agent, mesh),
            };
            lost.extend((!is_on_floor).then_some(agent.id));
        }
        if lost.is_empty() {
            return;
        }
        self.sort();
        let mut recent = Vec::new();
        for id in lost {
            let Some(at) = self.index_of(id) else { continue };
            let Some(moved) = self.on_free_floor(at, ground, &recent) else { break };
            self.agents[at] = moved;
            recent.push(at);
            self.paths.forget(id);
            self.events.push(Event::Rescued(id));
        }
        if !recent.is_empty() {
            self.cells.note_jump();
        }
    }

    /// Whether `agent` would overlap one of those near it for whose place `counts` holds. The agents
    /// must have been sorted since any jumped.
    pub(super) fn overlaps(
        &self,
        agent: &Agent,
        ground: Ground<'_>,
        counts: impl Fn(usize) -> bool,
    ) -> bool {
        let storey_gap = ground.storey_gap();
        let mut near = self.cells.near(agent.position).flatten();
        near.any(|at| overlap(agent, &self.agents[at], storey_gap) && counts(at))
    }

    /// The agent at the nearest spot of floor that is free or, failing that, just the nearest.
    fn on_free_floor(&self, at: usize, ground: Ground<'_>, recent: &[usize]) -> Option<Agent> {
        let mut first = Agent { stage: Stage::New, ..self.agents[at] };
        match ground {
            Ground::Open => {}
            Ground::Grid(grid) => first.position = grid.center(grid.nearest_open(first.position)?),
            Ground::Mesh(mesh) => first.put_at(mesh.nearest(first.feet())?),
        }
        let recent = &recent[recent.len().saturating_sub(MAX_RECENT)..];
        let is_free = |agent: &Agent| {
            !self.overlaps(agent, ground, |other| other != at)
                && !recent
                    .iter()
                    .any(|other| overlap(agent, &self.agents[*other], ground.storey_gap()))
        };
        let mut way = Vec2::X;
        let mut spots = (0..SPOTS).map(|number| {
            way = TURN.rotate(way);
            let (offset, mut agent) = (way * (PITCH * (number as f32).sqrt()), first);
            match ground {
                Ground::Mesh(mesh) => agent.put_at(mesh.move_along(first.nav_point(), offset)),
                _ => agent.position += ground.probe(&first, offset),
            }
            agent
        });
        Some(spots.find(is_free).unwrap_or(first))
    }
}

pub(super) fn overlap(one: &Agent, other: &Agent, storey_gap: f32) -> bool {
    let least = one.radius + other.radius + GAP;
    (one.height - other.height).abs() < storey_gap
        && one.position.distance_squared(other.position) < least * least
}

/// Whether an agent is on a mesh. One who has just been put over or under it is set on its floor.
fn settle(agent: &mut Agent, mesh: FilteredMesh<'_>) -> bool {
    let whole = FilteredMesh::from(mesh.mesh());
    if agent.polygon != NO_POLYGON {
        return whole.is_walkable(agent.nav_point());
    }
    let is_underfoot = |floor: &NavPoint| {
        let off: Vec3 = floor.position - agent.feet();
        off.xz().length() <= ON_MESH + agent.position.abs().max_element() * ROUNDING
    };
    let Some(floor) = whole.nearest(agent.feet()).filter(is_underfoot) else { return false };
    agent.put_at(floor);
    true
}
