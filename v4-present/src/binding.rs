use glam::Vec2;
use serde::Deserialize;

use crate::{Button, Pad, Seat};

/// A key, by its place on a US keyboard: `W` is above `S` whatever the layout prints on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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
}

/// The part of a [`Pad`] that a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the stick's four ways, and the buttons of the same names")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Primary,
    Secondary,
    Modifier,
}

/// One key for one player. In a file: `{ "seat": 1, "key": "W", "control": "up" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct Binding {
    /// Whose it is.
    pub seat: Seat,
    /// The key.
    pub key: KeyboardKey,
    /// What it works.
    pub control: Control,
}

/// What a control does in a mode, for menus. In a file: `{ "control": "primary", "label": "fire" }`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct ControlLabel {
    /// The control.
    pub control: Control,
    /// A word or two.
    pub label: String,
}

/// The pad with these controls held. Opposite ways cancel.
impl FromIterator<Control> for Pad {
    fn from_iter<I: IntoIterator<Item = Control>>(held: I) -> Pad {
        let (mut pad, mut high, mut low) = (Pad::IDLE, Vec2::ZERO, Vec2::ZERO);
        for control in held {
            match control {
                Control::Up => high.y = 1.0,
                Control::Down => low.y = 1.0,
                Control::Left => low.x = 1.0,
                Control::Right => high.x = 1.0,
                Control::Primary => pad = pad.with(Button::Primary),
                Control::Secondary => pad = pad.with(Button::Secondary),
                Control::Modifier => pad = pad.with(Button::Modifier),
            }
        }
        pad.with_stick(high - low)
    }
}
