//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::gadgets::Gadget;
use v4_core::{Name, Seconds};

pub(crate) const AIM_ACCURACY: &str = "aim-accuracy";

pub(crate) const REACTION_TIME: &str = "reaction-time";

pub(crate) const GRENADE_FREQUENCY: &str = "grenade-frequency";

/// A tactical level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// What both sides throw.
    pub(crate) grenade: Name<Gadget>,
    /// The least time between the garrison's, at a frequency of 1.
    pub(crate) grenades_every: Seconds,
    /// Degrees to either side: from the hip, and aiming.
    pub(crate) spread: [f32; 2],
    pub(crate) melee_damage: f32,
    /// How long those behind a door that is kicked in are stunned.
    pub(crate) breach_stun: Seconds,
    /// The health and armor in a supply crate.
    pub(crate) supply: f32,
}
