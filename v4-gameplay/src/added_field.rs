//! Fields that a state or a definition has gained since version 1 of its format.

use serde::{Serialize, Serializer};
use v4_core::Unhashed;

/// Always saves the field, and leaves it out of the hash while it has its default. So what does not
/// use the field keeps the hash that recordings and saved pawns hold for it.
pub(crate) fn hashed_if_set<T, S>(value: &T, to: S) -> Result<S::Ok, S::Error>
where
    T: Default + PartialEq + Serialize,
    S: Serializer,
{
    if *value == T::default() { Unhashed(value).serialize(to) } else { value.serialize(to) }
}

/// The same for an option, whatever it holds.
pub(crate) fn hashed_if_some<T: Serialize, S: Serializer>(
    value: &Option<T>,
    to: S,
) -> Result<S::Ok, S::Error> {
    if value.is_none() { Unhashed(value).serialize(to) } else { value.serialize(to) }
}

/// Saves the field and never hashes it. It is for what a pawn only reports, and never reads.
pub(crate) fn never_hashed<T: Serialize, S: Serializer>(
    value: &T,
    to: S,
) -> Result<S::Ok, S::Error> {
    Unhashed(value).serialize(to)
}
