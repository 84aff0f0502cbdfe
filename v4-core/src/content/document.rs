use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::ContentError;
use super::json::Node;
use super::places::Places;

/// A file's text and its name, to be read as JSON and to be named in errors.
///
/// Keys and enum values match in any letter case, with or without `-` and `_`. An unknown or
/// repeated key is an error, but for `$schema` at the top, which is passed over. Nesting is limited to 64 levels.
#[derive(Clone, Debug)]
pub struct Document {
    name: Arc<str>,
    text: Arc<str>,
    places: Arc<Mutex<Places>>,
}

impl Document {
    /// A document that holds `text`, and is called `name` in errors.
    pub fn new(name: impl Into<String>, text: &str) -> Document {
        let text = text.trim_start_matches('\u{feff}');
        let lines = text.split("\r\n").map(|line| line.replace('\r', "\n"));
        let text = Vec::from_iter(lines).join("\n").into();
        Document { name: name.into().into(), text, places: Arc::default() }
    }

    pub(super) fn decode(name: String, bytes: &[u8]) -> Result<Document, ContentError> {
        let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let document = Document::new(name, &text);
        if is_damaged {
            let at = document.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let message = format!("this is not {} text; save the file as UTF-8", encoding.name());
            return Err(document.error_at_offset(at, message));
        }
        Ok(document)
    }

    /// The file name that errors show.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, without a byte order mark, and with each line ended by `\n` alone.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Makes an error about the value at `path`, with its line. For faults found after reading.
    pub fn error(&self, path: &str, cause: impl fmt::Display) -> ContentError {
        self.error_at_path(path, &cause)
    }

    #[cold]
    fn error_at_path(&self, path: &str, cause: &dyn fmt::Display) -> ContentError {
        let message = with_path(path, cause);
        let offset = self.places().offset_of(&self.text, path);
        match offset {
            Some(offset) => self.error_at_offset(offset, message),
            None => ContentError::new(&self.name, message),
        }
    }

    /// Makes an error at a byte offset into the text.
    pub fn error_at_offset(&self, offset: usize, message: impl fmt::Display) -> ContentError {
        let (line, column) = self.line_and_column(offset);
        ContentError::new(&self.name, message).at(line, column)
    }

    fn line_and_column(&self, offset: usize) -> (u32, u32) {
        self.places().line_and_column(&self.text, offset)
    }

    fn places(&self) -> MutexGuard<'_, Places> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What other formats allow, and serde's message for which does not name it.
    fn syntax_hint(&self, error: &serde_json::Error) -> Option<&'static str> {
        let lines = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let (before, after) = self.text.split_at_checked(offset)?;
        if after.starts_with(['}', ']']) && before.trim_end().ends_with(',') {
            Some("remove the comma before this")
        } else {
            ["//", "/*", "#"]
                .iter()
                .any(|it| after.starts_with(it))
                .then_some("it cannot have comments")
        }
    }

    pub(super) fn root(&self) -> Result<Node<'_>, ContentError> {
        serde_json::from_str::<&RawValue>(&self.text).map(Node::root).map_err(|error| {
            let cause = match super::fault::without_position(&error) {
                _ if self.text.trim().is_empty() => "the file is empty".into(),
                cause if error.is_eof() => format!("the file is cut off ({cause})"),
                cause => {
                    format!(
                        "this is not valid JSON: {}",
                        self.syntax_hint(&error).unwrap_or(&cause)
                    )
                }
            };
            ContentError::new(&self.name, cause)
                .at(error.line() as u32, error.column().max(1) as u32)
        })
    }
}

/// The `version` key of a content file. Reading it refuses one above `NEWEST`, before any key that
/// only the newer format has can confuse the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Version<const NEWEST: u32>(u32);

impl<const NEWEST: u32> Version<NEWEST> {
    /// The version that the file states, from 1 to `NEWEST`.
    pub fn number(self) -> u32 {
        self.0
    }
}

impl<const NEWEST: u32> Default for Version<NEWEST> {
    fn default() -> Self {
        Version(NEWEST)
    }
}

impl<'de, const NEWEST: u32> Deserialize<'de> for Version<NEWEST> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match u32::deserialize(from)? {
            version if (1..=NEWEST).contains(&version) => Ok(Version(version)),
            other => Err(serde::de::Error::custom(format!(
                "format version {other} is not known; the newest that this build reads is {NEWEST}"
            ))),
        }
    }
}

pub(super) fn with_path(path: &str, cause: &dyn fmt::Display) -> String {
    if path.is_empty() { cause.to_string() } else { format!("{path}: {cause}") }
}
