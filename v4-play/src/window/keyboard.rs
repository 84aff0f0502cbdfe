use std::collections::BTreeSet;

use v4_present::{Controls, KeyboardKey, Pad};
use winit::keyboard::KeyCode;

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    held: BTreeSet<KeyboardKey>,
    /// Pressed since the last tick, so that a tap between two ticks is not lost.
    tapped: BTreeSet<KeyboardKey>,
}

impl Keyboard {
    pub(super) fn press(&mut self, key: KeyboardKey) {
        self.held.insert(key);
        self.tapped.insert(key);
    }

    pub(super) fn release(&mut self, key: KeyboardKey) {
        self.held.remove(&key);
    }

    /// Each seat's pad for one tick. Someone who plays alone can use any seat's keys.
    pub(super) fn take_pads(&mut self, seats: &[Controls], players: u8) -> Vec<Pad> {
        let tapped = std::mem::take(&mut self.tapped);
        let pad = |seats: &[Controls]| {
            let down = seats.iter().flat_map(Controls::iter);
            down.filter(|(key, _)| self.held.contains(key) || tapped.contains(key))
                .map(|it| it.1)
                .collect()
        };
        seats
            .chunks(if players == 1 { seats.len() } else { 1 })
            .take(players.into())
            .map(pad)
            .collect()
    }
}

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
        Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash Minus Equal
    }
}
