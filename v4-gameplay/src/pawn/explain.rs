//! What a current value is made of.

use std::fmt;

use v4_core::{Key, Name, Seconds};

use super::Pawn;
use super::modifiers::Totals;
use crate::wording::short;
use crate::{Attribute, Definitions, Effect, EntityId, Op};

/// A breakdown of an attribute's current value, modifier by modifier. It displays as the sum that
/// gives it: `300 = base 600 × 0.5 (Chill, 2.1 s left)`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation<E> {
    /// The value before lasting effects.
    pub base: f32,
    /// Each active modifier, in the order of the formula and then of age.
    pub contributions: Vec<Contribution<E>>,
    /// The result of the base and the modifiers, before it is clamped to the attribute's bounds.
    pub unbounded: f32,
    /// The attribute's current value.
    pub current: f32,
}

/// One modifier's part in an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contribution<E> {
    /// The effect that the modifier belongs to.
    pub effect: Name<Effect>,
    /// The id of the pawn that applied the effect.
    pub source: E,
    /// How the amount enters the attribute's formula.
    pub op: Op,
    /// The modifier's magnitude, less what it has absorbed.
    pub amount: f32,
    /// The time until the effect ends; `None` if it lasts forever.
    pub left: Option<Seconds>,
}

impl<E: EntityId> Pawn<E> {
    /// Breaks an attribute's current value down into its base and modifiers; `None` if the pawn has
    /// no such attribute. Of several overrides, only the one that wins is listed.
    pub fn explain(
        &self,
        definitions: &Definitions,
        attribute: impl Into<Key<Attribute>>,
    ) -> Option<Explanation<E>> {
        let slot = self.slot(attribute.into())?;
        let mut terms: Vec<_> =
            self.terms.iter().filter(|term| term.slot as usize == slot).collect();
        let totals = Totals::of(&self.terms, slot);
        let winner = totals.replacement.map(|(_, owner, _)| owner);
        terms.retain(|term| term.op != Op::Override || Some(term.owner) == winner);
        terms.sort_by_key(|term| (term.op, term.owner));
        let contributions = terms.into_iter().filter_map(|term| {
            let active = self.effects.iter().find(|active| active.serial == term.owner)?;
            Some(Contribution {
                effect: definitions.effects.entry(active.effect)?.0.clone(),
                source: active.source,
                op: term.op,
                amount: term.amount,
                left: active.ends().map(|ends| definitions.rate.seconds(ends.since(self.now))),
            })
        });
        let stat = self.stats[slot];
        let (base, unbounded) = (stat.base, totals.on(stat.base));
        Some(Explanation {
            base,
            contributions: contributions.collect(),
            unbounded,
            current: stat.current,
        })
    }
}

impl<E> Contribution<E> {
    fn cited(&self, amount: f32) -> String {
        match self.left {
            Some(left) => format!("{} ({}, {left} left)", short(amount), self.effect),
            None => format!("{} ({})", short(amount), self.effect),
        }
    }

    fn added(&self, amount: f32) -> String {
        format!(" {} {}", if amount < 0.0 { '−' } else { '+' }, self.cited(amount.abs()))
    }
}

impl<E> fmt::Display for Explanation<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let of = |op| self.contributions.iter().filter(move |part| part.op == op);
        let mut sum = format!("base {}", short(self.base));
        sum.extend(of(Op::Add).map(|part| part.added(part.amount)));
        let is_scaled =
            [Op::Multiply, Op::Divide, Op::Compound].iter().any(|op| of(*op).count() > 0);
        if is_scaled && of(Op::Add).count() > 0 {
            sum = format!("({sum})");
        }
        for (op, sign) in [(Op::Multiply, '×'), (Op::Divide, '÷')] {
            let factor = 1.0 + of(op).map(|part| f64::from(part.amount) - 1.0).sum::<f64>();
            let limit = match op {
                Op::Multiply if factor < 0.0 => ", but at least 0",
                Op::Divide if factor <= f64::from(f32::EPSILON) => ", left out",
                _ => "",
            };
            sum += &match of(op).collect::<Vec<_>>()[..] {
                [] => String::new(),
                [only] => format!(" {sign} {}{limit}", only.cited(only.amount)),
                _ => format!(
                    " {sign} (1{}{limit})",
                    String::from_iter(of(op).map(|it| it.added(it.amount - 1.0)))
                ),
            };
        }
        sum.extend(of(Op::Compound).map(|part| format!(" × {}", part.cited(part.amount))));
        sum.extend(of(Op::Final).map(|part| part.added(part.amount)));
        if let Some(part) = of(Op::Override).next() {
            sum = format!("{}, overriding {sum}", part.cited(part.amount));
        }
        write!(f, "{} = {sum}", short(self.current))?;
        if self.unbounded != self.current {
            write!(f, ", bounded from {}", short(self.unbounded))?;
        }
        Ok(())
    }
}
