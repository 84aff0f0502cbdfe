//! A level's tiles as one mesh.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface};

use super::landscape::{ABYSS, EARTH};
use super::props::{self, TRIM, darker};
use super::{facades, plants, standing_at};
use crate::level::{LINTEL, SIDES, SILL, SLAB};
use crate::view::ground::noise;
use crate::view::level_art::{Art, LevelArt, Tile};
use crate::{Ground, Level, STOREY, Square};

/// The fewest squares in a hedge.
const HEDGE: i32 = 8;
const STEPS_TO_A_SQUARE: u8 = 3;
const CEILING: Paint = Paint::new(Color::hex(0xc8c0b8), Surface::Ceiling);
const JAMB: Paint = Paint::new(TRIM, Surface::Planks);

pub(super) struct Builder<'a> {
    pub level: &'a Level,
    art: &'a LevelArt,
    pub mesh: Mesh,
}

impl Tile {
    fn surface_paint(&self) -> Paint {
        let surface = match self.art {
            Art::Checks => Surface::Checks,
            Art::Planks | Art::Cabin => Surface::Planks,
            Art::Stones | Art::House => Surface::Stones,
            Art::Grass => Surface::Grass,
            Art::Carpet => Surface::Carpet,
            Art::Stripes => Surface::Stripes,
            Art::Waves => Surface::Water,
            Art::Bush => Surface::Leaves,
            _ => Surface::Plain,
        };
        Paint::new(self.color, surface)
    }
}

pub(super) fn build(level: &Level, art: &LevelArt) -> Mesh {
    let mut builder = Builder { level, art, mesh: Mesh::default() };
    builder.floors();
    for square in level.squares() {
        if let Some(tile) = art.tile(level, square) {
            builder.square(square, tile);
        }
    }
    for stop in level.cast().iter().flat_map(|part| &part.stops).filter(|stop| stop.seated) {
        builder.place(&props::chair(), stop.at, stop.faces.map_or(Vec2::Y, |faces| faces.way()));
    }
    builder.landscape();
    builder.surroundings();
    builder.mesh
}

impl Builder<'_> {
    pub(super) fn tile(&self, square: Square) -> Option<&Tile> {
        self.art.tile(self.level, square)
    }

    /// Whether a square is a solid block from floor to ceiling.
    fn is_block(&self, square: Square) -> bool {
        self.tile(square).is_some_and(|tile| tile.is == Ground::Wall && !self.is_tree(square))
    }

    /// A wall of bushes is a hedge where it is a long line, and otherwise trees.
    fn is_tree(&self, square: Square) -> bool {
        let is_green = |offset: IVec2| {
            self.tile(square.beside(offset))
                .is_some_and(|tile| (tile.is, tile.art) == (Ground::Wall, Art::Bush))
        };
        let goes_on =
            |offset| is_green(offset) || self.level.ground(square.beside(offset)).is_barrier();
        let run = |way: IVec2| (1..HEDGE).take_while(|far| goes_on(way * *far)).count() as i32;
        let is_in_a_hedge =
            [IVec2::X, IVec2::Y].into_iter().any(|way| run(way) + 1 + run(-way) >= HEDGE);
        is_green(IVec2::ZERO) && !is_in_a_hedge
    }

    /// What the floor of a square looks like. Under a thing, it is that of the floor nearby.
    pub(super) fn floor_paint(&self, square: Square) -> Option<Paint> {
        let tile = self.tile(square)?;
        if self.is_block(square)
            || tile.is.is_open_air()
            || matches!(tile.is, Ground::Water | Ground::Drop | Ground::Window)
        {
            return None;
        } else if tile.is == Ground::Floor && !tile.stands() {
            return Some(tile.surface_paint());
        }
        let near = (1..5).flat_map(|far| SIDES.map(|way| square.beside(way * far)));
        let mut floors = near
            .filter_map(|near| self.tile(near))
            .filter(|near| near.is == Ground::Floor && !near.stands());
        // A plant beside a road grows from the grass.
        let grass = floors.clone().take(3).find(|it| tile.art == Art::Bush && it.art == Art::Grass);
        Some(grass.or_else(|| floors.next()).unwrap_or(tile).surface_paint())
    }

    fn floors(&mut self) {
        let corners = |first: Square, last: Square, [bottom, top]: [f32; 2]| {
            (
                first.center() + Vec3::new(-0.5, bottom, -0.5),
                last.center() + Vec3::new(0.5, top, 0.5),
            )
        };
        for (first, last, floor) in self.level.rectangles(|square| self.floor_paint(square)) {
            let (low, high) =
                corners(first, last, [if first.storey == 0 { ABYSS } else { -SLAB }, 0.0]);
            let side = if first.storey == 0 { EARTH } else { TRIM.into() };
            self.mesh.cuboid_with(low, high, |normal| {
                Some([CEILING, side, floor][(normal.y + 1.0) as usize])
            });
        }
        for (first, last, ()) in
            self.level.rectangles(|square| self.level.has_roof(square).then_some(()))
        {
            let (low, high) = corners(first, last, [STOREY - SLAB, STOREY]);
            self.mesh.cuboid_with(low, high, |normal| {
                Some(if normal.y < 0.0 {
                    CEILING
                } else {
                    Paint::new(EARTH.color, Surface::Planks)
                })
            });
        }
    }

    /// A block over a square. Each side is painted as the room that it faces asks.
    fn block(&mut self, square: Square, tile: &Tile, [bottom, top]: [f32; 2]) {
        let own = match tile.is {
            Ground::Wall => tile.surface_paint(),
            _ => {
                let mut near = (1..4)
                    .flat_map(|far| SIDES.map(|side| self.tile(square.beside(side * far))))
                    .flatten();
                near.find(|near| near.is == Ground::Wall).unwrap_or(tile).surface_paint()
            }
        };
        let paint = |normal: Vec3| {
            let next = square.beside(normal.xz().as_ivec2());
            match normal.y {
                0.0 if self.is_block(next) => None,
                0.0 => Some(
                    self.room_paint(next).map_or(own, |color| Paint::new(color, Surface::Plaster)),
                ),
                ..0.0 => Some(CEILING),
                _ if own.surface == Surface::Leaves => Some(own),
                _ => Some(own.color.mixed(TRIM, 0.3).into()),
            }
        };
        let mut block = Mesh::default();
        block.cuboid_with(Vec3::new(-0.5, bottom, -0.5), Vec3::new(0.5, top, 0.5), paint);
        self.place(&block, square, Vec2::Y);
    }

    /// The colour of the walls around a square. A thing or a stair has that of the room it is in.
    fn room_paint(&self, square: Square) -> Option<Color> {
        let tile = self.tile(square).filter(|tile| {
            !tile.is.is_opaque() && !matches!(tile.is, Ground::Window | Ground::Air)
        })?;
        if tile.is == Ground::Floor && !tile.stands() {
            return tile.paint;
        }
        let is_inside = |near: &&Tile| !near.is.is_opaque() && near.is != Ground::Window;
        let along = |way: IVec2| {
            (1..6).map_while(move |far| self.tile(square.beside(way * far)).filter(is_inside))
        };
        tile.paint.or_else(|| {
            SIDES.into_iter().flat_map(along).find(|near| near.is == Ground::Floor)?.paint
        })
    }

    pub(super) fn place(&mut self, prop: &Mesh, square: Square, facing: Vec2) {
        self.mesh.append(prop, standing_at(square.center(), facing, 1.0));
    }

    fn square(&mut self, square: Square, tile: &Tile) {
        let (level, bottom) = (self.level, if square.storey == 0 { ABYSS } else { -SLAB });
        let top = if level.ground(square.above()).is_open_air() { STOREY } else { STOREY - SLAB };
        match tile.is {
            Ground::Wall if self.is_tree(square) => {
                // Off the middle of its square, so that a wood is not in rows.
                let off = Vec3::new(noise(square.cell * 3), 0.0, noise(square.cell * 5)) * 0.27;
                let place = standing_at(square.center() + off, Vec2::Y, 1.0);
                self.mesh.append(&plants::tree(tile.color, square.cell), place);
            }
            Ground::Wall if matches!(tile.art, Art::House | Art::Cabin) => {
                self.block(square, tile, [bottom, top]);
                self.facade(square, tile);
            }
            Ground::Wall => self.block(square, tile, [bottom, top]),
            Ground::Door | Ground::Panel => self.opening(square, tile, [0.0, top]),
            Ground::Window => {
                self.block(square, tile, [bottom, SILL]);
                self.opening(square, tile, [SILL, top]);
            }
            Ground::Stairs => self.stairs(square, tile),
            Ground::Ladder => {
                let up = level.top_of_ladder(square).map_or(IVec2::Y, |top| top.cell - square.cell);
                self.place(&props::ladder(), square, up.as_vec2());
            }
            Ground::Floor if tile.art == Art::Bush => {
                let is_wild =
                    self.floor_paint(square).is_some_and(|it| it.surface == Surface::Grass);
                self.place(&plants::tall_grass(tile.color, square.cell), square, Vec2::Y);
                if !is_wild {
                    self.place(&plants::bed(), square, Vec2::Y);
                }
            }
            Ground::Cover | Ground::Floor if tile.stands() || tile.is == Ground::Cover => {
                self.place(&props::thing(tile.art, tile.color, square.cell), square, Vec2::Y)
            }
            _ => {}
        }
        let is_behind_cover = |side: &IVec2| {
            tile.is == Ground::Well && level.ground(square.beside(*side)) == Ground::Cover
        };
        for side in level.rails(square).chain(SIDES.into_iter().filter(is_behind_cover)) {
            let is_open = |way| level.ground(square.beside(way)) == Ground::Air;
            let ends = [side.perp(), -side.perp()].map(is_open);
            self.place(&props::railing(ends), square, side.as_vec2());
        }
        for (salt, side) in
            (0..).zip(SIDES).filter(|_| tile.paint.is_some() && tile.is == Ground::Floor)
        {
            let is_bare =
                (-1..=1).all(|along| self.is_block(square.beside(side + side.perp() * along)));
            let is_its_turn = (square.cell.dot(side.perp().abs()) % 3) == 0;
            if is_bare
                && is_its_turn
                && noise(square.cell * 4 + salt + i32::from(square.storey)) > 0.0
            {
                self.place(&props::picture(square.cell + salt), square, side.as_vec2());
            }
        }
    }

    /// The wall over a door, a panel or a window, and its frame.
    fn opening(&mut self, square: Square, tile: &Tile, [bottom, top]: [f32; 2]) {
        self.block(square, tile, [LINTEL, top]);
        let is_open = |side| {
            !self.level.ground(square.beside(side)).is_opaque()
                && self.level.ground(square.beside(side)) != Ground::Window
        };
        let across = if is_open(IVec2::X) || is_open(IVec2::NEG_X) { Vec2::X } else { Vec2::Y };
        let mut frame = Mesh::default();
        frame.cuboid(
            Vec3::new(-0.61, LINTEL - 0.06, -0.54),
            Vec3::new(0.61, LINTEL + 0.1, 0.54),
            TRIM,
        );
        for side in [-1.0, 1.0] {
            if self.level.ground(square.beside((across.perp() * -side).as_ivec2())) != tile.is {
                frame.cuboid(
                    Vec3::new(0.495 * side, bottom, -0.53),
                    Vec3::new(0.6 * side, LINTEL + 0.09, 0.53),
                    JAMB,
                );
            }
        }
        if tile.is == Ground::Window {
            frame.cuboid(
                Vec3::new(-0.5, SILL - 0.08, -0.56),
                Vec3::new(0.5, SILL + 0.01, 0.56),
                TRIM,
            );
        }
        self.place(&frame, square, across);
    }

    fn stairs(&mut self, square: Square, tile: &Tile) {
        let Some(flight) = self.level.flight(square) else { return };
        let ([low, high], mut steps) = (flight.heights(), Mesh::default());
        for step in 0..STEPS_TO_A_SQUARE {
            let [from, to] =
                [step, step + 1].map(|edge| f32::from(edge) / f32::from(STEPS_TO_A_SQUARE));
            let tread = low + (high - low) * from.midpoint(to);
            let paint = |normal: Vec3| {
                Some(Paint::from(if normal.y > 0.0 { tile.color } else { darker(tile.color, 0.3) }))
            };
            steps.cuboid_with(
                Vec3::new(-0.5, 0.0, from - 0.5),
                Vec3::new(0.5, tread, to - 0.5),
                paint,
            );
            // A pale nosing tells the steps apart from below.
            let nose = Vec3::new(0.5, tread - 0.02, from - 0.51);
            steps.beam(nose.with_x(-0.5), nose, 0.05, tile.color.mixed(Color::WHITE, 0.4));
        }
        self.place(&steps, square, flight.up.as_vec2());
    }

    /// Trims each side of a house's square that is in the open. Ladders keep their own stretch of wall.
    fn facade(&mut self, square: Square, tile: &Tile) {
        for side in SIDES {
            let ahead = self.level.ground(square.beside(side));
            if ahead == Ground::Wall {
                continue;
            }
            let is_inner = [side.perp(), -side.perp()].map(|way| self.is_block(square.beside(way)));
            let along = square.cell.dot(side.perp().abs());
            let has_a_ladder = (-1..=1).any(|off| {
                self.level.ground(square.beside(side + side.perp() * off)) == Ground::Ladder
            });
            let has_an_opening = is_inner == [true; 2] && along % 2 == 0 && !has_a_ladder;
            let mut trim = facades::cornice();
            if has_an_opening && square.storey == 0 && ahead == Ground::Floor && along % 3 == 0 {
                facades::door(&mut trim, tile.color);
            } else if has_an_opening {
                facades::window(&mut trim, tile.color);
            }
            self.place(&trim, square, side.as_vec2());
        }
    }
}
