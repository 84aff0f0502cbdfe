//! The 3D camera: how it is mounted, how a player turns it, and how it keeps out of walls.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3};
use v4_host::view::Devices;
use v4_input::Button;
use v4_present::CANVAS;
use v4_present::space::Camera;

use crate::{Actor, ActorId, Look, STEP, World, at_height};

/// Radians to a count of the mouse, and to a second of a key that turns the camera.
const MOUSE: f32 = 0.0022;
const TURNING: f32 = 2.0;
/// An actor who moves further than this many metres in a tick has been put somewhere else.
const JUMP: f32 = 3.0;
/// The room that is kept between the camera and a wall, in metres.
const CLEARANCE: f32 = 0.25;
/// How fast a view from above scrolls, in its own distances a second.
const SCROLLING: f32 = 1.1;
/// It also scrolls with the pointer within so many pixels of the edge.
const EDGE: i32 = 3;

/// How a genre's 3D camera is mounted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum CameraRig {
    /// At the eyes of the actor in focus. The mouse turns it.
    FirstPerson,
    /// Behind the actor in focus. The mouse turns it, and it comes closer where a wall is in the way.
    ThirdPerson {
        /// How far behind it is, in metres.
        distance: f32,
        /// How far to the actor's right it is, in metres.
        shoulder: f32,
    },
    /// High above. The stick scrolls it, `Action7` and `Action8` turn it, and the mouse is a pointer.
    Overhead {
        /// How far it is from the ground that it looks at, in metres.
        distance: f32,
    },
}

/// What a genre asks of its camera in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CameraHint {
    /// Whether the view narrows, as when aiming down the sights.
    pub is_zoomed: bool,
    /// A place to keep in view. From behind an actor, the camera locks on to it. From above, it goes
    /// there unless a player is scrolling.
    pub target: Option<Vec3>,
    /// A place that a view from above goes to at once, as after a click on the minimap.
    pub jump: Option<Vec3>,
}

#[derive(Debug)]
pub(in crate::view) struct Lens {
    pub rig: CameraRig,
    yaw: f32,
    pitch: f32,
    /// Whether a player has control. If not, it goes by where the actor in focus looks.
    is_steered: bool,
    /// Whether a player has scrolled it away from the actor in focus.
    is_adrift: bool,
    pivot: Vec3,
    boom: f32,
    /// From 0 to 1.
    pub zoom: f32,
    followed: Option<(ActorId, Vec3)>,
    /// After the step before the last, and after the last.
    cameras: [Camera; 2],
}

/// `from` turned a share of the short way to `to`.
fn eased_angle(from: f32, to: f32, share: f32) -> f32 {
    from + ((to - from + PI).rem_euclid(TAU) - PI) * share
}

impl Lens {
    pub(in crate::view) fn new(rig: CameraRig) -> Lens {
        let camera = Camera { eye: Vec3::Y, forward: Vec3::Z, roll: 0.0, degrees: 60.0 };
        let (yaw, pitch) =
            if let CameraRig::Overhead { .. } = rig { (PI, -0.92) } else { (0.0, 0.0) };
        Lens {
            rig,
            yaw,
            pitch,
            is_steered: false,
            is_adrift: false,
            pivot: Vec3::ZERO,
            boom: 0.0,
            zoom: 0.0,
            followed: None,
            cameras: [camera; 2],
        }
    }

    pub(in crate::view) fn is_overhead(&self) -> bool {
        matches!(self.rig, CameraRig::Overhead { .. })
    }

    /// How near a thing that nobody bumps into can be before it blocks the view, in metres.
    pub(in crate::view) fn clearance(&self) -> f32 {
        if let CameraRig::ThirdPerson { distance, .. } = self.rig {
            0.6 * distance
        } else {
            CLEARANCE
        }
    }

    pub(in crate::view) fn look(&self) -> Look {
        Look::new(self.yaw, self.pitch)
    }

    /// The camera at a moment from the step before the last (0) to the last (1).
    pub(in crate::view) fn camera(&self, between: f32) -> Camera {
        let [before, now] = self.cameras;
        let forward = before.forward.lerp(now.forward, between).normalize_or(now.forward);
        Camera { eye: before.eye.lerp(now.eye, between), forward, ..now }
    }

    pub(in crate::view) fn steer(&mut self, devices: Devices, level_size: Vec2) {
        self.is_steered = true;
        let CameraRig::Overhead { distance } = self.rig else {
            let turn = devices.turn.as_vec2() * MOUSE * (1.0 - 0.45 * self.zoom);
            self.yaw = (self.yaw - turn.x).rem_euclid(TAU);
            self.pitch = (self.pitch - turn.y).clamp(0.1 - FRAC_PI_2, FRAC_PI_2 - 0.1);
            return;
        };
        self.yaw += TURNING
            * STEP
            * (f32::from(devices.pad.holds(Button::Action7))
                - f32::from(devices.pad.holds(Button::Action8)));
        let side = |at: i32, length: i32| f32::from(at >= length - EDGE) - f32::from(at < EDGE);
        let edge = devices
            .pointer
            .map_or(Vec2::ZERO, |at| Vec2::new(side(at.x, CANVAS.x), -side(at.y, CANVAS.y)));
        let way = self.on_the_ground(devices.pad.stick() + edge).clamp_length_max(1.0);
        if way != Vec2::ZERO {
            self.scroll_to(
                (self.pivot + at_height(way * distance * SCROLLING * STEP, 0.0))
                    .clamp(Vec3::ZERO, at_height(level_size, f32::MAX)),
            );
        }
    }

    pub(in crate::view) fn scroll_to(&mut self, point: Vec3) {
        (self.pivot, self.is_adrift) = (point, true);
    }

    /// The direction on the ground of a stick, on which up is away from the camera.
    pub(in crate::view) fn on_the_ground(&self, stick: Vec2) -> Vec2 {
        let ahead = self.look().heading();
        ahead * stick.y + ahead.perp() * stick.x
    }

    /// Moves on by one tick. `is_own` is whether the actor is the steering player's.
    pub(in crate::view) fn follow(
        &mut self,
        world: World<'_>,
        actor: &Actor,
        is_own: bool,
        hint: CameraHint,
    ) {
        let before = self.followed.replace((actor.id(), actor.feet()));
        let is_new =
            before.is_none_or(|(id, feet)| id != actor.id() || actor.distance(feet) > JUMP);
        self.zoom += (f32::from(hint.is_zoomed) - self.zoom) * 0.25;
        let is_steered = self.is_steered && is_own && !is_new;
        let camera = match self.rig {
            CameraRig::FirstPerson => self.first_person(actor, is_steered, is_new),
            CameraRig::ThirdPerson { distance, shoulder } => {
                self.turn_behind(actor, hint, is_steered, is_new);
                self.third_person(world, actor, Vec2::new(shoulder, distance), is_new)
            }
            CameraRig::Overhead { distance } => {
                self.is_adrift &= !is_new;
                hint.jump.into_iter().for_each(|place| self.scroll_to(place));
                let goal = hint.target.filter(|_| !self.is_steered).unwrap_or(actor.feet());
                // It keeps in from the level's edge, so that the picture is of the level.
                let size = world.level().size().as_vec2();
                let margin = (Vec2::new(0.45, 0.25) * distance).min(size / 2.0);
                let goal = goal.clamp(at_height(margin, 0.0), at_height(size - margin, f32::MAX));
                let share = if before.is_none() { 1.0 } else { 0.05 * f32::from(!self.is_adrift) };
                self.pivot = self.pivot.lerp(goal, share);
                let forward = self.look().direction();
                Camera { eye: self.pivot - forward * distance, forward, roll: 0.0, degrees: 36.0 }
            }
        };
        let is_a_cut = before.is_none() || (is_new && !self.is_overhead());
        self.cameras = [if is_a_cut { camera } else { self.cameras[1] }, camera];
    }

    fn first_person(&mut self, actor: &Actor, is_steered: bool, is_new: bool) -> Camera {
        if !is_steered {
            (self.yaw, self.pitch) = (Look::along(actor.facing).yaw(), actor.posture.pitch);
        }
        let eyes = if actor.is_up() { actor.eyes() } else { actor.feet() + Vec3::Y * 0.35 };
        // Only the height is eased, which hides the jolt of a step.
        self.pivot = eyes.with_y(if is_new {
            eyes.y
        } else {
            self.pivot.y + (eyes.y - self.pivot.y) * 0.35
        });
        let recoil = actor.posture.recoil;
        let forward = Look::new(self.yaw + recoil.x, self.pitch + recoil.y).direction();
        let roll = if actor.is_up() { actor.posture.lean * 0.16 } else { 0.6 };
        Camera { eye: self.pivot, forward, roll, degrees: 62.0 - 20.0 * self.zoom }
    }

    fn turn_behind(&mut self, actor: &Actor, hint: CameraHint, is_steered: bool, is_new: bool) {
        let (way, share) = match hint.target {
            Some(target) => (actor.toward(target), 0.1),
            None if is_steered => return,
            None => (actor.facing, 0.04),
        };
        let share = if is_new { 1.0 } else { share };
        self.yaw = eased_angle(self.yaw, Look::along(way).yaw(), share);
        self.pitch += (-0.22 - self.pitch) * share;
    }

    /// `offset` is to the right, and backward.
    fn third_person(
        &mut self,
        world: World<'_>,
        actor: &Actor,
        offset: Vec2,
        is_new: bool,
    ) -> Camera {
        let head = actor.feet() + Vec3::Y * (1.65 - 0.35 * actor.posture.crouch);
        self.pivot = self.pivot.lerp(head, if is_new { 1.0 } else { 0.3 });
        let (forward, right) =
            (self.look().direction(), at_height(self.look().heading().perp(), 0.0));
        let (way, wanted) = (right * offset.x - forward * offset.y).normalize_and_length();
        // Five rays stand for the ball around the lens.
        let spread = [Vec3::ZERO, right, -right, Vec3::Y, Vec3::NEG_Y]
            .map(|side| (way * wanted + side * CLEARANCE).normalize());
        let room = spread.map(|ray| world.geometry().reach(self.pivot, ray, wanted + CLEARANCE));
        let room = (room.into_iter().fold(f32::MAX, f32::min) - CLEARANCE).max(0.0);
        self.boom = if is_new { room } else { room.min(self.boom + 4.0 * STEP) };
        Camera {
            eye: self.pivot + way * self.boom,
            forward,
            roll: 0.0,
            degrees: 55.0 - 12.0 * self.zoom,
        }
    }
}
