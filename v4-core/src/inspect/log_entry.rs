use std::fmt::Debug;

use serde::Serialize;

use super::{Handle, Row, Shape, Tone};

/// An event in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LogEntry {
    /// A word to filter by, such as `Hit`.
    pub kind: String,
    /// What happened, in one line.
    pub text: String,
    /// A timeline marks the entries that are [`Tone::Warning`] or [`Tone::Danger`].
    pub tone: Tone,
    /// Who took part, with the one whom it is most about first.
    pub entities: Vec<Handle>,
    /// The details, such as the stages of a hit.
    pub rows: Vec<Row>,
    /// What to draw for a moment, such as how far a sound carries.
    pub shapes: Vec<Shape>,
}

impl LogEntry {
    /// An entry with nothing but its kind and its text.
    pub fn new(kind: impl Into<String>, text: impl Into<String>) -> LogEntry {
        let (entities, rows, shapes) = Default::default();
        LogEntry { kind: kind.into(), text: text.into(), tone: Tone::Plain, entities, rows, shapes }
    }

    /// An event as `{:?}` prints it. The kind is its first word, which for an enum is the variant.
    pub fn of_debug(event: &dyn Debug) -> LogEntry {
        let text = format!("{event:?}");
        let word = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
        let kind = word.filter(|word| word.starts_with(char::is_alphabetic)).unwrap_or("Event");
        LogEntry::new(kind.to_owned(), text)
    }

    /// This entry in another tone.
    #[must_use]
    pub fn tone(self, tone: Tone) -> LogEntry {
        LogEntry { tone, ..self }
    }

    /// This entry with one more who took part.
    #[must_use]
    pub fn about(mut self, entity: impl Into<Handle>) -> LogEntry {
        self.entities.push(entity.into());
        self
    }

    /// This entry with more details.
    #[must_use]
    pub fn with_rows(mut self, rows: impl IntoIterator<Item = Row>) -> LogEntry {
        self.rows.extend(rows);
        self
    }

    /// This entry with one more shape.
    #[must_use]
    pub fn with_shape(mut self, shape: Shape) -> LogEntry {
        self.shapes.push(shape);
        self
    }
}
