use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_core::Seat;
use v4_input::{Button, Pad};

use super::space::Lens;
use crate::{Actor, Look, Point, World, at_height};

/// With no mouse, a player aims so many metres ahead.
const AHEAD: f32 = 7.0;

/// One player's buttons, stick and mouse in one tick, with the camera already taken out of them.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub(super) world: World<'a>,
    pub(super) seat: Seat,
    pub(super) pad: Pad,
    pub(super) before: Pad,
    pub(super) pointer: Option<Vec3>,
    pub(super) pixel: Option<IVec2>,
    pub(super) lens: Option<&'a Lens>,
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

    /// The direction on the ground that the stick points along. Up on the stick is north on the map,
    /// and away from the camera in 3D.
    pub fn stick(self) -> Vec2 {
        let stick = self.pad.stick();
        self.lens.map_or(Vec2::new(stick.x, 0.0 - stick.y), |lens| lens.on_the_ground(stick))
    }

    /// Where the player has turned a camera that is at or behind its character; `None` from above.
    pub fn look(self) -> Option<Look> {
        self.lens.filter(|lens| !lens.is_overhead()).map(Lens::look)
    }

    /// The pixel of the canvas that the mouse is on.
    pub fn pixel(self) -> Option<IVec2> {
        self.pixel
    }

    /// The place that the mouse is on, with its height. Where the mouse turns the camera, it is
    /// the place in the middle of the picture.
    pub fn pointed_place(self) -> Option<Vec3> {
        self.pointer
    }

    /// The point of the ground that the mouse is on.
    pub fn pointer(self) -> Option<Vec2> {
        self.pointer.map(|place| place.xz())
    }

    /// The point that the mouse is on or, with no mouse, one ahead of an actor.
    pub fn aim(self, actor: &Actor) -> Point {
        Point::new(self.pointer.unwrap_or(actor.feet() + at_height(actor.facing * AHEAD, 0.0)))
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
