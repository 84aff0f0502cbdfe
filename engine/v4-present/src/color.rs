use std::str::FromStr;

use serde::Deserialize;

/// An sRGB colour with straight alpha. In a file: `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "red, green, blue, alpha")]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    /// Fully transparent.
    pub const CLEAR: Color = Color::BLACK.with_alpha(0);
    /// Opaque black.
    pub const BLACK: Color = Color::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Color = Color::hex(0xffffff);

    /// The opaque colour `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Color {
        let [_, r, g, b] = rgb.to_be_bytes();
        Color { r, g, b, a: u8::MAX }
    }

    /// This colour with a `share` of `other` mixed in, from 0 to 1. Its alpha stays.
    #[must_use]
    pub fn mixed(self, other: Color, share: f32) -> Color {
        let mix = |own: u8, other: u8| {
            (f32::from(own) * (1.0 - share) + f32::from(other) * share).round() as u8
        };
        Color {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: self.a,
        }
    }

    /// This colour with another alpha, from clear (0) to opaque (255).
    #[must_use]
    pub const fn with_alpha(self, a: u8) -> Color {
        Color { a, ..self }
    }
}

impl FromStr for Color {
    type Err = InvalidColor;
    fn from_str(text: &str) -> Result<Color, InvalidColor> {
        let digits = text.trim().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Color::hex(rgb)),
            (8, Ok(rgba)) => Ok(Color::hex(rgba >> 8).with_alpha(rgba as u8)),
            _ => Err(InvalidColor(text.into())),
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}

/// Text that is not a [`Color`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a colour such as #ff8800")]
pub struct InvalidColor(String);

#[cfg(feature = "schema")]
v4_core::written_as!([] Color => { "type": "string", "pattern": "^#?[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$" });
