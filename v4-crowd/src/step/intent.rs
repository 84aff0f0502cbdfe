//! Where one agent wants to go.

use glam::{IVec2, Vec2};
use v4_navigation::{Flow, Walls};

use super::walls::{avoid_walls, side_of};
use super::{EventFlags, STEERING_PERIOD, StepContext};
use crate::random::random_unit;
use crate::{Agent, FlowField, Goal, PlaceId};

/// One has come to its point this near to it, and goes back once pushed this far off. In metres.
const AT_POINT: f32 = 0.1;
const OFF_POINT: f32 = 0.5;
/// It slows so as to be this long from its point, in seconds.
const BRAKING: f32 = 0.6;
/// Two whose radius is this share of a cell can pass in any opening.
const PASSING_RADIUS: f32 = 0.2;
/// One that is wider, and makes less than this share of its speed, narrows at so many metres a second.
const STUCK: f32 = 0.05;
const SQUEEZE_RATE: f32 = 0.1;
/// Until it is clear of the walls it widens only this fast, so that two who take turns to give way
/// in a passage both end up narrow.
const WIDENING_RATE: f32 = 0.002;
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

/// Where an agent is on the grid.
#[derive(Clone, Copy)]
struct GridPosition {
    cell: IVec2,
    index: usize,
    walls: Walls,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Intent {
    /// A unit vector, or zero.
    pub way: Vec2,
    /// In metres a second.
    pub speed: f32,
    pub sprint: f32,
    /// Whether a wall is in any cell around its own.
    pub is_walled: bool,
}

impl Intent {
    #[inline]
    fn walk(way: Vec2, speed: f32) -> Intent {
        Intent { way, speed, ..Intent::default() }
    }

    /// Along `offset`, which can be zero.
    #[inline]
    fn along(offset: Vec2, speed: impl FnOnce(f32) -> f32) -> Intent {
        let length = offset.length();
        if length > f32::EPSILON {
            Intent::walk(offset / length, speed(length))
        } else {
            Intent::default()
        }
    }
}

impl StepContext<'_> {
    #[inline(always)]
    pub(super) fn intent(&self, agent: &mut Agent, flags: &mut EventFlags) -> Intent {
        let on_grid = self.grid.and_then(|grid| {
            let cell = grid.cell_at(agent.position);
            grid.index(cell).map(|index| GridPosition { cell, index, walls: grid.walls_at(index) })
        });
        let was_cut_off = std::mem::take(&mut agent.is_cut_off);
        let intent = match agent.goal {
            _ if agent.is_in_panic() => self.flee(agent, on_grid),
            Goal::Stand => Intent::default(),
            Goal::Velocity(velocity) => {
                Intent::along(velocity, |speed| speed.min(Agent::TOP_SPEED))
            }
            Goal::Point(point) => to_point(agent, point, flags),
            Goal::Place(place) => self.to_place(agent, place, on_grid, flags),
            Goal::Leave => self.follow(agent, self.routes.exits(), on_grid),
            Goal::Roam => self.roam(agent, on_grid),
        };
        let intent = Intent { is_walled: on_grid.is_some_and(|it| !it.walls.are_none()), ..intent };
        self.squeeze(agent, intent);
        if agent.is_cut_off && !was_cut_off {
            flags.add(EventFlags::CUT_OFF);
        }
        intent
    }

    #[inline]
    fn squeeze(&self, agent: &mut Agent, intent: Intent) {
        let narrowest = self
            .grid
            .map_or(f32::MAX, |grid| grid.cell_size() * PASSING_RADIUS)
            .min(agent.full_radius);
        if narrowest < agent.full_radius || agent.is_squeezing() {
            let change = match intent.is_walled && intent.speed > 0.0 {
                true if agent.velocity.dot(intent.way) < intent.speed * STUCK => -SQUEEZE_RATE,
                true => WIDENING_RATE,
                false => SQUEEZE_RATE,
            };
            let radius = agent.radius + change * self.dt * STEERING_PERIOD as f32;
            agent.radius = radius.max(narrowest).min(agent.full_radius);
        }
    }

    #[inline]
    fn follow(
        &self,
        agent: &mut Agent,
        field: Option<&FlowField>,
        on_grid: Option<GridPosition>,
    ) -> Intent {
        let way = field.zip(on_grid).map(|(field, on_grid)| field.flow_at(on_grid.index));
        match (way, on_grid.zip(self.grid)) {
            (Some(Flow::There), _) => Intent::default(),
            (Some(Flow::Go(way)), Some((GridPosition { cell, walls, .. }, grid)))
                if !walls.are_none() =>
            {
                Intent::walk(
                    avoid_walls(grid, cell, walls, agent.position, way, agent.radius),
                    agent.speed,
                )
            }
            (Some(Flow::Go(way)), _) => Intent::walk(way, agent.speed),
            _ => {
                agent.is_cut_off = true;
                Intent::default()
            }
        }
    }

    /// With no way out, straight away from the nearest threat.
    #[inline]
    fn flee(&self, agent: &mut Agent, on_grid: Option<GridPosition>) -> Intent {
        agent.has_arrived = false;
        let mut intent = self.follow(agent, self.routes.exits(), on_grid);
        if agent.is_cut_off {
            let away = self.threats.iter().map(|threat| agent.position - threat.position);
            let nearest =
                away.min_by(|one, other| one.length_squared().total_cmp(&other.length_squared()));
            intent = Intent::along(nearest.unwrap_or_default(), |_| agent.speed);
        }
        Intent {
            sprint: (intent.speed * (self.settings.running - 1.0))
                .max(0.0)
                .min(Agent::TOP_SPEED - intent.speed),
            ..intent
        }
    }

    #[inline]
    fn to_place(
        &self,
        agent: &mut Agent,
        id: PlaceId,
        on_grid: Option<GridPosition>,
        flags: &mut EventFlags,
    ) -> Intent {
        let field = self.routes.to(id);
        let is_there = field
            .zip(on_grid)
            .is_some_and(|(field, on_grid)| matches!(field.flow_at(on_grid.index), Flow::There));
        if agent.has_arrived || is_there {
            arrive(agent, flags);
            return Intent::default();
        }
        self.follow(agent, field, on_grid)
    }

    /// Its activity follows from its id and the time, so it needs no state.
    fn roam(&self, agent: &mut Agent, on_grid: Option<GridPosition>) -> Intent {
        let (seed, length) =
            (self.settings.seed, ROAM_PERIOD * u64::from(self.settings.rate.hertz()));
        let turn = (self.now.0 + (random_unit(seed, agent.id, 0) * length as f32) as u64) / length;
        let id = agent.id;
        let draw = |number: u64| random_unit(seed, id, (turn + 1) * 4 + number);
        let (activity, gatherings) = (draw(0), self.routes.gatherings());
        let distance =
            gatherings.zip(on_grid).map(|(field, on_grid)| field.distance_at(on_grid.index));
        let within_a_stroll = distance
            .filter(|distance| *distance < agent.speed * ROAM_SPEED_SCALE * ROAM_PERIOD as f32);
        let way = match within_a_stroll.filter(|_| activity < STAND_SHARE + GATHER_SHARE) {
            _ if activity < STAND_SHARE => return Intent::default(),
            Some(distance) if distance < GATHERING * (1.0 + draw(1)) => return Intent::default(),
            Some(_) => self.follow(agent, gatherings, on_grid).way,
            None => {
                let fresh = || Vec2::new(draw(1) - 0.5, draw(2) - 0.5).normalize_or(Vec2::X);
                let ahead = agent.heading.try_normalize().unwrap_or_else(fresh);
                wander(ahead, on_grid, (draw(3) - 0.5) * 2.0)
            }
        };
        Intent::walk(way, agent.speed * ROAM_SPEED_SCALE)
    }
}

/// On, in a gentle curve, and away from any wall that is ahead. `bend` is from −1 to 1.
fn wander(ahead: Vec2, on_grid: Option<GridPosition>, bend: f32) -> Vec2 {
    let side = side_of(ahead);
    let is_walled = |offset| on_grid.is_some_and(|on_grid| on_grid.walls.has(offset));
    let bounce = Vec2::select(
        glam::BVec2::new(is_walled(side.with_y(0)), is_walled(side.with_x(0))),
        -ahead,
        ahead,
    );
    (bounce + ahead.perp() * bend * WANDER_TURN).normalize_or(ahead)
}

#[inline]
fn to_point(agent: &mut Agent, point: Vec2, flags: &mut EventFlags) -> Intent {
    let offset = point - agent.position;
    let is_resting = agent.has_arrived && agent.heading.dot(offset) <= 0.0;
    let near = if is_resting { OFF_POINT } else { AT_POINT };
    if offset.length_squared() <= near * near {
        arrive(agent, flags);
        return Intent::default();
    }
    Intent::along(offset, |distance| agent.speed.min(distance / BRAKING))
}

#[inline]
fn arrive(agent: &mut Agent, flags: &mut EventFlags) {
    if !std::mem::replace(&mut agent.has_arrived, true) {
        flags.add(EventFlags::ARRIVED);
    }
}
