//! What is wrong with a JSON value, in the words of someone who writes files.

use std::fmt;

use serde::de;

/// Boxed, so that the `Result` of each field of each type that is read is cheap to compile.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub(super) struct Fault(pub Box<Details>);

#[derive(Debug)]
pub(super) struct Details {
    pub message: String,
    /// The address of the text at fault, and the path to it.
    pub place: Option<(usize, String)>,
}

impl de::Error for Fault {
    #[cold]
    #[inline(never)]
    fn custom<T: fmt::Display>(message: T) -> Self {
        Fault(Box::new(Details { message: in_plain_words(message.to_string()), place: None }))
    }

    /// In JSON's words: `null`, and not `unit value`.
    fn invalid_type(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        serde_json::Error::invalid_type(found, expected).into()
    }

    fn invalid_value(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        serde_json::Error::invalid_value(found, expected).into()
    }

    #[cold]
    #[inline(never)]
    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("the key `{field}` is missing"))
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        de::Error::custom(without_position(&error))
    }
}

pub(super) fn without_position(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause).into()
}

/// Serde names Rust's types, which mean nothing to someone who writes a file.
fn in_plain_words(message: String) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message };
    let expected = match expected {
        "f32" | "f64" => "a number",
        "u8" => "a whole number from 0 to 255",
        "u16" | "u32" | "u64" | "usize" => "a whole number, not below 0 and not huge",
        "i8" | "i16" | "i32" | "i64" => "a whole number that is not huge",
        "a sequence" => "a list",
        "a sequence of 2 i32 values" => "a list of two whole numbers, as in [4, 2]",
        "a map" => "an object",
        "a boolean" => "true or false",
        other => other,
    };
    format!("{found}, expected {expected}")
}
