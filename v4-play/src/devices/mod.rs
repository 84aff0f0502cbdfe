//! The speaker and gamepads. On Linux they need system headers, so a build may be without them.

use glam::Vec2;

#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
mod gamepads;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;

#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
pub(crate) use self::gamepads::watch_gamepads;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
pub(crate) use self::speaker::Speaker;

/// All that one gamepad holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct GamepadState {
    /// The direction pad if it is pressed, and otherwise the left stick.
    pub stick: Vec2,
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
pub(crate) type GamepadNews = (usize, Option<GamepadState>);

#[cfg(not(any(feature = "gamepads", not(target_os = "linux"))))]
pub(crate) fn watch_gamepads(_: impl Fn(GamepadNews) -> bool + Send + 'static) {
    tracing::info!("this build has no gamepads; add `--features gamepads`");
}

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
pub(crate) enum Speaker {}

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
impl Speaker {
    pub(crate) fn open() -> Result<Speaker, crate::exit::Stop> {
        Err("this build is without it; add `--features sound`".into())
    }

    pub(crate) fn play(&self, _: v4_present::Audio, _: crate::mixer::Volumes) {
        match *self {}
    }
}
