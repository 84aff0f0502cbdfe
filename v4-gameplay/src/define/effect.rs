use v4_core::content::Named;
use v4_core::{Cell, Name, Seconds, Tag, TickRate};

use super::modifier::{Amounts, SimpleModifier};
use super::{Ability, Cue, Effect, Lasts, Modifier, Op, Stacking};
use crate::Formula;
use crate::formula::{Origin, order_inputs};
use crate::setters::setters;

impl Named for Effect {
    const KIND: &'static str = "effect";
}

impl Effect {
    /// An effect that happens once.
    pub fn instant() -> Effect {
        Effect::default()
    }

    /// An effect that lasts for a time in seconds.
    pub fn lasts(seconds: impl Into<Formula>) -> Effect {
        Effect { lasts: Lasts::For(seconds.into()), ..Effect::default() }
    }

    /// An effect that lasts until it is revoked or removed.
    pub fn forever() -> Effect {
        Effect { lasts: Lasts::Forever, ..Effect::default() }
    }

    /// Whether the effect is over as soon as it is applied, and so gives no receipt.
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

    /// Makes a periodic effect also pulse when it is applied. In JSON, `true`.
    #[must_use]
    pub fn pulses_on_apply(self) -> Effect {
        Effect { pulses_on_apply: true, ..self }
    }

    setters! {
        /// Limits the effect to one cell: pawns of any other are refused, and it ends when its pawn
        /// leaves.
        some cell: Cell;
        /// Makes the effect periodic: it writes the base once a period, and does not modify the
        /// current value. Each pulse comes on the tick nearest its exact time, at most 100 to a tick.
        /// While the effect is suspended, the time to its next pulse stands still.
        some period: Seconds;
        /// Sets the priority of the effect's overrides. The highest wins.
        set priority: i16;
        /// Sets how repeated applications stack. Without this, each runs on its own, with no limit.
        some stacking: Stacking;
        /// Adds a tag that classifies the effect, for the `immunity` and `removes` of others.
        push tags: Tag;
        /// Adds a tag that the pawn needs for the effect to be applied.
        push requires: Tag;
        /// Adds a tag that keeps the effect from being applied.
        push blocked_by: Tag;
        /// Adds a tag without which the effect is suspended: its duration runs, but it does nothing.
        push active_while: Tag;
        /// Adds a tag that suspends the effect while the pawn has it.
        push suspended_by: Tag;
        /// Adds a tag that the pawn has while the effect is active.
        push grants_tags: Tag;
        /// Adds an ability that the pawn has while the effect is active.
        push grants_abilities: Name<Ability>;
        /// Makes the pawn immune, while this effect is active, to effects with this among their
        /// `tags`.
        push immunity: Tag;
        /// Makes the effect, when applied, end the effects with this among their `tags`.
        push removes: Tag;
        /// Adds an event that the effect [signals](crate::Pawn::signal) on the pawn when it is
        /// applied or pulses.
        push emits: Tag;
        /// Adds a cue. It plays once when the effect writes the base, and loops while a lasting
        /// effect is active.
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
