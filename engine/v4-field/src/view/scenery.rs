use std::cell::OnceCell;
use std::collections::BTreeMap;

use v4_animation::figure::Outfit;
use v4_core::content::{Document, Findings};
use v4_host::view::Assets;
use v4_present::{Image, Livery, SoundBank};

use super::camera::{Camera, Framing};
use super::level_art::LevelArt;
use super::space::SpaceView;
use crate::Level;

/// All that a view of any genre needs to show one level.
#[derive(Debug)]
pub(super) struct Scenery {
    pub art: LevelArt,
    pub sounds: SoundBank,
    pub camera: Camera,
    /// The operators' colours and figures, by the index of their seat.
    pub liveries: BTreeMap<usize, Livery>,
    pub figures: BTreeMap<usize, Outfit>,
    /// The figures whose arms and weapon they see in first person.
    pub arms: BTreeMap<usize, Outfit>,
    /// `None` while the mission is shown as a map.
    pub space: Option<SpaceView>,
    /// By storey.
    ground: OnceCell<Vec<Image>>,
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
        let (liveries, figures, ground) = (BTreeMap::new(), BTreeMap::new(), OnceCell::new());
        Ok(Scenery {
            art,
            sounds,
            camera,
            liveries,
            figures,
            arms: BTreeMap::new(),
            space: None,
            ground,
        })
    }

    /// Every storey is painted when the first is shown, so that no later frame has that to do.
    pub(super) fn ground(&self, level: &Level, storey: u8) -> &Image {
        let paint = |storey| super::ground::paint(level, &self.art, self.camera.scale, storey);
        &self.ground.get_or_init(|| (0..level.storeys()).map(paint).collect())[usize::from(storey)]
    }
}
