use std::cell::OnceCell;

use v4_core::content::{Document, Findings};
use v4_host::view::Assets;
use v4_present::{Image, Livery, SoundBank};

use super::camera::{Camera, Framing};
use super::level_art::LevelArt;
use crate::Level;

/// All that a view of any genre needs to show one level.
#[derive(Debug)]
pub(super) struct Scenery {
    pub art: LevelArt,
    pub sounds: SoundBank,
    pub camera: Camera,
    /// The operator's colours, once the first seat has been dressed.
    pub livery: Option<Livery>,
    ground: OnceCell<Image>,
}

impl Scenery {
    pub(super) fn load(
        file: &Document,
        level: &Level,
        framing: Framing,
        assets: &Assets,
    ) -> Result<Scenery, Findings> {
        let sounds = SoundBank::load(assets.files(), "field/sounds.json")?;
        let art = LevelArt::read(file, level, &sounds)?;
        let camera = Camera::load(assets.files(), level.size(), art.scale, framing)?;
        Ok(Scenery { art, sounds, camera, livery: None, ground: OnceCell::new() })
    }

    /// It is painted when it is first shown.
    pub(super) fn ground(&self, level: &Level) -> &Image {
        self.ground.get_or_init(|| super::ground::paint(level, &self.art, self.camera.scale))
    }
}
