use glam::Vec3;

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
