use glam::{IVec3, Vec3};

use crate::Color;

/// The sky, the sun and the fog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    /// The colour straight up.
    pub zenith: Color,
    /// The colour at the horizon, which is also that of the fog.
    pub horizon: Color,
    /// The unit vector toward the sun or the moon.
    pub sun_direction: Vec3,
    /// What the sun adds to whatever is not in its shadow.
    pub sun: Color,
    /// What colours are multiplied by where the [`LightMap`] has no light.
    pub dark: Color,
    /// What colours are multiplied by where it has full light.
    pub bright: Color,
    /// The distance at which about half of a colour is fog, in metres.
    pub fog_distance: f32,
    /// What stands on the horizon.
    pub skyline: Skyline,
}

/// The silhouette on a [`Sky`]'s horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what it names")]
pub enum Skyline {
    Hills,
    City,
}

/// How much light there is in each box of a level. The first box has a corner at the origin.
#[derive(Clone, Debug, PartialEq)]
pub struct LightMap {
    pub(crate) counts: IVec3,
    pub(crate) box_size: Vec3,
    pub(crate) boxes: Vec<[u8; 4]>,
}

impl LightMap {
    /// A map of so many boxes along X, Y and Z. `sample` gives the light in a box, and how open it is
    /// (0 inside a wall), each from 0 to 1.
    pub fn from_fn(counts: IVec3, box_size: Vec3, sample: impl Fn(IVec3) -> [f32; 2]) -> LightMap {
        let counts = counts.max(IVec3::ONE);
        let place = |index: i32| {
            IVec3::new(index % counts.x, index / counts.x / counts.z, index / counts.x % counts.z)
        };
        let bytes = |index| {
            let [light, openness] = sample(place(index)).map(|share| (share * 255.0).round() as u8);
            [light, openness, u8::MAX, 0]
        };
        LightMap { counts, box_size, boxes: (0..counts.element_product()).map(bytes).collect() }
    }

    /// This map under a fog of war. `clearness` has a byte for each box of one layer, from 0 (nearly black) to 255.
    #[must_use]
    pub fn fogged(&self, clearness: &[u8]) -> LightMap {
        let mut map = self.clone();
        map.boxes.iter_mut().zip(clearness.iter().cycle()).for_each(|(own, clear)| own[2] = *clear);
        map
    }

    /// How many boxes there are along X, Y and Z.
    pub fn counts(&self) -> IVec3 {
        self.counts
    }

    /// The size of one box, in metres.
    pub fn box_size(&self) -> Vec3 {
        self.box_size
    }

    /// Each box's light, openness and clearness of fog, from 0 to 255, and a spare byte: along X, then along Z, then upward.
    pub fn boxes(&self) -> &[[u8; 4]] {
        &self.boxes
    }
}
