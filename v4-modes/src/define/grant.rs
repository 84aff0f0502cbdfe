//! The resources that belong to `v4-gameplay`.

use std::fmt;

use serde::Deserialize;
use v4_core::Name;
use v4_core::content::{Named, Table, unknown};
use v4_gameplay::{Ability, Definitions, Effect, EntityId, Pawn, Receipt, Refusal, StatBlock};

use crate::Check;

/// What an experience's players start as. In a file: `"pawn": { "stat_block": "Hero" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct PawnData {
    /// Their stat block.
    pub stat_block: Name<StatBlock>,
}

impl PawnData {
    pub(super) fn validate(&self, check: &mut Check<'_>) {
        find(check, &self.stat_block, Definitions::stat_blocks);
    }
}

/// Something for an actor's pawn. Implement [`Equips<Grant>`](crate::Equips) with
/// [`give`](Self::give) and [`Pawn::revoke`].
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub enum Grant {
    /// An ability.
    Ability(Name<Ability>),
    /// An effect that lasts.
    Effect(Name<Effect>),
    /// The attributes of a stat block, beside the pawn's own.
    Attributes(Name<StatBlock>),
}

impl Grant {
    /// Gives it to a pawn. There is no receipt for an effect that is already at its stack limit.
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

    pub(super) fn validate(&self, check: &mut Check<'_>) {
        match self {
            Grant::Ability(name) => _ = find(check, name, Definitions::abilities),
            Grant::Attributes(name) => _ = find(check, name, Definitions::stat_blocks),
            Grant::Effect(name) => {
                if find(check, name, Definitions::effects).is_some_and(Effect::is_instant) {
                    check
                        .fault(format!("the effect `{name}` is instant, and cannot be taken back"));
                }
            }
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

/// A registry that has been given no definitions cannot tell, and finds no fault.
fn find<'a, T: Named>(
    check: &mut Check<'a>,
    name: &Name<T>,
    table: fn(&Definitions) -> &Table<T>,
) -> Option<&'a T> {
    let tables = check.definitions.iter().map(|definitions| table(definitions));
    let found = tables.clone().find_map(|table| table.get(name));
    if found.is_none() && !check.definitions.is_empty() {
        let known = tables.flat_map(Table::iter).map(|(name, _)| name.as_str());
        check.fault(unknown(T::KIND, name.as_str(), known));
    }
    found
}
