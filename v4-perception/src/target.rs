//! Who is looked at.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Tag;

use crate::points::{MAX_POINTS, take_point};
use crate::{Point, Refusal, Space};

/// An entity that observers can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(alias = "StimuliSource")]
pub struct Target {
    pub(crate) position: Vec3,
    pub(crate) faction: Tag,
    pub(crate) disguise: Option<Tag>,
    /// Its other points, from its position, with Y up.
    #[serde(default)]
    pub(crate) points: Vec<Vec3>,
    /// That of its position; `None` while that is the same in every space.
    #[serde(default)]
    pub(crate) space: Option<Space>,
}

impl Target {
    /// A target at the origin, with no disguise.
    pub fn new(faction: Tag) -> Target {
        Target { position: Vec3::ZERO, faction, disguise: None, points: Vec::new(), space: None }
    }

    /// Sets the point that rays are cast to.
    #[must_use]
    pub fn at<P: Point>(mut self, position: P) -> Target {
        self.position = take_point(&mut self.space, position.in_space(), P::SPACE);
        self
    }

    /// Gives the target up to seven more points that rays are cast to, as offsets from its position.
    /// It is seen if any is, such as a head over a wall.
    #[must_use]
    pub fn with_points(self, offsets: impl IntoIterator<Item = impl Point>) -> Target {
        Target {
            points: offsets.into_iter().take(MAX_POINTS + 1).map(Point::y_up).collect(),
            ..self
        }
    }

    /// Sets the disguise that the target wears.
    #[must_use]
    pub fn disguised(self, disguise: Tag) -> Target {
        Target { disguise: Some(disguise), ..self }
    }

    /// The target's position, in metres.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    /// Its position, and then its other points.
    #[inline]
    pub(crate) fn points(&self, space: Space) -> impl Iterator<Item = Vec3> {
        let others = self
            .points
            .iter()
            .map(move |offset| self.position + Space::YUp.convert(*offset, space));
        [self.position].into_iter().chain(others)
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        match self.points.len() {
            _ if !self.points(Space::YUp).all(Vec3::is_finite) => Err(Refusal::NotANumber),
            0..=MAX_POINTS => Ok(()),
            _ => Err(Refusal::TooManyPoints),
        }
    }
}
