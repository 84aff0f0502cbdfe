//! Boxes and directions. World units have y pointing up, and a tile is 50 of them.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Seconds, Ticks};

use crate::RATE;

/// World units to a tile.
pub(crate) const TILE: i32 = 50;
/// Half the part of the stage that is in play, in world units. Enemies wake and fire by it, so it is a
/// rule of the game, and a view must show at least this much.
pub(crate) const HALF_VIEW: Vec2 = Vec2::new(640.0, 360.0);

/// Nothing in play is further than this from the stage's corner on either axis, so that sums of
/// whole units cannot overflow.
pub(crate) const FARTHEST: f32 = 1e8;

/// A box of whole units. It holds `min` and stops short of `max`, so two that touch do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rect {
    pub min: IVec2,
    pub max: IVec2,
}

impl Rect {
    pub(crate) fn new(left: i32, bottom: i32, right: i32, top: i32) -> Rect {
        Rect { min: IVec2::new(left, bottom), max: IVec2::new(right, top) }
    }

    pub(crate) fn around(center: Vec2, half: Vec2) -> Rect {
        Rect { min: (center - half).floor().as_ivec2(), max: (center + half).ceil().as_ivec2() }
    }

    /// The box of `size` that stands on `feet`.
    pub(crate) fn standing(feet: IVec2, size: IVec2) -> Rect {
        let min = feet - IVec2::X * (size.x / 2);
        Rect { min, max: min + size }
    }

    /// The box around `points`, to the nearest unit.
    pub(crate) fn bounding(points: impl IntoIterator<Item = Vec2>) -> Rect {
        let (min, max) = points
            .into_iter()
            .fold((Vec2::MAX, Vec2::MIN), |(min, max), it| (min.min(it), max.max(it)));
        let whole =
            |point: Vec2| point.clamp(Vec2::splat(-1e8), Vec2::splat(1e8)).round().as_ivec2();
        Rect { min: whole(min), max: whole(max) }
    }

    /// A box that holds the line from `from` to `to`, with up to two units to spare.
    pub(crate) fn spanning(from: Vec2, to: Vec2) -> Rect {
        let whole =
            |point: Vec2| point.as_ivec2().clamp(IVec2::splat(-1 << 28), IVec2::splat(1 << 28));
        Rect { min: whole(from.min(to)) - 1, max: whole(from.max(to)) + 2 }
    }

    pub(crate) fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub(crate) fn center(self) -> Vec2 {
        (self.min + self.max).as_vec2() / 2.0
    }

    pub(crate) fn feet(self) -> IVec2 {
        IVec2::new(self.min.x.midpoint(self.max.x), self.min.y)
    }

    pub(crate) fn moved(self, by: IVec2) -> Rect {
        Rect { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn grown(self, by: i32) -> Rect {
        Rect { min: self.min - by, max: self.max + by }
    }

    /// All that it covers on its way `by`.
    pub(crate) fn swept(self, by: IVec2) -> Rect {
        Rect { min: self.min + by.min(IVec2::ZERO), max: self.max + by.max(IVec2::ZERO) }
    }

    pub(crate) fn clipped(self, to: Rect) -> Rect {
        Rect { min: self.min.max(to.min), max: self.max.min(to.max) }
    }

    pub(crate) fn overlaps(self, other: Rect) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub(crate) fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min.as_vec2()).all() && point.cmplt(self.max.as_vec2()).all()
    }

    /// From `point` to the nearest point of the box.
    pub(crate) fn distance(self, point: Vec2) -> f32 {
        point.max(self.min.as_vec2()).min(self.max.as_vec2()).distance(point)
    }

    /// How far along the line from `from` to `to`, from 0 to 1, it first meets the box.
    pub(crate) fn crossing(self, from: Vec2, to: Vec2) -> Option<f32> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            let (low, high) =
                (self.min[axis] as f32 - from[axis], self.max[axis] as f32 - from[axis]);
            let length = to[axis] - from[axis];
            if length != 0.0 {
                let (a, b) = (low / length, high / length);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if low > 0.0 || high <= 0.0 {
                return None;
            }
        }
        // Adding zero turns −0 into 0: which of the two `max` returns differs by machine.
        (enter <= leave).then_some(enter + 0.0)
    }
}

/// The unit vector at `degrees` anticlockwise from the right.
pub(crate) fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    // Rounded, so that right angles come out exact.
    Vec2::from([cos, sin].map(|part| ((part * 1e9).round() / 1e9) as f32 + 0.0))
}

/// The point of a circle that one turn `every` so often has reached after `age`.
pub(crate) fn cycle(age: Ticks, every: Seconds) -> Vec2 {
    let turn = RATE.ticks(every).0.max(1);
    heading(360.0 * (age.0 % turn) as f32 / turn as f32)
}

/// The turn of each of `count` projectiles that are `degrees` apart from first to last. A whole
/// turn makes an even ring, with the first straight ahead.
pub(crate) fn fan(count: u8, degrees: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |at| match f32::from(at) {
        _ if count == 1 => Vec2::X,
        at if degrees >= 360.0 => heading(360.0 * at / f32::from(count)),
        at => heading(degrees * (at / f32::from(count - 1) - 0.5)),
    })
}

/// The unit vector `way`, turned toward `goal` by up to `degrees`.
pub(crate) fn steered(way: Vec2, goal: Vec2, degrees: f32) -> Vec2 {
    let (goal, most) = (goal.normalize_or(way), heading(degrees.min(180.0)));
    let side = if way.perp_dot(goal) < 0.0 { -1.0 } else { 1.0 };
    if way.dot(goal) >= most.x { goal } else { most.with_y(most.y * side).rotate(way) }
}

/// The angle of `direction` in degrees, from −180 to 180.
pub(crate) fn degrees(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x).to_degrees()
}

/// `value` kept from `low` to `high`, or midway between them where they cross.
pub(crate) fn between(value: f32, low: f32, high: f32) -> f32 {
    if low <= high { value.clamp(low, high) } else { low.midpoint(high) }
}

/// A hero whose feet are this far under the stage has fallen out of it.
pub(crate) const ABYSS: i32 = -3 * TILE;
