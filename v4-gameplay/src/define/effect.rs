use v4_core::content::Named;
use v4_core::{Cell, Name, Seconds, Tag, TickRate};

use super::ability_effect::AuraRule;
use super::modifier::{Amounts, SimpleModifier};
use super::{Ability, Cue, Diminishing, Effect, HitKind, Lasts, Modifier, Op, Stacking};
use crate::formula::{Origin, Owner, order_inputs};
use crate::setters::setters;
use crate::{Formula, Time};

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

    /// Makes the pawn that has this effect give `effect` to those within `radius` metres of it. See
    /// [`Pawn::auras`](crate::Pawn::auras). In JSON: `"aura": { "effect": "Inspired", "radius": 8 }`.
    #[must_use]
    pub fn aura(self, effect: &str, radius: impl Into<Formula>) -> Effect {
        Effect { aura: Some(AuraRule { effect: effect.into(), radius: radius.into() }), ..self }
    }

    setters! {
        /// Makes the effect hit for this much, through the [stages](crate::HitStage) of damage: on each
        /// pulse if it is periodic, and otherwise as it lands. Its other amounts can then read `hit.`,
        /// unless they change the current value.
        some damage: Formula;
        /// As [`damage`](Effect::damage), but it restores health, through the stages of healing.
        some heal: Formula;
        /// Sets the type of its hits, which must be among the `damage_types`. That counts as one of
        /// its `tags`. In JSON, `type`.
        some damage_type: Tag;
        /// Refuses the effect unless this is true as it arrives. In JSON, `if`.
        some condition: Formula;
        /// Applies the effect with this chance, from 0 to 1, rolled for each target.
        some chance: Formula;
        /// Makes the effect, when applied, interrupt the running abilities with this among their `tags`.
        push interrupts: Tag;
        /// Turns abilities with this among their `tags` on the effect's source, while it is active.
        /// That holds for each activation that is given just one target.
        push taunts: Tag;
        /// Puts the effect's duration under the diminishing returns of a group.
        some diminishes: Name<Diminishing>;
        /// Limits the effect to one cell: pawns of any other are refused, and it ends when its pawn
        /// leaves.
        some cell: Cell;
        /// Makes the effect periodic: it writes the base once a period, and does not modify the
        /// current value. Each pulse comes on the tick nearest its exact time, at most 100 to a tick.
        /// While the effect is suspended, the time to its next pulse stands still. A formula is worked out
        /// again for each pulse, and the pulse waits for as long as that is not above zero.
        some period: Time;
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

    #[inline]
    pub(crate) fn hit(&self) -> Option<(HitKind, &Formula)> {
        let damage = self.damage.as_ref().map(|amount| (HitKind::Damage, amount));
        damage.or(self.heal.as_ref().map(|amount| (HitKind::Healing, amount)))
    }

    /// Its formulas other than its modifiers and its aura's radius, each with its path in a file.
    pub(super) fn formulas(&self) -> impl Iterator<Item = (&'static str, &Formula)> {
        let all = [
            ("lasts", if let Lasts::For(seconds) = &self.lasts { Some(seconds) } else { None }),
            ("period", self.period.as_ref().map(|period| &period.0)),
            ("stacking.limit", self.stacking.as_ref().and_then(|rules| rules.limit.formula())),
            ("damage", self.damage.as_ref()),
            ("heal", self.heal.as_ref()),
            ("if", self.condition.as_ref()),
            ("chance", self.chance.as_ref()),
        ];
        all.into_iter().filter_map(|(key, formula)| Some((key, formula?)))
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
                let reads_hit = reads.iter().any(|(origin, _)| origin.owner() == Owner::Hit);
                self.reads_hit |= reads_hit;
                modifiers.push(Modifier { attribute, op, amount, is_live, reads_hit });
                inputs.extend(reads);
            }
        }
        inputs.extend(self.formulas().flat_map(|(_, formula)| formula.inputs()));
        self.tags.extend(self.damage_type.clone());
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
            &self.interrupts,
        ];
        let is_bare = lists.iter().all(|list| list.is_empty())
            && self.grants_abilities.is_empty()
            && self.cues.is_empty()
            && self.formulas().all(|(key, _)| key == "lasts")
            && self.aura.is_none()
            && self.diminishes.is_none();
        let plain = SimpleModifier {
            attribute: attribute.key(),
            op: *op,
            amount: amount.constant()?,
            lasts,
        };
        (is_bare && self.period.is_none() && self.stacking.is_none()).then_some(plain)
    }
}
