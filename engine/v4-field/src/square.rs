use std::fmt;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::Place;

/// The height from one floor to the next, in metres.
pub const STOREY: f32 = 3.0;
/// Feet that are less than this many metres under a floor count as on its storey.
const NEARLY_UP: f32 = 1.0;

/// One square metre of one storey. In a file it is `[x, y]` on the ground, or `[x, y, storey]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Square {
    /// The column from the west, and the row from the north.
    pub cell: IVec2,
    /// The storey, where the ground is 0.
    pub storey: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "[x, y] or [x, y, storey]")]
struct Written(i32, i32, #[serde(default)] u8);

impl Square {
    /// The square that feet at some place stand in.
    pub fn of(place: impl Place) -> Square {
        let feet = place.y_up();
        Square { cell: feet.xz().floor().as_ivec2(), storey: ((feet.y + NEARLY_UP) / STOREY) as u8 }
    }

    /// The middle of its floor, in metres.
    pub fn center(self) -> Vec3 {
        at_height(self.cell.as_vec2() + 0.5, f32::from(self.storey) * STOREY)
    }

    /// The square that is so many cells away on the same storey.
    #[must_use]
    pub fn beside(self, offset: IVec2) -> Square {
        Square { cell: self.cell + offset, ..self }
    }

    /// The same cell, one storey up.
    #[must_use]
    pub fn above(self) -> Square {
        Square { storey: self.storey.saturating_add(1), ..self }
    }

    /// The same cell, one storey down; `None` on the ground.
    pub fn below(self) -> Option<Square> {
        Some(Square { storey: self.storey.checked_sub(1)?, ..self })
    }

    /// The squares of a place's storey that have some part within `radius` metres of it, each with
    /// its distance.
    pub fn near(place: impl Place, radius: f32) -> impl Iterator<Item = (Square, f32)> {
        let feet = place.y_up();
        let storey = Square::of(feet).storey;
        cells_near(feet.xz(), radius)
            .map(move |(cell, nearest)| (Square { cell, storey }, nearest.distance(feet.xz())))
    }
}

/// A point on the ground plan, lifted to a height.
pub fn at_height(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

impl Place for Square {
    fn in_space(self) -> Vec3 {
        self.center()
    }
}

impl From<IVec2> for Square {
    fn from(cell: IVec2) -> Square {
        Square { cell, storey: 0 }
    }
}

impl From<Written> for Square {
    fn from(Written(x, y, storey): Written) -> Square {
        Square { cell: IVec2::new(x, y), storey }
    }
}

impl From<Square> for Written {
    fn from(square: Square) -> Written {
        Written(square.cell.x, square.cell.y, square.storey)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.storey {
            0 => self.cell.fmt(f),
            storey => write!(f, "[{}, {}, {storey}]", self.cell.x, self.cell.y),
        }
    }
}

pub(crate) fn around(cell: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| cell + IVec2::new(x, y)))
}

/// The cells of which some part is within `radius` of a point, each with its nearest point.
pub(crate) fn cells_near(point: Vec2, radius: f32) -> impl Iterator<Item = (IVec2, Vec2)> {
    around(point.floor().as_ivec2(), radius.ceil() as i32)
        .map(move |cell| (cell, point.clamp(cell.as_vec2(), cell.as_vec2() + 1.0)))
        .filter(move |(_, nearest)| nearest.distance(point) <= radius)
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Square => { "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 3 });
