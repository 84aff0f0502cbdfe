//! Gadgets in the world: how each is delivered, and what each payload does.

use glam::{Vec3, Vec3Swizzles};
use v4_core::gadgets::{Delivery, Gadget, Payload};
use v4_core::{Key, Seconds, Ticks};

use crate::state::{Device, Phase};
use crate::{
    Actor, ActorId, Event, Geometry, Life, Place, STEP, Side, Square, Status, World, WorldMut,
    at_height, ticks,
};

/// In metres, and metres a second.
const THROW: f32 = 12.0;
const DART: f32 = 16.0;
const ARMS_LENGTH: f32 = 0.9;
const HAND: f32 = 1.3;
const FLIGHT: f32 = 14.0;
/// What goes on in an area is renewed this often, and lasts a little longer.
const PULSE: Ticks = Ticks(15);
const LINGERING: Seconds = Seconds(0.3);

impl World<'_> {
    /// The place and radius of each device of a side that is on its way or about to go off.
    pub fn hazards(self, side: Side) -> impl Iterator<Item = (Vec3, f32)> {
        self.field.devices.iter().filter(move |it| it.side == side).filter_map(move |it| {
            let radius = self.gadgets().get(it.gadget)?.profile.radius;
            match it.phase {
                Phase::FlyingTo(to) => Some((at_height(to, it.height), radius)),
                Phase::Priming(_) => Some((it.position(), radius)),
                _ => None,
            }
        })
    }

    /// The place and radius of each cloud of smoke.
    pub(crate) fn screens(self) -> impl Iterator<Item = (Vec3, f32)> {
        self.field.devices.iter().filter(|it| matches!(it.phase, Phase::Working(_))).filter_map(
            move |it| {
                let gadget = self.gadgets().get(it.gadget)?;
                gadget
                    .does
                    .contains(&Payload::Screen)
                    .then_some((it.position(), gadget.profile.radius))
            },
        )
    }

    /// Whether neither a wall nor smoke is between people who stand at two places.
    pub fn is_in_sight(self, from: impl Place, to: impl Place) -> bool {
        self.is_line_in_sight(from.y_up() + Vec3::Y * HAND, to.y_up() + Vec3::Y * HAND)
    }

    /// Whether neither a wall nor smoke is on the line between two points.
    pub fn is_line_in_sight(self, from: Vec3, to: Vec3) -> bool {
        is_in_sight(self.geometry(), self.screens(), from, to)
    }

    /// Where something comes down that one who stands at `from` throws toward a place.
    pub fn landing(self, from: impl Place, aim: impl Place) -> Vec3 {
        let (from, geometry) = (from.y_up(), self.geometry());
        let ((way, far), hand) =
            ((aim.y_up() - from).normalize_and_length(), from + Vec3::Y * HAND);
        geometry.floor_under(
            hand + way * (geometry.reach(hand, way, far.min(THROW) + 0.3) - 0.3).max(0.0),
        )
    }
}

/// Whether a line goes through a cloud, which is as high as a storey.
fn crosses(from: Vec3, to: Vec3, middle: Vec3, radius: f32) -> bool {
    let (way, far) = (to - from).xz().normalize_and_length();
    let nearest = from.lerp(to, (way.dot((middle - from).xz()) / far.max(1e-6)).clamp(0.0, 1.0));
    nearest.xz().distance(middle.xz()) < radius
        && (-0.1..crate::STOREY).contains(&(nearest.y - middle.y))
}

impl WorldMut<'_> {
    /// Sets a gadget of the library on its way from an actor toward a point, at no cost.
    pub fn launch(&mut self, owner: ActorId, gadget: impl Into<Key<Gadget>>, aim: impl Place) {
        self.launch_gadget(owner, gadget.into(), aim.y_up());
    }

    fn launch_gadget(&mut self, owner: ActorId, gadget: Key<Gadget>, aim: Vec3) {
        let world = self.world();
        let Some((actor, row)) = world.actor(owner).zip(world.gadgets().get(gadget)) else {
            return;
        };
        let (way, primed) = (actor.toward(aim), Phase::Priming(ticks(row.profile.counterplay)));
        // A wall is set down far enough off to leave its user outside it.
        let ahead =
            ARMS_LENGTH + if row.does.contains(&Payload::Wall) { row.profile.radius } else { 0.0 };
        let ahead = world.landing(actor, actor.feet() + at_height(way * ahead, 0.0));
        let (at, host, phase) = match row.delivery {
            Delivery::Worn => (actor.feet(), Some(owner), primed),
            Delivery::Thrown => {
                let landing = world.landing(actor, aim);
                (at_height(actor.at, landing.y), None, Phase::FlyingTo(landing.xz()))
            }
            Delivery::Tripped => (ahead, None, Phase::Waiting),
            Delivery::Dart => {
                // It forgives a metre of aim.
                let meant = world.nearest(aim, |it| {
                    it.side != actor.side
                        && it.is_up()
                        && it.at.distance(aim.xz()) < 1.0
                        && (it.height - aim.y).abs() < 2.0
                });
                let way = actor
                    .aim_at(meant.map_or(actor.chest() + at_height(way * DART, 0.0), Actor::chest));
                let shot = world.trace(actor, way, DART);
                (world.geometry().floor_under(shot.end - way * 0.1), shot.victim, primed)
            }
            _ => (ahead, None, primed),
        };
        let side = actor.side;
        self.field.devices.push(Device {
            gadget,
            owner,
            side,
            at: at.xz(),
            height: at.y,
            host,
            phase,
            walls: Vec::new(),
        });
    }

    pub(crate) fn run_devices(&mut self) {
        let (mut devices, rules) = (std::mem::take(&mut self.field.devices), self.rules);
        devices.retain_mut(|it| {
            rules.gadgets.get(it.gadget).is_some_and(|row| self.run_device(it, row))
        });
        self.field.devices = devices;
    }

    /// Returns whether it is still there.
    fn run_device(&mut self, device: &mut Device, row: &Gadget) -> bool {
        let primed = Phase::Priming(ticks(row.profile.counterplay));
        if let Some(host) = device.host.and_then(|host| self.world().actor(host)) {
            (device.at, device.height) = (host.at, host.height);
        }
        device.phase = match device.phase {
            Phase::FlyingTo(to) => {
                device.at = device.at.move_towards(to, FLIGHT * STEP);
                if device.at == to { primed } else { device.phase }
            }
            Phase::Waiting if self.reached(device, row, Payload::Stun).is_empty() => Phase::Waiting,
            Phase::Waiting => primed,
            Phase::Priming(Ticks(left @ 2..)) => Phase::Priming(Ticks(left - 1)),
            Phase::Priming(_) => {
                self.events.push(Event::WentOff { gadget: device.gadget, at: device.position() });
                row.does.iter().for_each(|payload| self.go_off(device, row, *payload));
                self.noise(device.position(), row.profile.noise, None);
                Phase::Working(Ticks::ZERO)
            }
            Phase::Working(age) if age >= ticks(row.profile.duration) => {
                device.walls.iter().for_each(|square| self.field.terrain.remove_wall(*square));
                return false;
            }
            Phase::Working(Ticks(age)) => {
                if age.is_multiple_of(PULSE.0) {
                    row.does.iter().for_each(|payload| self.pulse(device, row, *payload));
                }
                Phase::Working(Ticks(age + 1))
            }
        };
        true
    }

    /// Those whom a payload is for, within the radius and, unless it goes through walls, in the clear.
    fn reached(&self, device: &Device, row: &Gadget, payload: Payload) -> Vec<ActorId> {
        use Payload::{Cloak, Deafen, Empower, Haste, Heal, Lure, Mask, Reveal, Shield};
        let is_kind = matches!(payload, Heal(_) | Shield | Empower | Haste | Cloak | Mask);
        let pierces = matches!(payload, Reveal | Deafen | Lure);
        let reaches = |it: &&Actor| {
            it.is_up()
                && (it.side == device.side) == is_kind
                && it.distance(device.position()) <= row.profile.radius + it.radius
                && (pierces || self.world().geometry().is_clear(device.position(), *it))
        };
        self.field.actors.iter().filter(reaches).map(Actor::id).collect()
    }

    /// What a payload does once.
    fn go_off(&mut self, device: &mut Device, row: &Gadget, payload: Payload) {
        let (level, time) = (&self.rules.level, row.profile.duration);
        let squares = Square::near(device.position(), row.profile.radius).map(|(square, _)| square);
        match payload {
            Payload::Breach => squares
                .filter(|square| level.ground(*square).is_barrier())
                .for_each(|square| self.open(square)),
            Payload::Wall => {
                let is_empty = |square: &Square| {
                    self.field.actors.iter().all(|actor| actor.square() != *square)
                };
                let inside = squares.filter(|square| {
                    square.center().xz().distance(device.at) <= row.profile.radius
                });
                device.walls = inside.filter(is_empty).collect();
                device.walls.retain(|square| self.field.terrain.place_wall(level, *square));
            }
            Payload::Leap => {
                let landing = self.world().geometry().floor_near(device.position());
                if let Some(owner) = self.actor_mut(device.owner) {
                    owner.set_feet(landing);
                }
            }
            _ => {}
        }
        for id in self.reached(device, row, payload) {
            match payload {
                Payload::Hurt(amount) => _ = self.hurt(device.owner, id, amount.into()),
                Payload::Heal(amount) => self.heal(id, amount.into()),
                Payload::Sleep => {
                    self.knock_down(id, Life::Senseless(Some(self.field.now + ticks(time))))
                }
                Payload::Rout => self.rout(id, device.position(), time),
                Payload::Blind => self.add_status(id, Status::Blinded, time),
                Payload::Stun => self.add_status(id, Status::Stunned, time),
                Payload::Shield => self.add_status(id, Status::Shielded, time),
                Payload::Empower => self.add_status(id, Status::Empowered, time),
                Payload::Haste => self.add_status(id, Status::Hasted, time),
                Payload::Cloak => self.add_status(id, Status::Cloaked, time),
                Payload::Mask => self.add_status(id, Status::Masked, time),
                _ => {}
            }
        }
    }

    /// What one does to whoever is there, for as long as it works.
    fn pulse(&mut self, device: &Device, row: &Gadget, payload: Payload) {
        for id in self.reached(device, row, payload) {
            match payload {
                Payload::Burn(rate) => {
                    _ = self.hurt(device.owner, id, f32::from(rate) * PULSE.0 as f32 * STEP)
                }
                Payload::Lure => self.send_to_investigate(id, device.position()),
                Payload::Reveal => self.add_status(id, Status::Revealed, LINGERING),
                Payload::Deafen => self.add_status(id, Status::Deafened, LINGERING),
                Payload::Snare => self.add_status(id, Status::Snared, LINGERING),
                _ => {}
            }
        }
    }
}

/// `screens` are the centres and radii of clouds of smoke.
pub(crate) fn is_in_sight(
    geometry: Geometry<'_>,
    mut screens: impl Iterator<Item = (Vec3, f32)>,
    from: Vec3,
    to: Vec3,
) -> bool {
    geometry.is_line_clear(from, to) && !screens.any(|(at, radius)| crosses(from, to, at, radius))
}
