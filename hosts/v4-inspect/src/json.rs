//! Reading one tick's JSON into a [`Tree`].

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::column::Value;
use crate::tree::{NodeId, Tree};

pub(crate) struct Reader<'a> {
    pub tree: &'a mut Tree,
    /// Names by the bits of their keys.
    pub names: &'a BTreeMap<u64, String>,
    /// A list that had more items than this is left as it was.
    pub longest: usize,
    /// Whether floats are rounded to thousandths.
    pub rounds: bool,
}

impl Reader<'_> {
    pub(crate) fn read(&mut self, node: NodeId, json: &[u8]) -> Result<(), serde_json::Error> {
        Seed { reader: self, place: Place::Node(node) }
            .deserialize(&mut serde_json::Deserializer::from_slice(json))
    }
}

/// An item's node is made only once serde has found that there is one.
#[derive(Clone, Copy)]
enum Place {
    Node(NodeId),
    NextItemOf(NodeId),
}

struct Seed<'r, 'a> {
    reader: &'r mut Reader<'a>,
    place: Place,
}

struct Filler<'r, 'a> {
    reader: &'r mut Reader<'a>,
    node: NodeId,
}

impl<'de> DeserializeSeed<'de> for Seed<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let Seed { reader, place } = self;
        let node = match place {
            Place::Node(node) => node,
            Place::NextItemOf(list) => reader.tree.item(list),
        };
        if reader.tree.length(node) > reader.longest {
            return IgnoredAny::deserialize(from).map(drop);
        }
        from.deserialize_any(Filler { reader, node })
    }
}

impl Filler<'_, '_> {
    fn close<E>(self, value: Value<'_>) -> Result<(), E> {
        self.reader.tree.close(self.node, value);
        Ok(())
    }
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for Filler<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.close(Value::Word("null".into()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.close(Value::Word(if value { "true" } else { "false" }.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.close(Value::Whole(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        let names = self.reader.names;
        let name = (number > u32::MAX.into()).then(|| names.get(&number)).flatten();
        self.close(match (name, i64::try_from(number)) {
            (Some(name), _) => Value::Word(name.into()),
            (None, Ok(number)) => Value::Whole(number),
            (None, Err(_)) => Value::Word(number.to_string().into()),
        })
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        // What would round to nothing, or has no thousandths, stays as it is.
        let rounds = self.reader.rounds && (number == 0.0 || (0.001..1e9).contains(&number.abs()));
        self.close(if rounds { Value::thousandths(number) } else { Value::Float(number) })
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.close(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (mut length, place) = (0, Place::NextItemOf(self.node));
        while items.next_element_seed(Seed { reader: self.reader, place })?.is_some() {
            length += 1;
        }
        self.close(Value::List(length))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(Key(key)) = entries.next_key()? {
            let place = Place::Node(self.reader.tree.child(self.node, &key));
            entries.next_value_seed(Seed { reader: self.reader, place })?;
        }
        self.close(Value::Object)
    }
}
