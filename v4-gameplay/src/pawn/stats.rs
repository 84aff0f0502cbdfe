//! Base and current values.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Ticks};

use super::{EntityId, Pawn, Serial, Turn};
use crate::define::Limit;
use crate::{Attribute, Call, Definitions, Event, Op, Refusal};

/// The health, above its minimum, that the end of a lasting effect leaves at the least.
const SPARED_HEALTH: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stat {
    pub key: Key<Attribute>,
    pub base: f32,
    pub current: f32,
}

/// One modifier of an active lasting effect, with its amount worked out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Term {
    pub owner: Serial,
    pub amount: f32,
    pub slot: u32,
    /// Its place among its effect's modifiers, if its amount follows an attribute.
    pub live: Option<u16>,
    pub priority: i16,
    pub op: Op,
}

/// The sums and products of [`Op`]'s formula. They are kept in `f64`, so that the order of the
/// modifiers does not show in the `f32` result.
pub(super) struct Totals {
    add: f64,
    multiply: f64,
    divide: f64,
    compound: f64,
    last: f64,
    /// The winning override: its priority, its owner and its amount.
    pub replacement: Option<(i16, Serial, f32)>,
}

impl Totals {
    pub(super) const NEUTRAL: Totals = Totals {
        add: 0.0,
        multiply: 1.0,
        divide: 1.0,
        compound: 1.0,
        last: 0.0,
        replacement: None,
    };

    #[inline]
    pub(super) fn include(&mut self, op: Op, amount: f32, priority: i16, owner: Serial) {
        let wide = f64::from(amount);
        // The common two are tested first, which predicts better than a jump through a table.
        if op == Op::Add {
            return self.add += wide;
        } else if op == Op::Multiply {
            return self.multiply += wide - 1.0;
        }
        self.include_rare(op, amount, priority, owner);
    }

    #[inline(always)]
    fn include_rare(&mut self, op: Op, amount: f32, priority: i16, owner: Serial) {
        let wide = f64::from(amount);
        match op {
            Op::Divide => self.divide += wide - 1.0,
            Op::Compound => self.compound *= wide,
            Op::Final => self.last += wide,
            _ => {
                let beats =
                    |(rival, older, _)| priority > rival || (priority == rival && owner < older);
                if self.replacement.is_none_or(beats) {
                    self.replacement = Some((priority, owner, amount));
                }
            }
        }
    }

    #[inline]
    pub(super) fn on(&self, base: f32) -> f32 {
        if let Some((_, _, amount)) = self.replacement {
            return amount;
        }
        let mut value = (f64::from(base) + self.add) * self.multiply;
        if self.divide != 1.0 && self.divide.abs() > f64::from(f32::EPSILON) {
            value /= self.divide;
        }
        (value * self.compound + self.last) as f32
    }
}

/// As `f32::clamp`, but the minimum wins over the maximum and over a NaN, and nothing panics.
#[inline]
pub(super) fn bounded(value: f32, min: f32, max: f32) -> f32 {
    let capped = if value > max { max } else { value };
    if capped >= min { capped } else { min }
}

/// Why an attribute is being recomputed.
#[derive(Clone, Copy)]
pub(super) enum Cause<E> {
    /// An effect from this entity.
    Effect(E),
    /// A lasting effect stopped, which never kills.
    EffectStopped,
    Other,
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
        self.act(definitions, |turn| match turn.pawn.slot(attribute.key) {
            None => Err(Refusal::MissingAttribute(attribute.name())),
            Some(_) if !value.is_finite() => Err(Refusal::NotANumber),
            Some(slot) => {
                turn.pawn.stats[slot].base = value;
                turn.recompute(slot, Cause::Other);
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

impl<E: EntityId> Turn<'_, '_, E> {
    /// Works out the current value of `slot`, and of all that depends on it.
    #[inline]
    pub(super) fn recompute(&mut self, slot: usize, cause: Cause<E>) {
        if self.recompute_one(slot, cause) && self.layout.slots[slot].feeds_others {
            self.recompute_from(slot + 1, cause);
        }
    }

    pub(super) fn recompute_from(&mut self, first: usize, cause: Cause<E>) {
        for slot in first..self.pawn.stats.len() {
            self.recompute_one(slot, cause);
        }
    }

    /// Returns whether the current value changed.
    fn recompute_one(&mut self, slot: usize, cause: Cause<E>) -> bool {
        let (Some(rule), Some(&Stat { key, base, current: old })) =
            (self.layout.slots.get(slot), self.pawn.stats.get(slot))
        else {
            return false;
        };
        let totals = self.totals(slot);
        let (min, max) = (self.pawn.limit(rule.min), self.pawn.limit(rule.max));
        let is_vital = self.layout.vital == Some(slot);
        // Damage goes on into temporary health, or a pawn that has some could not be killed.
        let cover =
            if is_vital { (totals.add.max(0.0) + totals.last.max(0.0)) as f32 } else { 0.0 };
        let mut base = bounded(base, (min - cover).max(f32::MIN), max);
        let mut new = bounded(totals.on(base), min, max);
        if is_vital && new <= min && old > min && matches!(cause, Cause::EffectStopped) {
            base = bounded(
                base.max(old.min(min + SPARED_HEALTH) - totals.add as f32),
                min - cover,
                max,
            );
            new = bounded(totals.on(base), min, max);
        }
        self.pawn.stats[slot] = Stat { key, base, current: new };
        if new == old {
            return false;
        }
        self.pawn.outbox.push(Event::Changed { attribute: key, old, new });
        if is_vital {
            self.watch_health(new <= min, cause);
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
        let Term { owner, live, .. } = self.pawn.terms[at];
        let amount =
            self.pawn.effects.iter().find(|active| active.serial == owner).and_then(|active| {
                let modifier =
                    self.defs.effects.get(active.effect)?.modifiers.get(usize::from(live?))?;
                self.pawn.amount(self.defs, &modifier.amount, &active.captured)
            });
        if let Some(amount) = amount {
            self.pawn.terms[at].amount = amount;
        }
    }

    fn watch_health(&mut self, is_empty: bool, cause: Cause<E>) {
        if is_empty && !self.pawn.has_died {
            self.pawn.has_died = true;
            let by = if let Cause::Effect(source) = cause { Some(source) } else { None };
            self.pawn.outbox.push(Event::Died { by });
        } else if !is_empty && self.pawn.has_died {
            self.pawn.schedule(self.pawn.now + Ticks::ONE);
        }
    }

    pub(super) fn rearm_death(&mut self) {
        if let Some(slot) = self.layout.vital.filter(|_| self.pawn.has_died) {
            let min = self.pawn.limit(self.layout.slots[slot].min);
            self.pawn.has_died = self.pawn.stats[slot].current <= min;
        }
    }
}
