//! A serde deserializer over slices of JSON text. Each value knows where it stands, so every error
//! has a line and a path, and it sees each struct's fields, so it can forgive and suggest spellings.
//!
//! A generic function here is compiled again for every type that is read. So each leaves its work to
//! a plain function, and those that a struct calls for each field are not inlined.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Visitor};
use serde_json::value::RawValue;

use super::fault::{Details, Fault};
use super::{UnknownName, loosely};

const MAX_DEPTH: usize = 64;
/// At the top of a file, it is for editors.
const SCHEMA_KEY: &str = "$schema";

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

    #[inline(never)]
    fn deserialize_with<S: DeserializeSeed<'a>>(&self, seed: S) -> Result<S::Value, Fault> {
        self.check_depth()?;
        seed.deserialize(self).map_err(|fault| self.locate(fault))
    }

    fn check_depth(&self) -> Result<(), Fault> {
        if self.depth > MAX_DEPTH {
            return Err(self.fault(format!("nested deeper than the limit of {MAX_DEPTH} levels")));
        }
        Ok(())
    }

    /// Places a fault here, unless a deeper node has.
    fn locate(&self, fault: Fault) -> Fault {
        if fault.0.place.is_some() { fault } else { self.fault(fault.0.message) }
    }

    fn fault(&self, message: String) -> Fault {
        Fault(Box::new(Details { message, place: Some((self.address(), self.path.clone())) }))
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
        let InOrder(mut entries) = serde_json::from_str(self.text)?;
        if self.path.is_empty() {
            entries.retain(|(key, value)| !(key == SCHEMA_KEY && value.get().starts_with('"')));
        }
        let child = |key: &str, value| self.child(value, format_args!(".{key}"));
        Ok(entries.into_iter().map(|(key, value)| (key.clone(), child(&key, value))).collect())
    }

    /// The entries, each key spelled as the one of `known` that it means.
    fn known_entries(&self, known: Option<Names>) -> Result<Entries<'a>, Fault> {
        let mut entries = self.entries()?;
        // The version goes first, so that a newer file is refused as newer, not for a new key.
        if let Some(at) = entries.iter().position(|(key, _)| key.eq_ignore_ascii_case("version")) {
            entries[..=at].rotate_right(1);
        }
        Ok(Entries { all: entries, read: 0, known, seen: BTreeSet::new() })
    }

    fn value(&self) -> Result<Value<'a>, Fault> {
        Ok(match self.text.as_bytes().first() {
            Some(b'{') => Value::Object(self.known_entries(None)?),
            Some(b'[') => Value::List(Items { all: self.items()?, read: 0 }),
            Some(b'"') => Value::Text(serde_json::from_str(self.text)?),
            Some(b't' | b'f') => Value::Bool(serde_json::from_str(self.text)?),
            Some(b'n') => Value::Null,
            // Scripts and spreadsheets write whole numbers so.
            _ if let Some(Ok(whole)) = self.text.strip_suffix(".0").map(str::parse) => {
                Value::Signed(whole)
            }
            _ if let Ok(whole) = self.text.parse() => Value::Unsigned(whole),
            _ if let Ok(whole @ ..0) = self.text.parse() => Value::Signed(whole),
            _ => Value::Float(serde_json::from_str(self.text)?),
        })
    }

    /// `None` if it is no number.
    fn float(&self) -> Result<Option<f32>, Fault> {
        match self.text.parse::<f32>() {
            Ok(number) if !number.is_finite() => Err(de::Error::custom("this number is too large")),
            parsed => Ok(parsed.ok()),
        }
    }

    fn fields(&self, fields: Names) -> Result<Entries<'a>, Fault> {
        if !self.text.starts_with('{') {
            let keys = fields.join("`, `");
            return Err(de::Error::custom(format!(
                "expected an object with keys such as `{keys}`"
            )));
        }
        self.known_entries(Some(fields))
    }

    fn variant(&self, variants: Names) -> Result<Variant<'a>, Fault> {
        if let Ok(word) = serde_json::from_str::<String>(self.text) {
            let name =
                match_spelling("value", &word, variants).map_err(|why| self.fault(why.into()))?;
            return Ok(Variant::Word(name));
        }
        match self.known_entries(Some(variants)) {
            Ok(entries) if entries.all.len() == 1 => Ok(Variant::Object(entries)),
            _ => {
                Err(de::Error::custom(format!("expected just one of `{}`", variants.join("`, `"))))
            }
        }
    }
}

/// What a node holds, one level deep.
enum Value<'a> {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(String),
    List(Items<'a>),
    Object(Entries<'a>),
}

/// An enum as it is written: a name, or an object with one key.
enum Variant<'a> {
    Word(String),
    Object(Entries<'a>),
}

fn match_spelling(kind: &str, word: &str, known: Names) -> Result<String, UnknownName> {
    let exact = known.iter().find(|name| **name == word);
    let name = exact.or_else(|| {
        let wanted = loosely(word);
        known.iter().find(|name| loosely(name) == wanted)
    });
    name.map(|name| (*name).into())
        .ok_or_else(|| UnknownName::new(kind, word, known.iter().copied()))
}

impl<'a> de::Deserializer<'a> for &Node<'a> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &mut self.value()? {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Unsigned(value) => visitor.visit_u64(*value),
            Value::Signed(value) => visitor.visit_i64(*value),
            Value::Float(value) => visitor.visit_f64(*value),
            Value::Text(text) => visitor.visit_str(text),
            Value::Object(entries) => visitor.visit_map(entries),
            Value::List(items) => {
                let value = visitor.visit_seq(&mut *items)?;
                items.finish().map(|()| value)
            }
        }
    }

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.float()? {
            Some(number) => visitor.visit_f32(number),
            None => self.deserialize_any(visitor),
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
        visitor.visit_map(&mut self.fields(fields)?)
    }

    fn deserialize_enum<V>(self, _: &str, variants: Names, visitor: V) -> Result<V::Value, Fault>
    where
        V: Visitor<'a>,
    {
        match &mut self.variant(variants)? {
            Variant::Word(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Variant::Object(entries) => visitor.visit_enum(entries),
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

struct Items<'a> {
    all: Vec<Node<'a>>,
    /// How many have been read.
    read: usize,
}

impl Items<'_> {
    fn finish(&self) -> Result<(), Fault> {
        self.all.get(self.read).map_or(Ok(()), |extra| Err(extra.fault("one item too many".into())))
    }
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Fault;

    fn next_element_seed<S>(&mut self, seed: S) -> Result<Option<S::Value>, Fault>
    where
        S: DeserializeSeed<'a>,
    {
        let Some(item) = self.all.get(self.read) else { return Ok(None) };
        self.read += 1;
        item.deserialize_with(seed).map(Some)
    }
}

struct Entries<'a> {
    all: Vec<(String, Node<'a>)>,
    /// How many keys have been read.
    read: usize,
    /// A struct's fields or an enum's variants; `None` for a map, which takes any key.
    known: Option<Names>,
    seen: BTreeSet<String>,
}

impl<'a> Entries<'a> {
    /// The next key, spelled as the reader knows it, with its value.
    fn advance(&mut self) -> Result<Option<&(String, Node<'a>)>, Fault> {
        let Some(entry) = self.all.get_mut(self.read) else { return Ok(None) };
        let (key, value) = entry;
        if let Some(known) = self.known {
            *key = match_spelling("key", key, known).map_err(|why| value.fault(why.into()))?;
        }
        if !self.seen.insert(key.trim().to_lowercase()) {
            return Err(value.fault(format!("`{key}` is given twice")));
        }
        self.read += 1;
        Ok(Some(entry))
    }

    /// The value of the key that was read last.
    fn current(&self) -> Result<&Node<'a>, Fault> {
        let entry = self.all[..self.read].last();
        entry.map(|(_, value)| value).ok_or_else(|| de::Error::custom("no key"))
    }
}

impl<'a> de::MapAccess<'a> for Entries<'a> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((key, value)) = self.advance()? else { return Ok(None) };
        seed.deserialize(MapKey(key)).map(Some).map_err(|fault| value.locate(fault))
    }

    #[inline(never)]
    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.current()?.deserialize_with(seed)
    }
}

/// A key of an object. One that names an enum's variant is forgiven its spelling, as a value is.
struct MapKey<'k>(&'k str);

impl<'a> de::Deserializer<'a> for MapKey<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.0)
    }

    fn deserialize_enum<V>(self, _: &str, variants: Names, visitor: V) -> Result<V::Value, Fault>
    where
        V: Visitor<'a>,
    {
        let variant =
            match_spelling("key", self.0, variants).map_err(<Fault as de::Error>::custom)?;
        visitor.visit_enum(StrDeserializer::new(&variant))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit option
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

/// An enum written as an object with one key.
impl<'a, 'e> de::EnumAccess<'a> for &'e mut Entries<'a> {
    type Error = Fault;
    type Variant = &'e Node<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(
        self,
        seed: S,
    ) -> Result<(S::Value, &'e Node<'a>), Fault> {
        let variant = de::MapAccess::next_key_seed(self, seed)?;
        Ok((variant.ok_or_else(|| <Fault as de::Error>::custom("no key"))?, self.current()?))
    }
}

impl<'a> de::VariantAccess<'a> for &Node<'a> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        Err(self.fault("this takes no value; write its name as a string".into()))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Fault> {
        self.deserialize_with(seed)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_any(self, visitor).map_err(|fault| self.locate(fault))
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: Names, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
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
