use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Cell, Name, Seconds, Tag};

use super::{Attribute, Cue, Effect};
use crate::Formula;
use crate::formula::Origin;

/// Something that a pawn can do: checks, a price, and a list of [`Step`]s.
///
/// In JSON, each method is a key of the same name, and one that can be called twice takes a list:
///
/// ```json
/// { "cost": { "Mana": 30 }, "cooldown": 2, "blocked_by": ["State.Stunned"],
///   "steps": [{ "cue": "WindUp" }, { "wait": 0.4 }, { "hit": "Burn" }] }
/// ```
#[doc(alias = "GameplayAbility")]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ability {
    pub(crate) cell: Option<Cell>,
    pub(crate) activation: Activation,
    pub(crate) targets: Targets,
    pub(crate) cost: BTreeMap<Name<Attribute>, Formula>,
    pub(crate) cooldown: Option<Formula>,
    pub(crate) charges: Option<u32>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) requires: Vec<Tag>,
    pub(crate) blocked_by: Vec<Tag>,
    pub(crate) grants_tags: Vec<Tag>,
    pub(crate) cancels: Vec<Tag>,
    pub(crate) blocks: Vec<Tag>,
    pub(crate) steps: Vec<Step>,
    /// A hash of the rest.
    #[serde(skip)]
    pub(crate) revision: u64,
    /// What it and its effects read from the caller and the caster, once each.
    #[serde(skip)]
    pub(crate) inputs: Vec<(Origin, Name<Attribute>)>,
}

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

/// What starts an ability. In JSON: `"manual"`, `"passive"` or `{ "on": "Event.Hit" }`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Activation {
    /// [`Pawn::activate`](crate::Pawn::activate).
    #[default]
    Manual,
    /// It runs whenever it is granted and its cell and tags allow, and holds its effects meanwhile.
    Passive,
    /// An event with this tag, or one below it. Whoever caused the event is its target.
    On(Tag),
}

/// How many targets an ability takes. In JSON: `"any"`, `"none"`, `"one"` or `{ "up-to": 3 }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Targets {
    /// Any number, as for an area.
    #[default]
    Any,
    /// None.
    None,
    /// Exactly one.
    One,
    /// From one to this many.
    UpTo(u32),
}

impl Targets {
    pub(crate) fn allows(self, given: usize) -> bool {
        match self {
            Targets::Any => true,
            Targets::None => given == 0,
            Targets::One => given == 1,
            Targets::UpTo(most) => (1..=most as usize).contains(&given),
        }
    }
}

/// One part of an ability. In JSON, an object with one key: `{ "wait": 0.4 }`.
#[doc(alias = "AbilityTask")]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// Sends an effect to each target.
    Hit(Name<Effect>),
    /// Applies an effect to the caster.
    Gain(Name<Effect>),
    /// Applies an effect to the caster, and takes it away when the ability ends.
    Hold(Name<Effect>),
    /// Plays a cue.
    Cue(Name<Cue>),
    /// Signals an event on the caster.
    Emit(Tag),
    /// Waits.
    Wait(Seconds),
    /// Waits for an event. Whoever else caused it becomes the target from here on.
    WaitFor {
        /// This tag, or one below it.
        event: Tag,
        /// How long to wait before the ability ends, unfinished.
        timeout: Option<Seconds>,
    },
    /// Hits the targets again and again.
    Channel(Channel),
    /// Opens a window in which activating this ability, or the one that began the combo, starts
    /// `next` in its place.
    Combo {
        /// How long it stays open.
        window: Seconds,
        /// The follow-up, which needs no grant of its own.
        next: Name<Ability>,
    },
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

/// A repeated hit. In JSON: `{ "hit": "Drain", "every": 0.5, "lasts": 3, "cost": { "Mana": 5 } }`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Channel {
    pub(crate) hit: Name<Effect>,
    pub(crate) every: Seconds,
    pub(crate) lasts: Option<Seconds>,
    #[serde(default)]
    pub(crate) cost: BTreeMap<Name<Attribute>, Formula>,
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
