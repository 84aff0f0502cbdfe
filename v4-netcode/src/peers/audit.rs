//! Checking that peers have the same states, and finding where two have parted.
//!
//! Each pulse carries a digest of every tick's hash so far, so a difference is caught even if it
//! lasts one tick. States are kept until all have agreed on them, so that it can be named.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use v4_core::{Seat, Simulation, StateHash, Tick, first_difference};

use super::messages::{Claim, Note};
use crate::Desync;
use crate::party::{Node, Party};
use crate::wire::{self, MOST_STATE};

/// The game stalls rather than keep more states.
const MOST_UNCHECKED: usize = 256;
/// From a mismatch to the error: time for every peer to get the state that it needs.
const INQUEST: Duration = Duration::from_secs(2);
const LONGEST_INQUEST: Duration = Duration::from_secs(8);

struct Entry<S> {
    hash: u64,
    digest: [u8; 4],
    state: S,
}

#[derive(Default)]
struct Account {
    agreed: u64,
    /// Of a tick that this peer has not reached.
    waiting: Option<Claim>,
    has_our_hashes: bool,
    has_our_state: bool,
}

pub(super) struct Audit<S> {
    /// The tick of the first of `entries`.
    first: u64,
    entries: VecDeque<Entry<S>>,
    latest: Claim,
    accounts: BTreeMap<Node, Account>,
    /// When a mismatch was first seen, and what is known of it.
    inquest: Option<(Duration, Desync)>,
}

impl<S: Simulation> Audit<S> {
    /// The state before the first step is checked too, as tick 0.
    pub(super) fn new(start: &S, others: &[Node]) -> Self {
        let accounts = others.iter().map(|node| (*node, Account::default())).collect();
        let mut audit = Audit {
            first: 0,
            entries: VecDeque::new(),
            latest: (0, [0; 4]),
            accounts,
            inquest: None,
        };
        audit.enter(StateHash::of(start), start);
        audit
    }

    pub(super) fn enter(&mut self, hash: StateHash, state: &S) {
        let digest = (StateHash::of(&(self.latest.1, hash.bits())).bits() as u32).to_le_bytes();
        self.latest = (self.first + self.entries.len() as u64, digest);
        self.entries.push_back(Entry { hash: hash.bits(), digest, state: state.clone() });
    }

    pub(super) fn claim(&self) -> Claim {
        self.latest
    }

    pub(super) fn has_room(&self) -> bool {
        self.entries.len() < MOST_UNCHECKED
    }

    /// The last tick that every other peer has confirmed with the same states.
    pub(super) fn agreed(&self) -> u64 {
        self.accounts.values().map(|it| it.agreed).min().unwrap_or(self.latest.0)
    }

    pub(super) fn is_in_dispute(&self) -> bool {
        self.inquest.is_some()
    }

    pub(super) fn close(&mut self, node: Node) {
        self.accounts.remove(&node);
    }

    fn entry(&self, tick: u64) -> Option<&Entry<S>> {
        self.entries.get(usize::try_from(tick.checked_sub(self.first)?).ok()?)
    }

    pub(super) fn hear_claim(&mut self, from: Node, claim: Claim, party: &mut Party) {
        let own = self.entry(claim.0).map(|entry| entry.digest);
        let Some(account) = self.accounts.get_mut(&from) else { return };
        match own {
            Some(own) if own == claim.1 => account.agreed = account.agreed.max(claim.0),
            Some(_) => self.dispute(from, claim.0, party),
            // The older is kept, or one who is always ahead would never be checked.
            None if claim.0 > self.latest.0 => account.waiting = account.waiting.or(Some(claim)),
            None => {}
        }
    }

    /// Checks the claims that it has caught up with, and lets go of what all have agreed on.
    pub(super) fn review(&mut self, party: &mut Party) {
        let waiting =
            self.accounts.iter_mut().filter_map(|(node, it)| Some((*node, it.waiting.take()?)));
        Vec::from_iter(waiting)
            .into_iter()
            .for_each(|(node, claim)| self.hear_claim(node, claim, party));
        let agreed = self.agreed();
        while self.first < agreed && !self.is_in_dispute() {
            self.entries.pop_front();
            self.first += 1;
        }
    }

    fn dispute(&mut self, with: Node, tick: u64, party: &mut Party) {
        let desync = Desync { seat: Seat::at(with), tick: Tick(tick), difference: None };
        self.inquest.get_or_insert((party.now, desync));
        if self
            .accounts
            .get_mut(&with)
            .is_some_and(|it| !std::mem::replace(&mut it.has_our_hashes, true))
        {
            party.note(
                with,
                &Note::Hashes(self.first, self.entries.iter().map(|it| it.hash).collect()),
            );
        }
    }

    pub(super) fn hear_hashes(
        &mut self,
        from: Node,
        first: u64,
        hashes: &[u64],
        party: &mut Party,
    ) {
        let mut pairs = (first..u64::MAX)
            .zip(hashes)
            .filter_map(|(tick, hash)| Some((tick, hash, self.entry(tick)?)));
        let Some((tick, _, own)) = pairs.find(|(_, hash, own)| own.hash != **hash) else {
            return party.stats.malformed += 1;
        };
        let state = wire::encode_own("state", &own.state, MOST_STATE).unwrap_or_default();
        self.dispute(from, tick, party);
        if self
            .accounts
            .get_mut(&from)
            .is_some_and(|it| !std::mem::replace(&mut it.has_our_state, true))
        {
            party.note(from, &Note::State(tick, &state));
        }
    }

    pub(super) fn hear_state(&mut self, from: Node, tick: u64, bytes: &[u8]) {
        let own = self.entry(tick).filter(|_| self.is_in_dispute());
        let difference = own.and_then(|own| first_difference(&own.state, &wire::decode(bytes)?));
        if let (Some((_, known)), Some(_)) = (&mut self.inquest, &difference)
            && (known.difference.is_none() || tick < known.tick.0)
        {
            *known = Desync { seat: Seat::at(from), tick: Tick(tick), difference };
        }
    }

    pub(super) fn verdict(&self, party: &Party) -> Option<Desync> {
        let (since, desync) = self.inquest.as_ref()?;
        let is_complete = desync.difference.is_some() && party.longest_backlog() == 0;
        let wait = if is_complete || party.others().is_empty() { INQUEST } else { LONGEST_INQUEST };
        (party.now >= *since + wait).then(|| desync.clone())
    }
}
