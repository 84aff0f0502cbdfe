//! The words that a player reads, by id.
//!
//! A game asks a [`Translate`] for them. The `localization` feature adds one that reads
//! [Fluent](https://projectfluent.org) files: `Catalogue`.

#[cfg(feature = "localization")]
mod arguments;
#[cfg(feature = "localization")]
mod catalogue;
#[cfg(feature = "localization")]
mod locale;
#[cfg(feature = "localization")]
mod pseudo;

#[cfg(feature = "localization")]
pub use self::catalogue::{Catalogue, Localizer};
#[cfg(feature = "localization")]
pub use self::locale::{InvalidLocale, Locale};

/// A value in a message. A number chooses among plurals.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Argument<'a> {
    Text(&'a str),
    Number(f64),
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Argument::Text(text)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument<'_> {
            fn from(number: $number) -> Self {
                Argument::Number(number as f64)
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, i32, f32, f64);

/// Messages in one language.
pub trait Translate {
    /// Formats the message with this id, if there is one.
    fn find(&self, id: &str, arguments: &[(&str, Argument<'_>)]) -> Option<String>;

    /// Formats the message with this id. A missing message shows as its id, so that the gap is
    /// seen.
    fn with(&self, id: &str, arguments: &[(&str, Argument<'_>)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.into())
    }

    /// Formats a message that has no arguments. A missing message shows as its id.
    fn say(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// Translates text that a content file gave, such as a stage's title. `Iron Hydra` is looked up
    /// as `name-iron-hydra`, and stays as written if there is no such message.
    fn name(&self, written: &str) -> String {
        let words =
            written.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let id = words.fold("name".to_owned(), |id, word| id + "-" + &word.to_ascii_lowercase());
        self.find(&id, &[]).unwrap_or_else(|| written.into())
    }
}

/// A [`Translate`] with no messages, so that each shows as its id.
#[derive(Clone, Copy, Debug, Default)]
pub struct Untranslated;

impl Translate for Untranslated {
    fn find(&self, _: &str, _: &[(&str, Argument<'_>)]) -> Option<String> {
        None
    }
}
