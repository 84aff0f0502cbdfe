use serde::{Deserialize, Serialize};
use v4_core::Tick;
use v4_field::{ActorId, IVec2};

/// The tactical cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactical {
    pub(crate) hero: ActorId,
    pub(crate) garrison: usize,
    /// The door that is being kicked in.
    pub(crate) door: Option<IVec2>,
    /// Those that have not been used.
    pub(crate) supplies: Vec<IVec2>,
    /// When the garrison last threw one.
    pub(crate) last_grenade: Tick,
}
