use glam::Vec2;

/// All that one gamepad holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct GamepadState {
    /// The direction pad if it is pressed, and otherwise the left stick.
    pub stick: Vec2,
    pub right_stick: Vec2,
    pub left_thumb: bool,
    pub south: bool,
    pub east: bool,
    pub west: bool,
    pub north: bool,
    pub left_shoulder: bool,
    pub right_shoulder: bool,
    pub left_trigger: bool,
    pub right_trigger: bool,
    pub select: bool,
    pub start: bool,
}

/// A gamepad's number, and how it is now; `None` once it is unplugged.
pub(crate) type GamepadEvent = (usize, Option<GamepadState>);
