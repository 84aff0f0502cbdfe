//! A level's water and cliffs, and the borders between its grounds.

use glam::{IVec2, Vec2, Vec3};
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface};

use super::architecture::Builder;
use super::props::{self, darker};
use crate::level::SIDES;
use crate::view::ground::noise;
use crate::{Ground, Square, at_height};

/// How far below the ground water lies, and the sea at the foot of a drop, in metres.
pub(super) const WATERLINE: f32 = -0.45;
pub(super) const ABYSS: f32 = -7.0;
pub(super) const EARTH: Paint = Paint::new(Color::hex(0x807060), Surface::Stones);
pub(super) const ROCK: Color = Color::hex(0x8c8490);

impl Builder<'_> {
    pub(super) fn landscape(&mut self) {
        for (first, last, color) in self.level.rectangles(|square| self.water(square)) {
            let low = first.center() + Vec3::new(-0.5, ABYSS, -0.5);
            let high = last.center() + Vec3::new(0.5, WATERLINE, 0.5);
            self.mesh.cuboid(low, high, Paint::new(color, Surface::Water));
        }
        for square in self.level.cells().map(Square::from) {
            SIDES.into_iter().for_each(|side| self.fill_corner(square, side));
            if matches!(self.level.ground(square), Ground::Water | Ground::Drop) {
                self.banks(square);
            }
        }
    }

    fn water(&self, square: Square) -> Option<Color> {
        self.tile(square).filter(|tile| tile.is == Ground::Water).map(|tile| tile.color)
    }

    /// Where the border between two grounds runs like a stair, fills the corner of a step, so that it slants.
    /// The corner is the one between `side` and the next side round.
    fn fill_corner(&mut self, square: Square, side: IVec2) {
        let paint = |offset: IVec2| self.floor_paint(square.beside(offset));
        let (own, next) = (paint(IVec2::ZERO), side.perp());
        let Some(other) = paint(side).filter(|other| paint(next) == Some(*other)) else { return };
        let is_like = |offset: IVec2| {
            let near = square.beside(offset);
            paint(offset) == own && self.level.ground(near) == self.level.ground(square)
        };
        let is_a_step = (1..=3).any(|far| is_like(side - next * far) || is_like(next - side * far));
        let is_sunken = matches!(self.level.ground(square), Ground::Water | Ground::Drop);
        // Of two floors, only one spreads over the other. Rooms, quays and bridges keep their corners.
        let rank = |paint: Paint| (paint.surface as u8, paint.color.r, paint.color.g);
        let spreads = own.map_or(is_sunken, |own| rank(other) < rank(own));
        let is_built = other.surface == Surface::Planks
            || (is_sunken && other.surface != Surface::Grass)
            || own.is_some_and(|own| own.surface == Surface::Planks)
            || self.tile(square).is_some_and(|tile| tile.paint.is_some());
        if !is_a_step || !spreads || is_built {
            return;
        }
        let lift = if is_sunken { 0.0 } else { 0.004 };
        let [one, corner, other_end] = [side - next, side + next, next - side]
            .map(|way| square.center() + at_height(way.as_vec2() / 2.0, lift));
        self.mesh.face(&[other_end, corner, one], other);
        if is_sunken {
            self.mesh.face(&[one, one.with_y(ABYSS), other_end.with_y(ABYSS), other_end], EARTH);
        }
    }

    /// Paving has a kerb where it ends, and a grassy cliff has boulders. One square of water is a fountain.
    fn banks(&mut self, square: Square) {
        let shores = SIDES.map(|side| self.floor_paint(square.beside(side)).map(|it| it.surface));
        if let Some(color) = self.water(square).filter(|_| shores.iter().all(Option::is_some)) {
            return self.place(&props::fountain(color), square, Vec2::Y);
        }
        for (side, shore) in SIDES.into_iter().zip(shores) {
            let (mut bank, chance) = (Mesh::default(), noise(square.cell * 5 + side));
            match shore {
                Some(Surface::Stones | Surface::Checks) => bank.cuboid(
                    Vec3::new(-0.5, -0.1, 0.25),
                    Vec3::new(0.5, 0.2, 0.5),
                    Paint::new(ROCK, Surface::Stones),
                ),
                Some(Surface::Grass) if self.water(square).is_none() => {
                    let color = darker(ROCK, 0.15 + 0.15 * chance);
                    bank.ball(Vec3::new(0.2 * chance, 0.0, 0.2), 0.4 + 0.12 * chance, color);
                }
                _ => continue,
            }
            self.place(&bank, square, side.as_vec2());
        }
    }
}
