//! Following a flow field that many agents share.

use glam::{Vec2, Vec3Swizzles};
use v4_navigation::{DistanceField, Flow, Heading, LinkCrossing, MeshField};

use super::around::Around;
use super::intent::Intent;
use super::{Report, StepContext};
use crate::Agent;
use crate::ground::{Ground, avoid_walls};
use crate::random::random_unit;
use crate::routes::{Field, Route, RouteKey};

/// One is at a goal on a mesh when its body is this near to it, in metres.
const AT_GOAL: f32 = 0.4;
/// One waits for a link from this near to it, in metres.
const QUEUE_LENGTH: f32 = 2.5;

/// One takes a lane from this many metres before a corner, if it has lost more than this share of its
/// speed. The lane is this many times as far out as it has lost more, up to all of it.
const LANES_FROM: f32 = 8.0;
const UNCROWDED: f32 = 0.2;
const LANE_GAIN: f32 = 3.0;
/// In metres from the corner, and as the tangent of the angle by which it turns from that.
const WIDEST_LANE: f32 = 3.0;
const MAX_SWING: f32 = 1.5;

/// What a route says to one agent.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    /// A unit vector.
    Go(Vec2),
    ToLink(LinkCrossing),
    There,
    Nowhere,
    /// The route is being worked out.
    NotYet,
}

impl StepContext<'_> {
    #[inline]
    pub(super) fn direction(
        &self,
        agent: &Agent,
        key: RouteKey,
        around: &mut Around<'_>,
    ) -> Direction {
        let route = self.route(key, around);
        let found = match (route.and_then(Route::field), self.ground) {
            (_, Ground::Open) => Some(Direction::Nowhere),
            (Some(Field::Grid(search)), Ground::Grid(grid)) => {
                match search.field().flow(grid.cell_at(agent.position)) {
                    Flow::Go(way) => Some(Direction::Go(self.clear_of_walls(agent, way))),
                    Flow::There => Some(Direction::There),
                    Flow::Nowhere => None,
                }
            }
            (Some(Field::Mesh { last: Some(field), .. }), _) => {
                field.heading(agent.nav_point()).map(|heading| self.direction_of(agent, heading))
            }
            _ => None,
        };
        let is_final = || route.is_some_and(Route::is_final);
        found.unwrap_or_else(|| if is_final() { Direction::Nowhere } else { Direction::NotYet })
    }

    /// On a mesh, the way to an exit that passes no threat. One who is near a threat first gets away
    /// from it, if it can do so in a straight line.
    pub(super) fn direction_past_threats(
        &self,
        agent: &Agent,
        around: &mut Around<'_>,
    ) -> Option<Direction> {
        let field = self.mesh_field(RouteKey::ExitsPastThreats, around)?;
        let heading = field.heading(agent.nav_point())?;
        let offset = heading.next.xz() - agent.position;
        // A little short, since the way out ends on an edge.
        let is_open =
            field.covers(agent.nav_point()) || self.ground.line(agent, offset * 0.9).is_some();
        is_open.then(|| self.direction_of(agent, heading))
    }

    /// How far an agent has to walk to where a route leads, in metres.
    pub(super) fn distance(
        &self,
        agent: &Agent,
        key: RouteKey,
        around: &mut Around<'_>,
    ) -> Option<f32> {
        match (self.route(key, around)?.field()?, self.ground) {
            (Field::Grid(search), Ground::Grid(grid)) => {
                search.field().distance(grid.cell_at(agent.position))
            }
            (Field::Mesh { last, .. }, _) => {
                Some(last.as_ref()?.heading(agent.nav_point())?.distance)
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn follow(
        &self,
        agent: &mut Agent,
        direction: Direction,
        was_cut_off: bool,
        around: &mut Around<'_>,
    ) -> Intent {
        match direction {
            Direction::Go(way) => Intent::walk(way, agent.speed),
            Direction::ToLink(link) => go_to_link(agent, link, around),
            Direction::There => Intent::default(),
            Direction::NotYet if !was_cut_off => Intent::coast(agent),
            Direction::NotYet | Direction::Nowhere => {
                agent.is_cut_off = true;
                Intent::default()
            }
        }
    }

    /// The unit vector `way`, turned from the walls of a grid that it would brush.
    #[inline]
    pub(super) fn clear_of_walls(&self, agent: &Agent, way: Vec2) -> Vec2 {
        let Ground::Grid(grid) = self.ground else { return way };
        let cell = grid.cell_at(agent.position);
        let walls = grid.walls(cell).filter(|walls| !walls.are_none());
        walls.map_or(way, |walls| avoid_walls(grid, cell, walls, agent.position, way, agent.radius))
    }

    #[inline]
    fn direction_of(&self, agent: &Agent, heading: Heading) -> Direction {
        match heading.link {
            Some(link) => Direction::ToLink(link),
            None if heading.distance <= agent.radius + AT_GOAL => Direction::There,
            None => Direction::Go(self.round_corner(agent, heading.next.xz(), heading.then.xz())),
        }
    }

    /// The unit vector along which to make for a corner of a path that leads on to `then`. Everyone's
    /// shortest way is through the same point, so one who is slowed by others takes a lane further out.
    #[inline]
    fn round_corner(&self, agent: &Agent, corner: Vec2, then: Vec2) -> Vec2 {
        let (offset, onward) = (corner - agent.position, then - corner);
        let (way, slowed) =
            (offset.normalize_or(Vec2::X), 1.0 - agent.pace / agent.speed.max(f32::EPSILON));
        if slowed < UNCROWDED
            || onward == Vec2::ZERO
            || offset.length_squared() > LANES_FROM * LANES_FROM
        {
            return way;
        }
        let lane = WIDEST_LANE
            * random_unit(self.settings.seed, agent.id, u64::MAX)
            * ((slowed - UNCROWDED) * LANE_GAIN).min(1.0);
        let out =
            -way.perp() * lane.min(offset.length() * MAX_SWING).copysign(way.perp_dot(onward));
        let mut aims = [1.0, 0.5, 0.25].into_iter().map(|share| offset + out * share);
        aims.find(|aim| self.ground.line(agent, *aim).is_some())
            .map_or(way, |aim| aim.normalize_or(way))
    }

    fn mesh_field(&self, key: RouteKey, around: &mut Around<'_>) -> Option<&MeshField> {
        let Field::Mesh { last, .. } = self.route(key, around)?.field()? else { return None };
        last.as_deref()
    }

    #[inline]
    fn route(&self, key: RouteKey, around: &mut Around<'_>) -> Option<&Route> {
        if !around.last_routes.contains(&Some(key)) {
            *around.last_routes = [Some(key), around.last_routes[0]];
            around.reports.push(Report::Uses(key));
        }
        self.routes.get(key)
    }
}

pub(super) fn go_to_link(agent: &Agent, link: LinkCrossing, around: &mut Around<'_>) -> Intent {
    let offset = link.from.xz() - agent.position;
    if offset.length_squared() < QUEUE_LENGTH * QUEUE_LENGTH {
        around.reports.push(Report::AtLink(agent.id, link));
    }
    Intent::stop_at(offset * 2.0, agent.speed)
}
