//! A hero's sprites in an operator's colours.

use serde::Deserialize;
use v4_core::content::Version;
use v4_present::{Color, Livery, Sprite};

use super::heroes::{POSES, sprite_name};
use crate::Rules;

pub(crate) const FIGURES: usize = 4;
/// Shadows lean to blue and highlights to cream, as they do in the art.
const SHADOW: Color = Color::hex(0x1c1030);
const LIGHT: Color = Color::hex(0xfff8e0);

/// The colours that stand for one material in a figure's art: deep shadow, shadow, its own, and highlight.
type Ramp = [Option<Color>; 4];

#[derive(Clone, Debug, Deserialize)]
struct Figure {
    #[serde(default)]
    cloth: Ramp,
    #[serde(default)]
    hair: Ramp,
    #[serde(default)]
    skin: Ramp,
}

/// Which colours of the heroes' art are dyed.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Dyes {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    figures: [Figure; FIGURES],
}

/// A sprite for each of [`POSES`].
#[derive(Clone, Debug)]
pub(super) struct Costume(Vec<Option<Sprite>>);

impl Costume {
    pub(super) fn new(rules: &Rules, livery: Livery) -> Costume {
        let number = usize::from(livery.figure.saturating_sub(1)) % FIGURES;
        let Figure { cloth, hair, skin } = &rules.dyes.figures[number];
        let shades = |own: Color| {
            [own.mixed(SHADOW, 0.68), own.mixed(SHADOW, 0.34), own, own.mixed(LIGHT, 0.45)]
        };
        let ramps = [(cloth, livery.cloth), (hair, livery.hair), (skin, livery.skin)];
        let swaps: Vec<_> =
            ramps.into_iter().flat_map(|(ramp, own)| ramp.iter().zip(shades(own))).collect();
        let dye =
            |color| swaps.iter().find(|(from, _)| **from == Some(color)).map_or(color, |it| it.1);
        Costume(
            POSES
                .map(|pose| Some(rules.sprite(&*sprite_name(number, pose))?.recolored(dye)))
                .into(),
        )
    }

    pub(super) fn pose(&self, pose: &str) -> Option<&Sprite> {
        self.0.get(POSES.iter().position(|it| *it == pose)?)?.as_ref()
    }
}
