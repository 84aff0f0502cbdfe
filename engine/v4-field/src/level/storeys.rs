//! What joins and parts the rooms of a level: doors, panels, stairs, ladders and railings.

use glam::{IVec2, Vec2, Vec3};
use serde::Serialize;

use super::blocks::LINTEL;
use super::{Ground, InvalidLevel, Level};
use crate::{STOREY, Square, at_height};

pub(crate) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// A flight of fewer squares would be too steep to walk.
const SHORTEST_FLIGHT: i32 = 4;

/// A door or a panel, as the box that it fills while it is shut.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Barrier {
    pub square: Square,
    pub is: Ground,
    pub low: Vec3,
    pub high: Vec3,
}

impl Barrier {
    /// The unit vector, east or south, through its thin side.
    pub(crate) fn across(&self) -> Vec2 {
        let size = self.high - self.low;
        if size.x < size.z { Vec2::X } else { Vec2::Y }
    }
}

/// One square of a flight of stairs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub up: IVec2,
    /// How many squares of the flight are below this one, and how many it has in all.
    pub below: i32,
    pub length: i32,
}

impl Flight {
    /// The heights above the storey's floor at the square's low edge and at its high edge.
    pub(crate) fn heights(self) -> [f32; 2] {
        [self.below, self.below + 1].map(|squares| STOREY * squares as f32 / self.length as f32)
    }
}

impl Level {
    pub(crate) fn tile_barriers(&self) -> Vec<Barrier> {
        let barrier = |square: Square| {
            let is = self.ground(square);
            let is_open = |side| !self.ground(square.beside(side)).is_opaque();
            let across = if is_open(IVec2::X) && is_open(IVec2::NEG_X) { Vec2::X } else { Vec2::Y };
            let thickness = if is == Ground::Door { 0.06 } else { 0.36 };
            let half = at_height(across.perp().abs() * 0.5 + across * thickness, 0.0);
            let (low, high) = (square.center() - half, square.center() + half + Vec3::Y * LINTEL);
            Barrier { square, is, low, high }
        };
        self.squares().filter(|square| self.ground(*square).is_barrier()).map(barrier).collect()
    }

    fn up(&self, square: Square, ground: Ground) -> Option<IVec2> {
        Some(self.tile(square).filter(|tile| tile.is == ground)?.up?.step())
    }

    pub(crate) fn flight(&self, square: Square) -> Option<Flight> {
        let up = self.up(square, Ground::Stairs)?;
        let run = |way: IVec2| {
            (1..)
                .take_while(|far| self.up(square.beside(way * *far), Ground::Stairs) == Some(up))
                .count() as i32
        };
        Some(Flight { up, below: run(-up), length: run(-up) + 1 + run(up) })
    }

    /// The square that a ladder on this one leads up to.
    pub fn top_of_ladder(&self, square: Square) -> Option<Square> {
        Some(square.above().beside(self.up(square, Ground::Ladder)?))
    }

    /// The square that a ladder or the last step of a flight leads up to.
    fn landing(&self, square: Square) -> Option<Square> {
        let last = self.flight(square).filter(|flight| flight.below + 1 == flight.length);
        last.map(|flight| square.above().beside(flight.up)).or_else(|| self.top_of_ladder(square))
    }

    /// The sides of a square that have a railing.
    pub(crate) fn rails(&self, square: Square) -> impl Iterator<Item = IVec2> {
        let way_up = square.below().and_then(|below| self.landing(below));
        SIDES.into_iter().filter(move |side| {
            let next = square.beside(*side);
            self.ground(square) == Ground::Well
                && self.ground(next).is_walkable()
                && way_up != Some(next)
        })
    }

    /// Whether a square has a ceiling of its own, which is not the floor of the one above.
    pub(crate) fn has_roof(&self, square: Square) -> bool {
        self.tile(square).is_some_and(|tile| tile.roofed)
            && self.ground(square.above()) == Ground::Air
    }

    /// Checks that every flight and ladder can be climbed.
    pub(crate) fn check_storeys(&self) -> Result<(), InvalidLevel> {
        for square in self.squares() {
            let ground = self.ground(square);
            let fault = |cause: String| {
                Err(InvalidLevel::new(
                    format!("{}[{}]", rows_key(square.storey), square.cell.y),
                    cause,
                ))
            };
            if ground.is_open_air() && square.storey == 0 {
                return fault(format!("{square} is on the ground, which cannot be air or a well"));
            } else if !matches!(ground, Ground::Stairs | Ground::Ladder) {
                continue;
            } else if self.up(square, ground).is_none_or(|up| !SIDES.contains(&up)) {
                return fault(format!(
                    "the tile at {square} needs an `up`: north, east, south or west"
                ));
            } else if self.flight(square).is_some_and(|flight| flight.length < SHORTEST_FLIGHT) {
                return fault(format!(
                    "the stairs at {square} are too steep: a flight is {SHORTEST_FLIGHT} squares or more"
                ));
            } else if !self.ground(square.above()).is_open_air() {
                return fault(format!(
                    "{} is over stairs or a ladder, so it must be air or a well",
                    square.above()
                ));
            } else if let Some(top) =
                self.landing(square).filter(|top| !self.ground(*top).is_walkable())
            {
                return fault(format!("{square} leads up to {top}, which is not floor"));
            }
        }
        Ok(())
    }
}

/// The key of a level's file that holds a storey's rows.
pub(crate) fn rows_key(storey: u8) -> String {
    storey.checked_sub(1).map_or("rows".into(), |upper| format!("storeys[{upper}]"))
}
