//! Numbers and keys as people read them.

use v4_core::content::{Named, Table};
use v4_core::{Key, Name};

/// A number to at most three decimals.
pub(crate) fn short(number: f32) -> String {
    format!("{number:.3}").trim_end_matches('0').trim_end_matches('.').into()
}

/// After a reload, a key may have no name.
pub(crate) fn name_or_gone<T>(name: Option<&Name<T>>) -> &str {
    name.map_or("(no longer defined)", Name::as_str)
}

pub(crate) fn name_in<T: Named>(table: &Table<T>, key: Key<T>) -> &str {
    name_or_gone(table.entry(key).map(|(name, _)| name))
}
