//! A field of view.

use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};

/// A field of view. In a file: `{ "range": 20, "degrees": 90 }`, and perhaps `"vertical_degrees": 60`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "WrittenCone", into = "WrittenCone")]
pub struct Cone {
    pub(crate) range: f32,
    degrees: f32,
    vertical_degrees: Option<f32>,
    /// The cosine of half the angle, times its own magnitude, so that no root is needed.
    edge: f32,
    /// The square of the sine of half the vertical angle.
    top_edge: f32,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct WrittenCone {
    /// How far it reaches, in metres.
    range: f32,
    /// How wide it is.
    degrees: f32,
    /// How tall it is. Without this, it is round.
    #[serde(default)]
    vertical_degrees: Option<f32>,
}

/// Where a point is as an eye has it.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    pub ahead: f32,
    /// The squares of how far it is, and of how far over or under the line of sight.
    pub squared: f32,
    pub above_squared: f32,
}

impl Cone {
    /// A round cone that reaches `range` metres and is `degrees` wide from edge to edge, up to 360.
    pub fn new(range: f32, degrees: f32) -> Cone {
        let degrees = bounded(degrees, 360.0);
        let cosine = libm::cosf(degrees.to_radians() / 2.0);
        let edge = if degrees == 360.0 { -2.0 } else { cosine * cosine.abs() };
        Cone {
            range: bounded(range, f32::MAX),
            degrees,
            vertical_degrees: None,
            edge,
            top_edge: 2.0,
        }
    }

    /// Makes it `degrees` high from edge to edge, up to 180, whatever its width. A guard with a low
    /// field of view misses someone on a ledge overhead.
    #[must_use]
    pub fn with_vertical(self, degrees: f32) -> Cone {
        let degrees = bounded(degrees, 180.0);
        let sine = libm::sinf(degrees.to_radians() / 2.0);
        Cone {
            vertical_degrees: Some(degrees),
            top_edge: if degrees == 180.0 { 2.0 } else { sine * sine },
            ..self
        }
    }

    /// How far the cone reaches, in metres.
    pub fn range(self) -> f32 {
        self.range
    }

    /// The cone's width from edge to edge, in degrees.
    pub fn degrees(self) -> f32 {
        self.degrees
    }

    /// The cone's height from edge to edge, in degrees; `None` if it is round.
    pub fn vertical_degrees(self) -> Option<f32> {
        self.vertical_degrees
    }

    /// A round cone that holds it.
    pub(crate) fn bound(self) -> RoundCone {
        let edge = match self.vertical_degrees {
            // The cosine of the angle to a corner is the product of the two cosines.
            Some(_) if self.edge > 0.0 => self.edge * (1.0 - self.top_edge).max(0.0) * 0.999,
            _ => self.edge,
        };
        RoundCone { range: self.range, edge }
    }

    /// Whether a point is within its angles, at any distance.
    #[inline]
    pub(crate) fn spans(self, Bearing { ahead, squared, above_squared }: Bearing) -> bool {
        let level = if self.vertical_degrees.is_some() { squared - above_squared } else { squared };
        (ahead * ahead.abs() >= self.edge * level) & (above_squared <= self.top_edge * squared)
    }
}

/// What the search for targets goes by.
#[derive(Clone, Copy)]
pub(crate) struct RoundCone {
    range: f32,
    edge: f32,
}

impl RoundCone {
    /// A bit for each of four points that it holds. Each lane rounds as [`Cone::spans`] does.
    #[inline(always)]
    pub(crate) fn holds(self, ahead: Vec4, squared: Vec4) -> u32 {
        ((ahead * ahead.abs()).cmpge(squared * self.edge)
            & squared.cmple(Vec4::splat(self.range * self.range)))
        .bitmask()
    }

    /// How far it reaches back and forth along one axis, on which the unit vector of its facing has
    /// the part `along`.
    #[inline]
    pub(crate) fn extent(self, along: f32) -> [f32; 2] {
        let cosine = self.edge.abs().sqrt().min(1.0).copysign(self.edge);
        let across = ((1.0 - along * along).max(0.0) * (1.0 - cosine * cosine)).sqrt();
        // A hundredth more, since roots near zero magnify rounding.
        [-along, along].map(|along| {
            (if along >= cosine { 1.0 } else { (along * cosine + across).max(0.0) } + 0.01)
                * self.range
        })
    }
}

impl Bearing {
    /// `up` is the eye's own, at right angles to `facing`.
    #[inline]
    pub(crate) fn of(offset: Vec3, facing: Vec3, up: Vec3) -> Bearing {
        let above = offset.dot(up);
        Bearing {
            ahead: offset.dot(facing),
            squared: offset.length_squared(),
            above_squared: above * above,
        }
    }
}

impl From<WrittenCone> for Cone {
    fn from(WrittenCone { range, degrees, vertical_degrees }: WrittenCone) -> Cone {
        vertical_degrees.into_iter().fold(Cone::new(range, degrees), Cone::with_vertical)
    }
}

impl From<Cone> for WrittenCone {
    fn from(Cone { range, degrees, vertical_degrees, .. }: Cone) -> WrittenCone {
        WrittenCone { range, degrees, vertical_degrees }
    }
}

/// From 0 to `most`, and 0 for a NaN.
pub(crate) fn bounded(value: f32, most: f32) -> f32 {
    if value > 0.0 { value.min(most) } else { 0.0 }
}
