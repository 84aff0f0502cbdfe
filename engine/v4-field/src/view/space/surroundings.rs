//! The country or the sea around a level.

use glam::{IVec2, Mat4, Vec2, Vec3};
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface};

use super::architecture::Builder;
use super::landscape::{ABYSS, EARTH, ROCK, WATERLINE};
use super::props::darker;
use super::{plants, standing_at};
use crate::level::SIDES;
use crate::view::ground::noise;
use crate::{Ground, Square, at_height};

/// How far the land or the sea goes on beyond the level, in metres.
const HORIZON: f32 = 900.0;
/// Trees and rocks stand about so many metres apart, from so near the level to so far from it.
const SPACING: i32 = 6;
const WILDS: std::ops::Range<f32> = 3.0..42.0;
const FOREST: Color = Color::hex(0x28583c);

/// What lies beyond a square at the level's edge.
#[derive(Clone, Copy, PartialEq)]
enum Beyond {
    Land(Paint),
    Water(Color),
    Drop,
}

impl Builder<'_> {
    /// Roads, rivers, seas and cliffs that reach the edge go on. Beyond anything else is grass.
    pub(super) fn surroundings(&mut self) {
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
        let mut wilds = wilds(size, |cell| match own(cell) {
            Beyond::Land(paint) if paint == grass => Some(Beyond::Land(paint)),
            beyond => Some(beyond).filter(|it| *it == Beyond::Drop),
        });
        for cell in edge.iter().copied().filter(|cell| matches!(own(*cell), Beyond::Land(_))) {
            for side in SIDES.into_iter().filter(|side| edge.contains(&(cell + *side))) {
                let ways = [side.perp(), -side.perp()].into_iter();
                let mut outward =
                    ways.filter(|way| level.tile(Square::from(cell + *way)).is_none());
                if let Some(way) = outward.next().filter(|_| own(cell + side) == Beyond::Drop) {
                    crags(&mut wilds, cell, side, way);
                }
            }
        }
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

/// Rocks along a coast that leaves the level at one `side` of a cell, and goes on along `way`.
fn crags(mesh: &mut Mesh, cell: IVec2, side: IVec2, way: IVec2) {
    for rock in (3..WILDS.end as i32).step_by(2).map(|far| cell + way * far) {
        let (radius, out) = (1.3 + 0.6 * noise(rock), 0.8 + 0.6 * noise(rock * 3));
        let at = rock.as_vec2() + 0.5 + side.as_vec2() * out;
        let profile =
            [[2.0, ABYSS], [1.3, 0.5 * ABYSS], [1.0, -0.2], [0.5, 0.3 + 0.3 * noise(rock * 5)]];
        let color = darker(ROCK, 0.15 + 0.15 * noise(rock * 7));
        mesh.lathe(at_height(at, 0.0), 6, &profile.map(|[wide, up]| [radius * wide, up]), color);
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
