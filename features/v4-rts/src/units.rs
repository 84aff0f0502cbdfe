//! How units find foes, attack them and work.

use v4_core::Key;
use v4_field::{Actor, ActorId, Call, Kind, Side, Vec2, World, WorldMut};

use crate::army::Order;
use crate::{Rts, Tuning};

pub(crate) const ATTACK: &str = "RTS.Attack";
/// A unit looks about it every so many ticks, each on a tick of its own.
pub(crate) const THOUGHT: u64 = 8;
/// In metres: how far a unit notices a foe, and from how far it gathers or builds.
const NOTICE: f32 = 7.0;
pub(crate) const ARMS_LENGTH: f32 = 1.6;
/// A foe that it is the counter to counts as this share as far off.
const PREFERENCE: f32 = 0.5;

struct Body {
    id: ActorId,
    kind: Key<Kind>,
    at: Vec2,
    radius: f32,
}

/// Where everybody is in this tick, by side. It is small enough for each unit to go through.
pub(crate) struct Roll([Vec<Body>; 2]);

impl Roll {
    pub(crate) fn of(world: World<'_>) -> Roll {
        let body =
            |it: &Actor| Body { id: it.id(), kind: it.kind(), at: it.at, radius: it.radius() };
        Roll([Side::Friend, Side::Foe].map(|side| world.standing(side).map(body).collect()))
    }

    /// Those of a side whose edges are within `reach` metres of a point, each with how far that is.
    fn near(&self, side: Side, point: Vec2, reach: f32) -> impl Iterator<Item = (&Body, f32)> {
        let is_in_the_box = move |body: &&Body| {
            let most = reach + body.radius;
            (body.at.x - point.x).abs() < most && (body.at.y - point.y).abs() < most
        };
        let bodies = self.0[side as usize].iter().filter(is_in_the_box);
        bodies
            .map(move |body| (body, body.at.distance(point) - body.radius))
            .filter(move |(_, far)| *far < reach)
    }

    /// The nearest of the other side that it could get at, or one a little further off that it beats.
    pub(crate) fn foe_of<'a>(
        &self,
        world: World<'a>,
        tuning: &Tuning,
        actor: &Actor,
    ) -> Option<&'a Actor> {
        let (range, beats) =
            (actor.get("UnitRange"), tuning.role(actor).map_or(&[][..], |role| &role.beats));
        let appeal = |(body, far): &(&Body, f32)| {
            let is_prey =
                *far <= range + actor.radius() && beats.iter().any(|it| it.key() == body.kind);
            (far.max(0.0) * if is_prey { PREFERENCE } else { 1.0 }).to_bits()
        };
        let near = self.near(actor.side().other(), actor.at, NOTICE.max(range) + actor.radius());
        let foe = world.actor(near.min_by_key(appeal)?.0.id)?;
        let edge = foe.at + foe.toward(actor.at) * foe.radius() * 1.5;
        let own_edge = actor.at + actor.toward(edge) * actor.radius() * 1.5;
        (foe.gap(actor) < 1.0 || world.terrain().is_clear(own_edge, edge)).then_some(foe)
    }

    /// It does nothing unless the foe is in range.
    pub(crate) fn attack(
        &self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
        foe: ActorId,
    ) {
        let world = sim.world();
        let pair = world.actor(id).zip(world.actor(foe));
        let strike = |counter| Call::new(ATTACK).value("Counter", counter);
        let pair =
            pair.filter(|(one, other)| is_in_range(one, other) && world.can(one, strike(1.0)));
        let Some((actor, victim)) = pair else { return };
        let (kind, to, damage) = (actor.kind(), victim.chest(), actor.get("UnitAttack"));
        let counter = |other| if tuning.beats(kind, other) { tuning.counter } else { 1.0 };
        let splash = tuning.role(actor).map(|role| role.splash).filter(|radius| *radius > 0.0);
        let splashed =
            splash.into_iter().flat_map(|radius| self.near(victim.side(), victim.at, radius));
        let splashed = Vec::from_iter(splashed.map(|(body, _)| (body.id, counter(body.kind))));
        let is_a_shot = actor.get("UnitRange") > ARMS_LENGTH;
        if !sim.verb(id, strike(counter(victim.kind())), [foe]) {
            return;
        }
        sim.actor_mut(id).into_iter().for_each(|actor| actor.facing = actor.toward(to));
        if is_a_shot {
            sim.tracer(id, to);
        }
        for (other, counter) in splashed.into_iter().filter(|(other, _)| *other != foe) {
            sim.hurt(id, other, damage * counter / 2.0);
        }
    }
}

pub(crate) fn is_in_range(actor: &Actor, foe: &Actor) -> bool {
    foe.is_up() && actor.gap(foe) <= actor.get("UnitRange")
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
