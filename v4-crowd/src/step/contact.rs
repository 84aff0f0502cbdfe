//! How bodies move and keep apart, in every step.
//!
//! Each backs off from whoever is too close. Apart from that, none may cover more than half of the
//! gap to any other in one step, so two who do not overlap never come to.

use glam::Vec2;

use super::constants::COMFORT_GAP;
use super::steering::{AHEAD, REACH, STILL};
use super::walls::slide;
use super::{CHUNK_SIZE, STEERING_PERIOD};
use crate::limits::WORLD_EDGE;
use crate::{Agent, Grid};

/// How fast they do on touching one who is ahead, in metres a second.
const SEPARATION_SPEED: f32 = 1.8;
/// The share of that for one who is beside or behind.
const FROM_BEHIND: f32 = 0.5;
/// A smaller shove is none, so that those who stand are quite still.
const NEGLIGIBLE: f32 = STILL / SEPARATION_SPEED;
/// The gap that rounding must not close, as a difference of squared distances.
const SKIN: f32 = 0.004;
/// Until the next survey, one can go this much faster than it does, in metres a second.
const SPEED_HEADROOM: f32 = 0.6;
/// Steps are proposed this many at a time.
const PREFETCH: usize = 32;

/// The places in the crowd of two who may touch before the next survey, the lower first.
pub(crate) type Pair = [u32; 2];

/// How far an agent may go before the next survey. Its body stays within half of a survey's reach,
/// so two who are not paired cannot meet.
#[inline]
pub(crate) fn max_travel(agent: &Agent, dt: f32) -> f32 {
    let speed = agent.pace + separation(agent).abs().element_sum() + SPEED_HEADROOM;
    (speed * dt * STEERING_PERIOD as f32).min(REACH / 2.0 - SKIN - agent.radius)
}

/// Moves every agent by one step of `dt` seconds. `pairs` has a list for each chunk of them.
///
/// Pairs reach only forward, and not far, so all three phases are done in one sweep of memory. In
/// between, an agent's `velocity` is its step.
pub(crate) fn move_all(agents: &mut [Agent], pairs: &[Vec<Pair>], grid: Option<&Grid>, dt: f32) {
    let (count, mut proposed) = (agents.len(), 0);
    for (number, first) in (0..count).step_by(CHUNK_SIZE).enumerate() {
        let (share, pairs) =
            (first..count.min(first + CHUNK_SIZE), pairs.get(number).map_or(&[][..], |it| it));
        for pair in pairs {
            // As late as can be, so that fetching these from memory overlaps the work on others.
            let needed = (pair[1] as usize + 1).clamp(proposed, count);
            if needed > proposed {
                let ahead = (needed + PREFETCH).min(count);
                agents[proposed..ahead].iter_mut().for_each(|agent| propose(agent, grid, dt));
                proposed = ahead;
            }
            if let Ok([one, other]) = agents.get_disjoint_mut(pair.map(|at| at as usize)) {
                resolve_pair(one, other);
            }
        }
        agents[proposed.min(share.end)..share.end]
            .iter_mut()
            .for_each(|agent| propose(agent, grid, dt));
        proposed = proposed.max(share.end);
        agents[share].iter_mut().for_each(|agent| take_step(agent, grid, 1.0 / dt));
    }
}

#[inline]
fn propose(agent: &mut Agent, grid: Option<&Grid>, dt: f32) {
    let longest = agent.leash * (1.0 / STEERING_PERIOD as f32);
    let mut step = (agent.heading * agent.pace + separation(agent)) * dt;
    if let Some(grid) = grid {
        step = slide(grid, agent.position, step, agent.radius);
    }
    (agent.velocity, agent.shove) = (step.clamp_length_max(longest), Vec2::ZERO);
}

/// Gaps are differences of squares here, which spares a root.
#[inline]
fn resolve_pair(one: &mut Agent, other: &mut Agent) {
    let (offset, touching) = (other.position - one.position, one.radius + other.radius);
    let gap = offset.length_squared() - touching * touching;
    let comfort = (touching * 2.0 + COMFORT_GAP) * COMFORT_GAP;
    // There is no branch on being close, which could not be predicted.
    let closeness = at_least(comfort - gap, 0.0);
    let push = offset * (closeness * closeness / (comfort * comfort * touching));
    let ahead = Vec2::new(offset.dot(one.heading), -offset.dot(other.heading));
    let shares = (ahead * ((1.0 - FROM_BEHIND) / AHEAD) + FROM_BEHIND)
        .max(Vec2::splat(FROM_BEHIND))
        .min(Vec2::ONE);
    one.shove -= push * shares.x;
    other.shove += push * shares.y;
    // Half the gap times the distance is at least a quarter of the difference of squares. A step
    // that is cut short for one neighbour is still safe for those before. Those who overlap already
    // are free, or none in a heap could move.
    let room = at_least(gap - SKIN, 0.0) / 4.0;
    for (agent, offset) in [(one, offset), (other, -offset)] {
        let approach = agent.velocity.dot(offset);
        if approach > room && gap > -SKIN {
            agent.velocity *= room / approach;
        }
    }
}

#[inline]
fn take_step(agent: &mut Agent, grid: Option<&Grid>, per_second: f32) {
    let to = agent.position + agent.velocity;
    // Whatever else has gone wrong, it does not step into a closed cell.
    let is_allowed = match grid {
        Some(grid) => grid.is_open(grid.cell_at(to)),
        None => to.abs().cmple(Vec2::splat(WORLD_EDGE)).all(),
    };
    (agent.position, agent.velocity) =
        if is_allowed { (to, agent.velocity * per_second) } else { (agent.position, Vec2::ZERO) };
    // Only in a heap is it over 1.
    let closeness = agent.shove.max(Vec2::NEG_ONE).min(Vec2::ONE);
    agent.shove = closeness * f32::from(closeness.length_squared() > NEGLIGIBLE * NEGLIGIBLE);
}

/// As `f32::max`, without the cost of its care for NaN.
#[inline]
fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

/// One who is fast must back off faster, or it would press on to the very skin.
#[inline]
fn separation(agent: &Agent) -> Vec2 {
    agent.shove * at_least(agent.pace * (SEPARATION_SPEED / Agent::WALKING_SPEED), SEPARATION_SPEED)
}
