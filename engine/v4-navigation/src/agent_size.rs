//! The body that a mesh is baked for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How big an agent is, and what it can walk up. The default is a person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AgentSize {
    /// How far it keeps from walls, in metres, from 0 to 50. The default is 0.4.
    pub radius: f32,
    /// The headroom that it needs, in metres, from 0.05 to 100. The default is 1.8.
    pub height: f32,
    /// The highest step that it can take, in metres, from 0 to its height. The default is 0.5.
    pub climb: f32,
    /// The steepest slope that it can walk on, in degrees, from 0 to 85. The default is 45.
    pub slope_degrees: f32,
}

impl Default for AgentSize {
    fn default() -> AgentSize {
        AgentSize { radius: 0.4, height: 1.8, climb: 0.5, slope_degrees: 45.0 }
    }
}

/// A setting that is not a number, or is out of its range.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the {name} is from {} to {}, not {value}", range.start(), range.end())]
pub struct InvalidSetting {
    name: &'static str,
    range: RangeInclusive<f32>,
    value: f32,
}

impl InvalidSetting {
    pub(crate) fn check(
        name: &'static str,
        value: f32,
        range: RangeInclusive<f32>,
    ) -> Result<(), InvalidSetting> {
        if range.contains(&value) { Ok(()) } else { Err(InvalidSetting { name, range, value }) }
    }
}

impl AgentSize {
    /// An agent with no width, for polygons that already keep clear of walls and obstacles that
    /// should carve exactly their own shape.
    pub fn point() -> AgentSize {
        AgentSize { radius: 0.0, ..AgentSize::default() }
    }

    pub(crate) fn check(&self) -> Result<(), InvalidSetting> {
        InvalidSetting::check("agent's radius", self.radius, 0.0..=50.0)?;
        InvalidSetting::check("agent's height", self.height, 0.05..=100.0)?;
        InvalidSetting::check("agent's climb", self.climb, 0.0..=self.height)?;
        InvalidSetting::check("agent's slope", self.slope_degrees, 0.0..=85.0)
    }

    /// The least upward part of a walkable surface's unit normal. A ramp that was built at exactly
    /// the steepest slope is walkable, however it was rounded.
    pub(crate) fn least_normal_y(&self) -> f32 {
        libm::cosf(self.slope_degrees.to_radians()) - 1e-4
    }
}
