//! What one pair of eyes and ears can make out.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Seconds;

use crate::cone::{Bearing, bounded};
use crate::hearing::SoundPath;
use crate::surroundings::WorldIn;
use crate::{Cone, Point, Space, Surroundings};

/// At arm's length, detection takes this share of the time that it takes at the limit of sight.
const POINT_BLANK_TIME_SCALE: f32 = 0.25;
const ENFORCER_TIME_SCALE: f32 = 0.5;
const PERIPHERY_TIME_SCALE: f32 = 2.0;

/// An observer's sight and hearing. A file may leave out any key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// A further multiplier on that distance through a wall. The default is 0.5.
    pub muffling: f32,
    /// The same through a floor, for gunfire too. The default is 0.
    pub floor_muffling: f32,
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
            floor_muffling: 0.0,
        }
    }
}

/// Where an eye is, and how it is turned.
pub(crate) struct Gaze {
    pub eye: Vec3,
    pub facing: Vec3,
    /// At right angles to that. It is zero where the field of view is round, and does not need it.
    up: Vec3,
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
    pub fn see<P: Point>(
        &self,
        eye: P,
        facing: P,
        at: P,
        world: &impl Surroundings,
    ) -> Result<Glimpse, Unseen> {
        let world = &WorldIn { world, space: P::SPACE };
        let (gaze, at) = (self.gaze(eye.in_space(), facing.in_space(), P::SPACE), at.in_space());
        let glimpse = self.glimpse(&gaze, at, || world.light(at))?;
        if world.is_clear(gaze.eye, at) { Ok(glimpse) } else { Err(Unseen::Hidden) }
    }

    /// Whether an ear hears a sound that carries `loudness` metres in the open.
    pub fn hear<P: Point>(
        &self,
        ear: P,
        from: P,
        loudness: f32,
        world: &impl Surroundings,
    ) -> bool {
        self.sound_path([ear, from].map(P::in_space), P::SPACE, loudness).trace(world).is_some()
    }

    /// The name of a figure that is no amount, if there is one. It could not be saved.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        let figures = [
            ("night_sight", self.night_sight),
            ("detection", self.detection.0),
            ("hearing", self.hearing),
            ("muffling", self.muffling),
            ("floor_muffling", self.floor_muffling),
        ];
        figures
            .into_iter()
            .find(|(_, figure)| !(0.0..=f32::MAX).contains(figure))
            .map(|(name, _)| name)
    }

    /// The path of a sound that carries `loudness` metres in the open.
    pub(crate) fn sound_path(
        &self,
        [ear, source]: [Vec3; 2],
        space: Space,
        loudness: f32,
    ) -> SoundPath {
        let (through_walls, through_floors) = (self.muffling, self.floor_muffling);
        SoundPath {
            ear,
            source,
            space,
            reach: loudness * self.hearing,
            through_walls,
            through_floors,
        }
    }

    #[inline]
    pub(crate) fn gaze(&self, eye: Vec3, facing: Vec3, space: Space) -> Gaze {
        let level_up = || space.up().reject_from_normalized(facing).try_normalize();
        let up = if self.is_round() {
            Vec3::ZERO
        } else {
            level_up().unwrap_or_else(|| facing.any_orthonormal_vector())
        };
        Gaze { eye, facing, up }
    }

    /// Whether neither cone has a height of its own.
    #[inline]
    pub(crate) fn is_round(&self) -> bool {
        self.focus.vertical_degrees().or(self.periphery.vertical_degrees()).is_none()
    }

    /// How long sight takes to raise suspicion from none to full. It grows in a straight line from
    /// a quarter of [`detection`](Self::detection) up close to all of it at `range`.
    #[inline]
    fn detection_time(&self, distance: f32, range: f32, is_enforcer: bool) -> Seconds {
        let share = if distance < range { distance.max(0.0) / range } else { 1.0 };
        let keenness = if is_enforcer { ENFORCER_TIME_SCALE } else { 1.0 };
        Seconds(
            self.detection.0
                * (POINT_BLANK_TIME_SCALE + (1.0 - POINT_BLANK_TIME_SCALE) * share)
                * keenness,
        )
    }

    #[inline]
    pub(crate) fn time_to_detect(&self, glimpse: Glimpse, is_enforcer: bool) -> Seconds {
        let Seconds(time) = self.detection_time(glimpse.distance, glimpse.range, is_enforcer);
        Seconds(time * [1.0, PERIPHERY_TIME_SCALE][usize::from(glimpse.is_peripheral)])
    }

    #[inline]
    pub(crate) fn reach(&self) -> f32 {
        self.focus.range.max(self.periphery.range)
    }

    /// All of [`see`](Self::see) but the ray.
    #[inline]
    pub(crate) fn glimpse(
        &self,
        gaze: &Gaze,
        at: Vec3,
        light: impl FnOnce() -> f32,
    ) -> Result<Glimpse, Unseen> {
        let bearing = Bearing::of(at - gaze.eye, gaze.facing, gaze.up);
        let squared = bearing.squared;
        // Below zero for a cone that it is not in.
        let range_of = |cone: Cone| if cone.spans(bearing) { cone.range } else { -1.0 };
        let (focus, periphery) = (range_of(self.focus), range_of(self.periphery));
        let range = if focus > periphery { focus } else { periphery };
        if range < 0.0 {
            return Err(Unseen::OutOfView);
        }
        let distance = squared.sqrt();
        if squared > range * range {
            return Err(Unseen::TooFar { distance, range });
        }
        let light = light();
        let range = range * self.share_of_range(light);
        if squared > range * range {
            return Err(Unseen::TooDark { distance, range });
        }
        Ok(self.glimpse_in_view(gaze, at, light))
    }

    /// Of a point that is known to be in view.
    #[inline]
    pub(crate) fn glimpse_in_view(&self, gaze: &Gaze, at: Vec3, light: f32) -> Glimpse {
        let (bearing, share) =
            (Bearing::of(at - gaze.eye, gaze.facing, gaze.up), self.share_of_range(light));
        let focus = self.focus.range * share;
        Glimpse {
            distance: bearing.squared.sqrt(),
            range: self.reach() * share,
            is_peripheral: !(self.focus.spans(bearing) & (bearing.squared <= focus * focus)),
        }
    }

    #[inline]
    fn share_of_range(&self, light: f32) -> f32 {
        1.0 - (1.0 - bounded(light, 1.0)) * (1.0 - bounded(self.night_sight, 1.0))
    }
}
