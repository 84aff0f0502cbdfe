//! The speaker and gamepads. On Linux they need system headers, so a build may be without them.

mod gamepad_state;
pub(crate) use self::gamepad_state::{GamepadEvent, GamepadState};

#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
mod gamepads;
#[cfg(any(test, feature = "sound", not(target_os = "linux")))]
mod sound_thread;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;

#[cfg(any(feature = "gamepads", not(target_os = "linux")))]
pub(crate) use self::gamepads::watch_gamepads;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
pub(crate) use self::speaker::Speaker;

#[cfg(not(any(feature = "gamepads", not(target_os = "linux"))))]
pub(crate) fn watch_gamepads(_: impl Fn(GamepadEvent) -> bool + Send + 'static) {
    tracing::info!("this build has no gamepads; add `--features gamepads`");
}

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
pub(crate) enum Speaker {}

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
impl Speaker {
    pub(crate) fn open() -> Result<Speaker, crate::exit::CommandError> {
        Err("this build is without it; add `--features sound`".into())
    }

    pub(crate) fn play(&self, _: v4_present::Audio, _: v4_mixer::Volumes) {
        match *self {}
    }
}
