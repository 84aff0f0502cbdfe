//! How bodies move and keep apart, in every step.
//!
//! Each backs off from whoever is too close. Apart from that, none may cover more than half of the
//! gap to any other in one step, so two who do not overlap never come to.

use fearless_simd::prelude::*;
use glam::{Vec2, Vec3Swizzles};
use v4_navigation::{FilteredMesh, NavPoint, Navigation};

use super::batch::Batch;
use super::constants::{COMFORT_GAP, LONGEST_STEP};
use super::lanes::{Lanes, Lanes2, WIDTH, Wide, Wide2, load};
use super::steering::{AHEAD, STILL};
use super::{Bodies, Report, StepContext};
use crate::ground::{Ground, slide};
use crate::limits::WORLD_EDGE;
use crate::random::random_direction;
use crate::{Agent, Event};

/// How fast they do on touching one who is ahead, in metres a second.
const SEPARATION_SPEED: f32 = 1.8;
/// The share of that for one who is beside or behind.
const FROM_BEHIND: f32 = 0.5;
/// A smaller shove is none, so that those who stand are quite still.
const NEGLIGIBLE: f32 = STILL / SEPARATION_SPEED;
/// No step is faster than an agent's pace by more than this, in metres a second.
const SHOVED_FASTER: f32 = 1.4;
/// The gap that rounding must not close, as a difference of squared distances.
const SKIN: f32 = 0.004;
/// More than that gap is for the smallest bodies, in metres.
const MARGIN: f32 = 0.025;
/// Nearer than this, in metres, there is no telling which way another is.
const SAME_SPOT: f32 = 0.01;

/// How each of a batch means to move.
#[derive(Clone, Copy)]
pub(super) struct Motion<S: Simd> {
    pub heading: Lanes2<S>,
    pub pace: Lanes<S>,
    step: Lanes2<S>,
}

impl<S: Simd> Motion<S> {
    /// As it was in the last step.
    #[inline(always)]
    pub(super) fn of(simd: S, batch: &Batch, bodies: &Bodies) -> Self {
        let heading = Lanes2::load(simd, &bodies.heading, batch.first());
        Motion { heading, pace: load(simd, &bodies.pace, batch.first()), step: heading }
    }

    /// The longest step that each can take in `dt` seconds.
    #[inline(always)]
    fn longest(&self, dt: f32) -> Lanes<S> {
        ((self.pace + SHOVED_FASTER) * dt).min(LONGEST_STEP)
    }
}

/// The part of a list of places that holds those who may touch one of a batch in this step.
#[derive(Clone, Copy, Default)]
pub(super) struct Close {
    start: u32,
    end: u32,
    /// A bit for each lane whose own agent is among them.
    own: u32,
}

/// A batch, and those who may touch one of it.
pub(super) struct Contacts<'a, S: Simd> {
    simd: S,
    bodies: &'a Bodies,
    position: Lanes2<S>,
    radius: Lanes<S>,
    height: Lanes<S>,
    storey_gap: f32,
    close: &'a [u32],
    own_are_close: u64,
}

impl StepContext<'_> {
    /// Few neighbours are close, so it picks those out without a branch, and adds them to `list`.
    #[inline(always)]
    pub(super) fn find_close<S: Simd>(
        &self,
        simd: S,
        batch: &Batch,
        motion: &Motion<S>,
        list: &mut Vec<u32>,
    ) -> Close {
        const BLOCK: usize = 2 * WIDTH;
        let ([xs, ys], own) = (&self.bodies.position, batch.places());
        let reach = 2.0 * self.bodies.widest
            + (2.0 * motion.longest(self.dt).reduce_max() + MARGIN).max(COMFORT_GAP);
        let numbers = Wide::from_fn(simd, |lane| lane as f32);
        // Lanes past the batch's last agent are put where nobody is.
        let is_own = numbers.split().0.simd_lt(own.len() as f32);
        let own_x = is_own
            .select(load(simd, xs, own.start), Lanes::splat(simd, -4.0 * WORLD_EDGE))
            .to_array();
        let own_y = load(simd, ys, own.start).to_array();
        let mut close = Close { start: list.len() as u32, end: 0, own: 0 };
        for row in batch.rows() {
            for first in row.clone().step_by(BLOCK) {
                let others = Wide2 {
                    x: Wide::from_slice(simd, &xs[first..][..BLOCK]),
                    y: Wide::from_slice(simd, &ys[first..][..BLOCK]),
                };
                let mut nearest = Wide::splat(simd, f32::MAX);
                if first < own.end && own.start < first + BLOCK {
                    let lanes = numbers + (first as i32 - own.start as i32) as f32;
                    for lane in 0..WIDTH {
                        let offset = others
                            - Wide2 {
                                x: Wide::splat(simd, own_x[lane]),
                                y: Wide::splat(simd, own_y[lane]),
                            };
                        nearest = lanes
                            .simd_eq(lane as f32)
                            .select(nearest, nearest.min(offset.dot(offset)));
                    }
                } else {
                    for lane in 0..WIDTH {
                        let offset = others
                            - Wide2 {
                                x: Wide::splat(simd, own_x[lane]),
                                y: Wide::splat(simd, own_y[lane]),
                            };
                        nearest = nearest.min(offset.dot(offset));
                    }
                }
                let mut bits = nearest.simd_lt(reach * reach).to_bitmask()
                    & u64::MAX >> (64 - BLOCK.min(row.end - first));
                while bits != 0 {
                    let at = first + bits.trailing_zeros() as usize;
                    list.push(at as u32);
                    close.own |= 1 << at.wrapping_sub(own.start).min(WIDTH);
                    bits &= bits - 1;
                }
            }
        }
        Close { end: list.len() as u32, ..close }
    }

    #[inline(always)]
    pub(super) fn contacts<'a, S: Simd>(
        &'a self,
        simd: S,
        batch: &Batch,
        close: Close,
        list: &'a [u32],
    ) -> Contacts<'a, S> {
        let (bodies, first) = (self.bodies, batch.first());
        Contacts {
            simd,
            bodies,
            position: Lanes2::load(simd, &bodies.position, first),
            radius: load(simd, &bodies.radius, first),
            height: load(simd, &bodies.height, first),
            storey_gap: self.storey_gap,
            close: &list[close.start as usize..close.end as usize],
            own_are_close: close.own.into(),
        }
    }

    /// Sets the step that each would take, were there no walls and were nobody to be run into.
    #[inline(always)]
    pub(super) fn propose_steps<S: Simd>(
        &self,
        contacts: Contacts<'_, S>,
        agents: &[Agent],
        motion: &mut Motion<S>,
    ) {
        let (mut shove, on_one_spot) = contacts.shove(motion.heading);
        if on_one_spot & ((1 << agents.len()) - 1) != 0 {
            shove = shove
                + Lanes2::gather(contacts.simd, &self.nudges(agents, on_one_spot), |nudge| *nudge);
        }
        // One who is fast must back off faster, or it would press on to the very skin.
        let separation =
            (motion.pace * (SEPARATION_SPEED / Agent::WALKING_SPEED)).max(SEPARATION_SPEED);
        let (step, longest) = (
            (motion.heading * motion.pace + shove * separation) * self.dt,
            motion.longest(self.dt),
        );
        motion.step = step * (longest / step.dot(step).sqrt().max(longest));
    }

    /// Returns the square of the length of each step that is taken.
    #[inline(always)]
    pub(super) fn take_steps<S: Simd>(
        &self,
        contacts: Contacts<'_, S>,
        agents: &mut [Agent],
        motion: &Motion<S>,
        reports: &mut Vec<Report>,
    ) -> Lanes<S> {
        let (simd, mut steps) = (contacts.simd, [Vec2::ZERO; WIDTH]);
        let step = match self.ground {
            Ground::Open => {
                let step = motion.step * contacts.share_of(motion.step);
                let to = (contacts.position + step).within(WORLD_EDGE);
                let velocity = step * (1.0 / self.dt);
                for (lane, agent) in agents.iter_mut().enumerate().take(WIDTH) {
                    (agent.position, agent.velocity) = (to.get(lane), velocity.get(lane));
                }
                step
            }
            Ground::Grid(grid) => {
                for (lane, agent) in agents.iter().enumerate().take(WIDTH) {
                    steps[lane] = slide(grid, agent.position, motion.step.get(lane), agent.radius);
                }
                let step = Lanes2::gather(simd, &steps, |step| *step);
                let step = step * contacts.share_of(step);
                for (lane, agent) in agents.iter_mut().enumerate().take(WIDTH) {
                    // Whatever else has gone wrong, it does not step into a closed cell.
                    let is_allowed = grid.is_open(grid.cell_at(agent.position + step.get(lane)));
                    let step = if is_allowed { step.get(lane) } else { Vec2::ZERO };
                    (agent.position, agent.velocity) =
                        (agent.position + step, step * (1.0 / self.dt));
                }
                step
            }
            Ground::Mesh(mesh) => {
                let mut ends = [None; WIDTH];
                for (lane, agent) in agents.iter().enumerate().take(WIDTH) {
                    ends[lane] = end_on_mesh(mesh, agent, motion.step.get(lane));
                    steps[lane] =
                        ends[lane].map_or(Vec2::ZERO, |end| end.position.xz() - agent.position);
                }
                let step = Lanes2::gather(simd, &steps, |step| *step);
                let share = contacts.share_of(step);
                for (lane, agent) in agents.iter_mut().enumerate().take(WIDTH) {
                    self.step_on_mesh(mesh, agent, ends[lane], share[lane]);
                }
                step
            }
        };
        for agent in
            agents.iter_mut().filter(|agent| self.bodies.is_anyone_in_panic && agent.is_in_panic())
        {
            agent.panic.0 -= 1;
            reports
                .extend((!agent.is_in_panic()).then_some(Report::Event(Event::Calmed(agent.id))));
        }
        step.dot(step)
    }

    /// Those who are on another's very spot have no way to back off, and so take one by chance.
    #[cold]
    fn nudges(&self, agents: &[Agent], lanes: u64) -> [Vec2; WIDTH] {
        std::array::from_fn(|lane| {
            let agent = agents.get(lane).filter(|_| lanes >> lane & 1 == 1);
            agent.map_or(Vec2::ZERO, |agent| {
                random_direction(self.settings.seed, agent.id, self.step)
            })
        })
    }

    /// Takes a share of the step to `end`.
    #[inline]
    fn step_on_mesh(
        &self,
        mesh: FilteredMesh<'_>,
        agent: &mut Agent,
        end: Option<NavPoint>,
        share: f32,
    ) {
        let from = agent.position;
        match end {
            Some(end) if share == 1.0 => agent.put_at(end),
            Some(end) if share > 0.0 => {
                agent.put_at(
                    mesh.raycast(agent.nav_point(), (end.position.xz() - from) * share).end,
                );
            }
            _ => {}
        }
        agent.velocity = (agent.position - from) * (1.0 / self.dt);
    }
}

/// Where a step along a mesh ends; `None` if the agent stays where it is.
#[inline]
fn end_on_mesh(mesh: FilteredMesh<'_>, agent: &Agent, step: Vec2) -> Option<NavPoint> {
    let end = (!agent.is_on_link && step != Vec2::ZERO)
        .then(|| mesh.move_along(agent.nav_point(), step))?;
    // It would jump if it had no free ground under it.
    let is_a_step =
        end.position.xz().distance_squared(agent.position) <= 1.1 * step.length_squared() + 1e-5;
    (is_a_step && end.position.abs().max_element() <= WORLD_EDGE).then_some(end)
}

impl<S: Simd> Contacts<'_, S> {
    /// The way in which each backs off, which is 1 long if it touches someone, and a bit for each that
    /// is on another's very spot.
    #[inline(always)]
    fn shove(&self, heading: Lanes2<S>) -> (Lanes2<S>, u64) {
        let mut shove = Lanes2::splat(self.simd, Vec2::ZERO);
        let (mut once, mut twice) = (!self.own_are_close, 0);
        for other in self.close {
            let (offset, squared, touching) = self.measure(*other as usize);
            let on_the_spot = squared.simd_lt(SAME_SPOT * SAME_SPOT).to_bitmask();
            (once, twice) = (once | on_the_spot, twice | once & on_the_spot);
            let comfort = (touching * 2.0 + COMFORT_GAP) * COMFORT_GAP;
            let closeness = (comfort + touching * touching - squared).max(0.0);
            let ahead = offset.dot(heading) * ((1.0 - FROM_BEHIND) / AHEAD) + FROM_BEHIND;
            let weight = closeness * closeness * ahead.max(FROM_BEHIND).min(1.0);
            shove = shove - offset * (weight / (comfort * comfort * touching));
        }
        // Only in a heap is it over 1.
        (shove.within(1.0).unless_below(self.simd, NEGLIGIBLE), twice)
    }

    /// How much of its step each can take. Gaps are differences of squares here, which spares a root:
    /// half the gap times the distance is at least a quarter of that. Those who overlap already are
    /// free, or none in a heap could move.
    #[inline(always)]
    fn share_of(&self, step: Lanes2<S>) -> Lanes<S> {
        let mut share = Lanes::splat(self.simd, 1.0);
        for other in self.close {
            let (offset, squared, touching) = self.measure(*other as usize);
            let gap = squared - touching * touching;
            let (room, approach) = ((gap - SKIN).max(0.0) * 0.25, step.dot(offset));
            let is_cut = approach.simd_gt(room) & gap.simd_gt(-SKIN);
            share = share.min(is_cut.select(room / approach, Lanes::splat(self.simd, 1.0)));
        }
        share
    }

    /// The offset to another, the square of its distance, and the distance at which they touch.
    #[inline(always)]
    fn measure(&self, other: usize) -> (Lanes2<S>, Lanes<S>, Lanes<S>) {
        let Bodies { position: [x, y], radius, height, has_heights, .. } = self.bodies;
        let offset = Lanes2::splat(self.simd, Vec2::new(x[other], y[other])) - self.position;
        let mut squared = offset.dot(offset);
        if *has_heights {
            let is_level = (self.height - height[other]).abs().simd_lt(self.storey_gap);
            squared = is_level.select(squared, Lanes::splat(self.simd, WORLD_EDGE));
        }
        (offset, squared, self.radius + radius[other])
    }
}
