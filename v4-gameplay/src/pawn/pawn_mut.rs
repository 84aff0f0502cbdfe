//! One call on a pawn, from its cause to the last of its consequences.

use std::collections::VecDeque;

use v4_core::Tag;

use super::Pawn;
use super::active_effect::NEVER;
use crate::define::Layout;
use crate::{
    Cast, Definitions, Delivery, EntityId, Event, Lineage, MAX_CHAIN_DEPTH, MAX_CHAIN_LENGTH,
    Refusal,
};

/// Effects can suspend each other in a ring. Past this many rounds they stay as they are.
const MAX_ROUNDS: usize = 16;

struct Signal<E> {
    tag: Tag,
    from: E,
    depth: u8,
    lineage: Lineage,
    /// Which of the call's first signals it goes back to.
    chain: usize,
}

pub(super) struct PawnMut<'p, 'a, E> {
    pub pawn: &'p mut Pawn<E>,
    pub defs: &'a Definitions,
    pub layout: &'a Layout,
    pub outgoing: Vec<Delivery<E>>,
    signals: VecDeque<Signal<E>>,
    /// That of the signal being handled.
    chain: Option<usize>,
    /// Tags or grants have changed, so what depends on them needs another look.
    pub is_dirty: bool,
    /// How many triggers led to what is being done now.
    pub depth: u8,
    /// What is being done now goes back to this.
    pub lineage: Lineage,
}

impl<E: EntityId> Pawn<E> {
    /// Tells the pawn that something happened, such as `Event.Landed`, caused by entity `from`.
    /// It triggers the abilities that start on that tag, and wakes those that wait for it.
    #[doc(alias = "SendGameplayEvent")]
    pub fn signal(&mut self, definitions: &Definitions, event: Tag, from: E) -> Cast<E> {
        self.mutate_and_cast(definitions, |this| this.emit(&event, from)).1
    }

    #[inline]
    pub(super) fn mutate_and_cast<'d, R>(
        &mut self,
        defs: &'d Definitions,
        work: impl FnOnce(&mut PawnMut<'_, 'd, E>) -> R,
    ) -> (R, Cast<E>) {
        let mut this = PawnMut {
            layout: self.layout(defs),
            lineage: Lineage::local(self.last_serial + 1),
            pawn: self,
            defs,
            outgoing: Vec::new(),
            signals: VecDeque::new(),
            chain: None,
            is_dirty: false,
            depth: 0,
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
    pub(super) fn tick(&mut self) {
        self.pawn.due = NEVER;
        self.reset_death();
        // Pulses come first, so that an effect pulses on its last tick.
        self.pulse_effects();
        self.expire_effects();
        self.settle();
        self.wake_abilities();
        self.try_buffered();
    }

    pub(super) fn emit(&mut self, tag: &Tag, from: E) {
        self.signals.push_back(Signal {
            tag: tag.clone(),
            from,
            depth: self.depth,
            lineage: self.lineage,
            chain: self.chain.unwrap_or(self.signals.len()),
        });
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
    pub(super) fn settle(&mut self) {
        for _ in 0..MAX_ROUNDS {
            if !std::mem::take(&mut self.is_dirty) {
                return;
            }
            self.update_suspension();
            self.update_abilities();
        }
    }

    fn process_signals(&mut self) {
        self.settle();
        let (mut lengths, mut is_cut) = (vec![0; self.signals.len()], false);
        while let Some(Signal { tag, from, depth, lineage, chain }) = self.signals.pop_front() {
            lengths[chain] += 1;
            if depth >= MAX_CHAIN_DEPTH || lengths[chain] > MAX_CHAIN_LENGTH {
                if !std::mem::replace(&mut is_cut, true) {
                    self.pawn.outbox.push(Event::Refused(Box::new(Refusal::Runaway)));
                }
                continue;
            }
            (self.depth, self.lineage, self.chain) = (depth + 1, lineage, Some(chain));
            self.pawn.outbox.push(Event::Signalled(tag.clone()));
            self.resume_waiting(&tag, from);
            self.lineage = lineage;
            self.trigger(&tag, from);
            self.settle();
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
