use std::fmt;

use serde::Serialize;

use super::Tone;
use crate::Printable;

/// A titled list of values, such as an actor's attributes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Panel {
    /// The heading.
    pub title: &'static str,
    /// The values, from the top.
    pub rows: Vec<Row>,
}

impl Panel {
    /// A panel with these rows.
    pub fn new(title: &'static str, rows: impl IntoIterator<Item = Row>) -> Panel {
        Panel { title, rows: rows.into_iter().collect() }
    }
}

/// One named value, and the reason for it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// What the value is of. A debugger follows a value from tick to tick by this name.
    pub name: String,
    /// The value.
    pub value: Reading,
    /// Why it is so; empty if there is nothing to say.
    pub why: String,
    /// How far it is indented under the rows above.
    pub depth: u8,
    /// What it means.
    pub tone: Tone,
}

impl Row {
    /// A row with a number, which can be plotted, or a text.
    pub fn new(name: impl Into<String>, value: impl Into<Reading>) -> Row {
        let (name, value) = (name.into(), value.into());
        Row { name, value, why: String::new(), depth: 0, tone: Tone::Plain }
    }

    /// This row with a reason.
    #[must_use]
    pub fn why(self, why: impl Into<String>) -> Row {
        Row { why: why.into(), ..self }
    }

    /// This row, indented.
    #[must_use]
    pub fn depth(self, depth: usize) -> Row {
        Row { depth: depth.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// This row in another tone.
    #[must_use]
    pub fn tone(self, tone: Tone) -> Row {
        Row { tone, ..self }
    }
}

/// One line, with any control characters as escapes.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indent = 2 * usize::from(self.depth);
        write!(f, "{:indent$}{}: {}", "", Printable(&self.name), Printable(&self.value))?;
        if self.why.is_empty() { Ok(()) } else { write!(f, " ({})", Printable(&self.why)) }
    }
}

/// The value of a [`Row`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Reading {
    /// A number. It displays with up to two decimals.
    Number(f32),
    /// A word or a phrase.
    Text(String),
}

impl From<f32> for Reading {
    fn from(number: f32) -> Reading {
        Reading::Number(number)
    }
}

impl From<String> for Reading {
    fn from(text: String) -> Reading {
        Reading::Text(text)
    }
}

impl From<&str> for Reading {
    fn from(text: &str) -> Reading {
        Reading::Text(text.into())
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reading::Number(number) => {
                let text = format!("{number:.2}");
                let short = text.trim_end_matches('0').trim_end_matches('.');
                f.write_str(if short == "-0" { "0" } else { short })
            }
            Reading::Text(text) => f.write_str(text),
        }
    }
}
