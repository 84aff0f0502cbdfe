//! What one agent that steers can see of its neighbours' claims, and where it reports.

use fearless_simd::prelude::*;
use v4_navigation::LinkCrossing;

use super::batch::Batch;
use super::cells::{self, COLUMNS_IN_REACH};
use super::giving_way::KEEP_BACK;
use super::lanes::{Lanes2, load};
use super::{Body, StepContext};
use crate::routes::RouteKey;
use crate::{AgentId, Event};

/// What an agent has to tell the crowd, which acts on it after all have moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Report {
    Event(Event),
    Uses(RouteKey),
    NeedsPath(AgentId),
    /// The agent is near a link that it wants to take.
    AtLink(AgentId, LinkCrossing),
}

pub(super) struct Around<'a> {
    pub batch: &'a Batch,
    pub is_on_beat: bool,
    /// The neighbours whose claims may matter, each after a bit for each lane that it is near.
    pub claimants: &'a [(u8, Body)],
    /// The bit of the agent's lane, and those of all lanes that a claimant is near.
    pub lane: u8,
    pub claimed_lanes: u8,
    pub reports: &'a mut Vec<Report>,
    /// The routes that were last reported as used, since the next agent most often uses the same.
    pub last_routes: &'a mut [Option<RouteKey>; 2],
}

impl<'a> Around<'a> {
    #[inline]
    pub(super) fn has_claimants(&self) -> bool {
        self.claimed_lanes & self.lane != 0
    }

    /// Those near the agent whose claims may matter to it, on any storey.
    #[inline]
    pub(super) fn claimants(&self) -> impl Iterator<Item = &'a Body> + use<'a> {
        let lane = self.lane;
        self.claimants.iter().filter(move |(lanes, _)| lanes & lane != 0).map(|(_, body)| body)
    }

    #[inline]
    pub(super) fn report(&mut self, event: Event) {
        self.reports.push(Report::Event(event));
    }
}

impl StepContext<'_> {
    /// Lists those whose claims may matter to a batch, and returns a bit for each lane that one is near.
    #[inline(always)]
    pub(super) fn find_claimants<S: Simd>(
        &self,
        simd: S,
        batch: &Batch,
        claimants: &mut Vec<(u8, Body)>,
    ) -> u8 {
        let (bodies, mut claimed) = (self.bodies, 0);
        let position = Lanes2::load(simd, &bodies.position, batch.first());
        let reach = load(simd, &bodies.radius, batch.first()) + KEEP_BACK;
        let with_tickets = bodies.with_tickets(batch.places()) as u8;
        let mut note = {
            #[inline(always)]
            |other: Body, itself: u8| {
                let (offset, reach) =
                    (Lanes2::splat(simd, other.position) - position, reach + other.radius);
                // One who only queues matters only to those who have tickets.
                let concerned = if other.claim.pushes() { u8::MAX } else { with_tickets };
                let lanes = offset.dot(offset).simd_le(reach * reach).to_bitmask() as u8
                    & concerned
                    & !itself;
                claimants.push((lanes, other));
                claimants.truncate(claimants.len() - usize::from(lanes == 0));
                claimed |= lanes;
            }
        };
        for row in batch.rows() {
            for first in row.clone().step_by(32) {
                let mut ticketed = bodies.with_tickets(first..row.end.min(first + 32));
                while ticketed != 0 {
                    let at = first + ticketed.trailing_zeros() as usize;
                    note(bodies.get(at), (1u32 << at.wrapping_sub(batch.first()).min(8)) as u8);
                    ticketed &= ticketed - 1;
                }
            }
        }
        for row in (-1..=1).filter(|_| !self.landings.is_empty()) {
            let span = cells::span(
                self.cells[batch.first()],
                self.cells[batch.places().end - 1],
                row,
                COLUMNS_IN_REACH,
            );
            let rest =
                &self.landings[self.landings.partition_point(|(key, _)| *key < span.start)..];
            for (_, landing) in rest.iter().take_while(|(key, _)| *key < span.end) {
                note(*landing, 0);
            }
        }
        claimed
    }
}
