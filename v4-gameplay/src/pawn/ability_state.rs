//! What a pawn stores about its abilities: grants, cooldowns and runs.

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;
use v4_core::{Key, Tick};

use super::ActiveEffect;
use super::ids::Serial;
use crate::added_field::hashed_if_set;
use crate::formula::{Input, Values};
use crate::values::LEVEL;
use crate::{Ability, AbilityStep, Definitions, Lineage};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GrantedAbility {
    /// Its own, or that of the effect that grants it.
    pub serial: Serial,
    pub ability: Key<Ability>,
    pub values: ThinVec<(Input, f32)>,
}

impl GrantedAbility {
    /// An ability that an effect grants, at the effect's level.
    pub(super) fn by<E>(effect: &ActiveEffect<E>, ability: Key<Ability>) -> GrantedAbility {
        let values = effect.captured.iter().copied().filter(|(input, _)| *input == LEVEL).collect();
        GrantedAbility { serial: effect.serial, ability, values }
    }
}

/// Kept by ability, not by grant, so that granting an ability again does not reset it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Cooldown {
    pub(super) ability: Key<Ability>,
    /// In parts of a tick, as is `each`.
    pub(super) full_at: u64,
    pub(super) each: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Running<E> {
    pub serial: Serial,
    pub ability: Key<Ability>,
    /// The granted ability that it was reached through: itself, or the first of a combo.
    pub root: Key<Ability>,
    /// The step that it is waiting in.
    pub(super) step: usize,
    /// When that step's time is up.
    pub(super) until: Tick,
    /// When it came to that step.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(super) since: Tick,
    /// When a channel next hits, or a custom step is next called.
    pub(super) next_hit: Tick,
    /// By how many subticks the exact time of that hit is later.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(super) hit_carry: i16,
    pub(super) targets: Vec<E>,
    pub(super) values: Values,
    /// The effects that end with it.
    pub(super) held: Vec<Serial>,
    pub lineage: Lineage,
    /// Of its ability's definition as it started.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub revision: u64,
}

impl<E> Running<E> {
    /// When it next has something to do.
    pub(super) fn due(&self) -> Tick {
        self.until.min(self.next_hit)
    }

    pub(super) fn waits_in<'d>(&self, defs: &'d Definitions) -> Option<&'d AbilityStep> {
        defs.abilities.get(self.ability)?.steps.get(self.step)
    }
}

/// An activation that came too early, and is tried again each tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Buffered<E> {
    pub ability: Key<Ability>,
    pub targets: Vec<E>,
    pub values: Values,
    /// The tick of its last try.
    pub until: Tick,
    pub lineage: Lineage,
}
