//! The features that one world has apart from its experience.

use crate::LoadError;
use crate::lease::WeakLease;

/// What a load is for. Leases change one at a time, so one that fails takes no other with it.
pub(super) enum Change {
    Experience,
    Take(WeakLease),
    Drop(WeakLease),
}

#[derive(Default)]
pub(super) struct Leases {
    /// Those on this world alone.
    pub own: Vec<WeakLease>,
    /// Those whose feature is active.
    held: Vec<WeakLease>,
    /// Those that could not be taken, or not be dropped. Neither is tried again at every poll.
    stuck: Vec<(WeakLease, LoadError)>,
}

impl Leases {
    pub(super) fn holds(&self, feature: &str) -> usize {
        self.held.iter().filter(|claim| claim.feature.eq_ignore_ascii_case(feature)).count()
    }

    /// The next thing to do, given the leases on every world.
    pub(super) fn due(&mut self, shared: Vec<WeakLease>) -> Option<Change> {
        self.own.retain(WeakLease::is_live);
        self.stuck.retain(|(claim, _)| claim.is_live() || self.held.contains(claim));
        let is_new = |claim: &WeakLease| !self.held.contains(claim) && self.error(claim).is_none();
        // Taking comes first, so that a feature which passes from one lease to another stays.
        let new = shared.into_iter().chain(self.own.iter().cloned()).find(is_new);
        let ended = self.held.iter().find(|claim| !claim.is_live() && self.error(claim).is_none());
        new.map(Change::Take).or_else(|| ended.cloned().map(Change::Drop))
    }

    /// The leased features, once `change` is made.
    pub(super) fn after<'a>(&'a self, change: &'a Change) -> Vec<&'a str> {
        let (new, gone) = match change {
            Change::Experience => (None, None),
            Change::Take(claim) => (Some(claim), None),
            Change::Drop(claim) => (None, Some(claim)),
        };
        let kept = self.held.iter().filter(|claim| Some(*claim) != gone);
        kept.chain(new).map(|claim| &*claim.feature).collect()
    }

    pub(super) fn commit(&mut self, change: Change) {
        match change {
            // With another experience, what failed may work.
            Change::Experience => self.stuck.clear(),
            Change::Take(claim) => self.held.push(claim),
            Change::Drop(claim) => self.held.retain(|held| *held != claim),
        }
    }

    pub(super) fn fail(&mut self, claim: WeakLease, error: LoadError) {
        self.stuck.push((claim, error));
    }

    pub(super) fn error(&self, claim: &WeakLease) -> Option<&LoadError> {
        self.stuck.iter().find(|(stuck, _)| stuck == claim).map(|(_, error)| error)
    }

    pub(super) fn clear(&mut self) {
        self.held.clear();
        self.stuck.clear();
    }
}
