//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::gadgets::Gadget;
use v4_core::{Name, Seconds};

pub(crate) const AIM_ACCURACY: &str = "aim-accuracy";

pub(crate) const REACTION_TIME: &str = "reaction-time";

pub(crate) const GRENADE_FREQUENCY: &str = "grenade-frequency";

/// A tactical level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tuning {
    /// What both sides throw.
    pub(crate) grenade: Name<Gadget>,
    /// The least time between the garrison's, at a frequency of 1.
    pub(crate) grenades_every: Seconds,
    /// Degrees to either side: from the hip, and aiming.
    pub(crate) spread: [f32; 2],
    /// The health that a blow by hand takes.
    pub(crate) melee_damage: f32,
    /// How long those behind a door that is kicked in are stunned.
    pub(crate) breach_stun: Seconds,
    /// The health and armor in a supply crate.
    pub(crate) supply: f32,
    /// How far each shot throws a player's gun up, in degrees.
    #[serde(default)]
    pub(crate) recoil: f32,
    /// What a breach sets on a panel. With none, only gadgets open panels.
    pub(crate) charge: Option<Name<Gadget>>,
    /// The rules of a match, in `Tactical.Versus`.
    pub(crate) rounds: Option<RoundRules>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct RoundRules {
    /// How many rounds a side must win.
    pub(crate) to_win: u8,
    /// The longest that one takes. The side with more health left then wins it.
    pub(crate) seconds: Seconds,
}
