//! One call on a pawn, from its cause to the last of its consequences.

use std::collections::VecDeque;

use v4_core::Tag;

use super::active_effect::NEVER;
use super::{EntityId, Pawn};
use crate::define::Layout;
use crate::{
    Cast, Definitions, Delivery, Event, Lineage, MAX_CHAIN_DEPTH, MAX_CHAIN_LENGTH, Refusal,
};

/// Effects can suspend each other in a ring. Past this many rounds they stay as they are.
const MOST_ROUNDS: usize = 16;

struct Signal<E> {
    tag: Tag,
    from: E,
    depth: u8,
    lineage: Lineage,
}

pub(super) struct Turn<'p, 'a, E> {
    pub pawn: &'p mut Pawn<E>,
    pub defs: &'a Definitions,
    pub layout: &'a Layout,
    pub outgoing: Vec<Delivery<E>>,
    signals: VecDeque<Signal<E>>,
    /// Tags or grants have changed, so what depends on them needs another look.
    pub is_unsettled: bool,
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
        self.act_and_cast(definitions, |turn| turn.emit(&event, from)).1
    }

    #[inline]
    pub(super) fn act_and_cast<'d, R>(
        &mut self,
        defs: &'d Definitions,
        work: impl FnOnce(&mut Turn<'_, 'd, E>) -> R,
    ) -> (R, Cast<E>) {
        let mut turn = Turn {
            layout: self.layout(defs),
            lineage: Lineage::local(self.last_serial + 1),
            pawn: self,
            defs,
            outgoing: Vec::new(),
            signals: VecDeque::new(),
            is_unsettled: false,
            depth: 0,
        };
        if turn.pawn.revision != defs.hash().bits()
            || turn.pawn.stats.len() != turn.layout.slots.len()
        {
            turn.adopt_definitions();
        }
        let result = work(&mut turn);
        if turn.is_unsettled || !turn.signals.is_empty() {
            turn.follow_through();
        }
        (result, Cast(turn.outgoing))
    }
}

impl<E: EntityId> Turn<'_, '_, E> {
    pub(super) fn tick(&mut self) {
        self.pawn.due = NEVER;
        self.rearm_death();
        // Pulses come first, so that an effect pulses on its last tick.
        self.pulse_effects();
        self.expire_effects();
        self.settle();
        self.wake_abilities();
    }

    pub(super) fn emit(&mut self, tag: &Tag, from: E) {
        self.signals.push_back(Signal {
            tag: tag.clone(),
            from,
            depth: self.depth,
            lineage: self.lineage,
        });
    }

    pub(super) fn add_tags(&mut self, tags: &[Tag]) {
        for tag in tags {
            if self.pawn.tags.add(tag.clone()) == 1 {
                self.pawn.outbox.push(Event::TagAdded(tag.clone()));
                self.is_unsettled = true;
            }
        }
    }

    pub(super) fn remove_tags(&mut self, tags: &[Tag]) {
        for tag in tags {
            if self.pawn.tags.remove(tag) == Some(0) {
                self.pawn.outbox.push(Event::TagRemoved(tag.clone()));
                self.is_unsettled = true;
            }
        }
    }

    /// Brings suspended effects, blocked abilities and passives into line with the tags.
    pub(super) fn settle(&mut self) {
        for _ in 0..MOST_ROUNDS {
            if !std::mem::take(&mut self.is_unsettled) {
                return;
            }
            self.review_effects();
            self.review_abilities();
        }
    }

    fn follow_through(&mut self) {
        self.settle();
        let mut handled = 0;
        while let Some(Signal { tag, from, depth, lineage }) = self.signals.pop_front() {
            handled += 1;
            if depth >= MAX_CHAIN_DEPTH || handled > MAX_CHAIN_LENGTH {
                self.pawn.outbox.push(Event::Refused(Box::new(Refusal::Runaway)));
                // Signals are in order of depth, so the rest are no better.
                return self.signals.clear();
            }
            (self.depth, self.lineage) = (depth + 1, lineage);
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
    pub(super) fn act<'d, R>(
        &mut self,
        definitions: &'d Definitions,
        work: impl FnOnce(&mut Turn<'_, 'd, E>) -> R,
    ) -> R {
        let (result, cast) = self.act_and_cast(definitions, work);
        if !cast.0.is_empty() {
            self.outbox.push(Event::Cast(cast));
        }
        result
    }
}
