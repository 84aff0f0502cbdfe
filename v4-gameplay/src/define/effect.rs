use v4_core::content::Named;
use v4_core::{Cell, Name, Seconds, Tag, TickRate};

use super::modifier::{Amounts, SimpleModifier};
use super::{Ability, Cue, Effect, Lasts, Modifier, Op, Stacking};
use crate::Formula;
use crate::formula::{Origin, order_inputs};

impl Named for Effect {
    const KIND: &'static str = "effect";
}

impl Effect {
    /// An effect that happens once.
    pub fn instant() -> Effect {
        Effect::default()
    }

    /// One that lasts for a time in seconds.
    pub fn lasts(seconds: impl Into<Formula>) -> Effect {
        Effect { lasts: Lasts::For(seconds.into()), ..Effect::default() }
    }

    /// One that lasts until it is revoked or removed.
    pub fn forever() -> Effect {
        Effect { lasts: Lasts::Forever, ..Effect::default() }
    }

    /// Whether it is over as it lands, and so gives no receipt.
    pub fn is_instant(&self) -> bool {
        matches!(self.lasts, Lasts::Instant)
    }

    /// Changes an attribute. An effect has one amount for each attribute and operation.
    #[must_use]
    pub fn modify(mut self, attribute: &str, op: Op, amount: impl Into<Formula>) -> Effect {
        if self.amounts(op).insert(attribute.into(), amount.into()).is_some() {
            self.repeated.push(attribute.into());
        }
        self
    }

    /// Has a periodic effect pulse as it lands, too. In JSON, `true`.
    #[must_use]
    pub fn pulses_on_apply(self) -> Effect {
        Effect { pulses_on_apply: true, ..self }
    }

    setters! {
        /// Refuses pawns of any other cell, and ends when its pawn leaves this one.
        some cell: Cell;
        /// Makes it write the base once in each such time, in place of changing the current value. The
        /// time is rounded to whole ticks.
        some period: Seconds;
        /// Decides between overrides.
        set priority: i16;
        /// Joins repeated applications. Without it, each runs on its own, with no limit.
        some stacking: Stacking;
        /// Says what kind of effect it is, for `immunity` and `removes`.
        push tags: Tag;
        /// A tag that the pawn needs for the effect to land.
        push requires: Tag;
        /// A tag that keeps it from landing.
        push blocked_by: Tag;
        /// A tag without which it is suspended: its time runs, but it does nothing.
        push active_while: Tag;
        /// A tag that suspends it.
        push suspended_by: Tag;
        /// A tag that the pawn has while the effect is active.
        push grants_tags: Tag;
        /// An ability that the pawn has while the effect is active.
        push grants_abilities: Name<Ability>;
        /// While it is active, effects with this among their `tags` are refused.
        push immunity: Tag;
        /// As it lands, it ends the effects with this among their `tags`.
        push removes: Tag;
        /// An event that it [signals](crate::Pawn::signal) on the pawn as it lands or pulses.
        push emits: Tag;
        /// A cue: played when it writes the base, and started and stopped with it when it lasts.
        push cues: Name<Cue>;
    }

    pub(crate) fn modifies_current(&self) -> bool {
        !matches!(self.lasts, Lasts::Instant) && self.period.is_none()
    }

    fn amounts(&mut self, op: Op) -> &mut Amounts {
        match op {
            Op::Add => &mut self.add,
            Op::Multiply => &mut self.multiply,
            Op::Divide => &mut self.divide,
            Op::Compound => &mut self.compound,
            Op::Final => &mut self.r#final,
            Op::Override => &mut self.r#override,
        }
    }

    /// Fills in the fields that follow from the others.
    pub(super) fn prepare(&mut self, rate: TickRate) {
        let (mut modifiers, mut inputs) = (Vec::new(), Vec::new());
        for op in [Op::Add, Op::Multiply, Op::Divide, Op::Compound, Op::Final, Op::Override] {
            for (attribute, amount) in self.amounts(op).clone() {
                let reads = amount.inputs();
                let live = |origin| matches!(origin, Origin::LiveSource | Origin::LiveTarget);
                let is_live = reads.iter().any(|(origin, _)| live(*origin));
                modifiers.push(Modifier { attribute, op, amount, is_live });
                inputs.extend(reads);
            }
        }
        if let Lasts::For(seconds) = &self.lasts {
            inputs.extend(seconds.inputs());
        }
        if !self.grants_abilities.is_empty() {
            inputs.extend(Formula::level().inputs());
        }
        order_inputs(&mut inputs);
        modifiers.sort_by_key(|modifier| modifier.attribute.key());
        (self.modifiers, self.inputs) = (modifiers, inputs);
        self.plain = self.as_plain(rate);
    }

    fn as_plain(&self, rate: TickRate) -> Option<SimpleModifier> {
        let [Modifier { attribute, op, amount, .. }] = &self.modifiers[..] else { return None };
        let lasts = match &self.lasts {
            Lasts::For(seconds) => Some(rate.ticks(Seconds(seconds.constant()?))),
            Lasts::Forever => None,
            Lasts::Instant => return None,
        };
        let lists = [
            &self.tags,
            &self.requires,
            &self.blocked_by,
            &self.active_while,
            &self.suspended_by,
            &self.grants_tags,
            &self.removes,
            &self.emits,
        ];
        let is_bare = lists.iter().all(|list| list.is_empty())
            && self.grants_abilities.is_empty()
            && self.cues.is_empty();
        let plain = SimpleModifier {
            attribute: attribute.key(),
            op: *op,
            amount: amount.constant()?,
            lasts,
        };
        (is_bare && self.period.is_none() && self.stacking.is_none()).then_some(plain)
    }
}
