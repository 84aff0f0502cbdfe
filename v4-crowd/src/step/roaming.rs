//! What an agent does that has nowhere to be.

use glam::{BVec2, Vec2};
use v4_navigation::Navigation;

use super::StepContext;
use super::around::Around;
use super::intent::Intent;
use crate::Agent;
use crate::ground::{Ground, side_of};
use crate::random::random_unit;
use crate::routes::RouteKey;

/// One who roams keeps to an activity for this many seconds.
const ROAM_PERIOD: u64 = 15;
/// The shares of activities that are standing, and gathering. The rest are wandering.
const STAND_SHARE: f32 = 0.25;
const GATHER_SHARE: f32 = 0.3;
/// It walks at this share of its speed.
const ROAM_SPEED_SCALE: f32 = 0.7;
/// How far a wanderer looks to one side of its heading, as a tangent.
const WANDER_TURN: f32 = 0.12;
/// It stops between this and twice this far from a gathering, in metres.
const GATHERING: f32 = 1.5;
/// It turns from the edge of a mesh that is this near ahead, in metres.
const EDGE_AHEAD: f32 = 0.6;

impl StepContext<'_> {
    /// Its activity follows from its id and the time, so it needs no state.
    pub(super) fn roam(&self, agent: &mut Agent, around: &mut Around<'_>) -> Intent {
        let (seed, id) = (self.settings.seed, agent.id);
        let length = ROAM_PERIOD * u64::from(self.settings.rate.hertz());
        let turn = (self.now.0 + (random_unit(seed, id, 0) * length as f32) as u64) / length;
        let draw = |number: u64| random_unit(seed, id, (turn + 1) * 4 + number);
        let (activity, speed) = (draw(0), agent.speed * ROAM_SPEED_SCALE);
        if activity < STAND_SHARE {
            return Intent::default();
        }
        let gathers = self.has_gatherings && activity < STAND_SHARE + GATHER_SHARE;
        let distance =
            gathers.then(|| self.distance(agent, RouteKey::Gatherings, around)).flatten();
        let way = match distance.filter(|distance| *distance < speed * ROAM_PERIOD as f32) {
            Some(distance) if distance < GATHERING * (1.0 + draw(1)) => return Intent::default(),
            Some(_) => {
                let direction = self.direction(agent, RouteKey::Gatherings, around);
                let way = self.follow(agent, direction, false, around).way;
                agent.is_cut_off = false;
                way
            }
            None => {
                let fresh = || Vec2::new(draw(1) - 0.5, draw(2) - 0.5).normalize_or(Vec2::X);
                let ahead = agent.heading.try_normalize().unwrap_or_else(fresh);
                let bend = (draw(3) - 0.5) * 2.0 * WANDER_TURN;
                (self.bounced(agent, ahead) + ahead.perp() * bend).normalize_or(ahead)
            }
        };
        Intent::walk(way, speed).idly()
    }

    /// The way `ahead`, mirrored in any wall that is near.
    fn bounced(&self, agent: &Agent, ahead: Vec2) -> Vec2 {
        match self.ground {
            Ground::Open => ahead,
            Ground::Grid(grid) => {
                let (side, walls) = (side_of(ahead), grid.walls(grid.cell_at(agent.position)));
                let is_walled = |offset| walls.is_some_and(|walls| walls.has(offset));
                Vec2::select(
                    BVec2::new(is_walled(side.with_y(0)), is_walled(side.with_x(0))),
                    -ahead,
                    ahead,
                )
            }
            Ground::Mesh(mesh) => {
                let wall = mesh.raycast(agent.nav_point(), ahead * EDGE_AHEAD).wall;
                wall.map_or(ahead, |wall| ahead.reflect(wall))
            }
        }
    }
}
