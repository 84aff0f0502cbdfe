//! Who is on which link, and whose turn it is at each.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_navigation::LinkId;

use crate::AgentId;
use crate::limits::RADII;
use crate::refusal::check_point;

/// This many may take a link in a row while someone waits at its other end.
const TURN_LENGTH: u8 = 4;
/// In sixtieths of a second: how long one counts as waiting after it was last seen to, and how long
/// an empty link is held for it.
const STILL_WAITING: u64 = 30;
const HELD_FOR: u64 = 600;
/// The next follows at this many times the height that parts two storeys.
const SPACING: f32 = 1.15;

/// An agent on its way over a link. If someone cannot get out of its way for six seconds, it goes
/// back, and `from` and `to` change places.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Crossing {
    /// The agent.
    pub agent: AgentId,
    /// The link.
    pub link: LinkId,
    /// Where the agent stepped on, with Y up.
    pub from: Vec3,
    /// Where the agent will step off.
    pub to: Vec3,
    /// How much of the way it has gone, from 0 to 1.
    pub share: f32,
    /// How many metres of walking the whole way counts as.
    pub length: f32,
    /// The agent's radius.
    pub(crate) radius: f32,
    /// For how long someone has stood in its way, in seconds.
    pub(crate) blocked: f32,
}

/// The direction in which a link is being used.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Turn {
    link: LinkId,
    to: Vec3,
    /// How many have taken it since someone began to wait at its other end.
    taken: u8,
    /// In sixtieths of a second: when it was last in use, and when someone last waited at `to`.
    used_at: u64,
    opposed_at: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Links {
    /// The earliest first.
    pub crossings: Vec<Crossing>,
    turns: Vec<Turn>,
}

impl Links {
    /// Notes that someone is near a link that it wants, and returns whether it may take it now. Links
    /// that pass close to each other are used one at a time.
    pub(crate) fn may_take(&mut self, wanted: &Crossing, storey_gap: f32, time: u64) -> bool {
        let is_in_the_way = |other: &Crossing| match other.link == wanted.link {
            true => {
                other.to.distance(wanted.to) > other.to.distance(wanted.from)
                    || !wanted.is_behind(other, storey_gap)
            }
            false => wanted.passes_near(other, storey_gap),
        };
        let is_clear = !self.crossings.iter().any(is_in_the_way);
        let Some(turn) = self.turns.iter_mut().find(|turn| turn.link == wanted.link) else {
            return is_clear;
        };
        if turn.to.distance(wanted.to) > turn.to.distance(wanted.from) {
            turn.opposed_at = Some(time);
            return is_clear;
        }
        let is_opposed = turn.opposed_at.is_some_and(|seen| time <= seen + STILL_WAITING);
        is_clear && !(is_opposed && turn.taken >= TURN_LENGTH)
    }

    pub(crate) fn begin(&mut self, crossing: Crossing, time: u64) {
        let Crossing { link, from, to, .. } = crossing;
        let before = self.turns.extract_if(.., |turn| turn.link == link).next();
        let same_way = before.filter(|turn| turn.to.distance(to) <= turn.to.distance(from));
        let opposed_at = same_way.and_then(|turn| turn.opposed_at);
        let taken = same_way
            .filter(|_| opposed_at.is_some())
            .map_or(1, |turn| turn.taken.saturating_add(1));
        self.turns.push(Turn { link, to, taken, used_at: time, opposed_at });
        self.crossings.push(crossing);
    }

    /// Ends the turns that nobody has used for a while.
    pub(crate) fn expire_turns(&mut self, time: u64) {
        for turn in &mut self.turns {
            if self.crossings.iter().any(|crossing| crossing.link == turn.link) {
                turn.used_at = time;
            }
        }
        self.turns.retain(|turn| time <= turn.used_at + HELD_FOR);
    }

    /// Sends all who are on a link back the way they came.
    pub(crate) fn turn_round(&mut self, link: LinkId) {
        let turning =
            Vec::from_iter(self.crossings.extract_if(.., |crossing| crossing.link == link));
        self.crossings.extend(turning.into_iter().rev().map(|crossing| Crossing {
            from: crossing.to,
            to: crossing.from,
            share: (1.0 - crossing.share).min(1.0f32.next_down()),
            blocked: 0.0,
            ..crossing
        }));
    }

    pub(crate) fn end(&mut self, agent: AgentId) {
        self.crossings.retain(|crossing| crossing.agent != agent);
    }

    pub(crate) fn is_valid(&self, now: u64) -> bool {
        let is_valid = |crossing: &Crossing| {
            [crossing.from, crossing.to].into_iter().all(|end| check_point(end).is_ok())
                && (0.0..=1.0).contains(&crossing.share)
                && crossing.length >= 0.0
                && RADII.contains(&crossing.radius)
        };
        self.crossings.iter().all(is_valid)
            && self.turns.iter().all(|turn| turn.used_at.max(turn.opposed_at.unwrap_or(0)) <= now)
    }
}

impl Crossing {
    /// Where the agent is, with Y up.
    pub(crate) fn feet(&self) -> Vec3 {
        self.from + (self.to - self.from) * self.share
    }

    /// Whether it is far enough behind another on the same link.
    pub(crate) fn is_behind(&self, leader: &Crossing, storey_gap: f32) -> bool {
        self.feet().distance(leader.to)
            >= leader.feet().distance(leader.to) + SPACING * storey_gap.max(1.0)
    }

    /// Whether the two might touch on what is left of their ways.
    fn passes_near(&self, other: &Crossing, storey_gap: f32) -> bool {
        // With heights so scaled, two who touch are within the root of two times this.
        let touching = self.radius + other.radius + 0.05;
        let scale = Vec3::new(1.0, touching / storey_gap, 1.0);
        let [own, others] =
            [self, other].map(|crossing| [crossing.feet() * scale, crossing.to * scale]);
        distance_between(own, others) < touching * std::f32::consts::SQRT_2
    }
}

/// The least distance between two line segments.
fn distance_between([start, end]: [Vec3; 2], [other_start, other_end]: [Vec3; 2]) -> f32 {
    let nearest = |start: Vec3, line: Vec3, point: Vec3| {
        start
            + line
                * ((point - start).dot(line) / line.length_squared().max(f32::MIN_POSITIVE))
                    .clamp(0.0, 1.0)
    };
    let (line, other_line) = (end - start, other_end - other_start);
    // Where the whole lines are nearest, if they are not parallel.
    let across = line.cross(other_line);
    let share = (other_start - start).cross(other_line).dot(across)
        / across.length_squared().max(f32::MIN_POSITIVE);
    let on_other = nearest(other_start, other_line, start + line * share.clamp(0.0, 1.0));
    nearest(start, line, on_other).distance(on_other)
}
