//! Places, speeds and facings, and the body that heroes and runners share.

use glam::Vec2;
use v4_core::InvalidState;

use crate::geometry::FARTHEST;
use crate::movement::Body;

pub(super) fn check_place(place: Vec2, field: &str) -> Result<(), InvalidState> {
    let is_near = place.abs().cmple(Vec2::splat(FARTHEST)).all();
    InvalidState::unless(is_near, field, "is too far from the stage")
}

/// For a velocity, a stride or a direction. None is longer than from one farthest place to another.
pub(super) fn check_way(way: Vec2, field: &str) -> Result<(), InvalidState> {
    let is_short = way.abs().cmple(Vec2::splat(2.0 * FARTHEST)).all();
    InvalidState::unless(is_short, field, "is longer than anything moves")
}

pub(super) fn check_facing(facing: i32, field: &str) -> Result<(), InvalidState> {
    InvalidState::unless(matches!(facing, -1 | 1), field, "is not 1 or −1")
}

impl Body {
    pub(super) fn check(&self) -> Result<(), InvalidState> {
        check_place(self.feet.as_vec2(), "feet")?;
        check_place(Vec2::Y * self.last_level as f32, "last_level")?;
        check_way(self.velocity, "velocity")?;
        check_facing(self.facing, "facing")?;
        InvalidState::unless(
            self.carry.abs().cmple(Vec2::ONE).all(),
            "carry",
            "is not a part of a unit",
        )?;
        InvalidState::unless((-1..=1).contains(&self.push_off), "push_off", "is not −1, 0 or 1")?;
        let has_weight =
            100_i16.checked_sub(self.around.lightness).is_some_and(|percent| percent >= 0);
        InvalidState::unless(
            has_weight,
            "around.lightness",
            "leaves no weight that a zone can give",
        )
    }
}
