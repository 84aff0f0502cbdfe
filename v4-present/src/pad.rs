use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::CANVAS;

const FULL_TILT: f32 = i8::MAX as f32;
/// The bits above these hold the pointer: 0 for none, or else 1 more than its pixel's place on the canvas.
const BUTTON_BITS: u32 = 12;
const BUTTONS: u32 = (1 << BUTTON_BITS) - 1;

/// A button, named by its place and not by its meaning, which is each mode's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Button {
    /// The main attack.
    Primary = 1,
    /// The main move, such as a jump.
    Secondary = 2,
    /// Held to change what the stick does.
    Modifier = 4,
    /// The first of six more, for modes with many verbs.
    Action1 = 8,
    /// The second.
    Action2 = 16,
    /// The third.
    Action3 = 32,
    /// The fourth.
    Action4 = 64,
    /// The fifth.
    Action5 = 128,
    /// The sixth.
    Action6 = 256,
}

/// What one player holds down and points at in one tick. It is whole numbers, so it is the same everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pad(i8, i8, u32);

impl Pad {
    /// Nothing held.
    pub const IDLE: Pad = Pad(0, 0, 0);

    /// The stick, from −1 to 1 on each axis, with y up.
    pub fn stick(self) -> Vec2 {
        (Vec2::new(self.0.into(), self.1.into()) / FULL_TILT).max(Vec2::NEG_ONE)
    }

    /// The same pad with the stick at `stick`.
    #[must_use]
    pub fn with_stick(self, stick: Vec2) -> Pad {
        let [x, y] = stick.to_array().map(|axis| (axis.clamp(-1.0, 1.0) * FULL_TILT).round() as i8);
        Pad(x, y, self.2)
    }

    /// Whether `button` is down.
    pub fn holds(self, button: Button) -> bool {
        self.2 & button as u32 != 0
    }

    /// Whether `button` is down now and was up in the pad of the tick `before`.
    pub fn presses(self, button: Button, before: Pad) -> bool {
        self.holds(button) && !before.holds(button)
    }

    /// The same pad with `button` down.
    #[must_use]
    pub fn with(self, button: Button) -> Pad {
        Pad(self.0, self.1, self.2 | button as u32)
    }

    /// The pixel of the canvas that the mouse is on, in a mode that uses one.
    pub fn pointer(self) -> Option<IVec2> {
        let place = (self.2 >> BUTTON_BITS).checked_sub(1)? as i32;
        Some(IVec2::new(place % CANVAS.x, place / CANVAS.x).min(CANVAS - 1))
    }

    /// The same pad with its pointer on the nearest pixel of the canvas.
    #[must_use]
    pub fn with_pointer(self, pixel: IVec2) -> Pad {
        let pixel = pixel.clamp(IVec2::ZERO, CANVAS - 1);
        Pad(
            self.0,
            self.1,
            self.2 & BUTTONS | ((pixel.y * CANVAS.x + pixel.x + 1) as u32) << BUTTON_BITS,
        )
    }

    /// Two devices as one: the buttons of both, the sum of their sticks, and this one's pointer.
    #[must_use]
    pub fn merged(self, other: Pad) -> Pad {
        Pad(self.0, self.1, self.2 | other.2 & BUTTONS).with_stick(self.stick() + other.stick())
    }
}
