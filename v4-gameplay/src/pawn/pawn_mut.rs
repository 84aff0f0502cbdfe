//! One call on a pawn, from its cause to the last of its consequences.

use std::collections::VecDeque;

use v4_core::{Key, Tag};

use super::Pawn;
use super::active_effect::NEVER;
use super::lull::Lull;
use crate::cast::Report;
use crate::define::Layout;
use crate::dice::Stream;
use crate::formula::Values;
use crate::{
    Ability, Cast, Cause, Definitions, Delivery, Effect, EntityId, Event, Lineage, Refusal,
};

/// Effects can suspend each other in a ring. Past this many rounds they stay as they are.
const MAX_ROUNDS: usize = 16;

/// A signal that waits its turn.
pub(super) struct Queued<E> {
    pub tag: Tag,
    /// The target of what it triggers.
    pub other: Option<E>,
    pub cause: Cause<E>,
    /// The hit that sent it by itself.
    pub hit: Option<Report>,
    pub depth: u8,
    pub lineage: Lineage,
    pub stream: Stream,
    /// Which of the call's first signals it goes back to.
    pub chain: usize,
}

pub(super) struct PawnMut<'p, 'a, E> {
    pub pawn: &'p mut Pawn<E>,
    pub defs: &'a Definitions,
    pub layout: &'a Layout,
    pub outgoing: Vec<Delivery<E>>,
    pub signals: VecDeque<Queued<E>>,
    /// That of the signal being handled.
    pub chain: Option<usize>,
    /// Whether the signal of a hit is among `signals`.
    pub has_heard_a_hit: bool,
    /// Tags or grants have changed, so what depends on them needs another look.
    pub is_dirty: bool,
    /// How many triggers led to what is being done now.
    pub depth: u8,
    /// What is being done now goes back to this.
    pub lineage: Lineage,
    /// Where what is being done now takes its rolls from.
    pub stream: Stream,
    /// A bit for each slot that is known to have no modifier.
    pub bare_slots: u16,
}

impl<E: EntityId> Pawn<E> {
    #[inline]
    pub(super) fn mutate_and_cast<'d, R>(
        &mut self,
        defs: &'d Definitions,
        work: impl FnOnce(&mut PawnMut<'_, 'd, E>) -> R,
    ) -> (R, Cast<E>) {
        self.lull = Lull::default();
        let mut this = PawnMut {
            layout: self.layout(defs),
            lineage: Lineage::local(self.last_serial + 1),
            pawn: self,
            defs,
            outgoing: Vec::new(),
            signals: VecDeque::new(),
            chain: None,
            has_heard_a_hit: false,
            is_dirty: false,
            depth: 0,
            stream: Stream::Commanded,
            bare_slots: 0,
        };
        if this.pawn.revision != defs.revision || this.pawn.stats.len() != this.layout.slots.len() {
            this.adopt_definitions();
        }
        let result = work(&mut this);
        if this.is_dirty || !this.signals.is_empty() {
            this.process_signals();
        }
        (result, Cast(this.outgoing))
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Returns what is left of the lull, if this tick is in one.
    #[inline]
    pub(super) fn tick(&mut self, lull: Lull) -> Option<Lull> {
        self.pawn.due = NEVER;
        self.reset_death();
        let left = self.pulse_in_lull(lull);
        if left.is_none() {
            self.do_all_that_is_due();
        }
        left
    }

    fn do_all_that_is_due(&mut self) {
        // Pulses come first, so that an effect pulses on its last tick.
        self.pulse_effects();
        self.expire_effects();
        self.settle();
        if !self.pawn.running.is_empty() {
            self.wake_abilities();
        }
        self.try_buffered();
    }

    /// An effect from this pawn, as the next that this call sends.
    #[inline]
    pub(super) fn address(
        &self,
        effect: Key<Effect>,
        ability: Option<Key<Ability>>,
        target: E,
        captured: Values,
    ) -> Delivery<E> {
        let (source, depth, salt) =
            (self.pawn.id, self.depth, self.pawn.salt(self.defs, self.outgoing.len()));
        Delivery { effect, source, target, captured, depth, ability, salt, report: None }
    }

    /// Reports what was refused where there is no caller to tell.
    #[cold]
    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.pawn.outbox.push(Event::Refused(Box::new(refusal)));
    }

    pub(super) fn add_tags(&mut self, tags: &[Tag]) {
        for tag in tags {
            if self.pawn.tags.add(tag.clone()) == 1 {
                self.pawn.outbox.push(Event::TagAdded(tag.clone()));
                self.is_dirty = true;
            }
        }
    }

    pub(super) fn remove_tags(&mut self, tags: &[Tag]) {
        for tag in tags {
            if self.pawn.tags.remove(tag) == Some(0) {
                self.pawn.outbox.push(Event::TagRemoved(tag.clone()));
                self.is_dirty = true;
            }
        }
    }

    /// Brings suspended effects, blocked abilities and passives into line with the tags.
    #[inline]
    pub(super) fn settle(&mut self) {
        for _ in 0..MAX_ROUNDS {
            if !std::mem::take(&mut self.is_dirty) {
                return;
            }
            self.end_spent_shields();
            self.update_suspension();
            self.update_abilities();
        }
    }
}

impl<E: EntityId> Pawn<E> {
    /// Does `work` and all that follows from it. Hits on other pawns come out as an event.
    #[inline]
    pub(super) fn mutate<'d, R>(
        &mut self,
        definitions: &'d Definitions,
        work: impl FnOnce(&mut PawnMut<'_, 'd, E>) -> R,
    ) -> R {
        let (result, cast) = self.mutate_and_cast(definitions, work);
        if !cast.0.is_empty() {
            self.outbox.push(Event::Cast(cast));
        }
        result
    }
}
