//! The snapshots that go to one client.

use std::collections::VecDeque;

use v4_core::{StateHash, Viewer};

use super::bounds::ServerSimulation;
use super::delta;
use super::snapshot::{InputQueueStatus, MAX_SPAN, Payload, SnapshotMessage};
use crate::NetError;
use crate::connections::{Connections, MAX_UNRELIABLE, NodeId, seat_of};
use crate::things::{Acks, Known, ThingSource};
use crate::wire::{self, MAX_STATE};

const MAX_UNACKNOWLEDGED: usize = 128;
/// No long snapshot is added behind this many datagrams of others.
const MAX_BACKLOG: usize = 32;
/// What a snapshot takes beside its delta and its things, with the headers of its packet, UDP and IP.
const OVERHEAD: usize = 80;
/// Of a datagram, so that the longest thing that is added still fits.
const MAX_ROOM: usize = MAX_UNRELIABLE - 100;

/// What all clients' snapshots are made from.
pub(super) struct Snapshot<'a, S: ServerSimulation> {
    pub tick: u64,
    pub state: &'a S,
    pub definitions: &'a S::Definitions,
    pub things: Option<&'a mut Box<dyn ThingSource<S>>>,
    pub seated: u64,
    pub end: Option<StateHash>,
    /// The bytes that each may take.
    pub allowance: usize,
}

pub(super) struct SnapshotSender {
    to: NodeId,
    viewer: Viewer,
    /// The newest payload that the client is known to have, and those sent since, each with its tick.
    baseline: Option<(u64, Vec<u8>)>,
    unacknowledged: VecDeque<(u64, Vec<u8>)>,
    acks: Option<Acks>,
    /// Each tick's that the client is told of, since the baseline.
    events: VecDeque<(u64, Vec<u8>)>,
    known: Known,
    has_sent_the_last: bool,
}

impl SnapshotSender {
    pub(super) fn new(to: NodeId) -> Self {
        let viewer = seat_of(to).map_or(Viewer::Spectator, Viewer::Player);
        let (baseline, unacknowledged, acks, events, known, has_sent_the_last) = Default::default();
        SnapshotSender {
            to,
            viewer,
            baseline,
            unacknowledged,
            acks,
            events,
            known,
            has_sent_the_last,
        }
    }

    pub(super) fn acknowledge(&mut self, acks: Acks) {
        self.acks = Some(self.acks.map_or(acks, |known| known.with(acks)));
        if let Some(place) = self.unacknowledged.iter().position(|(tick, _)| *tick == acks.newest) {
            self.baseline = self.unacknowledged.drain(..=place).next_back();
            self.events.retain(|(tick, _)| *tick > acks.newest);
        }
    }

    /// Keeps those of the events of the step to `tick` that this client may know of.
    pub(super) fn note<S: ServerSimulation>(
        &mut self,
        tick: u64,
        events: &[S::Event],
        state: &S,
        definitions: &S::Definitions,
    ) -> Result<(), NetError> {
        let shown = Vec::from_iter(
            events.iter().filter(|event| state.shows(definitions, event, self.viewer)),
        );
        if !shown.is_empty() {
            self.events.push_back((tick, wire::encode_game_value("event", &shown, MAX_STATE)?));
        }
        self.events.pop_front_if(|(oldest, _)| *oldest + MAX_SPAN <= tick);
        Ok(())
    }

    pub(super) fn send<S: ServerSimulation>(
        &mut self,
        current: &mut Snapshot<'_, S>,
        queue: InputQueueStatus,
        connections: &mut Connections,
    ) -> Result<(), NetError> {
        let Snapshot { tick, state, definitions, end, .. } = *current;
        let span = self.baseline.as_ref().map(|(baseline, _)| tick - baseline);
        let is_busy = connections.backlog(self.to) > span.map_or(0, |_| MAX_BACKLOG);
        if self.has_sent_the_last || (is_busy && end.is_none()) {
            return Ok(());
        }
        self.remember(current)?;
        let base = self.baseline.as_ref().map_or(&[][..], |(_, payload)| payload);
        let payload = self.unacknowledged.back().map_or(base, |(_, payload)| payload);
        let delta = &delta::between(base, payload);
        let room = current
            .allowance
            .saturating_sub(OVERHEAD)
            .min(MAX_ROOM)
            .saturating_sub(delta.len())
            .max(1);
        let things = match &mut current.things {
            Some(things) => self.known.message(
                &things.relevant(state, definitions, self.viewer),
                self.acks,
                tick,
                room,
            ),
            None => &[],
        };
        let snapshot = SnapshotMessage { tick, span, delta, things, queue, end };
        let size = wire::encode(&snapshot).len();
        if size > MAX_UNRELIABLE || end.is_some() {
            connections.send_reliable(self.to, &snapshot);
        } else {
            connections.send_unreliable(self.to, &snapshot);
        }
        connections.stats.snapshots += 1;
        connections.stats.snapshot_bytes += size as u64;
        connections.stats.state_bytes += payload.len() as u64;
        self.has_sent_the_last = end.is_some();
        Ok(())
    }

    /// Makes the payload of this tick, unless there is one: a tick must mean the same bytes at both ends.
    fn remember<S: ServerSimulation>(&mut self, current: &Snapshot<'_, S>) -> Result<(), NetError> {
        if self
            .unacknowledged
            .back()
            .or(self.baseline.as_ref())
            .is_some_and(|(tick, _)| *tick == current.tick)
        {
            return Ok(());
        }
        let events =
            self.events.iter().map(|(tick, events)| ((current.tick - tick) as u16, &events[..]));
        let view = current.state.view(current.definitions, self.viewer);
        let payload: Payload<S, &[u8]> = (current.seated, view, events.collect());
        if self.unacknowledged.len() == MAX_UNACKNOWLEDGED {
            self.unacknowledged.pop_front();
        }
        self.unacknowledged
            .push_back((current.tick, wire::encode_game_value("view", &payload, MAX_STATE)?));
        Ok(())
    }
}
