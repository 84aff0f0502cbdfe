use glam::Vec2;
use v4_present::{Button, Pad, Seat};

use crate::Actor;

/// With no pointer, one aims so many metres ahead.
const AHEAD: f32 = 7.0;

/// One seat's input for a tick, in the field's own terms.
#[derive(Clone, Copy, Debug)]
pub struct Hands {
    pub(crate) seat: Seat,
    pub(crate) pad: Pad,
    pub(crate) before: Pad,
    pub(crate) pointer: Option<Vec2>,
}

impl Hands {
    /// Whose they are.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The stick, with y down the screen, and no longer than 1.
    pub fn stick(self) -> Vec2 {
        flipped(self.pad.stick()).clamp_length_max(1.0)
    }

    /// For a bot: the pad whose [`stick`](Self::stick) is `way`.
    pub fn steering(way: Vec2) -> Pad {
        Pad::IDLE.with_stick(flipped(way))
    }

    /// The point that the mouse is on.
    pub fn pointer(self) -> Option<Vec2> {
        self.pointer
    }

    /// The same or, with no mouse, a point ahead of an actor.
    pub fn aim(self, actor: &Actor) -> Vec2 {
        self.pointer.unwrap_or(actor.at + actor.facing * AHEAD)
    }

    /// Whether a button is down.
    pub fn holds(self, button: Button) -> bool {
        self.pad.holds(button)
    }

    /// Whether it has just gone down.
    pub fn presses(self, button: Button) -> bool {
        self.pad.presses(button, self.before)
    }
}

fn flipped(way: Vec2) -> Vec2 {
    Vec2::new(way.x, 0.0 - way.y)
}
