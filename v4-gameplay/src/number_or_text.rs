//! Reading a JSON value that is a number or a string.

use std::fmt;

use serde::{Deserialize, de};

/// A JSON value that may be written either way.
pub(crate) enum NumberOrText {
    Number(f32),
    Text(String),
}

impl<'de> Deserialize<'de> for NumberOrText {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(NumberOrText::Number(0.0))
    }
}

impl de::Visitor<'_> for NumberOrText {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or a string")
    }
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        match number as f32 {
            number if number.is_finite() => Ok(NumberOrText::Number(number)),
            _ => Err(E::custom("this number is too large")),
        }
    }
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        self.visit_f64(number as f64)
    }
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        self.visit_f64(number as f64)
    }
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(NumberOrText::Text(text.trim().into()))
    }
}
