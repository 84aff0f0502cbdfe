//! Checking that peers have the same states, and finding where two have parted.
//!
//! Each input packet carries a digest of every tick's hash so far, so a difference is caught even
//! if it lasts one tick. States are kept until all have agreed on them, so that it can be named.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use v4_core::{DivergedStates, Seat, Simulation, StateHash, Tick, first_difference};

use super::messages::{ControlMessage, TickDigest};
use crate::Desync;
use crate::connections::{Connections, NodeId};
use crate::wire::{self, MAX_STATE};

/// The game stalls rather than keep more states.
const MAX_UNCHECKED: usize = 256;
/// From a mismatch to the error: time for every peer to get the state that it needs.
const DESYNC_REPORT_DELAY: Duration = Duration::from_secs(2);
const MAX_DESYNC_REPORT_DELAY: Duration = Duration::from_secs(8);

struct Entry<S> {
    hash: u64,
    digest: [u8; 4],
    state: S,
}

#[derive(Default)]
struct PeerStatus {
    agreed: u64,
    /// Of a tick that this peer has not reached.
    waiting: Option<TickDigest>,
    has_our_hashes: bool,
    has_our_state: bool,
}

pub(super) struct SyncCheck<S> {
    /// The tick of the first of `entries`.
    first: u64,
    entries: VecDeque<Entry<S>>,
    latest: TickDigest,
    peers: BTreeMap<NodeId, PeerStatus>,
    /// When a mismatch was first seen, and what is known of it.
    mismatch: Option<(Duration, Desync)>,
}

impl<S: Simulation> SyncCheck<S> {
    /// The state before the first step is checked too, as that of `tick`.
    pub(super) fn new(start: &S, tick: u64, others: &[NodeId]) -> Self {
        let peers = others
            .iter()
            .map(|node| (*node, PeerStatus { agreed: tick, ..PeerStatus::default() }))
            .collect();
        let mut sync_check = SyncCheck {
            first: tick,
            entries: VecDeque::new(),
            latest: (tick, [0; 4]),
            peers,
            mismatch: None,
        };
        sync_check.record(StateHash::of(start), start);
        sync_check
    }

    pub(super) fn record(&mut self, hash: StateHash, state: &S) {
        let digest = (StateHash::of(&(self.latest.1, hash.bits())).bits() as u32).to_le_bytes();
        self.latest = (self.first + self.entries.len() as u64, digest);
        self.entries.push_back(Entry { hash: hash.bits(), digest, state: state.clone() });
    }

    pub(super) fn latest_digest(&self) -> TickDigest {
        self.latest
    }

    pub(super) fn has_room(&self) -> bool {
        self.entries.len() < MAX_UNCHECKED
    }

    /// The last tick that every other peer has confirmed with the same states.
    pub(super) fn agreed(&self) -> u64 {
        self.peers.values().map(|it| it.agreed).min().unwrap_or(self.latest.0)
    }

    pub(super) fn has_mismatch(&self) -> bool {
        self.mismatch.is_some()
    }

    pub(super) fn close(&mut self, node: NodeId) {
        self.peers.remove(&node);
    }

    fn entry(&self, tick: u64) -> Option<&Entry<S>> {
        self.entries.get(usize::try_from(tick.checked_sub(self.first)?).ok()?)
    }

    pub(super) fn receive_digest(
        &mut self,
        from: NodeId,
        claim: TickDigest,
        connections: &mut Connections,
    ) {
        let own = self.entry(claim.0).map(|entry| entry.digest);
        let Some(peer) = self.peers.get_mut(&from) else { return };
        match own {
            Some(own) if own == claim.1 => peer.agreed = peer.agreed.max(claim.0),
            Some(_) => self.report_mismatch(from, claim.0, connections),
            // The older is kept, or one who is always ahead would never be checked.
            None if claim.0 > self.latest.0 => peer.waiting = peer.waiting.or(Some(claim)),
            None => {}
        }
    }

    /// Checks the claims that it has caught up with, and lets go of what all have agreed on.
    pub(super) fn review(&mut self, connections: &mut Connections) {
        let waiting =
            self.peers.iter_mut().filter_map(|(node, it)| Some((*node, it.waiting.take()?)));
        Vec::from_iter(waiting)
            .into_iter()
            .for_each(|(node, claim)| self.receive_digest(node, claim, connections));
        let agreed = self.agreed();
        while self.first < agreed && !self.has_mismatch() {
            self.entries.pop_front();
            self.first += 1;
        }
    }

    fn report_mismatch(&mut self, with: NodeId, tick: u64, connections: &mut Connections) {
        let desync =
            Desync { seat: Seat::at(with), tick: Tick(tick), difference: None, states: None };
        self.mismatch.get_or_insert((connections.now, desync));
        if self
            .peers
            .get_mut(&with)
            .is_some_and(|it| !std::mem::replace(&mut it.has_our_hashes, true))
        {
            connections.send_reliable(
                with,
                &ControlMessage::Hashes(
                    self.first,
                    self.entries.iter().map(|it| it.hash).collect(),
                ),
            );
        }
    }

    pub(super) fn receive_hashes(
        &mut self,
        from: NodeId,
        first: u64,
        hashes: &[u64],
        connections: &mut Connections,
    ) {
        let mut pairs = (first..u64::MAX)
            .zip(hashes)
            .filter_map(|(tick, hash)| Some((tick, hash, self.entry(tick)?)));
        let Some((tick, _, own)) = pairs.find(|(_, hash, own)| own.hash != **hash) else {
            return connections.stats.malformed += 1;
        };
        let state = wire::encode_game_value("state", &own.state, MAX_STATE).unwrap_or_default();
        self.report_mismatch(from, tick, connections);
        if self
            .peers
            .get_mut(&from)
            .is_some_and(|it| !std::mem::replace(&mut it.has_our_state, true))
        {
            connections.send_reliable(from, &ControlMessage::State(tick, &state));
        }
    }

    pub(super) fn receive_state(&mut self, from: NodeId, tick: u64, bytes: &[u8]) {
        let own = self.entry(tick).filter(|_| self.has_mismatch());
        let Some((own, theirs)) = own.and_then(|own| Some((&own.state, wire::decode(bytes)?)))
        else {
            return;
        };
        let (difference, states) =
            (first_difference(own, &theirs), DivergedStates::of(own, &theirs));
        if let (Some((_, known)), Some(_)) = (&mut self.mismatch, &difference)
            && (known.difference.is_none() || tick < known.tick.0)
        {
            *known = Desync { seat: Seat::at(from), tick: Tick(tick), difference, states };
        }
    }

    pub(super) fn desync(&self, connections: &Connections) -> Option<Desync> {
        let (since, desync) = self.mismatch.as_ref()?;
        let is_complete = desync.difference.is_some() && connections.longest_backlog() == 0;
        let wait = if is_complete || connections.others().is_empty() {
            DESYNC_REPORT_DELAY
        } else {
            MAX_DESYNC_REPORT_DELAY
        };
        (connections.now >= *since + wait).then(|| desync.clone())
    }
}
