//! A serde deserializer over slices of JSON text. Each value knows where it stands, so every error
//! has a line and a path, and it sees each struct's fields, so it can forgive and suggest spellings.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::value::StringDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Visitor};
use serde_json::value::RawValue;

use super::fault::Fault;
use super::{UnknownName, loosely};

const MAX_DEPTH: usize = 64;

type Names = &'static [&'static str];

#[derive(Clone)]
pub(super) struct Node<'a> {
    text: &'a str,
    path: String,
    depth: usize,
}

impl<'a> Node<'a> {
    pub(super) fn root(value: &'a RawValue) -> Self {
        Node { text: value.get(), path: String::new(), depth: 0 }
    }

    pub(super) fn at(text: &'a str, path: &str) -> Self {
        Node { text, path: path.into(), depth: 0 }
    }

    pub(super) fn text(&self) -> &'a str {
        self.text
    }

    pub(super) fn path(&self) -> &str {
        &self.path
    }

    pub(super) fn address(&self) -> usize {
        self.text.as_ptr().addr()
    }

    pub(super) fn read<T: Deserialize<'a>>(self) -> Result<T, Fault> {
        self.deserialize_with(std::marker::PhantomData)
    }

    /// The node at `path`, or as an error the deepest one on the way to it.
    pub(super) fn descend(self, path: &str) -> Result<Self, Self> {
        let rest = path.trim_start_matches('.');
        if rest.is_empty() {
            return Ok(self);
        }
        let found =
            if let Some((index, rest)) = rest.strip_prefix('[').and_then(|r| r.split_once(']')) {
                let items = self.items().unwrap_or_default();
                index
                    .parse()
                    .ok()
                    .and_then(|index| items.into_iter().nth(index))
                    .map(|item| (item, rest))
            } else {
                // A key can hold dots itself, so the longest that fits wins.
                let ends = rest.match_indices(['.', '[']).map(|(end, _)| end).chain([rest.len()]);
                let entries = self.entries().unwrap_or_default();
                ends.rev().find_map(|end| {
                    let wanted = loosely(&rest[..end]);
                    let (_, value) = entries.iter().find(|(key, _)| loosely(key) == wanted)?;
                    Some((value.clone(), &rest[end..]))
                })
            };
        found.map_or(Err(self), |(node, rest)| node.descend(rest))
    }

    fn deserialize_with<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        if self.depth > MAX_DEPTH {
            return Err(self.fault(format!("nested deeper than the limit of {MAX_DEPTH} levels")));
        }
        seed.deserialize(&self).map_err(|fault| self.locate(fault))
    }

    /// Places a fault here, unless a deeper node has.
    fn locate(&self, fault: Fault) -> Fault {
        if fault.place.is_some() { fault } else { self.fault(fault.message) }
    }

    fn fault(&self, message: String) -> Fault {
        Fault { message, place: Some((self.address(), self.path.clone())) }
    }

    fn child(&self, value: &'a RawValue, step: fmt::Arguments<'_>) -> Self {
        let path = format!("{}{step}", self.path).trim_start_matches('.').into();
        Node { text: value.get(), path, depth: self.depth + 1 }
    }

    pub(super) fn items(&self) -> Result<Vec<Self>, Fault> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text)?;
        Ok((0..).zip(items).map(|(at, item)| self.child(item, format_args!("[{at}]"))).collect())
    }

    pub(super) fn entries(&self) -> Result<Vec<(String, Self)>, Fault> {
        let InOrder(entries) = serde_json::from_str(self.text)?;
        let child = |key: &str, value| self.child(value, format_args!(".{key}"));
        Ok(entries.into_iter().map(|(key, value)| (key.clone(), child(&key, value))).collect())
    }

    /// The entries, each key spelled as the one of `known` that it means.
    fn known_entries(&self, known: Option<Names>) -> Result<Entries<'a>, Fault> {
        let mut entries = self.entries()?;
        // The version goes first, so that a newer file is refused as newer, not for a new key.
        entries.sort_by_key(|(key, _)| !key.eq_ignore_ascii_case("version"));
        Ok(Entries { rest: entries.into_iter(), known, seen: BTreeSet::new(), value: None })
    }
}

fn match_spelling(kind: &str, word: &str, known: Names) -> Result<String, UnknownName> {
    let wanted = loosely(word);
    let exact = known.iter().find(|name| **name == word);
    let name = exact.or_else(|| known.iter().find(|name| loosely(name) == wanted));
    name.map(|name| (*name).into())
        .ok_or_else(|| UnknownName::new(kind, word, known.iter().copied()))
}

impl<'a> de::Deserializer<'a> for &Node<'a> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.text.as_bytes().first() {
            Some(b'{') => visitor.visit_map(self.known_entries(None)?),
            Some(b'[') => {
                let mut items = Items(self.items()?.into_iter());
                let value = visitor.visit_seq(&mut items)?;
                items
                    .0
                    .next()
                    .map_or(Ok(value), |extra| Err(extra.fault("one item too many".into())))
            }
            // Scripts and spreadsheets write whole numbers so.
            _ if let Some(Ok(whole)) = self.text.strip_suffix(".0").map(str::parse) => {
                visitor.visit_i64(whole)
            }
            _ => Ok(serde_json::Deserializer::from_str(self.text).deserialize_any(visitor)?),
        }
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.text.parse::<f32>() {
            Ok(number) if number.is_finite() => visitor.visit_f32(number),
            Ok(_) => Err(de::Error::custom("this number is too large")),
            Err(_) => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.text == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V>(self, _: &'static str, visitor: V) -> Result<V::Value, Fault>
    where
        V: Visitor<'a>,
    {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V>(self, _: &str, fields: Names, visitor: V) -> Result<V::Value, Fault>
    where
        V: Visitor<'a>,
    {
        if !self.text.starts_with('{') {
            let keys = fields.join("`, `");
            return Err(de::Error::custom(format!(
                "expected an object with keys such as `{keys}`"
            )));
        }
        visitor.visit_map(self.known_entries(Some(fields))?)
    }

    fn deserialize_enum<V>(self, _: &str, variants: Names, visitor: V) -> Result<V::Value, Fault>
    where
        V: Visitor<'a>,
    {
        if let Ok(word) = serde_json::from_str::<String>(self.text) {
            let variant =
                match_spelling("value", &word, variants).map_err(|why| self.fault(why.into()))?;
            return visitor.visit_enum(StringDeserializer::new(variant));
        }
        match self.known_entries(Some(variants)) {
            Ok(entries) if entries.rest.len() == 1 => visitor.visit_enum(entries),
            _ => {
                Err(de::Error::custom(format!("expected just one of `{}`", variants.join("`, `"))))
            }
        }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map identifier
    }
}

struct Items<'a>(std::vec::IntoIter<Node<'a>>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Fault;

    fn next_element_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, Fault>
    where
        S: DeserializeSeed<'a>,
    {
        self.0.next().map(|item| item.deserialize_with(seed)).transpose()
    }
}

struct Entries<'a> {
    rest: std::vec::IntoIter<(String, Node<'a>)>,
    /// A struct's fields or an enum's variants; `None` for a map, which takes any key.
    known: Option<Names>,
    seen: BTreeSet<String>,
    value: Option<Node<'a>>,
}

impl<'a> de::MapAccess<'a> for Entries<'a> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((mut key, value)) = self.rest.next() else { return Ok(None) };
        if let Some(known) = self.known {
            key = match_spelling("key", &key, known).map_err(|why| value.fault(why.into()))?;
        }
        if !self.seen.insert(key.trim().to_lowercase()) {
            return Err(value.fault(format!("`{key}` is given twice")));
        }
        let read = seed.deserialize(MapKey(key));
        let read = read.map_err(|fault| value.fault(fault.message));
        self.value = Some(value);
        read.map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.value
            .take()
            .map_or_else(|| Err(de::Error::custom("no key")), |value| value.deserialize_with(seed))
    }
}

/// A key of an object. One that names an enum's variant is forgiven its spelling, as a value is.
struct MapKey(String);

impl<'a> de::Deserializer<'a> for MapKey {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(self.0)
    }

    fn deserialize_enum<V>(self, _: &str, variants: Names, visitor: V) -> Result<V::Value, Fault>
    where
        V: Visitor<'a>,
    {
        let variant =
            match_spelling("key", &self.0, variants).map_err(<Fault as de::Error>::custom)?;
        visitor.visit_enum(StringDeserializer::new(variant))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit option
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

/// An enum written as an object with one key.
impl<'a> de::EnumAccess<'a> for Entries<'a> {
    type Error = Fault;
    type Variant = Node<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(
        mut self,
        seed: S,
    ) -> Result<(S::Value, Node<'a>), Fault> {
        let variant = de::MapAccess::next_key_seed(&mut self, seed)?;
        variant.zip(self.value).ok_or_else(|| de::Error::custom("no key"))
    }
}

impl<'a> de::VariantAccess<'a> for Node<'a> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        Err(self.fault("this takes no value; write its name as a string".into()))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        self.deserialize_with(seed)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_any(&self, visitor).map_err(|fault| self.locate(fault))
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: Names, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_struct(&self, "", fields, visitor)
            .map_err(|fault| self.locate(fault))
    }
}

/// An object's entries as written, repeats included.
struct InOrder<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for InOrder<'a> {
    fn deserialize<D: de::Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(InOrder(Vec::new()))
    }
}

impl<'a> Visitor<'a> for InOrder<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: de::MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
