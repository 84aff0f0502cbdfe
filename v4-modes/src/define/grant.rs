//! The resources that belong to `v4-gameplay`.

use serde::Deserialize;
use v4_core::Name;
use v4_core::content::{Named, Table, UnknownName};
use v4_gameplay::{Definitions, Effect, Grant, StatBlock};

use crate::Check;

/// What an experience's players start as. In a file: `"pawn": { "stat_block": "Hero" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PawnData {
    /// The stat block that players' pawns start with.
    pub stat_block: Name<StatBlock>,
}

impl PawnData {
    pub(super) fn validate(&self, check: &mut Check<'_>) {
        find(check, &self.stat_block, Definitions::stat_blocks);
    }
}

pub(super) fn validate(grant: &Grant, check: &mut Check<'_>) {
    match grant {
        Grant::Ability(name) => _ = find(check, name, Definitions::abilities),
        Grant::Attributes(name) => _ = find(check, name, Definitions::stat_blocks),
        Grant::Effect(name)
            if find(check, name, Definitions::effects).is_some_and(Effect::is_instant) =>
        {
            check.fault(format!("the effect `{name}` is instant, and cannot be taken back"));
        }
        _ => {}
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
        let known = tables.flat_map(|table| table.names_near(name.as_str()));
        check.fault(UnknownName::new(T::KIND, name.as_str(), known));
    }
    found
}
