//! A hit's way through its stages, and on to health.

use std::cell::Cell;

use thin_vec::ThinVec;

use super::Pawn;
use super::pawn_mut::PawnMut;
use super::stats::Change;
use crate::cast::Report;
use crate::formula::{Input, Origin, Owner};
use crate::values::lookup;
use crate::{
    Cause, Definitions, Delivery, Effect, Ending, EntityId, Event, Formula, Hit, HitKind, HitStage,
    Op, Refusal,
};

/// What came of an effect as it landed, beside any receipt.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Impact<E> {
    Hit(Hit<E>),
    Missed,
    Other,
}

impl<E: EntityId> Impact<E> {
    /// From the events of one effect landing.
    pub(super) fn among(events: &[Event<E>]) -> Impact<E> {
        let found = events.iter().find_map(|event| match event {
            Event::Hit(hit) => Some(Impact::Hit(hit.clone())),
            Event::EffectMissed { .. } => Some(Impact::Missed),
            _ => None,
        });
        found.unwrap_or(Impact::Other)
    }
}

impl<E: EntityId> Pawn<E> {
    /// The hit that a delivery would make on this pawn now, with nothing changed: for a tooltip, or
    /// an AI's choice. `None` if it would make none as it lands. Chances come out as they would.
    pub fn preview(
        &self,
        definitions: &Definitions,
        delivery: &Delivery<E>,
    ) -> Result<Option<Hit<E>>, Refusal> {
        let ((result, impact), _) = self.clone().receive_and_answer(definitions, delivery);
        result.map(|_| if let Impact::Hit(hit) = impact { Some(hit) } else { None })
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Makes the effect's hit, if it has one. The dead take none.
    pub(super) fn hit(
        &mut self,
        effect: &Effect,
        cause: Cause<E>,
        captured: &[(Input, f32)],
    ) -> Option<Report> {
        let ((kind, amount), vital) = (effect.hit()?, self.layout.vital?);
        let sent =
            self.pawn.amount(self.defs, amount, captured).filter(|_| !self.is_dead())?.max(0.0);
        let mut hit = Hit {
            kind,
            target: self.pawn.id,
            cause: cause.with_amount(sent),
            sent,
            absorbed: 0.0,
            excess: 0.0,
            is_fatal: false,
            after: ThinVec::new(),
        };
        let place = self.pawn.outbox.len();
        for (bit, stage) in self.defs.pipeline.stages(kind, effect.stages) {
            if let Some(amount) = self.pass(stage, &mut hit, captured) {
                if hit.after.is_empty() {
                    hit.after.reserve_exact(effect.stages.count_ones() as usize);
                }
                hit.cause =
                    Cause { stages: hit.cause.stages | bit, ..hit.cause.with_amount(amount) };
                hit.after.push(hit.cause.amount);
            }
        }
        self.reach_health(vital, &mut hit);
        let Hit { cause: Cause { stages, amount, .. }, absorbed, excess, is_fatal, .. } = hit;
        let report = Report { kind, is_fatal, stages, amount, absorbed, excess };
        self.pawn.outbox.insert(place, Event::Hit(hit));
        self.announce(report, cause);
        Some(report)
    }

    /// The amount after the stage, if that applies.
    #[inline]
    fn pass(
        &mut self,
        stage: &HitStage,
        hit: &mut Hit<E>,
        captured: &[(Input, f32)],
    ) -> Option<f32> {
        let (so_far, before) = (&hit.cause, hit.cause.amount);
        let roll = if stage.has_roll { self.random() } else { 0.0 };
        let of = |formula: &Formula| {
            let (has_some, lacks_some) = (Cell::new(false), Cell::new(false));
            let value = formula.value(&self.defs.calculations, &|origin, name| {
                let found = match origin {
                    Origin::Hit => return Some(before),
                    Origin::HitRoll => return Some(roll),
                    Origin::HitTag => {
                        return Some(so_far.has_tag_named(self.defs, name.as_str()).into());
                    }
                    _ if origin.owner() == Owner::Target => self.pawn.read(origin, name),
                    _ => lookup(captured, (origin, name.key())),
                };
                if found.is_some() { &has_some } else { &lacks_some }.set(true);
                found.or(Some(0.0))
            });
            value.filter(|_| has_some.get() || !lacks_some.get())
        };
        if stage.condition.as_ref().is_some_and(|condition| of(condition).unwrap_or(0.0) == 0.0) {
            return None;
        }
        let after = match (&stage.set, &stage.add, &stage.multiply) {
            (Some(amount), ..) => of(amount)?,
            (_, Some(more), _) => before + of(more)?,
            (.., Some(factor)) => before * of(factor)?,
            _ => before,
        };
        if let Some(chance) = &stage.chance {
            let chance = of(chance)?;
            self.roll(chance).then_some(())?;
        }
        let Some(shield) = &stage.absorb else {
            return Some(if after > 0.0 { after } else { 0.0 });
        };
        let taken = self.take_from_shield(self.pawn.slot(shield.key())?, &hit.cause)?;
        hit.absorbed = (hit.absorbed + taken).min(f32::MAX);
        Some(before - taken)
    }

    /// Returns how much of the cause's amount the attribute took, if any.
    fn take_from_shield(&mut self, slot: usize, cause: &Cause<E>) -> Option<f32> {
        let floor = self.pawn.limit(self.layout.slots[slot].min).max(0.0);
        let stat = self.pawn.stats[slot];
        if stat.current <= floor || cause.amount == 0.0 {
            return None;
        }
        // A multiplier or an override has nothing to wear away, so it would absorb for ever.
        let added =
            self.pawn.terms.iter().filter(|term| term.slot as usize == slot && term.op == Op::Add);
        let held = stat.base + added.map(|term| term.amount).sum::<f32>();
        let taken =
            Some(cause.amount.min(held.min(stat.current) - floor)).filter(|it| *it > 0.0)?;
        self.lose(slot, taken, cause);
        Some(taken)
    }

    fn reach_health(&mut self, vital: usize, hit: &mut Hit<E>) {
        let (amount, before) = (hit.cause.amount, self.pawn.stats[vital].current);
        let rule = &self.layout.slots[vital];
        let bound = match hit.kind {
            HitKind::Damage => {
                self.lose(vital, amount, &hit.cause);
                hit.is_fatal = self.is_dead();
                self.pawn.limit(rule.min)
            }
            HitKind::Healing => {
                let stat = &mut self.pawn.stats[vital];
                stat.set_base(stat.exact_base() + f64::from(amount));
                self.recompute(vital, &hit.cause, Change::Usual);
                self.pawn.limit(rule.max)
            }
        };
        // A multiplier on health may have kept it from its bound, however large the hit.
        if self.pawn.stats[vital].current == bound {
            hit.cause.amount = amount.min((before - bound).abs());
            hit.excess = amount - hit.cause.amount;
        }
    }

    fn lose(&mut self, slot: usize, loss: f32, cause: &Cause<E>) {
        let rest = self.absorb(slot, loss.into());
        let stat = &mut self.pawn.stats[slot];
        stat.set_base(stat.exact_base() - rest);
        self.recompute(slot, cause, Change::Usual);
    }

    /// See [`Pawn::absorb`]. A shield that this uses up ends when the call settles.
    #[inline]
    pub(super) fn absorb(&mut self, slot: usize, loss: f64) -> f64 {
        if self.is_bare(slot) {
            return loss;
        }
        let rest = self.pawn.absorb(slot, loss);
        self.is_dirty |= rest < loss && self.pawn.spent().next().is_some();
        rest
    }

    pub(super) fn end_spent_shields(&mut self) {
        let spent = Vec::from_iter(self.pawn.spent());
        if !spent.is_empty() {
            self.end_effects_where(Ending::Spent, |active, effect| {
                effect.is_shield && spent.binary_search(&active.serial).is_ok()
            });
        }
    }
}
