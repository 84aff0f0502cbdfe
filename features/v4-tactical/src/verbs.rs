//! What the hero does.

use v4_field::{Actor, ActorId, Call, Side, Status, Terrain, Vec2, WarpContext, WorldMut, turned};

use crate::Action;
use crate::gunplay::{AIM, RELOAD, THROW, fire, spread};
use crate::{Tactical, Tuning};
use v4_field::{Command, Look};

/// In metres: from how far a door is kicked, how far behind it that stuns, and how far it is heard.
pub(crate) const KICK: f32 = 1.8;
const SHOCK: f32 = 6.0;
const CRASH: f32 = 12.0;
pub(crate) const PACE: &str = "Tactical.Pace";
pub(crate) const MELEE: &str = "Tactical.Melee";
/// A blow's reach in metres, and its arc in degrees.
const BLOW: (f32, f32) = (1.0, 120.0);
impl Tactical {
    pub(crate) fn act(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
        command: &Command<Action>,
    ) -> Option<()> {
        let way = command.walk();
        let sprints =
            sim.sustain(id, "Tactical.Sprint", command.has(&Action::Sprint) && way != Vec2::ZERO);
        let aims = sim.sustain(id, AIM, command.has(&Action::Aim));
        let pace = sim
            .world()
            .factor(sim.world().actor(id)?, Call::new(PACE).value("Aiming", aims.into()));
        sim.strafe(id, way * pace);
        sim.keep_apart(id);
        let hero = sim.world().actor(id).filter(|it| !it.is_held())?;
        let facing = command
            .look()
            .filter(|_| !sprints)
            .map_or(way.normalize_or(hero.facing), Look::heading);
        let spread = spread(hero, tuning);
        sim.actor_mut(id)?.facing = facing;
        if command.has(&Action::Fire) {
            let error = sim.rng().between(-1.0..1.0) * spread;
            fire(sim, id, turned(facing, error));
        }
        for action in command.actions() {
            match *action {
                Action::Breach => _ = breach(sim, id),
                Action::Reload => _ = sim.verb(id, RELOAD, []),
                Action::Melee => _ = strike(sim, tuning, id),
                Action::Throw(aim) if sim.verb(id, THROW, []) => {
                    sim.launch(id, &tuning.grenade, sim.world().clamp(aim))
                }
                Action::UseGadget(aim) => {
                    _ = sim.use_gadget(id, "Tactical.Gadget", sim.world().clamp(aim))
                }
                Action::NextGadget => sim.next_gadget(id),
                Action::Sprint | Action::Aim | Action::Fire | Action::Throw(_) => {}
            }
        }
        Some(())
    }
}

fn breach(sim: &mut WorldMut<'_>, id: ActorId) -> Option<()> {
    let at = sim.world().actor(id)?.at;
    let door = sim.world().door_near(at, KICK)?;
    if sim.verb(id, "Tactical.Breach", []) {
        let (middle, across) = (Terrain::center(door), sim.world().level().across(door));
        let outward = across * across.dot(at - middle).signum();
        sim.warp_to(id, WarpContext::Breach, middle + outward * 0.2, outward);
    }
    Some(())
}

fn strike(sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
    let victims = sim.world().within_swing(sim.world().actor(id)?, BLOW.0, BLOW.1);
    sim.verb(id, Call::new(MELEE).value("Damage", tuning.melee_damage), victims);
    Some(())
}

/// The boot has met the door.
pub(crate) fn burst_in(sim: &mut WorldMut<'_>, tuning: &Tuning, from: Vec2) -> Option<()> {
    let door = sim.world().door_near(from, KICK)?;
    sim.open(door);
    let (middle, world) = (Terrain::center(door), sim.world());
    let inside = middle + (middle - from).normalize_or_zero();
    let shocked = world
        .standing(Side::Foe)
        .filter(|it| it.at.distance(middle) < SHOCK && world.terrain().is_clear(inside, it.at));
    for id in Vec::from_iter(shocked.map(Actor::id)) {
        sim.add_status(id, Status::Stunned, tuning.breach_stun);
    }
    sim.noise(middle, CRASH, None);
    Some(())
}
