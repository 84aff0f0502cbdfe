//! The snapshots that go to one client.

use std::collections::VecDeque;
use std::sync::Arc;

use v4_core::PlayerInput;

use super::delta;
use super::served::ServerSimulation;
use super::snapshot::{self, InputQueueStatus, MAX_SPAN, SavedState, SnapshotMessage};
use crate::connections::{Connections, MAX_UNRELIABLE, NodeId};
use crate::wire::{self, MAX_MESSAGE, MAX_STATE};
use crate::{Deltas, NetError};

const MAX_UNACKNOWLEDGED: usize = 128;
/// No long snapshot is added behind this many datagrams of others.
const MAX_BACKLOG: usize = 32;
/// A forecast that leaves more than this many bytes to send is compared with a plain delta.
const POOR_FORECAST: usize = 400;
/// A client that is far behind costs more to serve, so it skips a snapshot for each of these ticks.
const TICKS_PER_SKIP: u64 = 40;
/// What a reliable message adds to a snapshot, with room to spare.
const RELIABLE_HEADER: usize = 16;

/// One tick on the server.
pub(super) struct TickRecord<I> {
    pub inputs: Vec<PlayerInput<I>>,
    pub events: Vec<u8>,
}

/// What all clients are to be sent.
pub(super) struct Snapshot<'a, S: ServerSimulation> {
    pub saved: &'a Arc<SavedState<S>>,
    /// Up to the tick of `saved`.
    pub history: &'a VecDeque<TickRecord<S::Input>>,
    pub definitions: &'a S::Definitions,
    pub seated: u64,
    pub is_last: bool,
}

pub(super) struct SnapshotSender<S> {
    /// The newest that the client is known to have.
    baseline: Option<Arc<SavedState<S>>>,
    unacknowledged: VecDeque<Arc<SavedState<S>>>,
    skipped: u64,
    has_sent_the_last: bool,
    pub deltas: Deltas,
}

impl<S: ServerSimulation> SnapshotSender<S> {
    pub(super) fn new(deltas: Deltas) -> Self {
        SnapshotSender {
            baseline: None,
            unacknowledged: VecDeque::new(),
            skipped: 0,
            has_sent_the_last: false,
            deltas,
        }
    }

    pub(super) fn acknowledge(&mut self, tick: u64) {
        if let Some(place) = self.unacknowledged.iter().position(|it| it.tick == tick) {
            self.baseline = self.unacknowledged.drain(..=place).next_back();
        }
    }

    pub(super) fn send(
        &mut self,
        to: NodeId,
        current: &Snapshot<'_, S>,
        queue: InputQueueStatus,
        connections: &mut Connections,
    ) -> Result<(), NetError> {
        let Snapshot { saved, history, seated, is_last, .. } = *current;
        let span = self.baseline.as_ref().map(|baseline| saved.tick - baseline.tick);
        let is_busy = connections.backlog(to) > span.map_or(0, |_| MAX_BACKLOG);
        let skips = is_busy || self.skipped < span.unwrap_or(0).min(MAX_SPAN) / TICKS_PER_SKIP;
        self.skipped = if skips { self.skipped + 1 } else { 0 };
        if self.has_sent_the_last || (skips && !is_last) {
            return Ok(());
        }
        let told = history.range(history.len().saturating_sub(span.unwrap_or(0) as usize)..);
        let payload =
            Vec::from_iter(saved.bytes.iter().chain(told.flat_map(|it| &it.events)).copied());
        let (script, delta) = self.difference(current, &payload);
        let (script, delta, checksum) =
            (script.as_deref(), &delta[..], snapshot::checksum(&payload));
        let snapshot = SnapshotMessage {
            tick: saved.tick,
            span,
            script,
            delta,
            checksum,
            seated,
            queue,
            is_last,
        };
        let size = wire::encode(&snapshot).len();
        if size.max(payload.len()) + RELIABLE_HEADER > MAX_MESSAGE {
            return Err(NetError::TooLarge {
                what: "snapshot",
                size: payload.len(),
                limit: MAX_STATE,
            });
        } else if size > MAX_UNRELIABLE || is_last {
            connections.send_reliable(to, &snapshot);
        } else {
            connections.send_unreliable(to, &snapshot);
        }
        connections.stats.snapshots += 1;
        connections.stats.snapshot_bytes += size as u64;
        connections.stats.state_bytes += saved.bytes.len() as u64;
        self.remember(saved);
        self.has_sent_the_last = is_last;
        Ok(())
    }

    /// The script, if it forecasts, and the delta.
    fn difference(&self, current: &Snapshot<'_, S>, payload: &[u8]) -> (Option<Vec<u8>>, Vec<u8>) {
        let plain =
            || (None, delta::between(self.baseline.as_ref().map_or(&[], |it| &it.bytes), payload));
        // The last must be read at the first try, so it does not depend on a forecast.
        let baseline =
            self.baseline.as_ref().filter(|_| self.deltas == Deltas::Forecast && !current.is_last);
        let forecast = baseline.and_then(|baseline| {
            let first =
                current.history.len().checked_sub((current.saved.tick - baseline.tick) as usize)?;
            let script = snapshot::script(current.history.range(first..).map(|it| &it.inputs[..]));
            let script = wire::encode_game_value("input", &script, MAX_UNRELIABLE).ok()?;
            let delta = delta::between(
                &snapshot::forecast(&baseline.state, current.definitions, &script)?,
                payload,
            );
            Some((Some(script), delta))
        });
        let size = |(script, delta): &(Option<Vec<u8>>, Vec<u8>)| {
            script.as_ref().map_or(0, Vec::len) + delta.len()
        };
        match forecast {
            Some(forecast) if size(&forecast) <= POOR_FORECAST => forecast,
            Some(forecast) => std::cmp::min_by_key(plain(), forecast, size),
            None => plain(),
        }
    }

    fn remember(&mut self, saved: &Arc<SavedState<S>>) {
        if self.unacknowledged.len() == MAX_UNACKNOWLEDGED {
            self.unacknowledged.pop_front();
        }
        if self.unacknowledged.back().is_none_or(|last| last.tick < saved.tick) {
            self.unacknowledged.push_back(saved.clone());
        }
    }
}
