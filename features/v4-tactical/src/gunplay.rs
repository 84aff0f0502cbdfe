//! What both sides' guns have in common: ammunition, spread, cover and suppression.

use v4_field::{Actor, ActorId, Ground, Square, Vec2, Vec3, World, WorldMut};

use crate::Tuning;

pub(crate) const FIRE: &str = "Tactical.Fire";
pub(crate) const RELOAD: &str = "Tactical.Reload";
pub(crate) const AIM: &str = "Tactical.Aim";
pub(crate) const THROW: &str = "Tactical.Throw";

/// A shot that passes within so many metres suppresses.
const NEAR_MISS: f32 = 1.3;
/// With this much `Suppression`, one of the garrison keeps its head down, and the hero's spread has doubled.
const PINNED: f32 = 60.0;

pub(crate) fn is_pinned(actor: &Actor) -> bool {
    actor.get("Suppression") >= PINNED
}

/// In degrees to either side.
pub(crate) fn spread(hero: &Actor, tuning: &Tuning) -> f32 {
    tuning.spread[usize::from(hero.pawn().is_running(AIM))]
        * (1.0 + hero.get("Suppression") / PINNED)
}

/// Whether something low is right in front of an actor, on the side of a point.
pub(crate) fn is_in_cover(world: World<'_>, actor: &Actor, from: Vec2) -> bool {
    [0.7, 1.3].iter().any(|far| {
        world.level().ground(Square::of(v4_field::at_height(
            actor.at + actor.toward(from) * *far,
            actor.height,
        ))) == Ground::Cover
    })
}

/// Returns `Some` if a shot was fired. With an empty magazine it reloads instead.
pub(crate) fn fire(sim: &mut WorldMut<'_>, id: ActorId, way: Vec3) -> Option<()> {
    let world = sim.world();
    let shooter = world.actor(id)?;
    let (from, side, verb) =
        (shooter.eyes(), shooter.side(), if shooter.get("Ammo") < 1.0 { RELOAD } else { FIRE });
    let is_ready = world.can(shooter, verb) && (verb == RELOAD || world.can_shoot(shooter));
    if !is_ready || !sim.verb(id, verb, []) || verb == RELOAD {
        return None;
    }
    let far = sim.shoot(id, way)?.end.distance(from);
    let is_close = |it: &&Actor| {
        let nearest = from + way * way.dot(it.eyes() - from).clamp(0.0, far);
        it.side() != side
            && nearest.distance(it.eyes()) < NEAR_MISS
            && sim.world().geometry().is_line_clear(nearest - way * 0.02, it.eyes())
    };
    for id in Vec::from_iter(sim.world().actors().iter().filter(is_close).map(Actor::id)) {
        sim.apply(id, "Tactical.Suppression");
    }
    Some(())
}
