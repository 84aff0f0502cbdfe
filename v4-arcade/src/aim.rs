use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A stick tilted less than this is at rest.
const DEAD_ZONE: f32 = 0.3;
/// tan 22.5°: where one of the eight ways gives way to the next.
const HALF_SECTOR: f32 = 0.414_213_57;
const WAYS: [[i8; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// One of eight directions: 0 is right, and they count anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim(u8);

impl Aim {
    /// The direction nearest to `stick`; `None` for a stick at rest.
    pub fn of(stick: Vec2) -> Option<Aim> {
        let tilt = stick.abs();
        let along = |own: f32, other: f32, sign: f32| {
            if own > other * HALF_SECTOR { sign.signum() as i8 } else { 0 }
        };
        let way = [along(tilt.x, tilt.y, stick.x), along(tilt.y, tilt.x, stick.y)];
        let index = WAYS.iter().position(|own| *own == way)?;
        (stick.length() >= DEAD_ZONE).then_some(Aim(index as u8))
    }

    /// Level, to the right if `facing` is above zero and otherwise to the left.
    pub(crate) fn level(facing: i32) -> Aim {
        Aim(if facing > 0 { 0 } else { 4 })
    }

    pub(crate) fn all() -> impl Iterator<Item = Aim> {
        (0..8).map(Aim)
    }

    /// Its number, from 0 to 7.
    pub fn index(self) -> u8 {
        self.0 % 8
    }

    /// Its direction, of unit length.
    pub fn direction(self) -> Vec2 {
        self.signs().as_vec2().normalize()
    }

    /// −1, 0 or 1 on each axis.
    pub(crate) fn signs(self) -> glam::IVec2 {
        WAYS[usize::from(self.index())].map(i32::from).into()
    }
}
