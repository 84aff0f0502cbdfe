use glam::Vec3;

use crate::Space;

/// The host's world, as ray casts and light levels. A closure that says whether the way between two
/// points is clear implements it.
pub trait Surroundings {
    /// Whether nothing blocks sight between two points. A sound that is blocked is muffled.
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool;

    /// The light level at a point, from 0 in the dark to 1 in daylight.
    fn light(&self, _at: Vec3) -> f32 {
        1.0
    }

    /// The length of the shortest way round whatever is between two points, in metres, for sound to
    /// travel. `None` if there is no way of at most `limit` metres, or this world knows none.
    fn way_round(&self, _from: Vec3, _to: Vec3, _limit: f32) -> Option<f32> {
        None
    }

    /// The space in which this world takes its points. With `None`, it gets them as you gave them.
    fn space(&self) -> Option<Space> {
        None
    }
}

impl<F: Fn(Vec3, Vec3) -> bool> Surroundings for F {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self(from, to)
    }
}
