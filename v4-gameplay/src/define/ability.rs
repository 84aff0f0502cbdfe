use std::collections::BTreeMap;

use v4_core::content::Named;
use v4_core::{Cell, Name, Seconds, Tag};

use super::{Ability, Activation, Channel, Effect, Step, Targets};
use crate::Formula;

impl Named for Ability {
    const KIND: &'static str = "ability";
}

impl Ability {
    /// A free ability that does nothing yet.
    pub fn new() -> Ability {
        Ability::default()
    }

    /// Takes an amount of an attribute on activation. In JSON, a map of attributes to amounts.
    #[must_use]
    pub fn cost(mut self, attribute: &str, amount: impl Into<Formula>) -> Ability {
        self.cost.insert(attribute.into(), amount.into());
        self
    }

    /// How many uses it stores. Each takes one cooldown to come back, one after another.
    #[must_use]
    pub fn charges(self, charges: u32) -> Ability {
        Ability { charges: Some(charges), ..self }
    }

    /// What it does, in order.
    #[must_use]
    pub fn steps(mut self, steps: impl IntoIterator<Item = Step>) -> Ability {
        self.steps.extend(steps);
        self
    }

    setters! {
        /// Refuses pawns of any other cell, and ends when its pawn leaves this one.
        some cell: Cell;
        /// What starts it.
        set activation: Activation;
        /// How many targets it takes.
        set targets: Targets;
        /// Seconds before it can be used again. Fractions of a tick carry over between uses that
        /// follow at once, so a rate of fire holds exactly.
        some cooldown: Formula;
        /// Says what kind of ability it is, for `cancels` and `blocks`.
        push tags: Tag;
        /// A tag that the pawn needs to start it.
        push requires: Tag;
        /// A tag that keeps it from starting, and cancels it if the pawn gains it meanwhile.
        push blocked_by: Tag;
        /// A tag that the pawn has while it runs.
        push grants_tags: Tag;
        /// As it starts, it cancels the running abilities with this among their `tags`.
        push cancels: Tag;
        /// While it runs, abilities with this among their `tags` are refused.
        push blocks: Tag;
    }

    /// Its costs and its cooldown, each with its path in a file.
    pub(super) fn formulas(&self) -> impl Iterator<Item = (String, &Formula)> {
        let costs = self.cost.iter().map(|(name, amount)| (format!("cost.{name}"), amount));
        costs.chain(self.cooldown.iter().map(|seconds| ("cooldown".into(), seconds)))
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
    /// Sends `hit` at the end of each such time, until the ability is cancelled.
    pub fn new(hit: &str, every: Seconds) -> Channel {
        Channel { hit: hit.into(), every, lasts: None, cost: BTreeMap::new() }
    }

    /// Takes an amount for each hit. The ability is cancelled when the caster cannot pay.
    #[must_use]
    pub fn cost(mut self, attribute: &str, amount: impl Into<Formula>) -> Channel {
        self.cost.insert(attribute.into(), amount.into());
        self
    }

    setters! {
        /// Goes on to the next step after this long.
        some lasts: Seconds;
    }
}
