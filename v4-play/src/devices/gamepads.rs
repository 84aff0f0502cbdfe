use gilrs::{Axis, Button, Gamepad, Gilrs};
use glam::Vec2;

use super::{GamepadEvent, GamepadState};

/// Tells of each change until `tell` returns false. It waits on a thread of its own, so that a
/// menu need not poll.
pub(crate) fn watch_gamepads(tell: impl Fn(GamepadEvent) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let mut gilrs = match Gilrs::new() {
            Ok(gilrs) => gilrs,
            Err(error) => return tracing::info!("there are no gamepads: {error}"),
        };
        let mut goes_on = gilrs.gamepads().all(|(id, pad)| tell((id.into(), Some(state_of(pad)))));
        while goes_on {
            goes_on = match gilrs.next_event_blocking(None) {
                Some(event) => {
                    tell((event.id.into(), gilrs.connected_gamepad(event.id).map(state_of)))
                }
                // So that a system that fails at once is not asked in a tight loop.
                None => {
                    std::thread::sleep(std::time::Duration::from_millis(4));
                    true
                }
            };
        }
    });
}

fn state_of(pad: Gamepad<'_>) -> GamepadState {
    let axis = |low, high| f32::from(pad.is_pressed(high)) - f32::from(pad.is_pressed(low));
    let cross = Vec2::new(
        axis(Button::DPadLeft, Button::DPadRight),
        axis(Button::DPadDown, Button::DPadUp),
    );
    let stick = Vec2::new(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
    GamepadState {
        stick: if cross == Vec2::ZERO { stick } else { cross },
        right_stick: Vec2::new(pad.value(Axis::RightStickX), pad.value(Axis::RightStickY)),
        left_thumb: pad.is_pressed(Button::LeftThumb),
        south: pad.is_pressed(Button::South),
        east: pad.is_pressed(Button::East),
        west: pad.is_pressed(Button::West),
        north: pad.is_pressed(Button::North),
        left_shoulder: pad.is_pressed(Button::LeftTrigger),
        right_shoulder: pad.is_pressed(Button::RightTrigger),
        left_trigger: pad.is_pressed(Button::LeftTrigger2),
        right_trigger: pad.is_pressed(Button::RightTrigger2),
        select: pad.is_pressed(Button::Select),
        start: pad.is_pressed(Button::Start),
    }
}
