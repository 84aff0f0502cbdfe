use v4_core::content::Named;
use v4_core::{Cell, Tag};

use super::activation::TargetRule;
use super::{Ability, AbilityStep, Activation, Step, Targets};
use crate::setters::setters;
use crate::{Count, Formula, Time};

impl Named for Ability {
    const KIND: &'static str = "ability";
}

impl Ability {
    /// An ability with no cost, no cooldown and no steps.
    pub fn new() -> Ability {
        Ability::default()
    }

    /// Adds a cost: an amount of an attribute, paid on activation. In JSON, a map of attributes to
    /// amounts.
    #[must_use]
    pub fn cost(mut self, attribute: &str, amount: impl Into<Formula>) -> Ability {
        self.cost.insert(attribute.into(), amount.into());
        self
    }

    /// Sets how many uses the ability stores. Each charge takes one cooldown to come back, one
    /// after another.
    #[must_use]
    pub fn charges(self, charges: impl Into<Count>) -> Ability {
        Ability { charges: Some(charges.into()), ..self }
    }

    /// Makes the ability wait for a cooldown that it shares with others, and start that for this many
    /// seconds; with 0 it only waits. Its own cooldown and charges are apart from this. In JSON,
    /// `shared_cooldowns` maps groups to seconds.
    #[doc(alias = "GCD", alias = "CooldownTags")]
    #[must_use]
    pub fn shared_cooldown(mut self, group: &str, seconds: impl Into<Formula>) -> Ability {
        self.shared_cooldowns.insert(group.into(), seconds.into());
        self
    }

    /// Appends steps, which the ability runs in order.
    #[must_use]
    pub fn steps(mut self, steps: impl IntoIterator<Item = Step>) -> Ability {
        self.steps.extend(steps.into_iter().map(AbilityStep::from));
        self
    }

    /// Appends one step, which may have values, a condition or a chance.
    #[must_use]
    pub fn step(mut self, step: impl Into<AbilityStep>) -> Ability {
        self.steps.push(step.into());
        self
    }

    /// Lets the hits of other triggered abilities trigger this one, though it hits too. See
    /// [`Activation::On`]. In JSON, `true`.
    #[must_use]
    pub fn chains(self) -> Ability {
        Ability { chains: true, ..self }
    }

    /// Puts a step before all the others.
    #[must_use]
    pub fn first_step(mut self, step: impl Into<AbilityStep>) -> Ability {
        self.steps.insert(0, step.into());
        self
    }

    /// Sets how many targets the ability takes.
    #[must_use]
    pub fn targets(self, targets: Targets) -> Ability {
        Ability { targets: targets.into(), ..self }
    }

    /// Makes the ability take from one target to this many. In JSON: `"targets": { "up-to": "1 + level" }`.
    #[must_use]
    pub fn targets_up_to(self, most: impl Into<Count>) -> Ability {
        Ability { targets: TargetRule::UpTo(most.into()), ..self }
    }

    setters! {
        /// Limits the ability to one cell: pawns of any other are refused, and it ends when its
        /// pawn leaves.
        some cell: Cell;
        /// Sets what starts the ability.
        set activation: Activation;
        /// Starts the ability only if this is true. A triggered one can filter on its `event.`. In JSON, `if`.
        some condition: Formula;
        /// Starts a triggered ability with this chance, from 0 to 1. It is rolled once all else allows it.
        some chance: Formula;
        /// Sets the seconds before the ability can be used again. Fractions of a tick carry over
        /// between uses that follow at once, so a rate of fire holds exactly.
        some cooldown: Formula;
        /// Keeps an activation that comes too early for up to this long, and starts it on the first tick
        /// that it can. It is too early while the ability runs, cools down, or is blocked by an ability or a tag.
        ///
        /// A pawn keeps only its latest, and drops that if another activation succeeds.
        some buffer: Time;
        /// Adds a tag that classifies the ability, for the `cancels` and `blocks` of others.
        push tags: Tag;
        /// Adds a tag that the pawn needs to start the ability.
        push requires: Tag;
        /// Adds a tag that keeps the ability from starting, and cancels it if the pawn gains the
        /// tag meanwhile.
        push blocked_by: Tag;
        /// Adds a tag that the pawn has while the ability runs.
        push grants_tags: Tag;
        /// Makes the ability, as it starts, cancel running abilities that have this among their
        /// `tags`.
        push cancels: Tag;
        /// Makes the ability, while it runs, block abilities that have this among their `tags`.
        push blocks: Tag;
        /// Adds a signal that interrupts the ability while it runs, such as `Damage.Taken`.
        push interrupted_by: Tag;
    }

    /// The tags of the signals that start, wake or interrupt it.
    pub(super) fn signals(&self) -> impl Iterator<Item = &Tag> {
        let awaited = self.steps.iter().filter_map(|step| match &step.action {
            Step::WaitFor { event, .. } => Some(event),
            _ => None,
        });
        self.activation.trigger().into_iter().chain(awaited).chain(&self.interrupted_by)
    }

    /// Its formulas outside its steps, each with its path in a file.
    pub(super) fn formulas(&self) -> impl Iterator<Item = (String, &Formula)> {
        let most = if let TargetRule::UpTo(most) = &self.targets { most.formula() } else { None };
        let others = [
            ("if", self.condition.as_ref()),
            ("chance", self.chance.as_ref()),
            ("targets.up-to", most),
            ("charges", self.charges.as_ref().and_then(Count::formula)),
            ("buffer", self.buffer.as_ref().map(|time| &time.0)),
        ];
        let others = others.into_iter().filter_map(|(key, formula)| Some((key.into(), formula?)));
        self.prices().chain(others)
    }

    /// Its costs and its cooldowns, each with its path in a file.
    pub(super) fn prices(&self) -> impl Iterator<Item = (String, &Formula)> {
        let costs = self.cost.iter().map(|(name, amount)| (format!("cost.{name}"), amount));
        let shared = self.shared_cooldowns.iter();
        costs
            .chain(self.cooldown.iter().map(|seconds| ("cooldown".into(), seconds)))
            .chain(shared.map(|(group, seconds)| (format!("shared_cooldowns.{group}"), seconds)))
    }
}
