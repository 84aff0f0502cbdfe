use glam::{Vec2, Vec3};

/// The host's world, as ray casts and light levels. A closure that says whether the way between two
/// points is clear implements it.
pub trait Surroundings {
    /// Whether nothing blocks sight between two points. A sound that is blocked is muffled.
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool;

    /// The light level at a point, from 0 in the dark to 1 in daylight.
    fn light(&self, _at: Vec3) -> f32 {
        1.0
    }
}

impl<F: Fn(Vec3, Vec3) -> bool> Surroundings for F {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self(from, to)
    }
}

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
