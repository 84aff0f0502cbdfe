//! What the hero does.

use v4_field::{
    Actor, ActorId, Call, Command, Ground, Look, Status, Vec2, Vec3, Vec3Swizzles, WarpContext,
    WorldMut, at_height, turned,
};

use crate::gunplay::{AIM, RELOAD, THROW, fire, spread};
use crate::{Action, Tactical, Tuning};

/// The share of its speed that is left to one who crouches.
const CROUCHED: f32 = 0.55;
/// The share of a gun's recoil that is left after a tick, and of each kick that is left to one who crouches.
const SETTLING: f32 = 0.955;
const BRACED: f32 = 0.6;
/// In metres: from how far a door is kicked, how far behind it that stuns, and how far it is heard.
pub(crate) const KICK: f32 = 1.8;
const SHOCK: f32 = 6.0;
const CRASH: f32 = 12.0;
pub(crate) const PACE: &str = "Tactical.Pace";
const BREACH: &str = "Tactical.Breach";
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
        let is_frozen = self.rounds.is_some_and(|rounds| rounds.is_frozen(sim.world()));
        let only_looking = &command.look().into_iter().fold(Command::IDLE, Command::looking);
        let command = if is_frozen { only_looking } else { command };
        let way = command.walk();
        let sprints =
            sim.sustain(id, "Tactical.Sprint", command.has(&Action::Sprint) && way != Vec2::ZERO);
        let aims = sim.sustain(id, AIM, command.has(&Action::Aim));
        let pace = sim
            .world()
            .factor(sim.world().actor(id)?, Call::new(PACE).value("Aiming", aims.into()));
        let crouches = command.has(&Action::Crouch) && !sprints;
        sim.strafe(id, way * pace * if crouches { CROUCHED } else { 1.0 });
        sim.keep_apart(id);
        let hero = sim.actor_mut(id).filter(|actor| actor.is_up())?;
        hero.posture.recoil *= SETTLING;
        hero.crouch(crouches);
        if hero.is_held() {
            return None;
        }
        hero.facing = command.look().map_or(way.normalize_or(hero.facing), Look::heading);
        hero.posture.pitch = command.look().map_or(0.0, Look::pitch);
        let lean =
            f32::from(command.has(&Action::LeanRight)) - f32::from(command.has(&Action::LeanLeft));
        sim.lean(id, if sprints { 0.0 } else { lean });
        if command.has(&Action::Fire) {
            pull_trigger(sim, tuning, id);
        }
        for action in command.actions() {
            match *action {
                Action::Breach => _ = breach(sim, tuning, id),
                Action::Reload => _ = sim.verb(id, RELOAD, []),
                Action::Melee => _ = strike(sim, tuning, id),
                Action::Throw(aim) if sim.verb(id, THROW, []) => {
                    sim.launch(id, &tuning.grenade, sim.world().place_of(aim))
                }
                Action::UseGadget(aim) => {
                    _ = sim.use_gadget(id, "Tactical.Gadget", sim.world().place_of(aim))
                }
                Action::NextGadget => sim.next_gadget(id),
                _ => {}
            }
        }
        Some(())
    }
}

fn pull_trigger(sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
    let hero = sim.world().actor(id)?;
    let (aim, spread) = (Look::toward(hero.aim()), spread(hero, tuning).to_radians());
    let error =
        turned(Vec2::X, sim.rng().between(0.0..360.0)) * sim.rng().between(0.0..1.0) * spread;
    fire(sim, id, Look::new(aim.yaw() + error.x, aim.pitch() + error.y).direction())?;
    // The same pattern for every magazine, so that it can be learnt and a client can predict it.
    let hero = sim.actor_mut(id)?;
    let kick = Vec2::new(0.5 * turned(Vec2::X, 50.0 * hero.get("Ammo")).y, 1.0)
        * tuning.recoil.to_radians();
    hero.posture.recoil = (hero.posture.recoil
        + kick * (1.0 - (1.0 - BRACED) * hero.posture.crouch))
        .clamp_length_max(0.5);
    Some(())
}

fn set_charge(sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
    let (world, charge) = (sim.world(), tuning.charge.as_ref()?);
    let actor = world.actor(id)?;
    let panel = world.barrier_near(actor, KICK, Ground::Panel)?;
    let has_one =
        world.hazards(actor.side()).any(|(at, radius)| at.distance(panel.center()) < radius);
    if !has_one && sim.verb(id, BREACH, []) {
        sim.launch(id, charge, panel);
    }
    Some(())
}

fn breach(sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
    let actor = sim.world().actor(id)?;
    let (at, Some(door)) = (actor.at, sim.world().barrier_near(actor, KICK, Ground::Door)) else {
        return set_charge(sim, tuning, id);
    };
    if sim.verb(id, BREACH, []) {
        let (middle, across) = (door.center().xz(), sim.world().level().across(door));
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
pub(crate) fn burst_in(
    sim: &mut WorldMut<'_>,
    tuning: &Tuning,
    by: ActorId,
    from: Vec3,
) -> Option<()> {
    let (door, side) =
        (sim.world().barrier_near(from, KICK, Ground::Door)?, sim.world().actor(by)?.side());
    sim.open(door);
    let (middle, world) = (door.center(), sim.world());
    let inside = middle + at_height((middle - from).xz().normalize_or_zero(), 0.0);
    let is_behind = |actor: &Actor| {
        actor.distance(middle) < SHOCK
            && world.geometry().is_clear(inside, actor)
            && (actor.feet() - middle).dot(inside - middle) > 0.0
    };
    let shocked = world
        .actors()
        .iter()
        .filter(|actor| actor.side() != side && actor.is_up() && is_behind(actor));
    for id in Vec::from_iter(shocked.map(Actor::id)) {
        sim.add_status(id, Status::Stunned, tuning.breach_stun);
    }
    sim.noise(middle, CRASH, None);
    Some(())
}
