//! Base and current values.

use v4_core::Ticks;

use super::Pawn;
use super::modifiers::{AppliedModifier, Stat, Totals, bounded};
use super::pawn_mut::PawnMut;
use crate::define::Limit;
use crate::{Attribute, Call, Cause, Definitions, EntityId, Event, Op, Refusal};

/// The health, above its minimum, that the end of a lasting effect leaves at the least.
const MIN_HEALTH_AFTER_EXPIRY: f32 = 1.0;

/// What kind of change an attribute is recomputed for. It matters only to health.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Usual,
    /// The host or an effect set the base outright, which can revive.
    Set,
    /// A lasting effect stopped, which never kills.
    EffectStopped,
}

impl<E: EntityId> Pawn<E> {
    /// Sets an attribute's base, within its bounds: for a character sheet, or a value that the host
    /// owns. In play, prefer an effect.
    pub fn set_base<'a>(
        &mut self,
        definitions: &Definitions,
        attribute: impl Into<Call<'a, Attribute>>,
        value: f32,
    ) -> Result<(), Refusal> {
        let attribute = attribute.into();
        self.mutate(definitions, |this| match this.pawn.slot(attribute.key) {
            None => Err(Refusal::MissingAttribute(attribute.name())),
            Some(_) if !value.is_finite() => Err(Refusal::NotANumber),
            Some(slot) => {
                this.pawn.stats[slot].set_base(value.into());
                this.recompute(slot, &Cause::default(), Change::Set);
                Ok(())
            }
        })
    }

    #[inline]
    pub(super) fn limit(&self, limit: Limit) -> f32 {
        match limit {
            Limit::Value(value) => value,
            Limit::Slot(slot) => self.stats.get(slot).map_or(0.0, |stat| stat.current),
        }
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Works out the current value of `slot`, and of all that depends on it.
    #[inline]
    pub(super) fn recompute(&mut self, slot: usize, cause: &Cause<E>, change: Change) {
        if self.recompute_one(slot, cause, change) && self.layout.slots[slot].has_dependents {
            self.recompute_from(slot + 1, cause, change);
        }
    }

    pub(super) fn recompute_from(&mut self, first: usize, cause: &Cause<E>, change: Change) {
        for slot in first..self.pawn.stats.len() {
            self.recompute_one(slot, cause, change);
        }
    }

    /// Returns whether the current value changed.
    pub(super) fn recompute_one(&mut self, slot: usize, cause: &Cause<E>, change: Change) -> bool {
        let (Some(rule), Some(mut stat)) =
            (self.layout.slots.get(slot), self.pawn.stats.get(slot).copied())
        else {
            return false;
        };
        let totals = if self.is_bare(slot) { Totals::NEUTRAL } else { self.totals(slot) };
        let (min, max) = (self.pawn.limit(rule.min), self.pawn.limit(rule.max));
        let is_vital = self.layout.vital == Some(slot);
        // A `final` modifier absorbs nothing, so damage goes on into a base below the minimum.
        // Otherwise a pawn with such health could not be killed.
        let cover =
            if is_vital { (totals.add.max(0.0) + totals.last.max(0.0)) as f32 } else { 0.0 };
        stat.bound_base((min - cover).max(f32::MIN), max);
        let (old, mut new) = (stat.current, bounded(totals.on(stat.base), min, max));
        if is_vital && self.pawn.has_died && old <= min && change != Change::Set {
            new = min;
        } else if is_vital && new <= min && old > min && change == Change::EffectStopped {
            let least = old.min(min + MIN_HEALTH_AFTER_EXPIRY) - totals.add as f32;
            stat.set_base(bounded(stat.base.max(least), min - cover, max).into());
            new = bounded(totals.on(stat.base), min, max);
        }
        self.pawn.stats[slot] = Stat { current: new, ..stat };
        if new == old {
            return false;
        }
        let cause = cause.with_amount((new - old).abs());
        self.pawn.outbox.push(Event::Changed { attribute: stat.key, old, new, cause });
        if is_vital {
            self.check_death(new <= min, cause);
        }
        true
    }

    #[inline]
    fn totals(&mut self, slot: usize) -> Totals {
        let mut totals = Totals::NEUTRAL;
        for at in 0..self.pawn.terms.len() {
            let term = &self.pawn.terms[at];
            if term.slot as usize == slot {
                if term.live.is_some() {
                    self.follow_live_amount(at);
                }
                let term = &self.pawn.terms[at];
                totals.include(term.op, term.amount, term.priority, term.owner);
            }
        }
        totals
    }

    /// An amount that is no longer a number keeps its last value.
    #[cold]
    fn follow_live_amount(&mut self, at: usize) {
        let AppliedModifier { owner, live, slot, op, .. } = self.pawn.terms[at];
        let amount =
            self.pawn.effects.iter().find(|active| active.serial == owner).and_then(|active| {
                let modifier =
                    self.defs.effects.get(active.effect)?.modifiers.get(usize::from(live?))?;
                self.pawn.amount(self.defs, &modifier.amount, &active.captured)
            });
        if let Some(amount) = amount {
            self.pawn.terms[at].amount = if op == Op::Add {
                self.pawn.left_of(owner, slot as usize, amount)
            } else {
                amount
            };
        }
    }

    fn check_death(&mut self, is_empty: bool, cause: Cause<E>) {
        if is_empty && !self.pawn.has_died {
            self.pawn.has_died = true;
            self.pawn.outbox.push(Event::Died { by: cause.source, cause });
        } else if !is_empty && self.pawn.has_died {
            self.pawn.schedule(self.pawn.now + Ticks::ONE);
        }
    }

    pub(super) fn reset_death(&mut self) {
        self.pawn.has_died = self.is_dead();
    }

    #[inline]
    pub(super) fn is_dead(&self) -> bool {
        self.pawn.is_dead_in(self.layout)
    }
}
