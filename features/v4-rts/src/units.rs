//! What each unit makes of its order.

use v4_crowd::Goal;
use v4_field::{Actor, ActorId, Side, World, WorldMut};

use crate::army::{Order, Spot, Unit};
use crate::tuning::Is;
use crate::{Rts, Tuning};

pub(crate) const ATTACK: &str = "RTS.Attack";
const GATHER: &str = "RTS.Gather";
const BUILD: &str = "RTS.Build";
/// A unit looks about it every so many ticks, each on a tick of its own.
pub(crate) const THOUGHT: u64 = 8;
/// In metres: how far a unit notices a foe, and from how far it gathers or builds.
const NOTICE: f32 = 7.0;
pub(crate) const ARMS_LENGTH: f32 = 1.6;
const AT_ITS_POST: f32 = 0.6;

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

/// Returns whether the foe is in range.
pub(crate) fn attack(sim: &mut WorldMut<'_>, id: ActorId, foe: ActorId) -> bool {
    let world = sim.world();
    let pair = world.actor(id).zip(world.actor(foe));
    let Some((actor, victim)) =
        pair.filter(|(one, other)| other.is_up() && one.gap(other) <= one.get("UnitRange"))
    else {
        return false;
    };
    let (from, to, side) = (actor.at, victim.at, actor.side());
    if world.can(actor, ATTACK) && sim.verb(id, ATTACK, [foe]) {
        sim.actor_mut(id).into_iter().for_each(|it| it.facing = it.toward(to));
        sim.tracer(from, to, side);
    }
    true
}

impl Rts {
    pub(crate) fn run_units(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        let beat = sim.world().now().0 % THOUGHT;
        for at in 0..self.army.units.len() {
            let mut unit = self.army.units[at].clone();
            if unit.agent.index() as u64 % THOUGHT != beat {
                continue;
            }
            let goal = self.decide(sim, tuning, &mut unit).unwrap_or(Goal::Stand);
            if self.army.crowd.agent(unit.agent).is_some_and(|it| it.goal() != goal) {
                _ = self.army.crowd.set_goal(unit.agent, goal);
            }
            self.army.units[at] = unit;
        }
    }

    /// `None` is to stand.
    fn decide(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, unit: &mut Unit) -> Option<Goal> {
        let (world, id) = (sim.world(), unit.id);
        let (actor, agent) = (world.actor(id)?, self.army.crowd.agent(unit.agent)?);
        let post = |spot: Spot| world.terrain().floor_near(spot.at + spot.offset);
        let has_come = |spot: Spot| {
            post(spot).distance(actor.at) < AT_ITS_POST
                || agent.goal() == Goal::Place(spot.place) && agent.is_cut_off()
        };
        let fights = matches!(unit.order, Order::Hold | Order::Assault(_))
            && tuning.is(actor) == Is::Fighter;
        let foe = fights.then(|| foe_of(world, actor)).flatten().map(|it| (it.id(), it.at));
        let spot = match (foe, unit.order) {
            (Some((foe, at)), _) => return (!attack(sim, id, foe)).then_some(Goal::Point(at)),
            (_, Order::Hold) => return None,
            (_, Order::Move(spot)) if has_come(spot) => {
                unit.order = Order::Hold;
                return None;
            }
            // A shared field would leave the whole group piled up on its near side.
            (_, Order::Move(spot) | Order::Assault(spot))
                if world.terrain().is_walkable(actor.at, post(spot), actor.radius()) =>
            {
                return (!has_come(spot)).then_some(Goal::Point(post(spot)));
            }
            (_, Order::Move(spot) | Order::Assault(spot)) => spot,
            (_, Order::Gather { base, seam }) if unit.is_laden => {
                unit.is_laden =
                    !tuning.bases(world, Side::Friend).any(|it| it.gap(actor) < ARMS_LENGTH);
                self.umber = self.umber.saturating_add(tuning.load * u32::from(!unit.is_laden));
                if unit.is_laden { base } else { seam }
            }
            (_, Order::Gather { seam, .. })
                if !world.is_near_mark(actor.at, ARMS_LENGTH, "umber") =>
            {
                seam
            }
            (_, Order::Gather { .. }) => {
                return sim.sustain(id, GATHER, true).then_some(Goal::Stand);
            }
            (_, Order::Build { site, spot }) => {
                match world.actor(site).filter(|_| !self.is_built(site)) {
                    Some(site) if site.gap(actor) < ARMS_LENGTH => {
                        return sim.sustain(id, BUILD, true).then_some(Goal::Stand);
                    }
                    Some(_) => spot,
                    None => {
                        unit.order = unit.habit.take().unwrap_or(Order::Hold);
                        return None;
                    }
                }
            }
        };
        Some(Goal::Place(spot.place))
    }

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
