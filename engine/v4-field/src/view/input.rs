use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_core::Seat;
use v4_input::{Button, Pad};

use super::camera::Camera;
use super::space::Lens;
use crate::{Actor, Look, Place, Point, Side, World, at_height};

/// With no mouse, a player aims so many metres ahead.
const AHEAD: f32 = 7.0;
/// How far the mouse can miss an actor and still be on it, in metres.
const SLACK: f32 = 0.7;
/// Nobody is drawn so large as to be under a mouse that is this many pixels from its middle.
const FURTHEST_MISS: f32 = 150.0;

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
    pub(super) map: Camera,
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

    /// The side that this player is on.
    pub fn side(self) -> Side {
        self.world.side_of(self.seat)
    }

    /// Where a place is on the canvas; `None` if it is behind the camera.
    pub fn pixel_of(self, place: impl Place) -> Option<Vec2> {
        let point = place.y_up();
        match self.lens {
            Some(lens) => lens.camera(1.0).pixel_of(point),
            None => Some(self.map.origin().as_vec2() + point.xz() * self.map.scale as f32),
        }
    }

    /// The one who is drawn under the mouse, of those whom `counts` admits. Of several, the nearest to it.
    pub fn pointed_actor(self, counts: impl Fn(&Actor) -> bool) -> Option<&'a Actor> {
        self.actor_at(self.pixel?.as_vec2() + 0.5, counts)
    }

    /// As [`pointed_actor`](Self::pointed_actor), for any pixel of the canvas.
    pub fn actor_at(self, pixel: Vec2, counts: impl Fn(&Actor) -> bool) -> Option<&'a Actor> {
        let miss = |actor: &'a Actor| {
            let middle = actor.feet().midpoint(actor.eyes());
            let at = self.pixel_of(middle).filter(|at| at.distance(pixel) < FURTHEST_MISS)?;
            let span = |way: Vec3| Some(self.pixel_of(middle + way)?.distance(at));
            let metre = span(Vec3::X)?.max(span(Vec3::Z)?);
            let far = pixel.distance(at) / metre;
            (far < actor.radius + SLACK).then_some((actor, far))
        };
        let near = self.world.actors().iter().filter(|actor| counts(actor)).filter_map(miss);
        near.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(actor, _)| actor)
    }

    /// The point of the level that the mouse is on in the [minimap](super::Painter::minimap) of the 3D view.
    pub fn on_the_minimap(self) -> Option<Vec2> {
        let (area, pixel) = (self.lens.map(|_| self.map.minimap())?, self.pixel?);
        (pixel.clamp(area.at, area.end() - 1) == pixel).then(|| (pixel - area.at).as_vec2() + 0.5)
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
