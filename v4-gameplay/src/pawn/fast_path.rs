//! A short way for the commonest change: one fixed amount, on an attribute that nothing depends on.
//! It leaves the very state and events that a [`PawnMut`](super::pawn_mut::PawnMut) would, and returns `None`, with
//! nothing changed, for all else.
//!
//! Its parts are `#[inline(always)]`: as calls, they take a quarter longer in the `pawns` benchmark.

use thin_vec::ThinVec;
use v4_core::{Key, Ticks};

use super::active_effect::NEVER;
use super::ids::Serial;
use super::lists::push_exact;
use super::lull::Lull;
use super::modifiers::{AppliedModifier, Totals, bounded};
use super::{ActiveEffect, Pawn, Receipt};
use crate::cause::nothing;
use crate::{Cause, Definitions, Effect, Ending, EntityId, Event, Lineage};

impl<E: EntityId> Pawn<E> {
    #[inline(always)]
    pub(super) fn apply_plain(
        &mut self,
        defs: &Definitions,
        key: Key<Effect>,
        effect: &Effect,
    ) -> Option<Receipt<E>> {
        let plain =
            effect.plain.as_ref().filter(|_| effect.cell.is_none_or(|cell| cell == self.cell))?;
        let slot = self.slot(plain.attribute)?;
        let bounds = self.bounds_if_alone(defs, slot)?;
        let receipt = self.new_receipt();
        let (serial, source, ends) =
            (receipt.serial, self.id, plain.lasts.map_or(NEVER, |time| self.now + time));
        self.schedule(ends);
        self.outbox.push(Event::EffectApplied { effect: key, source });
        let (duration, lineage, captured) =
            (plain.lasts.unwrap_or(Ticks::ZERO), Lineage::local(serial), ThinVec::new());
        let active = ActiveEffect {
            serial,
            effect: key,
            source,
            duration,
            ends,
            next_pulse: NEVER,
            pulse_carry: 0,
            paused_pulse: Ticks::ZERO,
            captured,
            lineage,
            is_awake: true,
            is_plain: true,
        };
        push_exact(&mut self.effects, active);
        let term = AppliedModifier {
            owner: serial,
            amount: plain.amount,
            slot: slot as u32,
            live: None,
            priority: effect.priority,
            op: plain.op,
        };
        push_exact(&mut self.terms, term);
        self.recompute_alone(slot, bounds, Cause::new(source, key, const { nothing() }));
        Some(receipt)
    }

    #[inline]
    pub(super) fn revoke_plain(&mut self, defs: &Definitions, serial: Serial) -> Option<()> {
        let at = self.effects.iter().rposition(|active| active.serial == serial)?;
        let cause = self.effects[at].is_plain.then(|| self.effects[at].cause())?;
        let term = self.terms.iter().rposition(|term| term.owner == serial)?;
        let slot = self.terms[term].slot as usize;
        let bounds = self.bounds_if_alone(defs, slot)?;
        remove(&mut self.effects, at);
        remove(&mut self.terms, term);
        self.forget_absorbed(serial);
        self.outbox.push(Event::EffectEnded { effect: cause.effect, ending: Ending::Cancelled });
        self.recompute_alone(slot, bounds, cause);
        Some(())
    }

    #[inline(always)]
    fn bounds_if_alone(&self, defs: &Definitions, slot: usize) -> Option<(f32, f32)> {
        let is_current = self.revision == defs.revision && slot < self.stats.len();
        self.layout(defs).slots.get(slot).filter(|_| is_current)?.fast_path_bounds
    }

    /// A live amount needs no new look: what it follows has not changed.
    #[inline]
    fn recompute_alone(&mut self, slot: usize, (min, max): (f32, f32), cause: Cause<E>) {
        self.lull = Lull::default();
        let stat = &mut self.stats[slot];
        let (old, new) =
            (stat.current, bounded(Totals::value(&self.terms, slot, stat.base), min, max));
        stat.current = new;
        if new != old {
            let cause = cause.with_amount((new - old).abs());
            self.outbox.push(Event::Changed { attribute: stat.key, old, new, cause });
        }
    }
}

/// As `Vec::remove`, without its call to move nothing when the item is the last.
#[inline]
fn remove<T>(list: &mut Vec<T>, at: usize) {
    if at + 1 == list.len() {
        list.truncate(at);
    } else {
        list.remove(at);
    }
}
