use glam::Vec2;
use v4_core::Seat;
use v4_input::{Button, Pad};

use crate::{Actor, Point, World};

/// With no mouse, a player aims so many metres ahead.
const AHEAD: f32 = 7.0;

/// One player's buttons, stick and mouse in one tick, with the camera already taken out of them.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub(super) world: World<'a>,
    pub(super) seat: Seat,
    pub(super) pad: Pad,
    pub(super) before: Pad,
    pub(super) pointer: Option<Vec2>,
}

impl<'a> Input<'a> {
    /// The mission as the player sees it.
    pub fn world(self) -> World<'a> {
        self.world
    }

    /// This player's own character, in a genre that has one.
    pub fn player(self) -> Option<&'a Actor> {
        self.world.player(self.seat)
    }

    /// The direction on the ground that the stick points along. Up on the stick is north.
    pub fn stick(self) -> Vec2 {
        Vec2::new(self.pad.stick().x, 0.0 - self.pad.stick().y)
    }

    /// The point of the ground that the mouse is on.
    pub fn pointer(self) -> Option<Vec2> {
        self.pointer
    }

    /// The point that the mouse is on or, with no mouse, one ahead of an actor.
    pub fn aim(self, actor: &Actor) -> Point {
        Point::on_ground(self.pointer.unwrap_or(actor.at + actor.facing * AHEAD))
    }

    /// Whether a button is down.
    pub fn holds(self, button: Button) -> bool {
        self.pad.holds(button)
    }

    /// Whether a button has gone down in this tick.
    pub fn presses(self, button: Button) -> bool {
        self.pad.presses(button, self.before)
    }

    /// The actions whose buttons are down.
    pub fn held<A>(self, bound: impl IntoIterator<Item = (Button, A)>) -> impl Iterator<Item = A> {
        bound.into_iter().filter_map(move |(button, action)| self.holds(button).then_some(action))
    }

    /// The actions whose buttons have gone down in this tick.
    pub fn pressed<A>(
        self,
        bound: impl IntoIterator<Item = (Button, A)>,
    ) -> impl Iterator<Item = A> {
        bound.into_iter().filter_map(move |(button, action)| self.presses(button).then_some(action))
    }
}
