//! The fields of abilities and effects, which name each other. Their methods are in `ability` and `effect`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::{Cell, Key, Name, Seconds, Tag};

use super::modifier::{Amounts, SimpleModifier};
use super::{Activation, CooldownGroup, Cue, Lasts, Modifier, Stacking, Targets};
use crate::added_field::hashed_if_set;
use crate::formula::Origin;
use crate::{Attribute, Formula};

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
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) shared_cooldowns: BTreeMap<Name<CooldownGroup>, Formula>,
    #[serde(serialize_with = "hashed_if_set")]
    pub(crate) buffer: Option<Seconds>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) requires: Vec<Tag>,
    pub(crate) blocked_by: Vec<Tag>,
    pub(crate) grants_tags: Vec<Tag>,
    pub(crate) cancels: Vec<Tag>,
    pub(crate) blocks: Vec<Tag>,
    pub(crate) steps: Vec<Step>,
    /// The key of each of `shared_cooldowns`, in order.
    #[serde(skip)]
    pub(crate) group_keys: Vec<Key<Ability>>,
    /// A hash of the rest.
    #[serde(skip)]
    pub(crate) revision: u64,
    /// What it and its effects read from the caller and the caster, once each.
    #[serde(skip)]
    pub(crate) inputs: Vec<(Origin, Name<Attribute>)>,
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
    /// Waits this long before the next step.
    Wait(Seconds),
    /// Waits for an event. If another pawn caused it, that pawn is the target from here on.
    WaitFor {
        /// The event's tag; a tag below it matches too.
        event: Tag,
        /// How long to wait before the ability ends, unfinished.
        timeout: Option<Seconds>,
    },
    /// Hits the targets repeatedly, at a fixed interval.
    Channel(Channel),
    /// Opens a window in which activating this ability, or the one that began the combo, starts
    /// `next` in its place.
    Combo {
        /// How long the combo window stays open.
        window: Seconds,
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
#[serde(default)]
pub struct Effect {
    pub(crate) cell: Option<Cell>,
    pub(crate) lasts: Lasts,
    pub(crate) period: Option<Seconds>,
    pub(crate) pulses_on_apply: bool,
    pub(super) add: Amounts,
    pub(super) multiply: Amounts,
    pub(super) divide: Amounts,
    pub(super) compound: Amounts,
    pub(super) r#final: Amounts,
    pub(super) r#override: Amounts,
    pub(crate) priority: i16,
    pub(crate) stacking: Option<Stacking>,
    pub(crate) tags: Vec<Tag>,
    pub(crate) requires: Vec<Tag>,
    pub(crate) blocked_by: Vec<Tag>,
    pub(crate) active_while: Vec<Tag>,
    pub(crate) suspended_by: Vec<Tag>,
    pub(crate) grants_tags: Vec<Tag>,
    pub(crate) grants_abilities: Vec<Name<Ability>>,
    pub(crate) immunity: Vec<Tag>,
    pub(crate) removes: Vec<Tag>,
    pub(crate) emits: Vec<Tag>,
    pub(crate) cues: Vec<Name<Cue>>,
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
    pub(crate) inputs: Vec<(Origin, Name<Attribute>)>,
}
