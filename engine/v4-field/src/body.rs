//! An actor's body: where its eyes are, how it crouches and leans, and its hit boxes.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, Vec3Swizzles};

use crate::{Actor, ActorId, STEP, WorldMut, Zone, at_height};

/// Heights on a person of ordinary size who stands upright, in metres.
const HIPS: f32 = 0.85;
const CHEST: f32 = 1.25;
const NECK: f32 = 1.48;
const EYES: f32 = 1.62;
const CROWN: f32 = 1.78;
/// The radii of such a person and of a head, in metres.
const ORDINARY: f32 = 0.32;
const HEAD: f32 = 0.16;
/// The share of its height that is left to one who crouches.
const CROUCHED: f32 = 0.63;
/// How far the head goes to the side in a full lean, and how far it keeps from a wall, in metres.
pub(crate) const LEAN: f32 = 0.45;
const HEAD_ROOM: f32 = 0.22;
/// The time that it takes to crouch or to lean, in seconds.
const SHIFT: f32 = 0.18;

impl Actor {
    /// Its size, as a multiple of an ordinary person's.
    pub fn stature(&self) -> f32 {
        (self.radius / ORDINARY).sqrt().clamp(0.9, 1.35)
    }

    /// The point of its body that is `height` metres up when an ordinary person stands upright.
    fn body_point(&self, height: f32) -> Vec3 {
        let aside = self.facing.perp()
            * self.posture.lean
            * LEAN
            * ((height - HIPS) / (EYES - HIPS)).clamp(0.0, 1.0);
        let scale = self.stature() * (1.0 - (1.0 - CROUCHED) * self.posture.crouch);
        self.feet() + at_height(aside, height * scale)
    }

    /// Where it sees and shoots from.
    pub fn eyes(&self) -> Vec3 {
        self.body_point(EYES)
    }

    /// The middle of its torso.
    pub fn chest(&self) -> Vec3 {
        self.body_point(CHEST)
    }

    /// The unit vector along which its gun points, recoil included.
    pub fn aim(&self) -> Vec3 {
        let heading = crate::turned(self.facing, -self.posture.recoil.x.to_degrees());
        let (sin, cos) = libm::sincosf(
            (self.posture.pitch + self.posture.recoil.y).clamp(-FRAC_PI_2, FRAC_PI_2),
        );
        at_height(heading * cos, sin)
    }

    /// The unit vector from its eyes to a point.
    pub fn aim_at(&self, point: Vec3) -> Vec3 {
        (point - self.eyes()).normalize_or(at_height(self.facing, 0.0))
    }

    /// Moves it one step toward crouching, or toward standing upright.
    pub fn crouch(&mut self, is_wanted: bool) {
        self.posture.crouch = eased(self.posture.crouch, is_wanted.into());
    }

    /// The hit box that a ray along the unit vector `way` enters first, and how far off that is.
    pub fn struck_by(&self, from: Vec3, way: Vec3) -> Option<(Zone, f32)> {
        self.grazed_by(from, way, 0.0)
    }

    /// As [`struck_by`](Self::struck_by), with each box wider by `margin` metres.
    pub(crate) fn grazed_by(&self, from: Vec3, way: Vec3, margin: f32) -> Option<(Zone, f32)> {
        let boxes = [
            (Zone::Head, [NECK, EYES, CROWN], HEAD * self.stature()),
            (Zone::Torso, [HIPS, CHEST, NECK], self.radius),
            (Zone::Legs, [0.0, 0.0, HIPS], self.radius * 0.8),
        ];
        let entries = boxes.into_iter().filter_map(|(zone, heights, radius)| {
            let [bottom, middle, top] = heights.map(|height| self.body_point(height) - from);
            Some((zone, enter_cylinder(way, middle.with_y(bottom.y), top.y, radius + margin)?))
        });
        entries.min_by(|one, other| one.1.total_cmp(&other.1))
    }
}

impl WorldMut<'_> {
    /// Moves an actor one step toward a lean from −1 (to its left) to 1, as far as the walls allow.
    pub fn lean(&mut self, id: ActorId, wanted: f32) {
        let world = self.world();
        let Some(actor) = world.actor(id) else { return };
        let lean = eased(actor.posture.lean, wanted.clamp(-1.0, 1.0));
        let (upright, aside) = (
            actor.feet().with_y(actor.eyes().y),
            at_height(actor.facing.perp() * lean.signum(), 0.0),
        );
        let room = if lean == 0.0 {
            0.0
        } else {
            world.geometry().reach(upright, aside, LEAN + HEAD_ROOM)
        };
        let most = ((room - HEAD_ROOM) / LEAN).max(0.0);
        if let Some(actor) = self.actor_mut(id) {
            actor.posture.lean = lean.clamp(-most, most);
        }
    }
}

fn eased(from: f32, to: f32) -> f32 {
    from + (to - from).clamp(-STEP / SHIFT, STEP / SHIFT)
}

/// How far along a ray from the origin an upright cylinder begins.
fn enter_cylinder(way: Vec3, base: Vec3, top: f32, radius: f32) -> Option<f32> {
    let speed = way.xz().length_squared().max(1e-12);
    let nearest = way.xz().dot(base.xz()) / speed;
    let inside = radius * radius - (way.xz() * nearest).distance_squared(base.xz());
    let half = (inside >= 0.0).then(|| (inside / speed).sqrt())?;
    let rise = way.y.abs().max(1e-9).copysign(way.y);
    let (one, other) = (base.y / rise, top / rise);
    let entry = (nearest - half).max(one.min(other)).max(0.0);
    (entry <= (nearest + half).min(one.max(other))).then_some(entry)
}
