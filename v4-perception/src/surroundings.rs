use glam::{Vec2, Vec3};
use v4_core::Surroundings;

/// A world in full daylight, with nothing to block sight or sound.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenGround;

impl Surroundings for OpenGround {
    fn is_clear(&self, _: Vec3, _: Vec3) -> bool {
        true
    }
}

/// A position or a direction, in 3D or in 2D, where z is 0. Any axis may be up.
pub trait Point {
    /// The point or direction as a 3D vector.
    fn in_space(self) -> Vec3;
}

impl Point for Vec3 {
    fn in_space(self) -> Vec3 {
        self
    }
}

impl Point for Vec2 {
    fn in_space(self) -> Vec3 {
        self.extend(0.0)
    }
}

impl Point for [f32; 3] {
    fn in_space(self) -> Vec3 {
        self.into()
    }
}

impl Point for [f32; 2] {
    fn in_space(self) -> Vec3 {
        Vec2::from(self).in_space()
    }
}
