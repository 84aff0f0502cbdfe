//! Reading a pawn from a game whose ids are of another type, and name nobody here.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use v4_gameplay::{EntityId, Pawn};

/// What a [`FormerId`] is written as. No name in a pawn has such characters.
const BLANK: &str = "<former id>";

#[derive(Clone, Copy, PartialEq, Eq)]
struct FormerId;

impl<'de> Deserialize<'de> for FormerId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(from).map(|_| FormerId)
    }
}

impl Serialize for FormerId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(BLANK)
    }
}

/// Every id in the pawn, such as the source of an effect, becomes `id`.
pub(crate) fn read_as<E>(json: &str, id: E) -> serde_json::Result<Pawn<E>>
where
    E: EntityId + Serialize + DeserializeOwned,
{
    let blanked = serde_json::to_string(&serde_json::from_str::<Pawn<FormerId>>(json)?)?;
    serde_json::from_str(&blanked.replace(&format!("\"{BLANK}\""), &serde_json::to_string(&id)?))
}
