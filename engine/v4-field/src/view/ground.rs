//! A level's tiles as one image.

use glam::{IVec2, Vec2};

use v4_core::Rng;
use v4_present::{Color, Image};

use super::level_art::{Art, LevelArt, Tile};
use crate::{Ground, Level, Square};
use v4_present::palette::NIGHT;

/// How far a shadow falls, and how high a wall's face is, in cells.
const SHADOW: Vec2 = Vec2::new(0.22, 0.34);
const FACE: f32 = 0.38;
/// How far one wild tile strays into another.
const RAGGED: f32 = 0.3;

/// From −1 to 1, and the same each time for a point.
pub(super) fn noise(point: IVec2) -> f32 {
    Rng::new(((point.x as u64) << 32 ^ point.y as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        .between(-1.0..1.0)
}

/// Lighter above 0, and darker below.
fn shaded(color: Color, by: f32) -> Color {
    color.mixed(if by > 0.0 { Color::WHITE } else { NIGHT }, by.abs().min(1.0))
}

impl Tile {
    pub(super) fn stands(&self) -> bool {
        self.art >= Art::Bush || matches!(self.is, Ground::Door | Ground::Panel)
    }

    fn is_wild(&self) -> bool {
        matches!(self.art, Art::Plain | Art::Grass | Art::Waves)
            && !self.stands()
            && self.is != Ground::Wall
    }

    /// At a pixel of the level.
    fn surface(&self, pixel: IVec2, scale: i32) -> Color {
        let (cell, within, half) = (pixel / scale, pixel % scale, (scale / 2).max(1));
        let seam = |is_one: bool| if is_one { -0.16 } else { 0.0 };
        let course = pixel.y / half;
        let shifted = pixel.x + course % 2 * half;
        let by = match self.art {
            _ if matches!(self.is, Ground::Stairs | Ground::Ladder) => {
                0.15 - 0.5 * f32::from((pixel / (scale / 3).max(1)).dot(self.up.abs()) % 2 == 0)
            }
            Art::Checks => 0.05 - 0.13 * ((cell.x + cell.y) % 2) as f32,
            Art::Planks | Art::Cabin => {
                let along = pixel.x + (noise(IVec2::splat(course)) * 40.0) as i32 + 40;
                0.05 * noise(IVec2::new(along / (3 * scale), course))
                    + seam(pixel.y % half == 0 || along % (3 * scale) == 0)
            }
            Art::Stones | Art::House => {
                0.05 * noise(IVec2::new(shifted / scale, course))
                    + seam(pixel.y % half == 0 || shifted % scale == 0)
            }
            Art::Grass => {
                0.03 * noise(pixel / 7)
                    + 0.09 * noise(pixel / IVec2::new(1, 2)).round() * noise(pixel / 3).max(0.0)
            }
            Art::Carpet if (within - half).abs().element_sum() == half / 2 + 1 => 0.12,
            Art::Stripes => 0.1 - 0.6 * ((pixel.x + pixel.y) / half % 2) as f32,
            Art::Waves => {
                0.22 * f32::from(pixel.y % 4 == 0 && noise(IVec2::new(shifted / 5, pixel.y)) > 0.45)
            }
            _ => 0.0,
        };
        shaded(self.color, by + 0.015 * noise(pixel))
    }

    /// At a point from −1 to 1 across its cell, if it covers that.
    fn thing(&self, point: Vec2, pixel: IVec2) -> Option<Color> {
        let (round, square, lit) =
            (point.length(), point.abs().max_element(), -0.14 * (point.x + point.y));
        let by = match self.art {
            Art::Bush if round < 1.12 + 0.2 * noise(pixel / 2) => {
                lit + 0.2 * noise(pixel / 2) - 0.2 * round
            }
            Art::Crate if square > 0.8 => -0.5,
            Art::Crate => {
                0.5 * lit - 0.2 * f32::from(square > 0.6 || (point.x - point.y).abs() < 0.2)
            }
            Art::Table if round < 0.3 => -0.25,
            Art::Table | Art::Barrel if round < 0.75 => {
                lit - 0.2 * f32::from(self.art == Art::Barrel && round > 0.5)
            }
            Art::Table | Art::Barrel if round < 0.98 => -0.5,
            Art::Crystal if point.abs().element_sum() < 1.15 => {
                -0.3 * point.x.signum() - 0.15 * point.y.signum()
            }
            _ => return None,
        };
        Some(shaded(self.color, by))
    }
}

/// One storey. Where it has no floor, the storey below shows, and is darker.
pub(super) fn paint(level: &Level, art: &LevelArt, scale: i32, storey: u8) -> Image {
    let seen = |cell| {
        let mut squares = (0..=storey).rev().map(|storey| Square { cell, storey });
        squares.find(|square| !level.ground(*square).is_open_air()).unwrap_or(cell.into())
    };
    let tile_at = |cell| art.tile(level, seen(cell));
    let is_wall = |cell| {
        level.ground(seen(cell)) == Ground::Wall && tile_at(cell).is_none_or(|it| !it.stands())
    };
    let floor_beside = |cell: IVec2| {
        let near = (1..3).flat_map(|far| {
            [IVec2::NEG_X, IVec2::Y, IVec2::X, IVec2::NEG_Y].map(|way| cell + way * far)
        });
        near.filter_map(&tile_at).find(|it| it.is == Ground::Floor && !it.stands())
    };
    Image::from_fn(level.size() * scale, |pixel| {
        let (cell, point) = (pixel / scale, (pixel.as_vec2() + 0.5) / scale as f32);
        let Some(tile) = tile_at(cell) else { return NIGHT };
        let at = |offset: Vec2| (point + offset).floor().as_ivec2();
        if is_wall(cell) {
            let is_rim = [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y]
                .iter()
                .any(|way| !is_wall(at(*way / scale as f32)));
            let by = if is_wall(at(Vec2::Y * FACE)) { 0.25 * f32::from(is_rim) } else { -0.45 };
            return shaded(tile.surface(pixel, scale), by);
        } else if let Some(color) = tile.thing(point.fract() * 2.0 - 1.0, pixel) {
            return color;
        }
        let floor = if tile.stands() { floor_beside(cell).unwrap_or(tile) } else { tile };
        let ragged = tile_at(at(Vec2::new(noise(pixel / 3), noise(pixel / 3 + 99)) * RAGGED));
        let floor = ragged.filter(|it| it.is_wild() && floor.is_wild()).unwrap_or(floor);
        let (caster, is_low) = (at(-SHADOW), matches!(tile.is, Ground::Water | Ground::Drop));
        let is_shadowed = is_wall(caster)
            || level.ground(seen(at(-SHADOW / 2.0))) == Ground::Cover
                && tile_at(at(-SHADOW / 2.0)).is_some_and(|it| it.art == Art::Crate)
            || is_low && tile_at(caster).is_some_and(|it| it.is != tile.is && !it.is_wild());
        shaded(
            floor.surface(pixel, scale),
            -0.3 * f32::from(is_shadowed)
                - 0.4 * (1.0 - level.light(seen(cell)))
                - 0.3 * f32::from(seen(cell).storey < storey),
        )
    })
}
