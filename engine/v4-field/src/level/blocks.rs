//! The triangles that a level's tiles stand for.

use glam::{IVec2, Vec2, Vec3};
use v4_navigation::{Ground as Footing, Triangle};

use super::{Ground, Level, Role};
use crate::{STOREY, Square, at_height};

/// The thickness of a floor, in metres.
pub(crate) const SLAB: f32 = 0.2;
/// Heights above the floor, in metres: of cover, a railing, a window's sill, and the top of an opening.
pub(crate) const COVER: f32 = 1.1;
pub(crate) const RAIL: f32 = 1.0;
pub(crate) const SILL: f32 = 0.95;
pub(crate) const LINTEL: f32 = 2.3;

/// A box over one square, between two heights above its floor.
#[derive(Clone, Copy, PartialEq)]
enum Block {
    Floor,
    Solid(f32, f32),
    /// It reaches up to a floor, which would be unwalkable too if this were.
    Bearing(f32),
    Fence,
}

impl Level {
    /// Each block is narrower than its squares by `inset` metres on every side.
    pub(super) fn triangles(&self, inset: f32) -> Vec<(Triangle, Role)> {
        let mut triangles = Vec::new();
        let mut add = |low: Vec3, high: Vec3, ground, role| {
            triangles.extend(
                Triangle::box_between(low, high).map(|face| (Triangle { ground, ..face }, role)),
            );
        };
        for layer in 0..3 {
            for (first, last, block) in self.rectangles(|square| self.blocks(square)[layer]) {
                let (bottom, top, ground, role) = match block {
                    Block::Floor => (-SLAB, 0.0, Footing::default(), Role::Solid),
                    Block::Solid(bottom, top) => (bottom, top, Footing::Unwalkable, Role::Solid),
                    Block::Bearing(bottom) => {
                        (bottom, STOREY - SLAB, Footing::default(), Role::Solid)
                    }
                    Block::Fence => (0.0, STOREY - SLAB, Footing::Unwalkable, Role::Fence),
                };
                let half = Vec2::splat(0.5 - inset);
                add(
                    first.center() + at_height(-half, bottom),
                    last.center() + at_height(half, top),
                    ground,
                    role,
                );
            }
        }
        for square in self.squares() {
            for side in self.rails(square).map(|side| side.as_vec2()) {
                let (one, other) =
                    (side * 0.5 + side.perp() * 0.5, side * 0.44 - side.perp() * 0.5);
                add(
                    square.center() + at_height(one, 0.0),
                    square.center() + at_height(other, RAIL),
                    Footing::Unwalkable,
                    Role::Fence,
                );
            }
        }
        triangles.extend(
            self.squares().flat_map(|square| self.ramp(square)).map(|face| (face, Role::Solid)),
        );
        triangles
    }

    /// What is at the foot of a square, in its middle, and at its top.
    fn blocks(&self, square: Square) -> [Option<Block>; 3] {
        let up_from = |bottom| match self.ground(square.above()) {
            above if above.is_open_air() => Block::Solid(bottom, STOREY),
            above if above.is_walkable() || above.is_barrier() => Block::Bearing(bottom),
            _ => Block::Solid(bottom, STOREY - SLAB),
        };
        let (lintel, roof) = (up_from(LINTEL), Block::Solid(STOREY - SLAB, STOREY));
        let roof = self.has_roof(square).then_some(roof);
        match self.ground(square) {
            Ground::Wall => [Some(up_from(-SLAB)), None, None],
            Ground::Door | Ground::Panel => [Some(Block::Floor), None, Some(lintel)],
            Ground::Window => [Some(Block::Solid(-SLAB, SILL)), Some(Block::Fence), Some(lintel)],
            Ground::Cover => [Some(Block::Solid(-SLAB, COVER)), None, roof],
            Ground::Floor | Ground::Ladder => [Some(Block::Floor), None, roof],
            _ => [None, self.is_bottomless(square).then_some(Block::Fence), roof],
        }
    }

    /// Whether one who stepped into a square would end up in water or over a drop.
    fn is_bottomless(&self, square: Square) -> bool {
        match self.ground(square) {
            Ground::Water | Ground::Drop => true,
            ground => {
                ground.is_open_air()
                    && square.below().is_some_and(|below| self.is_bottomless(below))
            }
        }
    }

    /// Covers the squares that have a value with rectangles, each of one value, by their corner squares.
    pub(crate) fn rectangles<T: Copy + PartialEq>(
        &self,
        value: impl Fn(Square) -> Option<T>,
    ) -> Vec<(Square, Square, T)> {
        let mut left = Vec::from_iter(self.squares().map(value));
        let mut rectangles = Vec::new();
        for (index, first) in self.squares().enumerate() {
            let Some(own) = left[index] else { continue };
            let is_alike = |x, y| {
                self.index(first.beside(IVec2::new(x, y))).is_some_and(|at| left[at] == Some(own))
            };
            let width = (0..).take_while(|x| is_alike(*x, 0)).count() as i32;
            let depth = (0..).take_while(|y| (0..width).all(|x| is_alike(x, *y))).count() as i32;
            for y in 0..depth {
                left[index + (y * self.size.x) as usize..][..width as usize].fill(None);
            }
            rectangles.push((first, first.beside(IVec2::new(width, depth) - 1), own));
        }
        rectangles
    }

    /// Stairs are walked as a slope.
    fn ramp(&self, square: Square) -> Vec<Triangle> {
        let Some(flight) = self.flight(square) else { return Vec::new() };
        let [low, high] = flight.heights();
        let placed = |corner: Vec3| {
            let is_high = Vec2::new(corner.x, corner.z).dot(flight.up.as_vec2()) > 0.0;
            let top = if is_high { high } else { low };
            square.center() + corner.with_y(if corner.y > 0.0 { top } else { -SLAB })
        };
        let unit = Triangle::box_between(Vec3::splat(-0.5), Vec3::splat(0.5));
        unit.map(|face| face.corners.map(placed).into()).into()
    }
}
