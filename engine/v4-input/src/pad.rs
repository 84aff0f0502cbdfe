use glam::Vec2;
use serde::{Deserialize, Serialize};

const FULL_TILT: f32 = i8::MAX as f32;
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
    /// The first of nine more, for modes with many verbs.
    Action1 = 8,
    /// The second action button.
    Action2 = 16,
    /// The third action button.
    Action3 = 32,
    /// The fourth action button.
    Action4 = 64,
    /// The fifth action button.
    Action5 = 128,
    /// The sixth action button.
    Action6 = 256,
    /// The seventh action button.
    Action7 = 512,
    /// The eighth action button.
    Action8 = 1024,
    /// The ninth action button.
    Action9 = 2048,
    /// The first of four numbered slots, such as control groups.
    Slot1 = 4096,
    /// The second slot.
    Slot2 = 8192,
    /// The third slot.
    Slot3 = 16_384,
    /// The fourth slot.
    Slot4 = 32_768,
}

/// A virtual gamepad: one stick, and the buttons that are down in one tick.
///
/// It is whole numbers, so it is the same everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pad(i8, i8, u32);

impl Pad {
    /// Nothing held.
    pub const IDLE: Pad = Pad(0, 0, 0);

    /// The stick, from −1 to 1 on each axis, with y up.
    pub fn stick(self) -> Vec2 {
        (Vec2::new(self.0.into(), self.1.into()) / FULL_TILT).max(Vec2::NEG_ONE)
    }

    /// This pad with the stick at `stick`.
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

    /// This pad with `button` down.
    #[must_use]
    pub fn with(self, button: Button) -> Pad {
        Pad(self.0, self.1, self.2 | button as u32)
    }

    /// Two devices as one: the buttons of both, and the sum of their sticks.
    #[must_use]
    pub fn merged(self, other: Pad) -> Pad {
        Pad(self.0, self.1, self.2 | other.2).with_stick(self.stick() + other.stick())
    }
}
