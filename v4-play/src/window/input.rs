//! Keys and gamepads, as each seat's pad in a game and as moves in a menu.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use v4_input::{Control, Controls, KeyboardKey, Pad};

use crate::devices::{GamepadEvent, GamepadState};
use v4_host::view::Devices;

/// A stick that is tilted less than this is at rest.
const DEAD_ZONE: f32 = 0.35;
/// A menu takes a tilt past the first, and another only once the stick is back within the second.
const FLICK: (f32, f32) = (0.65, 0.3);

/// What the right stick at full tilt is worth in a tick, in the mouse's counts.
const STICK_TURN: Vec2 = Vec2::new(26.0, -17.0);

/// A move in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nav {
    Up,
    Down,
    Left,
    Right,
    /// By a key or a button that also jumps or fires.
    Accept,
    /// Enter or Start: accepts in a menu, and pauses a game.
    Start,
    /// Escape: goes back in a menu, and pauses a game.
    Escape,
    /// By a button that means something else in a game.
    Back,
}

impl Nav {
    pub(super) fn of(key: KeyboardKey) -> Option<Nav> {
        use KeyboardKey as Key;
        Some(match key {
            Key::ArrowUp | Key::W => Nav::Up,
            Key::ArrowDown | Key::S => Nav::Down,
            Key::ArrowLeft | Key::A => Nav::Left,
            Key::ArrowRight | Key::D => Nav::Right,
            Key::Space => Nav::Accept,
            Key::Enter => Nav::Start,
            Key::Escape => Nav::Escape,
            Key::Backspace => Nav::Back,
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
struct Gamepad {
    id: usize,
    state: GamepadState,
    /// The buttons pressed since the last tick.
    tapped: Pad,
    is_flicked: bool,
    /// The bottom and right buttons have been held since they chose in a menu.
    is_spent: bool,
}

impl Gamepad {
    fn pad(&self, scheme: Scheme) -> Pad {
        let [south, east] = [self.state.south, self.state.east].map(|it| it && !self.is_spent);
        pad_of(GamepadState { south, east, ..self.state }, scheme)
    }
}

/// What the loaded mode makes of the mouse and of a gamepad.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scheme {
    has_pointer: bool,
    /// Whether it has more than three buttons.
    pub is_wide: bool,
}

impl Scheme {
    pub(super) fn of(seats: &[Controls]) -> Scheme {
        let all = || seats.iter().flat_map(Controls::iter);
        Scheme {
            has_pointer: all().any(|it| it.0.is_on_the_mouse()),
            is_wide: all().any(|it| it.1 >= Control::Action1),
        }
    }
}

/// Taps are kept until the next tick, so that one between two ticks is not lost.
#[derive(Debug, Default)]
pub(super) struct Input {
    pub scheme: Scheme,
    /// On the canvas. Taking up a gamepad puts it away.
    pub pointer: Option<IVec2>,
    /// How far the mouse has moved since the last tick, in its counts.
    pub turn: Vec2,
    held: BTreeSet<KeyboardKey>,
    tapped: BTreeSet<KeyboardKey>,
    /// In the order in which they were plugged in.
    gamepads: Vec<Gamepad>,
}

impl Input {
    pub(super) fn press(&mut self, key: KeyboardKey) {
        self.held.insert(key);
        self.tapped.insert(key);
    }

    pub(super) fn release(&mut self, key: KeyboardKey) {
        self.held.remove(&key);
    }

    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// So that what chose in a menu does not also jump.
    pub(super) fn leave_menu(&mut self) {
        self.held.retain(|it| ![KeyboardKey::Space, KeyboardKey::MouseLeft].contains(it));
        self.gamepads.iter_mut().for_each(|it| it.is_spent = it.state.south || it.state.east);
        self.forget_taps();
    }

    fn forget_taps(&mut self) {
        self.tapped.clear();
        self.gamepads.iter_mut().for_each(|it| it.tapped = Pad::IDLE);
    }

    /// Returns what the change means in a menu.
    pub(super) fn note(&mut self, (id, state): GamepadEvent) -> Option<Nav> {
        let Some(state) = state else {
            self.gamepads.retain(|it| it.id != id);
            return None;
        };
        if self.gamepads.iter().all(|it| it.id != id) {
            self.gamepads.push(Gamepad { id, ..Gamepad::default() });
        }
        let gamepad = self.gamepads.iter_mut().find(|it| it.id == id)?;
        let (before, tilt) = (std::mem::replace(&mut gamepad.state, state), state.stick.abs());
        gamepad.is_spent &= state.south || state.east;
        gamepad.tapped = gamepad.tapped.merged(gamepad.pad(self.scheme).with_stick(Vec2::ZERO));
        self.pointer = self.pointer.filter(|_| gamepad.pad(self.scheme) == Pad::IDLE);
        let flicks = !gamepad.is_flicked && tilt.max_element() > FLICK.0;
        gamepad.is_flicked = flicks || (gamepad.is_flicked && tilt.max_element() > FLICK.1);
        let moves = [
            (state.start && !before.start, Nav::Start),
            (state.south && !before.south, Nav::Accept),
            (state.east && !before.east, Nav::Back),
            (flicks && tilt.y >= tilt.x, if state.stick.y > 0.0 { Nav::Up } else { Nav::Down }),
            (flicks, if state.stick.x > 0.0 { Nav::Right } else { Nav::Left }),
        ];
        moves.into_iter().find(|(applies, _)| *applies).map(|(_, nav)| nav)
    }

    /// Each seat's devices for one tick. Someone who plays alone can use any keys and any gamepad. With
    /// fewer gamepads than players, the first seats have the keyboard.
    pub(super) fn take_devices(&mut self, seats: &[Controls], players: u8) -> Vec<Devices> {
        let mut pads = vec![Pad::IDLE; players.into()];

        let mut give = |seat: usize, pad: Pad| {
            let own = pads.get_mut(if players == 1 { 0 } else { seat });
            own.into_iter().for_each(|own| *own = own.merged(pad));
        };
        for (seat, controls) in seats.iter().enumerate() {
            let down = controls
                .iter()
                .filter(|(key, _)| self.held.contains(key) || self.tapped.contains(key));
            give(seat, down.map(|(_, control)| control).collect());
        }
        let first = usize::from(players).saturating_sub(self.gamepads.len());
        for (seat, gamepad) in (first..).zip(&self.gamepads) {
            give(seat, gamepad.pad(self.scheme).merged(gamepad.tapped));
        }
        self.forget_taps();
        // The mouse is the first seat's.
        let mut pointer = self.pointer.filter(|_| self.scheme.has_pointer);
        let sticks = self
            .gamepads
            .iter()
            .map(|gamepad| gamepad.state.right_stick)
            .filter(|stick| stick.length() > DEAD_ZONE / 2.0);
        self.turn += sticks.map(|stick| stick * stick.length() * STICK_TURN).sum::<Vec2>();
        let mut turn = self.turn.as_ivec2();
        self.turn -= turn.as_vec2();
        pads.into_iter()
            .map(|pad| Devices::new(pad, pointer.take()).turning(std::mem::take(&mut turn)))
            .collect()
    }
}

fn pad_of(state: GamepadState, scheme: Scheme) -> Pad {
    let buttons: &[_] = match scheme.is_wide {
        true => &[
            (state.right_trigger, Control::Primary),
            (state.left_trigger, Control::Secondary),
            (state.left_shoulder, Control::Modifier),
            (state.south, Control::Action1),
            (state.east, Control::Action2),
            (state.west, Control::Action3),
            (state.north, Control::Action4),
            (state.right_shoulder, Control::Action5),
            (state.select, Control::Action6),
            (state.left_thumb, Control::Action7),
        ],
        false => &[
            (state.west || state.right_shoulder || state.right_trigger, Control::Primary),
            (state.south, Control::Secondary),
            (state.east || state.left_shoulder || state.left_trigger, Control::Modifier),
        ],
    };
    let pad: Pad = buttons.iter().filter(|(is_down, _)| *is_down).map(|it| it.1).collect();
    // In eighths, so that a trembling thumb does not make every tick of a recording differ.
    let stick = (state.stick * 8.0).round() / 8.0;
    pad.with_stick(if state.stick.length() < DEAD_ZONE { Vec2::ZERO } else { stick })
}
