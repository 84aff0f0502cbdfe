//! Water, cliffs, and the country or the sea around a level.

use glam::{IVec2, Mat4, Vec2, Vec3};
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface};

use super::architecture::Builder;
use super::props::{self, darker};
use super::{plants, standing_at};
use crate::level::SIDES;
use crate::view::ground::noise;
use crate::{Ground, Square, at_height};

/// How far below the ground water lies, and the sea at the foot of a drop, in metres.
const WATERLINE: f32 = -0.45;
pub(super) const ABYSS: f32 = -7.0;
/// How far the land or the sea goes on beyond the level, in metres.
const HORIZON: f32 = 900.0;
/// Trees and rocks stand about so many metres apart, from so near the level to so far from it.
const SPACING: i32 = 6;
const WILDS: std::ops::Range<f32> = 3.0..42.0;
pub(super) const EARTH: Paint = Paint::new(Color::hex(0x807060), Surface::Stones);
const ROCK: Color = Color::hex(0x8c8490);
const FOREST: Color = Color::hex(0x28583c);

/// What lies beyond a square at the level's edge.
#[derive(Clone, Copy, PartialEq)]
enum Beyond {
    Land(Paint),
    Water(Color),
    Drop,
}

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
        self.surroundings();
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

    /// Roads, rivers, seas and cliffs that reach the edge go on. Beyond anything else is grass.
    fn surroundings(&mut self) {
        let (level, size) = (self.level, self.level.size());
        let edge = Vec::from_iter(level.cells().filter(|cell| level.is_at_the_edge(*cell)));
        let mut floors = edge.iter().filter_map(|cell| self.floor_paint((*cell).into()));
        let grass = floors.find(|floor| floor.surface == Surface::Grass);
        let grass = grass.unwrap_or(Paint::new(Color::hex(0x4c6444), Surface::Grass));
        let own = |cell: IVec2| match self.tile(cell.into()) {
            Some(tile) if tile.is == Ground::Drop => Beyond::Drop,
            Some(tile) if tile.is == Ground::Water => Beyond::Water(tile.color),
            Some(tile) if tile.is == Ground::Floor && !tile.stands() => {
                let inward = cell.min(size - 2).max(IVec2::ONE);
                let floors = [cell, inward].map(|cell| self.floor_paint(cell.into()));
                let road = floors.into_iter().flatten().find(|it| it.surface != Surface::Stripes);
                Beyond::Land(road.unwrap_or(grass))
            }
            _ => Beyond::Land(grass),
        };
        // A level that is mostly ringed by cliffs is an island.
        let cliffs = edge.iter().filter(|cell| own(**cell) == Beyond::Drop).count();
        let own = |cell| if 2 * cliffs > edge.len() { Beyond::Drop } else { own(cell) };
        let strips = level.rectangles(|square| {
            (square.storey == 0 && level.is_at_the_edge(square.cell)).then(|| own(square.cell))
        });
        let wilds = wilds(size, |cell| match own(cell) {
            Beyond::Land(paint) if paint == grass => Some(Beyond::Land(paint)),
            beyond => Some(beyond).filter(|it| *it == Beyond::Drop),
        });
        self.mesh.append(&wilds, Mat4::IDENTITY);

        let (low, high) = (Vec2::splat(-HORIZON), size.as_vec2() + HORIZON);
        for (first, last, beyond) in strips {
            let from = Vec2::select(first.cell.cmpeq(IVec2::ZERO), low, first.cell.as_vec2());
            let to = Vec2::select(last.cell.cmpeq(size - 1), high, last.cell.as_vec2() + 1.0);
            // Each lies just under the level's own squares.
            let (top, paint, sides) = match beyond {
                Beyond::Land(paint) => (-0.01, paint, EARTH),
                Beyond::Water(color) => {
                    let water = Paint::new(color, Surface::Water);
                    (WATERLINE - 0.01, water, water)
                }
                Beyond::Drop => continue,
            };
            self.mesh.cuboid_with(at_height(from, ABYSS), at_height(to, top), |normal| {
                Some(if normal.y > 0.0 { paint } else { sides })
            });
        }
        let drop = level.cells().filter_map(|cell| self.tile(cell.into()));
        if let Some(color) = drop.filter(|it| it.is == Ground::Drop).map(|it| it.color).next() {
            let sea = Paint::new(color.mixed(Color::hex(0x3070b0), 0.75), Surface::Water);
            self.mesh.cuboid(at_height(low, ABYSS - 1.0), at_height(high, ABYSS + 0.1), sea);
        }
    }
}

/// Trees on the land around a level of that size, and stacks of rock in the sea below its cliffs.
/// `beyond` is asked about the nearest cell of the level.
fn wilds(size: IVec2, beyond: impl Fn(IVec2) -> Option<Beyond>) -> Mesh {
    let (mut mesh, margin) = (Mesh::default(), WILDS.end as i32);
    let steps = |length: i32| (-margin..length + margin).step_by(SPACING as usize);
    for plot in steps(size.y).flat_map(|y| steps(size.x).map(move |x| IVec2::new(x, y))) {
        let chance = |salt: i32| noise(plot * 13 + salt);
        let at = plot.as_vec2() + Vec2::new(chance(0), chance(1)) * 0.45 * SPACING as f32;
        let nearest = at.clamp(Vec2::ZERO, size.as_vec2() - 0.01);
        let far = at.distance(nearest);
        if !WILDS.contains(&far) {
            continue;
        }
        match beyond(nearest.as_ivec2()) {
            Some(Beyond::Land(_)) if chance(2) > -0.2 => {
                let place = standing_at(at_height(at, 0.0), Vec2::Y, 1.0 + far / 30.0);
                mesh.append(&plants::tree(FOREST, plot), place);
            }
            Some(Beyond::Drop) if chance(2) > 0.8 && far > 10.0 => {
                let (radius, height) = (2.2 + chance(3), 0.75 * -ABYSS + 3.0 * chance(4));
                let profile = [[1.5, 0.0], [1.1, 0.3], [0.95, 0.8], [0.7, 1.0]]
                    .map(|[out, up]| [radius * out, height * up]);
                let foot = at_height(at, ABYSS);
                mesh.lathe(foot, 6, &profile, ROCK);
                let top = foot + Vec3::Y * height;
                mesh.lathe(
                    top,
                    6,
                    &[[0.72 * radius, -0.1], [0.5 * radius, 0.2]],
                    Color::hex(0x587050),
                );
                mesh.append(&plants::tree(FOREST, plot), standing_at(top, Vec2::Y, 0.8));
            }
            _ => {}
        }
    }
    mesh
}
