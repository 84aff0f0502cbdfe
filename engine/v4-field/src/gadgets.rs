//! Gadgets in the world: how each is delivered, and what each payload does.

use glam::Vec2;
use v4_core::gadgets::{Delivery, Gadget, Payload};
use v4_core::{Key, Seconds, Ticks};

use crate::state::{Device, Phase};
use crate::{
    Actor, ActorId, Event, Ground, Life, STEP, Side, Status, Terrain, World, WorldMut, ticks,
};

/// In metres, and metres a second.
const THROW: f32 = 12.0;
const DART: f32 = 16.0;
const ARMS_LENGTH: f32 = 0.9;
const FLIGHT: f32 = 14.0;
/// What goes on in an area is renewed this often, and lasts a little longer.
const PULSE: Ticks = Ticks(15);
const LINGERING: Seconds = Seconds(0.3);

impl World<'_> {
    /// The place and radius of each device of a side that is on its way or about to go off.
    pub fn hazards(self, side: Side) -> impl Iterator<Item = (Vec2, f32)> {
        self.field.devices.iter().filter(move |it| it.side == side).filter_map(move |it| {
            let radius = self.gadgets().get(it.gadget)?.profile.radius;
            match it.phase {
                Phase::FlyingTo(to) => Some((to, radius)),
                Phase::Priming(_) => Some((it.at, radius)),
                _ => None,
            }
        })
    }

    /// The place and radius of each cloud of smoke.
    pub(crate) fn screens(self) -> impl Iterator<Item = (Vec2, f32)> {
        self.field.devices.iter().filter(|it| matches!(it.phase, Phase::Working(_))).filter_map(
            move |it| {
                let gadget = self.gadgets().get(it.gadget)?;
                gadget.does.contains(&Payload::Screen).then_some((it.at, gadget.profile.radius))
            },
        )
    }

    /// Whether neither a wall nor smoke is between two points.
    pub fn is_in_sight(self, from: Vec2, to: Vec2) -> bool {
        is_in_sight(self.terrain(), self.screens(), from, to)
    }

    /// Where something that is thrown from here toward a point comes down.
    pub fn landing(self, from: Vec2, aim: Vec2) -> Vec2 {
        let (way, far) = (aim - from).normalize_and_length();
        from + way * (self.terrain().reach(from, way, far.min(THROW) + 0.3) - 0.3).max(0.0)
    }
}

fn crosses(from: Vec2, to: Vec2, middle: Vec2, radius: f32) -> bool {
    let (way, far) = (to - from).normalize_and_length();
    (from + way * way.dot(middle - from).clamp(0.0, far)).distance(middle) < radius
}

impl WorldMut<'_> {
    /// Sets a gadget of the library on its way from an actor toward a point, at no cost.
    pub fn launch(&mut self, owner: ActorId, gadget: impl Into<Key<Gadget>>, aim: Vec2) {
        let (world, gadget) = (self.world(), gadget.into());
        let Some((actor, row)) = world.actor(owner).zip(world.gadgets().get(gadget)) else {
            return;
        };
        let (way, primed) = (actor.toward(aim), Phase::Priming(ticks(row.profile.counterplay)));
        // A wall is set down far enough off to leave its user outside it.
        let ahead =
            ARMS_LENGTH + if row.does.contains(&Payload::Wall) { row.profile.radius } else { 0.0 };
        let ahead = world.landing(actor.at, actor.at + way * ahead);
        let (at, host, phase) = match row.delivery {
            Delivery::Worn => (actor.at, Some(owner), primed),
            Delivery::Thrown => (actor.at, None, Phase::FlyingTo(world.landing(actor.at, aim))),
            Delivery::Tripped => (ahead, None, Phase::Waiting),
            Delivery::Dart => {
                // It forgives a metre of aim.
                let meant = world.nearest(aim, |it| {
                    it.side != actor.side && it.is_up() && it.at.distance(aim) < 1.0
                });
                let shot = world.trace(actor, meant.map_or(way, |it| actor.toward(it.at)), DART);
                (shot.end - way * 0.1, shot.victim, primed)
            }
            _ => (ahead, None, primed),
        };
        let side = actor.side;
        self.field.devices.push(Device { gadget, owner, side, at, host, phase, walls: Vec::new() });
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
        device.at = device.host.and_then(|it| self.world().actor(it)).map_or(device.at, |it| it.at);
        device.phase = match device.phase {
            Phase::FlyingTo(to) => {
                device.at = device.at.move_towards(to, FLIGHT * STEP);
                if device.at == to { primed } else { device.phase }
            }
            Phase::Waiting if self.reached(device, row, Payload::Stun).is_empty() => Phase::Waiting,
            Phase::Waiting => primed,
            Phase::Priming(Ticks(left @ 2..)) => Phase::Priming(Ticks(left - 1)),
            Phase::Priming(_) => {
                self.events.push(Event::WentOff { gadget: device.gadget, at: device.at });
                row.does.iter().for_each(|payload| self.go_off(device, row, *payload));
                self.noise(device.at, row.profile.noise, None);
                Phase::Working(Ticks::ZERO)
            }
            Phase::Working(age) if age >= ticks(row.profile.duration) => {
                device.walls.iter().for_each(|cell| _ = self.field.terrain.open(*cell));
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
                && it.at.distance(device.at) <= row.profile.radius + it.radius
                && (pierces || self.field.terrain.is_clear(device.at, it.at))
        };
        self.field.actors.iter().filter(reaches).map(Actor::id).collect()
    }

    /// What a payload does once.
    fn go_off(&mut self, device: &mut Device, row: &Gadget, payload: Payload) {
        let (cells, time) =
            (Terrain::cells_near(device.at, row.profile.radius), row.profile.duration);
        match payload {
            Payload::Breach => {
                let level = &self.rules.level;
                let thin =
                    cells.filter(|it| matches!(level.ground(it.0), Ground::Door | Ground::Panel));
                thin.for_each(|it| self.open(it.0));
            }
            Payload::Wall => {
                let is_empty =
                    |cell| self.field.actors.iter().all(|it| Terrain::cell(it.at) != cell);
                let inside = cells
                    .map(|it| it.0)
                    .filter(|it| Terrain::center(*it).distance(device.at) <= row.profile.radius);
                device.walls = inside.filter(|it| is_empty(*it)).collect();
                device.walls.retain(|cell| self.field.terrain.close(*cell));
            }
            Payload::Leap => {
                let landing = self.field.terrain.floor_near(device.at);
                self.actor_mut(device.owner).into_iter().for_each(|it| it.at = landing);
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
                Payload::Rout => self.rout(id, device.at, time),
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
                Payload::Lure => self.send_to_investigate(id, device.at),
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
    terrain: &Terrain,
    mut screens: impl Iterator<Item = (Vec2, f32)>,
    from: Vec2,
    to: Vec2,
) -> bool {
    terrain.is_clear(from, to) && !screens.any(|(at, radius)| crosses(from, to, at, radius))
}
