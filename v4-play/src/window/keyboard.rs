use v4_input::KeyboardKey;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

pub(super) fn key_of(code: KeyCode) -> Option<KeyboardKey> {
    macro_rules! keys {
        ($($letter:ident = $code:ident)*; $($same:ident)*) => {
            match code {
                $(KeyCode::$code => Some(KeyboardKey::$letter),)*
                $(KeyCode::$same => Some(KeyboardKey::$same),)*
                KeyCode::NumpadEnter => Some(KeyboardKey::Enter),
                _ => None,
            }
        };
    }
    keys! {
        A = KeyA B = KeyB C = KeyC D = KeyD E = KeyE F = KeyF G = KeyG H = KeyH I = KeyI J = KeyJ
        K = KeyK L = KeyL M = KeyM N = KeyN O = KeyO P = KeyP Q = KeyQ R = KeyR S = KeyS T = KeyT
        U = KeyU V = KeyV W = KeyW X = KeyX Y = KeyY Z = KeyZ;
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
        Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
        ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Tab Backspace Escape
        ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
        F1 F2 F3 F4 F5 F6 F7 F8 F9
        Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash Minus Equal Backquote
    }
}

pub(super) fn key_of_the_mouse(button: MouseButton) -> Option<KeyboardKey> {
    match button {
        MouseButton::Left => Some(KeyboardKey::MouseLeft),
        MouseButton::Right => Some(KeyboardKey::MouseRight),
        MouseButton::Middle => Some(KeyboardKey::MouseMiddle),
        _ => None,
    }
}
