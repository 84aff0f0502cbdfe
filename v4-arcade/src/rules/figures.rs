//! Numbers that are checked as they are read.

use serde::{Deserialize, Serialize};

const MOST: f32 = 100_000.0;

/// A length, a speed, a rate or the width of an arc. The bounds keep all sums in range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Units(pub f32);

impl TryFrom<f32> for Units {
    type Error = String;
    fn try_from(value: f32) -> Result<Units, String> {
        if (0.0..=MOST).contains(&value) {
            Ok(Units(value))
        } else {
            Err(format!("{value} is not from 0 to {MOST}"))
        }
    }
}

/// An angle, either way round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Degrees(pub f32);

impl TryFrom<f32> for Degrees {
    type Error = String;
    fn try_from(value: f32) -> Result<Degrees, String> {
        Units::try_from(value.abs()).map(|_| Degrees(value))
    }
}

/// From 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Share(pub f32);

impl TryFrom<f32> for Share {
    type Error = String;
    fn try_from(value: f32) -> Result<Share, String> {
        (0.0..=1.0)
            .contains(&value)
            .then_some(Share(value))
            .ok_or(format!("{value} is not from 0 to 1"))
    }
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Units => { "type": "number", "minimum": 0, "maximum": MOST });

#[cfg(feature = "schema")]
v4_core::written_as!([] Degrees => { "type": "number", "minimum": -MOST, "maximum": MOST });

#[cfg(feature = "schema")]
v4_core::written_as!([] Share => { "type": "number", "minimum": 0, "maximum": 1 });
