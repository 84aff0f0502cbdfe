//! Where one agent wants to go.

use glam::{IVec2, Vec2};

use super::{News, STEERING_PERIOD, Stage};
use crate::chance::chance;
use crate::grid::{Walls, Way, side_of};
use crate::{Agent, FlowField, Goal, PlaceId};

/// One has come to its point this near to it, and goes back once pushed this far off. In metres.
const AT_POINT: f32 = 0.1;
const OFF_POINT: f32 = 0.5;
/// It slows so as to be this long from its point, in seconds.
const BRAKING: f32 = 0.6;
/// Two whose radius is this share of a cell can pass in any opening.
const TWO_ABREAST: f32 = 0.2;
/// One that is wider, and makes less than this share of its speed, narrows at so many metres a second.
const STUCK: f32 = 0.05;
const SQUEEZING: f32 = 0.1;
/// Until it is clear of the walls it widens only this fast, so that two who take turns to give way
/// in a passage both end up narrow.
const EASING: f32 = 0.002;
/// One who roams keeps to a pastime for this many seconds.
const PASTIME: u64 = 15;
/// The shares of pastimes that are standing, and gathering. The rest are wandering.
const STANDS: f32 = 0.25;
const GATHERS: f32 = 0.3;
/// It strolls at this share of its speed.
const STROLL: f32 = 0.7;
/// How far a wanderer looks to one side of its heading, as a tangent.
const MEANDER: f32 = 0.12;
/// It stops between this and twice this far from a gathering, in metres.
const GATHERING: f32 = 1.5;

/// Where an agent is on the grid.
#[derive(Clone, Copy)]
struct Footing {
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

impl Stage<'_> {
    #[inline(always)]
    pub(super) fn intent(&self, agent: &mut Agent, news: &mut News) -> Intent {
        let footing = self.grid.and_then(|grid| {
            let cell = grid.cell_at(agent.position);
            grid.index(cell).map(|index| Footing { cell, index, walls: grid.walls(index) })
        });
        let was_cut_off = std::mem::take(&mut agent.is_cut_off);
        let intent = match agent.goal {
            _ if agent.is_in_panic() => self.flee(agent, footing),
            Goal::Stand => Intent::default(),
            Goal::Velocity(velocity) => {
                Intent::along(velocity, |speed| speed.min(Agent::TOP_SPEED))
            }
            Goal::Point(point) => to_point(agent, point, news),
            Goal::Place(place) => self.to_place(agent, place, footing, news),
            Goal::Leave => self.follow(agent, self.routes.exits(), footing),
            Goal::Roam => self.roam(agent, footing),
        };
        let intent = Intent { is_walled: footing.is_some_and(|it| !it.walls.are_none()), ..intent };
        self.squeeze(agent, intent);
        if agent.is_cut_off && !was_cut_off {
            news.add(News::CUT_OFF);
        }
        intent
    }

    #[inline]
    fn squeeze(&self, agent: &mut Agent, intent: Intent) {
        let narrowest = self
            .grid
            .map_or(f32::MAX, |grid| grid.cell_size() * TWO_ABREAST)
            .min(agent.full_radius);
        if narrowest < agent.full_radius || agent.is_squeezing() {
            let change = match intent.is_walled && intent.speed > 0.0 {
                true if agent.velocity.dot(intent.way) < intent.speed * STUCK => -SQUEEZING,
                true => EASING,
                false => SQUEEZING,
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
        footing: Option<Footing>,
    ) -> Intent {
        let way = field.zip(footing).map(|(field, footing)| field.way(footing.index));
        match (way, footing.zip(self.grid)) {
            (Some(Way::There), _) => Intent::default(),
            (Some(Way::Go(way)), Some((Footing { cell, walls, .. }, grid)))
                if !walls.are_none() =>
            {
                Intent::walk(
                    grid.give_berth(cell, walls, agent.position, way, agent.radius),
                    agent.speed,
                )
            }
            (Some(Way::Go(way)), _) => Intent::walk(way, agent.speed),
            _ => {
                agent.is_cut_off = true;
                Intent::default()
            }
        }
    }

    /// With no way out, straight away from the nearest threat.
    #[inline]
    fn flee(&self, agent: &mut Agent, footing: Option<Footing>) -> Intent {
        agent.has_arrived = false;
        let mut intent = self.follow(agent, self.routes.exits(), footing);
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
        footing: Option<Footing>,
        news: &mut News,
    ) -> Intent {
        let field = self.routes.to(id);
        let is_there = field
            .zip(footing)
            .is_some_and(|(field, footing)| matches!(field.way(footing.index), Way::There));
        if agent.has_arrived || is_there {
            arrive(agent, news);
            return Intent::default();
        }
        self.follow(agent, field, footing)
    }

    /// Its pastime follows from its id and the time, so it needs no state.
    fn roam(&self, agent: &mut Agent, footing: Option<Footing>) -> Intent {
        let (seed, length) = (self.settings.seed, PASTIME * u64::from(self.settings.rate.hertz()));
        let turn = (self.now.0 + (chance(seed, agent.id, 0) * length as f32) as u64) / length;
        let id = agent.id;
        let draw = |number: u64| chance(seed, id, (turn + 1) * 4 + number);
        let (pastime, gatherings) = (draw(0), self.routes.gatherings());
        let distance =
            gatherings.zip(footing).map(|(field, footing)| field.distance_at(footing.index));
        let within_a_stroll =
            distance.filter(|distance| *distance < agent.speed * STROLL * PASTIME as f32);
        let way = match within_a_stroll.filter(|_| pastime < STANDS + GATHERS) {
            _ if pastime < STANDS => return Intent::default(),
            Some(distance) if distance < GATHERING * (1.0 + draw(1)) => return Intent::default(),
            Some(_) => self.follow(agent, gatherings, footing).way,
            None => {
                let fresh = || Vec2::new(draw(1) - 0.5, draw(2) - 0.5).normalize_or(Vec2::X);
                let ahead = agent.heading.try_normalize().unwrap_or_else(fresh);
                wander(ahead, footing, (draw(3) - 0.5) * 2.0)
            }
        };
        Intent::walk(way, agent.speed * STROLL)
    }
}

/// On, in a gentle curve, and away from any wall that is ahead. `bend` is from −1 to 1.
fn wander(ahead: Vec2, footing: Option<Footing>, bend: f32) -> Vec2 {
    let side = side_of(ahead);
    let is_walled = |offset| footing.is_some_and(|footing| footing.walls.has(offset));
    let bounce = Vec2::select(
        glam::BVec2::new(is_walled(side.with_y(0)), is_walled(side.with_x(0))),
        -ahead,
        ahead,
    );
    (bounce + ahead.perp() * bend * MEANDER).normalize_or(ahead)
}

#[inline]
fn to_point(agent: &mut Agent, point: Vec2, news: &mut News) -> Intent {
    let offset = point - agent.position;
    let is_resting = agent.has_arrived && agent.heading.dot(offset) <= 0.0;
    let near = if is_resting { OFF_POINT } else { AT_POINT };
    if offset.length_squared() <= near * near {
        arrive(agent, news);
        return Intent::default();
    }
    Intent::along(offset, |distance| agent.speed.min(distance / BRAKING))
}

#[inline]
fn arrive(agent: &mut Agent, news: &mut News) {
    if !std::mem::replace(&mut agent.has_arrived, true) {
        news.add(News::ARRIVED);
    }
}
