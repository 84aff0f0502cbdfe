use serde::{Deserialize, Deserializer, Serialize, de};
use v4_core::Tag;

use crate::Cause;
use crate::added_field::never_hashed;

/// An event that was signalled on a pawn, by the host, an effect or an ability.
#[doc(alias = "GameplayEventData")]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "E: Serialize")]
#[non_exhaustive]
pub struct Signal<E> {
    /// What happened.
    pub tag: Tag,
    /// Who and what signalled it.
    #[serde(serialize_with = "never_hashed")]
    pub cause: Cause<E>,
}

#[derive(Deserialize)]
struct Fields<E> {
    tag: Tag,
    cause: Cause<E>,
}

/// In version 1 of a pawn's JSON, a signal is its tag alone.
impl<'de, E: Deserialize<'de>> Deserialize<'de> for Signal<E> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Fields { tag, cause } = match from.is_human_readable() {
            true => from.deserialize_any(TagOrFields(std::marker::PhantomData))?,
            false => Fields::deserialize(from)?,
        };
        Ok(Signal { tag, cause })
    }
}

struct TagOrFields<E>(std::marker::PhantomData<E>);

impl<'de, E: Deserialize<'de>> de::Visitor<'de> for TagOrFields<E> {
    type Value = Fields<E>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a signal")
    }
    fn visit_str<Fault: de::Error>(self, tag: &str) -> Result<Fields<E>, Fault> {
        Ok(Fields { tag: tag.parse().map_err(Fault::custom)?, cause: Cause::default() })
    }
    fn visit_map<Map: de::MapAccess<'de>>(self, map: Map) -> Result<Fields<E>, Map::Error> {
        Fields::deserialize(de::value::MapAccessDeserializer::new(map))
    }
}
