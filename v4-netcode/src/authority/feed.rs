//! The snapshots that go to one client.

use std::collections::VecDeque;
use std::sync::Arc;

use v4_core::PlayerInput;

use super::delta;
use super::served::Served;
use super::snapshot::{self, Frozen, LONGEST_SPAN, Queue, Snapshot};
use crate::party::{MOST_PULSE, Node, Party};
use crate::wire::{self, MOST_MESSAGE, MOST_STATE};
use crate::{Deltas, NetError};

const MOST_UNACKNOWLEDGED: usize = 128;
/// No long snapshot is added behind this many datagrams of others.
const MOST_BACKLOG: usize = 32;
/// A forecast that leaves more than this many bytes to send is compared with a plain delta.
const POOR_FORECAST: usize = 400;
/// A client that is far behind costs more to serve, so it skips a snapshot for each of these ticks.
const TICKS_A_SKIP: u64 = 40;
/// What a note adds to a snapshot, with room to spare.
const NOTE_HEAD: usize = 16;

/// One tick on the server.
pub(super) struct Played<I> {
    pub inputs: Vec<PlayerInput<I>>,
    pub events: Vec<u8>,
}

/// What all clients are to be sent.
pub(super) struct Edition<'a, S: Served> {
    pub frozen: &'a Arc<Frozen<S>>,
    /// Up to the tick of `frozen`.
    pub history: &'a VecDeque<Played<S::Input>>,
    pub definitions: &'a S::Definitions,
    pub seated: u64,
    pub is_last: bool,
}

pub(super) struct Feed<S> {
    /// The newest that the client is known to have.
    baseline: Option<Arc<Frozen<S>>>,
    unacknowledged: VecDeque<Arc<Frozen<S>>>,
    skipped: u64,
    has_sent_the_last: bool,
    pub deltas: Deltas,
}

impl<S: Served> Feed<S> {
    pub(super) fn new(deltas: Deltas) -> Self {
        Feed {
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
        to: Node,
        edition: &Edition<'_, S>,
        queue: Queue,
        party: &mut Party,
    ) -> Result<(), NetError> {
        let Edition { frozen, history, seated, is_last, .. } = *edition;
        let span = self.baseline.as_ref().map(|baseline| frozen.tick - baseline.tick);
        let is_busy = party.backlog(to) > span.map_or(0, |_| MOST_BACKLOG);
        let skips = is_busy || self.skipped < span.unwrap_or(0).min(LONGEST_SPAN) / TICKS_A_SKIP;
        self.skipped = if skips { self.skipped + 1 } else { 0 };
        if self.has_sent_the_last || (skips && !is_last) {
            return Ok(());
        }
        let told = history.range(history.len().saturating_sub(span.unwrap_or(0) as usize)..);
        let payload =
            Vec::from_iter(frozen.bytes.iter().chain(told.flat_map(|it| &it.events)).copied());
        let (script, delta) = self.difference(edition, &payload);
        let (script, delta, checksum) =
            (script.as_deref(), &delta[..], snapshot::checksum(&payload));
        let snapshot =
            Snapshot { tick: frozen.tick, span, script, delta, checksum, seated, queue, is_last };
        let size = wire::encode(&snapshot).len();
        if size.max(payload.len()) + NOTE_HEAD > MOST_MESSAGE {
            return Err(NetError::TooLarge {
                what: "snapshot",
                size: payload.len(),
                limit: MOST_STATE,
            });
        } else if size > MOST_PULSE || is_last {
            party.note(to, &snapshot);
        } else {
            party.pulse(to, &snapshot);
        }
        party.stats.snapshots += 1;
        party.stats.snapshot_bytes += size as u64;
        party.stats.state_bytes += frozen.bytes.len() as u64;
        self.remember(frozen);
        self.has_sent_the_last = is_last;
        Ok(())
    }

    /// The script, if it forecasts, and the delta.
    fn difference(&self, edition: &Edition<'_, S>, payload: &[u8]) -> (Option<Vec<u8>>, Vec<u8>) {
        let plain =
            || (None, delta::between(self.baseline.as_ref().map_or(&[], |it| &it.bytes), payload));
        // The last must be read at the first try, so it does not depend on a forecast.
        let baseline =
            self.baseline.as_ref().filter(|_| self.deltas == Deltas::Forecast && !edition.is_last);
        let forecast = baseline.and_then(|baseline| {
            let first = edition
                .history
                .len()
                .checked_sub((edition.frozen.tick - baseline.tick) as usize)?;
            let script = snapshot::script(edition.history.range(first..).map(|it| &it.inputs[..]));
            let script = wire::encode_own("input", &script, MOST_PULSE).ok()?;
            let delta = delta::between(
                &snapshot::forecast(&baseline.state, edition.definitions, &script)?,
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

    fn remember(&mut self, frozen: &Arc<Frozen<S>>) {
        if self.unacknowledged.len() == MOST_UNACKNOWLEDGED {
            self.unacknowledged.pop_front();
        }
        if self.unacknowledged.back().is_none_or(|last| last.tick < frozen.tick) {
            self.unacknowledged.push_back(frozen.clone());
        }
    }
}
