//! How units find foes, attack them and work.

use v4_field::{Actor, ActorId, Side, World, WorldMut};

use crate::Rts;
use crate::army::Order;

pub(crate) const ATTACK: &str = "RTS.Attack";
/// A unit looks about it every so many ticks, each on a tick of its own.
pub(crate) const THOUGHT: u64 = 8;
/// In metres: how far a unit notices a foe, and from how far it gathers or builds.
const NOTICE: f32 = 7.0;
pub(crate) const ARMS_LENGTH: f32 = 1.6;

/// The nearest of the other side that it could get at.
pub(crate) fn foe_of<'a>(world: World<'a>, actor: &Actor) -> Option<&'a Actor> {
    let reach = NOTICE.max(actor.get("UnitRange"));
    let side = if actor.side() == Side::Friend { Side::Foe } else { Side::Friend };
    let nearest = world
        .standing(side)
        .map(|it| (it.gap(actor), it))
        .min_by(|one, other| one.0.total_cmp(&other.0))?;
    let edge = nearest.1.at + nearest.1.toward(actor.at) * nearest.1.radius() * 1.5;
    (nearest.0 < reach
        && world.terrain().is_clear(actor.at + actor.toward(edge) * actor.radius() * 1.5, edge))
    .then_some(nearest.1)
}

pub(crate) fn is_in_range(actor: &Actor, foe: &Actor) -> bool {
    foe.is_up() && actor.gap(foe) <= actor.get("UnitRange")
}

/// It does nothing unless the foe is in range.
pub(crate) fn attack(sim: &mut WorldMut<'_>, id: ActorId, foe: ActorId) {
    let world = sim.world();
    let pair = world.actor(id).zip(world.actor(foe));
    let Some((actor, victim)) = pair.filter(|(one, other)| is_in_range(one, other)) else { return };
    let to = victim.chest();
    if world.can(actor, ATTACK) && sim.verb(id, ATTACK, [foe]) {
        sim.actor_mut(id).into_iter().for_each(|it| it.facing = it.toward(to));
        sim.tracer(id, to);
    }
}

impl Rts {
    /// A spell of gathering or of building is over.
    pub(crate) fn finish_a_shift(&mut self, sim: &mut WorldMut<'_>, id: ActorId) -> Option<()> {
        let unit = self.army.unit_mut(id)?;
        match unit.order {
            Order::Gather { .. } => {
                unit.is_laden =
                    sim.world().is_near_mark(sim.world().actor(id)?.at, 2.0 * ARMS_LENGTH, "umber")
            }
            Order::Build { site, .. } => self.build_on(sim, site),
            _ => {}
        }
        Some(())
    }
}
