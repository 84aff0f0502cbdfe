//! The field's serde code, compiled here once and not again in each genre's crate.
//!
//! A host hashes, compares, saves and restores every `Mission<G>`, and the code for the field would
//! be three quarters of a genre's build. But where a crate has compiled a generic function that is
//! never inlined, rustc has the crates above it link to that copy.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use v4_core::{Difference, StateHash, first_difference};

use super::Field;

impl Serialize for Field {
    #[inline(never)]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Field::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Field {
    #[inline(never)]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Field, D::Error> {
        Field::deserialize(from)
    }
}

/// Never called. It uses the same serializers as [`v4_core::sync_test`], so that they are compiled.
#[used]
static COMPILED_HERE: fn(&Field) -> Option<(StateHash, Difference)> = |field| {
    let restored = serde_json::from_slice(&serde_json::to_vec(field).ok()?).ok()?;
    Some((StateHash::of(field), first_difference(field, &restored)?))
};
