//! The fields of abilities and effects, which name each other. Their methods are in `ability` and `effect`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::{Cell, Key, Name, Tag};

use super::activation::TargetRule;
use super::modifier::{Amounts, SimpleModifier};
use super::{Activation, CooldownGroup, Cue, Diminishing, Lasts, LaunchKind, Modifier, Stacking};
use crate::added_field::hashed_if_set;
use crate::custom_step::CustomStep;
use crate::formula::NamedInput;
use crate::hit_signal::HitSignals;
use crate::{Attribute, Count, Formula, Time};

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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Ability {
    /// The only cell in which it works.
    pub(crate) cell: Option<Cell>,
    /// What starts it.
    pub(crate) activation: Activation,
    /// It starts only if this holds.
    #[serde(rename = "if", serialize_with = "hashed_if_set")]
    pub(crate) condition: Option<Formula>,
    /// The chance that a trigger starts it, from 0 to 1.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) chance: Option<Formula>,
    /// How many targets it takes.
    pub(crate) targets: TargetRule,
    /// What it takes from the base of each attribute.
    pub(crate) cost: BTreeMap<Name<Attribute>, Formula>,
    /// The seconds until it can be used again.
    pub(crate) cooldown: Option<Formula>,
    /// How many uses it stores up.
    pub(crate) charges: Option<Count>,
    /// The seconds for which it holds up all abilities of each group.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) shared_cooldowns: BTreeMap<Name<CooldownGroup>, Formula>,
    /// How long a press that comes too early is kept.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) buffer: Option<Time>,
    /// Its own tags, for `cancels`, `blocks` and `interrupts` to name.
    pub(crate) tags: Vec<Tag>,
    /// Tags that the pawn must have.
    pub(crate) requires: Vec<Tag>,
    /// Tags that the pawn must not have.
    pub(crate) blocked_by: Vec<Tag>,
    /// Tags that the pawn has while it runs.
    pub(crate) grants_tags: Vec<Tag>,
    /// It cancels the running abilities that have one of these tags.
    pub(crate) cancels: Vec<Tag>,
    /// While it runs, no ability with one of these tags can start.
    pub(crate) blocks: Vec<Tag>,
    /// Signals that cut it short.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) interrupted_by: Vec<Tag>,
    /// Whether what triggered abilities do can trigger it.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) chains: bool,
    /// What it does, in order.
    pub(crate) steps: Vec<AbilityStep>,
    /// The key of each of `shared_cooldowns`, in order.
    #[serde(skip)]
    pub(crate) group_keys: Vec<Key<Ability>>,
    /// A hash of the rest.
    #[serde(skip)]
    pub(crate) revision: u64,
    /// What it and its effects read from the caller and the caster, once each.
    #[serde(skip)]
    pub(crate) inputs: Vec<NamedInput>,
    /// What they read from a signal.
    #[serde(skip)]
    pub(crate) event_inputs: Vec<NamedInput>,
    /// The signals of a hit that start, wake or interrupt it.
    #[serde(skip)]
    pub(crate) hears: HitSignals,
    /// Whether its steps may make a hit, by [`HitKind`](crate::HitKind).
    #[serde(skip)]
    pub(crate) makes_hits: [bool; 2],
}

/// A [`Step`] with any values, condition and chance of its own. In JSON these stand beside the step's key:
///
/// ```json
/// { "hit": "Blow", "with": { "Damage": "2 * source.Power" }, "if": "source.Rage >= 50", "chance": 0.2 }
/// ```
#[derive(Clone, Debug, Serialize)]
pub struct AbilityStep {
    pub(crate) action: Step,
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) with: BTreeMap<Name<Attribute>, Formula>,
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) condition: Option<Formula>,
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) chance: Option<Formula>,
}

/// One part of an ability. In JSON, an object with its name as the key: `{ "wait": 0.4 }`.
#[doc(alias = "AbilityTask")]
#[derive(Clone, Debug, Serialize)]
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
    /// Waits this long before the next step.
    Wait(Time),
    /// Waits for an event. If another pawn caused it, that pawn is the target from here on.
    WaitFor {
        /// The event's tag; a tag below it matches too.
        event: Tag,
        /// How long to wait before the ability ends, unfinished.
        timeout: Option<Time>,
    },
    /// Hits the targets repeatedly, at a fixed interval.
    Channel(Channel),
    /// Opens a window in which activating this ability, or the one that began the combo, starts
    /// `next` in its place.
    Combo {
        /// How long the combo window stays open.
        window: Time,
        /// The follow-up ability, which needs no grant of its own.
        next: Name<Ability>,
    },
    /// Ends the caster's cooldown of an ability, and gives back all its charges.
    Reset(Name<Ability>),
    /// Takes time off the caster's cooldown of an ability.
    Refund {
        /// The ability that is ready sooner.
        ability: Name<Ability>,
        /// By how long.
        seconds: Formula,
    },
    /// Captures effects for a projectile or an area, and hands them to the host in an
    /// [`Event::Launched`](crate::Event::Launched).
    Launch {
        /// What the host is to spawn.
        kind: Name<LaunchKind>,
        /// The effects for whoever it touches.
        hit: Vec<Name<Effect>>,
    },
    /// Runs a [step of your own](crate::DefinitionsBuilder::custom_step).
    Custom(Name<CustomStep>),
}

/// A repeated hit. In JSON: `{ "hit": "Drain", "every": 0.5, "lasts": 3, "cost": { "Mana": 5 } }`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Channel {
    /// The effect that is sent each time.
    pub(crate) hit: Name<Effect>,
    /// The time between two hits.
    pub(crate) every: Time,
    /// How long it goes on. Without this, until it is cancelled.
    pub(crate) lasts: Option<Time>,
    /// What each hit takes from each attribute.
    #[serde(default)]
    pub(crate) cost: BTreeMap<Name<Attribute>, Formula>,
}

/// What an aura gives, and how far. In JSON: `{ "effect": "Inspired", "radius": 8 }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct AuraRule {
    /// The effect that those nearby have.
    pub effect: Name<Effect>,
    /// How far it reaches.
    pub radius: Formula,
}

/// A change to a pawn. Instant and periodic effects write an attribute's base; lasting ones change
/// only its current value, and leave no trace when they end.
///
/// In JSON, each method is a key of the same name, and one that can be called twice takes a list.
/// `lasts` is seconds, a [`Formula`] or `"forever"`; without it the effect is instant. Each
/// [`Op`](crate::Op) is a key in lower case that maps attributes to amounts:
///
/// ```json
/// { "lasts": 5, "multiply": { "Speed": 0.5 }, "grants_tags": ["State.Chilled"], "cues": ["Frost"] }
/// ```
#[doc(alias = "GameplayEffect")]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Effect {
    /// The only cell in which it works.
    pub(crate) cell: Option<Cell>,
    /// Seconds, a formula, or `"forever"`. Without this, it is instant.
    pub(crate) lasts: Lasts,
    /// The time between two pulses.
    pub(crate) period: Option<Time>,
    /// Whether it also pulses as it lands.
    pub(crate) pulses_on_apply: bool,
    /// What it adds to each attribute.
    pub(super) add: Amounts,
    /// Multipliers whose bonuses add up.
    pub(super) multiply: Amounts,
    /// Divisors whose bonuses add up.
    pub(super) divide: Amounts,
    /// Multipliers that multiply one another.
    pub(super) compound: Amounts,
    /// What it adds after all multipliers.
    pub(super) r#final: Amounts,
    /// What it sets each attribute to.
    pub(super) r#override: Amounts,
    /// Of several overrides, the highest wins.
    pub(crate) priority: i16,
    /// What happens when it lands again.
    pub(crate) stacking: Option<Stacking>,
    /// Its own tags, for `immunity` and `removes` to name.
    pub(crate) tags: Vec<Tag>,
    /// Tags that the target must have for it to land.
    pub(crate) requires: Vec<Tag>,
    /// Tags that the target must not have for it to land.
    pub(crate) blocked_by: Vec<Tag>,
    /// Tags without which it is suspended.
    pub(crate) active_while: Vec<Tag>,
    /// Tags with which it is suspended.
    pub(crate) suspended_by: Vec<Tag>,
    /// Tags that the target has while it lasts.
    pub(crate) grants_tags: Vec<Tag>,
    /// Abilities that the target has while it lasts.
    pub(crate) grants_abilities: Vec<Name<Ability>>,
    /// While it lasts, no effect with one of these tags can land.
    pub(crate) immunity: Vec<Tag>,
    /// It removes the effects that have one of these tags.
    pub(crate) removes: Vec<Tag>,
    /// Signals that it sends as it lands or pulses.
    pub(crate) emits: Vec<Tag>,
    /// Visuals and sounds for the host to play.
    pub(crate) cues: Vec<Name<Cue>>,
    /// Damage, which passes through the file's stages.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) damage: Option<Formula>,
    /// Healing, which passes through the file's stages.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) heal: Option<Formula>,
    /// The type of its damage or healing.
    #[serde(rename = "type", serialize_with = "hashed_if_set")]
    pub(crate) damage_type: Option<Tag>,
    /// It lands only if this holds.
    #[serde(rename = "if", serialize_with = "hashed_if_set")]
    pub(crate) condition: Option<Formula>,
    /// The chance that it lands, from 0 to 1.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) chance: Option<Formula>,
    /// An effect that it gives to those nearby.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) aura: Option<AuraRule>,
    /// It cuts short the running abilities that have one of these tags.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) interrupts: Vec<Tag>,
    /// Abilities with one of these tags must target its source.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) taunts: Vec<Tag>,
    /// The group whose diminishing returns shorten it.
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) diminishes: Option<Name<Diminishing>>,
    /// Attributes for which `modify` replaced an amount. The build reports them.
    #[serde(skip)]
    pub(super) repeated: Vec<Name<Attribute>>,
    /// The six maps above, as one list in order of attribute.
    #[serde(skip)]
    pub(crate) modifiers: Vec<Modifier>,
    #[serde(skip)]
    pub(crate) plain: Option<SimpleModifier>,
    /// Everything that its formulas read, once each.
    #[serde(skip)]
    pub(crate) inputs: Vec<NamedInput>,
    /// A bit for each stage that is for its type of hit.
    #[serde(skip)]
    pub(crate) stages: u32,
    /// What else those stages read from its sender, who need not have it.
    #[serde(skip)]
    pub(crate) stage_inputs: Vec<NamedInput>,
    /// Whether one of its amounts reads `hit.`.
    #[serde(skip)]
    pub(crate) reads_hit: bool,
    /// Whether it is timed, and only adds to an attribute that a stage absorbs with.
    #[serde(skip)]
    pub(crate) is_shield: bool,
}
