use serde::Deserialize;
use v4_core::Name;
use v4_gameplay::{Ability, StatBlock};

/// What an experience's players start as. In a file: `"pawn": { "data": { "stat_block": "Hero" } }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct PawnData {
    /// Their stat block.
    pub stat_block: Name<StatBlock>,
}

/// An ability that each player's pawn has while the action that added this is active.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct AbilityGrant(Name<Ability>);

impl AbilityGrant {
    /// Which ability.
    pub fn ability(&self) -> &Name<Ability> {
        &self.0
    }
}
