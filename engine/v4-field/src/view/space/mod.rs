//! A mission in three dimensions: the level as meshes, animated figures, and a camera among them.

mod architecture;
mod camera;
mod carbine;
mod cast;
mod facades;
mod figure;
mod landscape;
mod matching;
mod model_mesh;
mod particles;
mod plants;
mod props;
mod set;
mod skies;
mod surroundings;
mod wardrobe;

pub(super) use self::camera::Lens;
pub use self::camera::{CameraHint, CameraRig};
pub use self::cast::Acting;
pub(super) use self::cast::Cast;
pub(super) use self::set::Set;
pub(super) use self::skies::Weather;
pub use self::wardrobe::{Extra, Stance};
pub(super) use self::wardrobe::{ExtraPoses, Wardrobe};

use glam::{Mat4, Vec2, Vec3};

use crate::at_height;

/// All that the 3D view of one mission keeps.
#[derive(Debug)]
pub(super) struct SpaceView {
    pub set: Set,
    pub lens: Lens,
    pub cast: Cast,
}

/// The transform of something that stands at a place, with its own +Z along `facing`.
pub fn standing_at(feet: Vec3, facing: Vec2, size: f32) -> Mat4 {
    let axes = [at_height(-facing.perp(), 0.0), Vec3::Y, at_height(facing, 0.0)];
    let [x, y, z] = axes.map(|axis| (axis * size).extend(0.0));
    Mat4::from_cols(x, y, z, feet.extend(1.0))
}
