use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Class;
use crate::Seconds;
use crate::content::{UnknownName, loosely};

/// The numbers by which a gadget is balanced.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Profile {
    /// How many times the gadget can be used in one mission.
    pub charges: u8,
    /// The time from one use to the next.
    pub cooldown: Seconds,
    /// How long the gadget's payloads last.
    pub duration: Seconds,
    /// How far the gadget's payloads reach, in metres.
    pub radius: f32,
    /// How far the gadget is heard as it goes off, in metres.
    pub noise: f32,
    /// How many of a loadout's points the gadget costs.
    pub pick_cost: u8,
    /// The time in which to get clear: from the gadget's arrival, or its being tripped, until it
    /// goes off.
    pub counterplay: Seconds,
}

/// One of a [`Profile`]'s numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the field of its name")]
pub enum Field {
    Charges,
    Cooldown,
    Duration,
    Radius,
    Noise,
    PickCost,
    Counterplay,
}

impl Field {
    /// Every field, in the profile's order.
    pub const ALL: &[Field] = &[
        Field::Charges,
        Field::Cooldown,
        Field::Duration,
        Field::Radius,
        Field::Noise,
        Field::PickCost,
        Field::Counterplay,
    ];

    fn key(self) -> &'static str {
        ["charges", "cooldown", "duration", "radius", "noise", "pick_cost", "counterplay"]
            [self as usize]
    }

    /// Noise gives its user away, unless making it is the gadget's job.
    pub(super) fn is_better_higher(self, class: Class) -> bool {
        matches!(self, Field::Charges | Field::Duration | Field::Radius)
            || (self, class) == (Field::Noise, Class::Distraction)
    }

    /// Says why, if it cannot have that value.
    pub(super) fn check_range(self, value: f32) -> Result<(), String> {
        let (least, most, is_whole) = match self {
            Field::Charges => (1.0, 99.0, true),
            Field::PickCost => (1.0, 10.0, true),
            Field::Radius => (0.1, 50.0, false),
            Field::Noise => (0.0, 100.0, false),
            Field::Cooldown | Field::Duration | Field::Counterplay => (0.0, 600.0, false),
        };
        let holds = (least..=most).contains(&value) && (!is_whole || value.fract() == 0.0);
        let kind = if is_whole { "a whole number " } else { "" };
        holds
            .then_some(())
            .ok_or_else(|| format!("{self} must be {kind}from {least} to {most}, not {value}"))
    }
}

/// Its key in a file.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Field {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Field, UnknownName> {
        let found = Field::ALL.iter().find(|it| loosely(it.key()) == loosely(text));
        found
            .copied()
            .ok_or_else(|| UnknownName::new("field", text, Field::ALL.iter().map(|it| it.key())))
    }
}

impl Profile {
    /// The value of one field, in that field's own unit.
    pub fn get(&self, field: Field) -> f32 {
        match field {
            Field::Charges => self.charges.into(),
            Field::Cooldown => self.cooldown.0,
            Field::Duration => self.duration.0,
            Field::Radius => self.radius,
            Field::Noise => self.noise,
            Field::PickCost => self.pick_cost.into(),
            Field::Counterplay => self.counterplay.0,
        }
    }

    pub(super) fn set(&mut self, field: Field, value: f32) {
        match field {
            Field::Charges => self.charges = value as u8,
            Field::Cooldown => self.cooldown.0 = value,
            Field::Duration => self.duration.0 = value,
            Field::Radius => self.radius = value,
            Field::Noise => self.noise = value,
            Field::PickCost => self.pick_cost = value as u8,
            Field::Counterplay => self.counterplay.0 = value,
        }
    }
}
