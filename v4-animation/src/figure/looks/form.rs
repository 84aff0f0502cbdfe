//! A surface lofted through level rings.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::weights::Binding;

/// Under 1, a ring is squarer than an ellipse.
const ROUNDNESS: f32 = 0.8;

/// A ring's height, half its width, half its depth, and how far ahead its middle is.
pub(super) type Ring = [i16; 4];

#[derive(Clone, Copy)]
pub(super) struct Form<'a> {
    pub binding: Binding,
    /// How far to the left its axis is.
    pub x: i16,
    /// The corners of each ring. The first is at the front, and the next is to the left.
    pub sides: u8,
    /// From the lowest up.
    pub rings: &'a [Ring],
}

impl Form<'_> {
    /// The heights of its lowest and highest rings.
    pub(super) fn ends(&self) -> [i16; 2] {
        [self.rings[0][0], self.rings[self.rings.len() - 1][0]]
    }

    /// `from`, the height of each ring between, and `to`.
    pub(super) fn heights(&self, from: i16, to: i16) -> Vec<f32> {
        let between = self.rings.iter().map(|ring| ring[0]).filter(|y| from < *y && *y < to);
        [from].into_iter().chain(between).chain([to]).map(f32::from).collect()
    }

    /// The point that is `grow` outside the surface at a height, so many sides round from the
    /// front.
    pub(super) fn point(&self, y: f32, round: f32, grow: f32) -> Vec3 {
        let above = self.rings.partition_point(|ring| f32::from(ring[0]) <= y);
        let above = above.clamp(1, self.rings.len() - 1);
        let [low, high] = [above - 1, above].map(|at| self.rings[at].map(f32::from));
        let share = (y - low[0]) / (high[0] - low[0]);
        let [width, depth, z] = [1, 2, 3].map(|at| low[at] + (high[at] - low[at]) * share);
        let side = round.floor();
        let way = self.corner(side).lerp(self.corner(side + 1.0), round - side);
        Vec3::new(f32::from(self.x) + way.x * (width + grow), y, z + way.y * (depth + grow))
    }

    /// The point that is `lift` ahead of the surface, on one of the two sides at the front.
    pub(super) fn front(&self, at: Vec2, lift: f32) -> Vec3 {
        let [middle, corner] = [0.0, 1.0].map(|round| self.point(at.y, round, 0.0));
        let share = (at.x - middle.x).abs() / (corner.x - middle.x);
        at.extend(middle.z + (corner.z - middle.z) * share + lift)
    }

    fn corner(&self, index: f32) -> Vec2 {
        let sides = f32::from(self.sides);
        let (sine, cosine) = libm::sincosf(index.rem_euclid(sides) / sides * TAU);
        Vec2::from([sine, cosine].map(|it| libm::powf(it.abs(), ROUNDNESS).copysign(it)))
    }
}
