//! Walking to a point of an agent's own: straight where it can, and else by a path that it asks for.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_navigation::LinkCrossing;

use super::around::Around;
use super::intent::{Intent, arrive};
use super::shared_route::{Direction, go_to_link};
use super::{Report, StepContext};
use crate::agent::Stage;
use crate::ground::Ground;
use crate::paths::{Ending, OwnPath};
use crate::random::random_unit;
use crate::routes::RouteKey;
use crate::{Agent, Goal, Steering};

/// One has come to its point, or to a corner on the way, this near to it. In metres.
const AT_POINT: f32 = 0.1;
const AT_CORNER: f32 = 0.25;
const ON_CORNER: f32 = 0.03;
/// It looks this far for a straight way, and this far for a wall that has stopped it. In metres.
const LOOK_AHEAD: f32 = 16.0;
const STOPPED_BY: f32 = 1.5;
/// From this near to a corner, it looks at the next however far that is. In metres.
const NEAR_CORNER: f32 = 2.0;
/// It looks for that wall when it has been stalled this long, in sixtieths of a second.
const STUCK_FOR: u16 = 12;
/// And then once in so many seconds, on average.
const LOOKS_EVERY: f32 = 0.3;
/// When the ground has changed, one that had no way asks again after this many seconds, on average.
const RETRY: f32 = 0.5;

impl StepContext<'_> {
    #[inline(always)]
    pub(super) fn go_to_point(
        &self,
        agent: &mut Agent,
        was_cut_off: bool,
        around: &mut Around<'_>,
    ) -> Intent {
        let point = agent.goal_point().unwrap_or_default();
        if matches!(self.ground, Ground::Open) {
            return self.approach(agent, point, around);
        }
        match agent.stage {
            Stage::Straight if !self.is_lost(agent, point) => self.approach(agent, point, around),
            Stage::Corner(number) => match self.paths.of(agent.id) {
                Some(path) => self.follow_path(agent, path, number, around),
                None => self.ask(agent, was_cut_off, around),
            },
            Stage::Field => self.follow_own_field(agent, point, was_cut_off, around),
            Stage::Asked => self.wait(agent, was_cut_off),
            Stage::New if self.is_near_and_straight(agent, point) => {
                agent.stage = Stage::Straight;
                self.approach(agent, point, around)
            }
            _ => self.ask(agent, was_cut_off, around),
        }
    }

    /// The last stretch. A point beside a wall is reached when the wall stops the agent.
    #[inline(always)]
    fn approach(&self, agent: &mut Agent, point: Vec3, around: &mut Around<'_>) -> Intent {
        let offset = point.xz() - agent.position;
        let (squared, beside) = (offset.length_squared(), agent.radius * 1.5 + AT_POINT);
        if squared <= beside * beside
            && self.ground.probe(agent, offset).length_squared() <= AT_POINT * AT_POINT
        {
            return arrive(agent, around);
        }
        Intent::stop_at(offset, agent.speed)
    }

    fn follow_path(
        &self,
        agent: &mut Agent,
        path: &OwnPath,
        number: u8,
        around: &mut Around<'_>,
    ) -> Intent {
        let is_short = matches!(path.ending, Ending::Short(_));
        let may_have_opened = is_short && path.ending != Ending::Short(self.revision);
        if may_have_opened
            && random_unit(self.settings.seed, agent.id, !self.step) * RETRY < self.beat_dt()
        {
            return self.ask(agent, true, around);
        }
        agent.is_cut_off = is_short;
        let (corner, next) = match path.corners.get(usize::from(number)..) {
            Some([corner, rest @ ..]) => (corner, rest.first()),
            _ if is_short => return Intent::default(),
            _ => return self.ask(agent, false, around),
        };
        let offset = corner.point.xz() - agent.position;
        let distance = offset.length();
        let is_last = next.is_none();
        // On a grid, the first corner is the middle of the cell that it asked in.
        let is_first = number == 0
            && matches!(self.ground, Ground::Grid(grid) if distance < grid.cell_size() * 0.7);
        if !(is_first || is_last && is_short) && self.is_lost(agent, corner.point) {
            return self.ask(agent, is_short, around);
        }
        match (corner.link, next) {
            (Some(link), Some(next)) => {
                go_to_link(agent, LinkCrossing { link, from: corner.point, to: next.point }, around)
            }
            (_, None) if is_short && distance < AT_CORNER => Intent::default(),
            (_, None) if is_short => Intent::along(offset, |_| agent.speed).idly(),
            (_, None) if path.ending == Ending::AtGoal => {
                self.approach(agent, corner.point, around)
            }
            (_, None) if distance < AT_CORNER => self.ask(agent, false, around),
            (_, Some(next))
                if self.is_at_corner(agent, next.point, distance)
                    || self.can_skip_to(agent, next.point, distance) =>
            {
                agent.stage = Stage::Corner(number.saturating_add(1));
                self.walk_by(agent, next.point.xz() - agent.position)
            }
            _ => self.walk_by(agent, offset),
        }
    }

    fn follow_own_field(
        &self,
        agent: &mut Agent,
        point: Vec3,
        was_cut_off: bool,
        around: &mut Around<'_>,
    ) -> Intent {
        let Ground::Grid(grid) = self.ground else { return self.ask(agent, was_cut_off, around) };
        match self.direction(agent, RouteKey::cell(grid.cell_at(point.xz())), around) {
            Direction::There => self.approach(agent, point, around),
            Direction::NotYet => self.wait(agent, was_cut_off),
            direction => self.follow(agent, direction, was_cut_off, around),
        }
    }

    fn ask(&self, agent: &mut Agent, is_cut_off: bool, around: &mut Around<'_>) -> Intent {
        agent.stage = Stage::Asked;
        around.reports.push(Report::NeedsPath(agent.id));
        self.wait(agent, is_cut_off)
    }

    fn wait(&self, agent: &mut Agent, was_cut_off: bool) -> Intent {
        agent.is_cut_off = was_cut_off;
        Intent::coast(agent)
    }

    fn walk_by(&self, agent: &Agent, offset: Vec2) -> Intent {
        Intent::walk(self.clear_of_walls(agent, offset.normalize_or(Vec2::X)), agent.speed)
    }

    fn is_near_and_straight(&self, agent: &Agent, point: Vec3) -> bool {
        let offset = point.xz() - agent.position;
        offset.length_squared() < LOOK_AHEAD * LOOK_AHEAD
            && match agent.goal {
                Goal::Point(_) => self.ground.walk(agent, offset).is_some(),
                _ => self.ground.is_straight_to(agent, point),
            }
    }

    /// On a mesh a corner is on a wall, and so the agent must be able to slide round it.
    fn is_at_corner(&self, agent: &Agent, next: Vec3, to_corner: f32) -> bool {
        if let Ground::Grid(grid) = self.ground {
            return to_corner < AT_CORNER.min(grid.cell_size() / 4.0);
        }
        let can_slide = |onward| self.ground.probe(agent, onward).distance(onward) <= ON_CORNER;
        to_corner < ON_CORNER
            || to_corner < AT_CORNER
                && can_slide((next.xz() - agent.position).clamp_length_max(AT_CORNER))
    }

    /// A path on a mesh is taut, so no corner of it can be cut from afar.
    fn can_skip_to(&self, agent: &Agent, next: Vec3, to_corner: f32) -> bool {
        let is_worth_a_look = to_corner < NEAR_CORNER
            || matches!(self.ground, Ground::Grid(_))
                && next.xz().distance(agent.position) < LOOK_AHEAD;
        is_worth_a_look && self.ground.is_straight_to(agent, next)
    }

    /// Whether a wall has come between the agent and a point, or it is on the wrong storey.
    #[inline]
    fn is_lost(&self, agent: &Agent, point: Vec3) -> bool {
        let offset = point.xz() - agent.position;
        let is_under_or_over = offset.length_squared() < 4.0 * AT_CORNER * AT_CORNER
            && !self.ground.is_on_storey(agent.height, point);
        is_under_or_over || agent.stalled >= STUCK_FOR && self.is_stopped_by_wall(agent, offset)
    }

    /// It looks only now and then, so that it always tries a path before it asks for another.
    fn is_stopped_by_wall(&self, agent: &Agent, offset: Vec2) -> bool {
        // A little short, since a corner is on an edge.
        let ahead = offset.clamp_length_max(STOPPED_BY) * 0.98;
        let dt =
            if self.settings.steering == Steering::EveryStep { self.dt } else { self.beat_dt() };
        random_unit(self.settings.seed, agent.id, self.step) * LOOKS_EVERY < dt
            && self.ground.walk(agent, ahead).is_none()
    }
}
