//! Finding a row by its name, in any letter case.

use std::collections::BTreeMap;

use v4_core::content::{UnknownName, loosely};

use crate::InvalidAnimation;

/// In any letter case.
pub(super) fn entry<'a, T>(
    table: &'a BTreeMap<String, T>,
    name: &str,
) -> Option<(&'a String, &'a T)> {
    table
        .get_key_value(name)
        .or_else(|| table.iter().find(|(own, _)| loosely(own) == loosely(name)))
}

pub(super) fn find<'a, T>(
    table: &'a BTreeMap<String, T>,
    kind: &str,
    name: &str,
) -> Result<&'a T, InvalidAnimation> {
    entry(table, name).map(|it| it.1).ok_or_else(|| {
        InvalidAnimation::from(UnknownName::new(kind, name, table.keys().map(|it| &**it)))
    })
}
