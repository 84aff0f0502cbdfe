use std::fmt::Display;
use std::ops::RangeInclusive;

use v4_core::content::{ContentError, Document};

/// Why a genre cannot play a level. Its author reads it with the file's name and the line of its key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct InvalidLevel {
    key: String,
    cause: String,
}

impl InvalidLevel {
    /// A fault at a key of the level, such as `tuning.target`.
    pub fn new(key: impl Into<String>, cause: impl Display) -> InvalidLevel {
        InvalidLevel { key: key.into(), cause: cause.to_string() }
    }

    /// Makes a fault at a key of the level from another error, for `map_err`.
    pub fn at<E: Display>(key: impl Into<String>) -> impl FnOnce(E) -> InvalidLevel {
        move |cause| InvalidLevel::new(key, cause)
    }

    /// The first of some figures under the key `parent` that is out of its range. Each comes after its own key.
    pub fn check<'a>(
        parent: &str,
        figures: impl IntoIterator<Item = (&'a str, f32, RangeInclusive<f32>)>,
    ) -> Result<(), InvalidLevel> {
        figures.into_iter().find(|it| !it.2.contains(&it.1)).map_or(
            Ok(()),
            |(key, value, range)| {
                Err(InvalidLevel::new(
                    format!("{parent}.{key}"),
                    format!("it must be from {} to {}, not {value}", range.start(), range.end()),
                ))
            },
        )
    }

    pub(crate) fn within(self, file: &Document) -> ContentError {
        file.error(&self.key, self.cause)
    }
}
