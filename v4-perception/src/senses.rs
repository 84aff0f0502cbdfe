//! What one pair of eyes and ears can make out.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Seconds;

use crate::Surroundings;

/// At arm's length, detection takes this share of the time that it takes at the limit of sight.
const POINT_BLANK_TIME_SCALE: f32 = 0.25;
const ENFORCER_TIME_SCALE: f32 = 0.5;
const PERIPHERY_TIME_SCALE: f32 = 2.0;

/// A field of view. In a file: `{ "range": 20, "degrees": 90 }`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "WrittenCone", into = "WrittenCone")]
pub struct Cone {
    range: f32,
    degrees: f32,
    /// The cosine of half the angle, times its own magnitude, so that no root is needed.
    edge: f32,
}

#[derive(Serialize, Deserialize)]
struct WrittenCone {
    range: f32,
    degrees: f32,
}

impl Cone {
    /// A cone that reaches `range` metres and is `degrees` wide from edge to edge, up to 360.
    pub fn new(range: f32, degrees: f32) -> Cone {
        let degrees = bounded(degrees, 360.0);
        let cosine = libm::cosf(degrees.to_radians() / 2.0);
        let edge = if degrees == 360.0 { -2.0 } else { cosine * cosine.abs() };
        Cone { range: bounded(range, f32::MAX), degrees, edge }
    }

    /// How far the cone reaches, in metres.
    pub fn range(self) -> f32 {
        self.range
    }

    /// The cone's angle from edge to edge, in degrees.
    pub fn degrees(self) -> f32 {
        self.degrees
    }

    /// How far it reaches along each axis, for an eye that faces along the unit vector `facing`.
    fn extent(self, facing: Vec3) -> Vec3 {
        let cosine = self.edge.abs().sqrt().min(1.0).copysign(self.edge);
        let sine = (1.0 - cosine * cosine).sqrt();
        let towards = |along: f32| {
            if along >= cosine {
                1.0
            } else {
                along * cosine + (1.0 - along * along).max(0.0).sqrt() * sine
            }
        };
        // A hundredth more, since roots near zero magnify rounding.
        (facing.map(towards).max(Vec3::ZERO) + 0.01) * self.range
    }

    #[inline]
    fn spans(self, ahead: f32, squared: f32) -> bool {
        ahead * ahead.abs() >= self.edge * squared
    }
}

impl From<WrittenCone> for Cone {
    fn from(WrittenCone { range, degrees }: WrittenCone) -> Cone {
        Cone::new(range, degrees)
    }
}

impl From<Cone> for WrittenCone {
    fn from(Cone { range, degrees, .. }: Cone) -> WrittenCone {
        WrittenCone { range, degrees }
    }
}

/// An observer's sight and hearing. A file may leave out any key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Senses {
    /// The central field of view. The default is 20 m and 90°.
    pub focus: Cone,
    /// The peripheral field of view, where detection takes twice as long. The default is 8 m and
    /// 180°.
    pub periphery: Cone,
    /// The share of the sight ranges that is left in full darkness. The default is 0.25.
    pub night_sight: f32,
    /// How long it takes to fully detect an enemy at the limit of sight. The default is 2 s.
    pub detection: Seconds,
    /// A multiplier on the distance at which sounds are heard; 0 is deaf. The default is 1.
    pub hearing: f32,
    /// A further multiplier on that distance when something is in the way. The default is 0.5.
    pub muffling: f32,
}

impl Default for Senses {
    fn default() -> Self {
        Senses {
            focus: Cone::new(20.0, 90.0),
            periphery: Cone::new(8.0, 180.0),
            night_sight: 0.25,
            detection: Seconds(2.0),
            hearing: 1.0,
            muffling: 0.5,
        }
    }
}

/// The result of a sight test that succeeded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glimpse {
    /// The distance from the eye to what is seen, in metres.
    pub distance: f32,
    /// The limit of sight in metres, in the light at the point that is seen.
    pub range: f32,
    /// Whether the point is seen only in peripheral vision.
    pub is_peripheral: bool,
}

/// Why something is not seen.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Unseen {
    #[error("{distance:.1} m away, and sight that way reaches {range:.1} m")]
    TooFar { distance: f32, range: f32 },
    #[error("outside the field of view")]
    OutOfView,
    #[error("{distance:.1} m away, and in that light sight reaches {range:.1} m")]
    TooDark { distance: f32, range: f32 },
    #[error("something is in the way")]
    Hidden,
}

impl Senses {
    /// Tests whether an eye that faces along the unit vector `facing` sees the point `at`.
    pub fn see(
        &self,
        eye: Vec3,
        facing: Vec3,
        at: Vec3,
        world: &impl Surroundings,
    ) -> Result<Glimpse, Unseen> {
        let glimpse = self.glimpse(eye, facing, at, world)?;
        if world.is_clear(eye, at) { Ok(glimpse) } else { Err(Unseen::Hidden) }
    }

    /// Whether an ear hears a sound that carries `loudness` metres in the open.
    pub fn hear(&self, ear: Vec3, from: Vec3, loudness: f32, world: &impl Surroundings) -> bool {
        self.hears_without_ray(ear, from, loudness).unwrap_or_else(|| world.is_clear(ear, from))
    }

    /// How long sight takes to raise suspicion from none to full. It grows in a straight line from
    /// a quarter of [`detection`](Self::detection) up close to all of it at `range`.
    fn detection_time(&self, distance: f32, range: f32, is_enforcer: bool) -> Seconds {
        let share = if distance < range { distance.max(0.0) / range } else { 1.0 };
        let keenness = if is_enforcer { ENFORCER_TIME_SCALE } else { 1.0 };
        Seconds(
            self.detection.0
                * (POINT_BLANK_TIME_SCALE + (1.0 - POINT_BLANK_TIME_SCALE) * share)
                * keenness,
        )
    }

    pub(crate) fn time_to_detect(&self, glimpse: Glimpse, is_enforcer: bool) -> Seconds {
        let Seconds(time) = self.detection_time(glimpse.distance, glimpse.range, is_enforcer);
        Seconds(if glimpse.is_peripheral { time * PERIPHERY_TIME_SCALE } else { time })
    }

    pub(crate) fn reach(&self) -> f32 {
        self.focus.range.max(self.periphery.range)
    }

    /// The least and the greatest corner of a box around all that it could see.
    pub(crate) fn bounds(&self, eye: Vec3, facing: Vec3) -> [Vec3; 2] {
        [-1.0, 1.0].map(|side| {
            eye + self.focus.extent(facing * side).max(self.periphery.extent(facing * side)) * side
        })
    }

    /// Whether it would be seen in daylight with nothing in the way. It has no branches, since it
    /// runs on every target nearby.
    #[inline]
    pub(crate) fn covers(&self, offset: Vec3, facing: Vec3) -> bool {
        let (ahead, squared) = (offset.dot(facing), offset.length_squared());
        let holds = |cone: Cone| cone.spans(ahead, squared) & (squared <= cone.range * cone.range);
        holds(self.focus) | holds(self.periphery)
    }

    /// All of [`see`](Self::see) but the ray.
    #[inline]
    pub(crate) fn glimpse(
        &self,
        eye: Vec3,
        facing: Vec3,
        at: Vec3,
        world: &impl Surroundings,
    ) -> Result<Glimpse, Unseen> {
        let (ahead, squared) = ((at - eye).dot(facing), (at - eye).length_squared());
        // Below zero for a cone that it is not in.
        let range_of = |cone: Cone| if cone.spans(ahead, squared) { cone.range } else { -1.0 };
        let (focus, periphery) = (range_of(self.focus), range_of(self.periphery));
        let range = if focus > periphery { focus } else { periphery };
        if range < 0.0 {
            return Err(Unseen::OutOfView);
        }
        let distance = squared.sqrt();
        if squared > range * range {
            return Err(Unseen::TooFar { distance, range });
        }
        let darkness = 1.0 - bounded(world.light(at), 1.0);
        let lit = |range: f32| range * (1.0 - darkness * (1.0 - bounded(self.night_sight, 1.0)));
        let holds = |range: f32| squared <= lit(range) * lit(range);
        if !holds(range) {
            return Err(Unseen::TooDark { distance, range: lit(range) });
        }
        Ok(Glimpse {
            distance,
            range: lit(self.reach()),
            is_peripheral: (focus < 0.0) | !holds(focus),
        })
    }

    /// `None` where it depends on whether something is in the way.
    pub(crate) fn hears_without_ray(&self, ear: Vec3, from: Vec3, loudness: f32) -> Option<bool> {
        let (distance, reach) = (ear.distance(from), loudness * self.hearing);
        let is_in_reach = reach > 0.0 && distance <= reach;
        (!is_in_reach || distance <= reach * self.muffling).then_some(is_in_reach)
    }
}

/// From 0 to `most`, and 0 for a NaN.
pub(crate) fn bounded(value: f32, most: f32) -> f32 {
    if value > 0.0 { value.min(most) } else { 0.0 }
}
