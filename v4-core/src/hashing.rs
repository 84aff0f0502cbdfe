//! Changing how a field counts in a [`StateHash`](crate::StateHash), and not how it is saved.
//!
//! ```
//! use v4_core::StateHash;
//!
//! #[derive(serde::Serialize)]
//! struct Door {
//!     #[serde(serialize_with = "v4_core::hashing::any_case")]
//!     key: &'static str,
//!     #[serde(serialize_with = "v4_core::hashing::ignored")]
//!     cached_cost: u32,
//! }
//!
//! let [one, other] = [("Brass", 1), ("BRASS", 2)].map(|(key, cached_cost)| Door { key, cached_cost });
//! assert_eq!(StateHash::of(&one), StateHash::of(&other));
//! assert_eq!(serde_json::to_string(&one)?, r#"{"key":"Brass","cached_cost":1}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

use serde::{Serialize, Serializer};

/// The names of the newtypes by which the hasher knows such fields.
pub(crate) const ANY_CASE: &str = "v4_core::hashing::any_case";
pub(crate) const IGNORED: &str = "v4_core::hashing::ignored";

/// Hashes all the text in `value` in lower case. [`Name`](crate::Name) and [`Tag`](crate::Tag) do
/// this themselves.
#[inline]
pub fn any_case<T: Serialize + ?Sized, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    marked(ANY_CASE, value, to)
}

/// Leaves `value` out of the hash. It must have no effect on play.
#[inline]
pub fn ignored<T: Serialize + ?Sized, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    marked(IGNORED, value, to)
}

/// Binary formats write a newtype as its value alone. Some text formats do not, so they get none.
#[inline]
fn marked<T, S>(mark: &'static str, value: &T, to: S) -> Result<S::Ok, S::Error>
where
    T: Serialize + ?Sized,
    S: Serializer,
{
    if to.is_human_readable() {
        value.serialize(to)
    } else {
        to.serialize_newtype_struct(mark, value)
    }
}
