use serde::{Deserialize, Serialize};
use v4_core::text::Translate;

/// A key or a mouse button. A key goes by its place on a US keyboard: `W` is above `S` whatever the layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the key of its name")]
#[rustfmt::skip]
pub enum KeyboardKey {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight,
    Space, Enter, Tab, Backspace, Escape,
    ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight,
    Comma, Period, Slash, Semicolon, Quote, BracketLeft, BracketRight, Backslash, Minus, Equal,
    Backquote,
    MouseLeft, MouseRight, MouseMiddle,
    F1, F2, F3, F4, F5, F6, F7, F8, F9,
}

impl KeyboardKey {
    /// Whether it is one of the mouse's buttons.
    pub fn is_on_the_mouse(self) -> bool {
        matches!(self, KeyboardKey::MouseLeft | KeyboardKey::MouseRight | KeyboardKey::MouseMiddle)
    }

    /// Its name for a player: the message `key-NAME`, if there is one.
    pub fn name(self, words: &dyn Translate) -> String {
        let plain = format!("{self:?}");
        words
            .find(&format!("key-{}", plain.to_lowercase()), &[])
            .unwrap_or_else(|| plain.replace("Digit", ""))
    }
}
