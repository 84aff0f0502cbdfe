//! The sprites and sounds that the arcade's rules name.

use serde::Deserialize;
use v4_core::content::{ContentError, Document, Files, Findings, Version};
use v4_core::{Key, Name};
use v4_present::{Atlas, Color, SoundBank, Sprite};

use super::scenery::Scenery;
use crate::rules::{Attack, EnemyKind, SpriteRef, packs, weapons};
use crate::{Rules, Stage};

const ATLAS: &str = "arcade/art/sprites.json";
pub(super) const FIGURES: usize = 4;

/// The colours that stand for one material in a figure's art: deep shadow, shadow, its own, and highlight.
type Ramp = [Option<Color>; 4];

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Figure {
    /// The shades of its clothes.
    #[serde(default)]
    pub cloth: Ramp,
    /// The shades of its hair.
    #[serde(default)]
    pub hair: Ramp,
    /// The shades of its skin.
    #[serde(default)]
    pub skin: Ramp,
}

/// Which colours of the heroes' art are dyed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Recoloring {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// One entry for each of the heroes' figures.
    pub figures: [Figure; FIGURES],
}

pub(super) const POSES: [&str; 13] = [
    "stand",
    "stand-up",
    "stand-rise",
    "stand-dip",
    "run",
    "run-rise",
    "run-dip",
    "jump",
    "prone",
    "climb",
    "slide",
    "down",
    "life",
];

pub(super) fn sprite_name(figure: usize, pose: &str) -> String {
    format!("hero{}.{pose}", figure + 1)
}

/// The sprites that the code draws by name.
fn needed_sprites() -> impl Iterator<Item = String> {
    let poses = (0..FIGURES).flat_map(|figure| POSES.map(|pose| sprite_name(figure, pose)));
    poses.chain(
        ["flash", "spark", "ricochet", "blast", "blast-big", "dust", "barrier", "warning"]
            .map(String::from),
    )
}

/// The arcade's sprites and sounds. Views share one.
#[derive(Debug)]
pub struct Art {
    atlas: Atlas,
    pub(super) recoloring: Recoloring,
    pub(super) sounds: SoundBank,
}

impl Art {
    /// Reads the art and the sounds, checks that every sprite which the rules name is there, and
    /// reports every fault at once.
    pub fn load(files: &Files) -> Result<Art, Findings> {
        let (packs, armory) = (packs::load(files)?.packs, files.document(weapons::FILE)?);
        let (mut atlas, mut found) = (Atlas::default(), Findings::default());
        for path in
            [ATLAS].into_iter().chain(packs.iter().filter_map(|(pack, _)| pack.art.as_deref()))
        {
            found.take(atlas.add(files, path));
        }
        let recoloring =
            found.take(files.document("arcade/art/dyes.json").and_then(|file| file.read()));
        let sounds = found.take(SoundBank::load(files, "arcade/sounds.json"));
        let (Some(recoloring), Some(sounds), 0) = (recoloring, sounds, found.iter().len()) else {
            return Err(found);
        };
        let art = Art { atlas, recoloring, sounds };
        let mut check = Check { art: &art, file: &armory, found: &mut found };
        let weapons::File { weapons, pickups, .. } = armory.read()?;
        for (name, weapon) in weapons.iter() {
            check.sprites(&format!("weapons.{name}.sprite"), &weapon.sprite);
        }
        for (name, pickup) in pickups.iter() {
            check.sprites(&format!("pickups.{name}.sprite"), &pickup.sprite);
        }
        for (pack, file) in &packs {
            check.file = file;
            for (name, bullet) in pack.bullets.iter() {
                check.sprites(&format!("bullets.{name}.sprite"), [&bullet.sprite]);
            }
            pack.enemies
                .iter()
                .for_each(|(name, kind)| check.enemy(&format!("enemies.{name}"), kind));
        }
        for name in needed_sprites().filter(|name| art.sprite(&**name).is_none()) {
            found.push(ContentError::new(ATLAS, format!("the game needs the sprite `{name}`")));
        }
        found.or(art)
    }

    /// Reads the pictures of a stage, and reports a fault in them or else every warning.
    pub fn check_stage(&self, stage: &Stage, rules: &Rules) -> Result<(), Findings> {
        let mut found = Findings::default();
        Scenery::load(stage, rules, &self.sounds)?
            .warnings
            .into_iter()
            .for_each(|warning| found.push(warning));
        found.or(())
    }

    pub(super) fn sprite(&self, name: impl Into<Key<SpriteRef>>) -> Option<&Sprite> {
        self.atlas.sprites().get(name.into().cast())
    }
}

/// The check of what one file of rules asks of the art.
struct Check<'a> {
    art: &'a Art,
    file: &'a Document,
    found: &'a mut Findings,
}

impl Check<'_> {
    fn sprites<'n>(&mut self, path: &str, names: impl IntoIterator<Item = &'n Name<SpriteRef>>) {
        for name in names {
            let sprite = self.art.atlas.sprites().find(name.as_str());
            self.found.take(sprite.map_err(|cause| self.file.error(path, cause)));
        }
    }

    fn enemy(&mut self, path: &str, kind: &EnemyKind) {
        self.sprites(&format!("{path}.look"), kind.look.sprites());
        self.attacks(path, &kind.attacks);
        kind.last_gasp.iter().for_each(|attack| self.attack(&format!("{path}.last_gasp"), attack));
        for (index, phase) in kind.phases.iter().enumerate() {
            let path = format!("{path}.phases[{index}]");
            self.sprites(
                &format!("{path}.look"),
                phase.look.iter().flat_map(|look| look.sprites()),
            );
            self.attacks(&path, phase.attacks.as_deref().unwrap_or_default());
        }
    }

    fn attacks(&mut self, path: &str, attacks: &[Attack]) {
        for (index, attack) in attacks.iter().enumerate() {
            self.attack(&format!("{path}.attacks[{index}]"), attack);
        }
    }

    fn attack(&mut self, path: &str, attack: &Attack) {
        if let Some(Err(cause)) =
            attack.beam.as_ref().and_then(|beam| Some(beam.color.as_ref()?.parse::<Color>()))
        {
            self.found.push(self.file.error(&format!("{path}.beam.color"), cause));
        }
    }
}
