use glam::Vec3;

use crate::InvalidSettings;
use crate::limits::{MAX_SPEED, RADII, WORLD_EDGE};

/// Why a call on a [`Crowd`](crate::Crowd) was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("the agent is not in the crowd")]
    UnknownAgent,
    #[error("the place is not in the crowd")]
    UnknownPlace,
    #[error("a position, a velocity or a loudness is infinite or NaN")]
    NotANumber,
    #[error("a position is more than {WORLD_EDGE} m from the origin")]
    TooFar,
    #[error("a radius is from {least} to {most} m, not {0}", least = RADII.start(), most = RADII.end())]
    Radius(f32),
    #[error("a speed is from 0 to {MAX_SPEED} m/s, not {0}")]
    Speed(f32),
    #[error("{0}")]
    Settings(InvalidSettings),
}

impl Refusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            Refusal::UnknownAgent => "unknown-agent",
            Refusal::UnknownPlace => "unknown-place",
            Refusal::NotANumber => "not-a-number",
            Refusal::TooFar => "too-far",
            Refusal::Radius(_) => "radius",
            Refusal::Speed(_) => "speed",
            Refusal::Settings(_) => "settings",
        }
    }
}

pub(crate) fn check_point(point: Vec3) -> Result<(), Refusal> {
    match point.is_finite() {
        false => Err(Refusal::NotANumber),
        true if point.abs().max_element() > WORLD_EDGE => Err(Refusal::TooFar),
        true => Ok(()),
    }
}
