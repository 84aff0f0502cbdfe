use glam::Vec3;
use v4_core::{Space, Surroundings};

/// A world in full daylight, with nothing to block sight or sound.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenGround;

impl Surroundings for OpenGround {
    fn is_clear(&self, _: Vec3, _: Vec3) -> bool {
        true
    }
}

/// The host's world, for points of one space. It gives the world its points as that takes them.
pub(crate) struct WorldIn<'a, W> {
    pub world: &'a W,
    pub space: Space,
}

impl<W: Surroundings> WorldIn<'_, W> {
    #[inline]
    fn adapt<const N: usize>(&self, points: [Vec3; N]) -> [Vec3; N] {
        match self.world.space() {
            Some(own) if points.iter().any(|point| own.adopt(*point, self.space) != *point) => {
                points.map(|point| self.space.convert(point, own))
            }
            _ => points,
        }
    }
}

impl<W: Surroundings> Surroundings for WorldIn<'_, W> {
    #[inline]
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let [from, to] = self.adapt([from, to]);
        self.world.is_clear(from, to)
    }

    #[inline]
    fn light(&self, at: Vec3) -> f32 {
        self.world.light(self.adapt([at])[0])
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        let [from, to] = self.adapt([from, to]);
        self.world.way_round(from, to, limit)
    }
}
