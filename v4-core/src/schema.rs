//! JSON Schemas of content files, made from the types that read them.
//!
//! A schema gives an editor the keys, their docs and their types. It has each key in its usual
//! spelling, though a [`Document`](crate::content::Document) also reads others. What rests on other
//! values or other files, such as whether a name is defined, is for the reader to check.
//!
//! ```
//! use v4_core::schema::Format;
//!
//! /// A gun.
//! #[derive(serde::Deserialize, schemars::JsonSchema)]
//! struct Gun {
//!     /// The health that a hit takes.
//!     damage: u32,
//! }
//!
//! let format = Format::of::<Gun>("gun").covering(["guns/*.json"]);
//! assert!(format.covers("guns/carbine.json"));
//! assert_eq!(format.schema()["properties"]["damage"]["description"], "The health that a hit takes.");
//! ```

use std::fmt;
use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
pub use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::content::{Table, Version};
use crate::{Cell, Name, Seat, Seconds, Tag};

/// A kind of content file: its name, its schema, and where such files are.
#[derive(Clone)]
pub struct Format {
    name: String,
    patterns: Vec<String>,
    make: Arc<dyn Fn(&mut SchemaGenerator) -> Schema + Send + Sync>,
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Format").field(&self.name).field(&self.patterns).finish()
    }
}

impl Format {
    /// The format of the files that are read as a `T`.
    pub fn of<T: JsonSchema + 'static>(name: &str) -> Format {
        Format::new(name, T::json_schema)
    }

    /// A format whose schema `make` builds.
    pub fn new(name: &str, make: fn(&mut SchemaGenerator) -> Schema) -> Format {
        Format { name: name.into(), patterns: Vec::new(), make: Arc::new(make) }
    }

    /// This format, as that of the files at these paths too. One `*` in a path stands for any text.
    #[must_use]
    pub fn covering(mut self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Format {
        self.patterns.extend(patterns.into_iter().map(Into::into));
        self
    }

    /// The format's name, such as `gameplay`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the file at a path of the content has this format.
    pub fn covers(&self, path: &str) -> bool {
        self.patterns.iter().any(|pattern| match pattern.split_once('*') {
            Some((start, end)) => path.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
            None => path == pattern,
        })
    }

    /// The schema, in draft 7, which editors know best.
    pub fn schema(&self) -> Value {
        let mut generator = SchemaSettings::draft07().into_generator();
        let mut root = (self.make)(&mut generator);
        root.insert("definitions".into(), generator.take_definitions(false).into());
        generator.transforms_mut().for_each(|transform| transform.transform(&mut root));
        RecursiveTransform(tidy).transform(&mut root);
        let mut root = root.to_value();
        root["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        root["title"] = format!("V4 {}", self.name).into();
        root["properties"]["$schema"] =
            json!({ "type": "string", "description": "Where editors find this file's schema." });
        root
    }
}

fn tidy(schema: &mut Schema) {
    // The reader refuses a key that it does not know.
    if schema.get("properties").is_some() && schema.get("additionalProperties").is_none() {
        schema.insert("additionalProperties".into(), false.into());
    }
    // Rust's names for numbers mean nothing to an editor.
    schema.remove("format");
    // Other defaults are as a state is saved, which may not be how a file writes them.
    match schema.remove("default") {
        Some(Value::Number(number)) if number.is_f64() => {
            let short = (number.as_f64().unwrap_or_default() as f32).to_string();
            schema.insert("default".into(), short.parse::<f64>().unwrap_or_default().into());
        }
        Some(plain @ (Value::Number(_) | Value::Bool(_))) => {
            _ = schema.insert("default".into(), plain)
        }
        _ => {}
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = plain(text);
    }
}

/// A doc comment's first paragraph on one line, without its links.
fn plain(doc: &str) -> String {
    let paragraph = doc.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    let (mut text, mut rest) = (String::new(), &*paragraph);
    while let Some((before, link)) = rest.split_once('[')
        && let Some((label, after)) = link.split_once(']')
    {
        let target = after.strip_prefix('(').and_then(|target| target.split_once(')'));
        let is_a_link = target.is_some() || (label.starts_with('`') && label.ends_with('`'));
        text += &if is_a_link { format!("{before}{label}") } else { format!("{before}[{label}]") };
        rest = target.map_or(after, |(_, after)| after);
    }
    text + rest
}

/// Gives a type whose `Deserialize` is written by hand the schema of what that reads.
///
/// `written_as!([T] Name<T> => { "type": "string" })` takes JSON, and `written_as!([] Step, Written)` another type.
#[macro_export]
macro_rules! written_as {
    ([$($parameters:tt)*] $type:ty => $json:tt) => {
        $crate::written_as!(@with [$($parameters)*] $type, |_| $crate::schema::json_schema!($json));
    };
    ([$($parameters:tt)*] $type:ty, $other:ty) => {
        $crate::written_as!(@with [$($parameters)*] $type, $crate::schema::SchemaGenerator::subschema_for::<$other>);
    };
    (@with [$($parameters:tt)*] $type:ty, $make:expr) => {
        impl<$($parameters)*> $crate::schema::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> ::std::borrow::Cow<'static, str> {
                ::std::any::type_name::<Self>().into()
            }

            fn json_schema(generator: &mut $crate::schema::SchemaGenerator) -> $crate::schema::Schema {
                ($make)(generator)
            }
        }
    };
}

/// Gives a type the method `format`, for the files that it reads as another type.
#[macro_export]
macro_rules! has_format {
    ($type:ty, $file:ty, $name:literal) => {
        impl $type {
            /// The format of the files that this is read from, with their JSON Schema.
            pub fn format() -> $crate::schema::Format {
                $crate::schema::Format::of::<$file>($name)
            }
        }
    };
}

written_as!([T] Name<T> => { "type": "string", "minLength": 1 });
written_as!([] Tag => { "type": "string", "minLength": 1 });
written_as!([] Cell => { "type": "string", "minLength": 1 });
written_as!([] Seconds => { "type": "number", "minimum": 0 });
written_as!([] Seat => { "type": "integer", "minimum": 1, "maximum": 255 });
written_as!([T: JsonSchema] Table<T>, std::collections::BTreeMap<String, T>);
written_as!([const NEWEST: u32] Version<NEWEST> => {
    "description": "The version of the file's format.",
    "type": "integer", "minimum": 1, "maximum": NEWEST
});

#[cfg(test)]
mod tests {
    #[test]
    fn a_description_loses_its_links_and_keeps_its_brackets() {
        let doc = "A [`Cone`] of\n[sight](crate::Sight), as `[x, y]`.\n\nMore.";
        assert_eq!(super::plain(doc), "A `Cone` of sight, as `[x, y]`.");
    }
}
