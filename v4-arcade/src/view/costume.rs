//! A hero's sprites in an operator's colours.

use v4_core::Seat;
use v4_present::{Color, Livery, Sprite};

use super::art::{Art, FIGURES, Figure, POSES, sprite_name};
use crate::MAX_PLAYERS;

/// Shadows lean to blue and highlights to cream, as they do in the art.
const SHADOW: Color = Color::hex(0x1c1030);
const LIGHT: Color = Color::hex(0xfff8e0);

/// A sprite for each of [`POSES`].
#[derive(Clone, Debug)]
struct Costume(Vec<Option<Sprite>>);

impl Costume {
    fn new(art: &Art, livery: Livery) -> Costume {
        let number = usize::from(livery.figure.saturating_sub(1)) % FIGURES;
        let Figure { cloth, hair, skin } = &art.recoloring.figures[number];
        let shades = |own: Color| {
            [own.mixed(SHADOW, 0.68), own.mixed(SHADOW, 0.34), own, own.mixed(LIGHT, 0.45)]
        };
        let ramps = [(cloth, livery.cloth), (hair, livery.hair), (skin, livery.skin)];
        let swaps: Vec<_> =
            ramps.into_iter().flat_map(|(ramp, own)| ramp.iter().zip(shades(own))).collect();
        let dye =
            |color| swaps.iter().find(|(from, _)| **from == Some(color)).map_or(color, |it| it.1);
        Costume(
            POSES.map(|pose| Some(art.sprite(&*sprite_name(number, pose))?.recolored(dye))).into(),
        )
    }

    fn pose(&self, pose: &str) -> Option<&Sprite> {
        self.0.get(POSES.iter().position(|it| *it == pose)?)?.as_ref()
    }
}

/// What each seat's hero wears.
#[derive(Debug, Default)]
pub(super) struct Costumes([Option<Costume>; MAX_PLAYERS as usize]);

impl Costumes {
    /// Returns the hero running.
    pub(super) fn dress(&mut self, art: &Art, seat: Seat, livery: Livery) -> Option<&Sprite> {
        self.0.get_mut(seat.index())?.insert(Costume::new(art, livery)).pose("run")
    }

    /// A hero that has not been dressed looks as the figure of its seat was drawn.
    pub(super) fn pose<'a>(&'a self, art: &'a Art, seat: Seat, pose: &str) -> Option<&'a Sprite> {
        match self.0.get(seat.index())? {
            Some(costume) => costume.pose(pose),
            None => art.sprite(&*sprite_name(seat.index() % FIGURES, pose)),
        }
    }
}
