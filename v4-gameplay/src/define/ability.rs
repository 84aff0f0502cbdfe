use std::collections::BTreeMap;

use v4_core::content::Named;
use v4_core::{Cell, Name, Seconds, Tag};

use super::{Ability, Activation, Channel, Effect, Step, Targets};
use crate::Formula;
use crate::setters::setters;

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
    pub fn charges(self, charges: u32) -> Ability {
        Ability { charges: Some(charges), ..self }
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
        self.steps.extend(steps);
        self
    }

    setters! {
        /// Limits the ability to one cell: pawns of any other are refused, and it ends when its
        /// pawn leaves.
        some cell: Cell;
        /// Sets what starts the ability.
        set activation: Activation;
        /// Sets how many targets the ability takes.
        set targets: Targets;
        /// Sets the seconds before the ability can be used again. Fractions of a tick carry over
        /// between uses that follow at once, so a rate of fire holds exactly.
        some cooldown: Formula;
        /// Keeps an activation that comes too early for up to this long, and starts it on the first tick
        /// that it can. It is too early while the ability runs, cools down, or is blocked by an ability or a tag.
        ///
        /// A pawn keeps only its latest, and drops that if another activation succeeds.
        some buffer: Seconds;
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
    }

    /// Its costs and its cooldowns, each with its path in a file.
    pub(super) fn formulas(&self) -> impl Iterator<Item = (String, &Formula)> {
        let costs = self.cost.iter().map(|(name, amount)| (format!("cost.{name}"), amount));
        let shared = self.shared_cooldowns.iter();
        costs
            .chain(self.cooldown.iter().map(|seconds| ("cooldown".into(), seconds)))
            .chain(shared.map(|(group, seconds)| (format!("shared_cooldowns.{group}"), seconds)))
    }
}

impl Step {
    pub(super) fn effect(&self) -> Option<&Name<Effect>> {
        match self {
            Step::Hit(effect) | Step::Gain(effect) | Step::Hold(effect) => Some(effect),
            Step::Channel(channel) => Some(&channel.hit),
            _ => None,
        }
    }
}

impl Channel {
    /// A channel that sends the effect `hit` at the end of each interval `every`, until the ability
    /// is cancelled.
    pub fn new(hit: &str, every: Seconds) -> Channel {
        Channel { hit: hit.into(), every, lasts: None, cost: BTreeMap::new() }
    }

    /// Adds a cost that is paid for each hit. The ability is cancelled when the caster cannot pay.
    #[must_use]
    pub fn cost(mut self, attribute: &str, amount: impl Into<Formula>) -> Channel {
        self.cost.insert(attribute.into(), amount.into());
        self
    }

    setters! {
        /// Ends the channel after this long, and goes on to the next step.
        some lasts: Seconds;
    }
}
