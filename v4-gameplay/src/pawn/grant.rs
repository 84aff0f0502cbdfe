//! An ability, an effect or a stat block to give to a pawn, as a value.

use std::fmt;

use v4_core::StateHash;

use super::{Pawn, Receipt};
use crate::{Ability, Definitions, Effect, EntityId, Name, Refusal, StatBlock};

/// Something to give a pawn, as a value. [`Pawn::revoke`] takes it back.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grant {
    /// An ability, by name.
    Ability(Name<Ability>),
    /// A lasting effect, by name.
    Effect(Name<Effect>),
    /// The attributes of a stat block, beside the pawn's own.
    Attributes(Name<StatBlock>),
}

impl Grant {
    /// A hash of the grant that is the same in every release, whatever the letter case of its name.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&match self {
            Grant::Ability(name) => (0_u8, name.key().bits()),
            Grant::Effect(name) => (1, name.key().bits()),
            Grant::Attributes(name) => (2, name.key().bits()),
        })
    }

    /// Gives the ability, effect or attributes to a pawn. There is no receipt for an effect that is
    /// already at its stack limit.
    pub fn give<E: EntityId>(
        &self,
        definitions: &Definitions,
        pawn: &mut Pawn<E>,
    ) -> Result<Option<Receipt<E>>, Refusal> {
        match self {
            Grant::Ability(name) => pawn.grant(definitions, name).map(Some),
            Grant::Effect(name) => pawn.apply(definitions, name),
            Grant::Attributes(name) => pawn.grant_attributes(definitions, name).map(Some),
        }
    }
}

impl fmt::Debug for Grant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Grant::Ability(name) => write!(f, "ability {name}"),
            Grant::Effect(name) => write!(f, "effect {name}"),
            Grant::Attributes(name) => write!(f, "attributes {name}"),
        }
    }
}
