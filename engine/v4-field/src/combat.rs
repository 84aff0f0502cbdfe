//! Damage, shots and noise.

use glam::Vec2;
use v4_core::{Outcome, Tag};
use v4_gameplay::Call;
use v4_perception::Stimulus;

use crate::{Actor, ActorId, Event, Life, STEP, Side, Status, World, WorldMut, is_within_arc};

/// Parts of a tick, so that a rate of fire need not be a whole number of ticks.
const SUBTICKS: u64 = 1000;

/// What damage is multiplied by.
const SHIELDED: f32 = 0.4;
const EMPOWERED: f32 = 1.5;
/// Nothing hurts one who has this tag.
const UNTOUCHABLE: Tag = Tag::new("Status.Untouchable");

/// Where a shot went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The actor that the shot struck.
    pub victim: Option<ActorId>,
    /// Where the shot stopped.
    pub end: Vec2,
}

impl<'a> World<'a> {
    /// What a shot along the unit vector `way` would come to first: one of the other side, a wall, or its range.
    pub fn trace(self, shooter: &Actor, way: Vec2, range: f32) -> Shot {
        let reach = self.terrain().reach(shooter.at, way, range);
        let others = self.actors().iter().filter(|it| it.side != shooter.side && it.is_up());
        let struck = others.filter_map(|it| {
            let (along, aside) = (way.dot(it.at - shooter.at), way.perp_dot(it.at - shooter.at));
            ((0.0..reach).contains(&along) && aside.abs() <= it.radius).then_some((along, it.id()))
        });
        let first = struck.min_by(|one, other| one.0.total_cmp(&other.0));
        Shot {
            victim: first.map(|it| it.1),
            end: shooter.at + way * first.map_or(reach, |it| it.0),
        }
    }

    /// Whether an actor has a gun, and its time between shots has passed. For a sentry,
    /// [`WorldMut::take_aim`] keeps that time.
    pub fn can_shoot(self, actor: &Actor) -> bool {
        self.kind(actor).gun.is_some() && actor.next_shot <= self.now_in_subticks()
    }

    fn now_in_subticks(self) -> u64 {
        self.now().0.saturating_mul(SUBTICKS)
    }

    /// The actors of the other side whom a swing reaches: `reach` metres from its edge, over so many degrees.
    pub fn within_swing(self, actor: &Actor, reach: f32, degrees: f32) -> Vec<ActorId> {
        let reaches = |it: &&Actor| {
            it.side != actor.side
                && it.is_up()
                && it.gap(actor) <= reach
                && is_within_arc(actor.facing, it.at - actor.at, degrees)
                && self.terrain().is_clear(actor.at, it.at)
        };
        self.actors().iter().filter(reaches).map(Actor::id).collect()
    }
}

impl WorldMut<'_> {
    /// Sends the genre's [`HARM`](crate::Genre::HARM), and returns the health that it took.
    pub fn hurt(&mut self, by: ActorId, victim: ActorId, damage: f32) -> f32 {
        let world = self.world();
        let can_be_hurt = |it: &&Actor| it.life != Life::Dead && !it.pawn.tags().has(&UNTOUCHABLE);
        let Some(target) = world.actor(victim).filter(can_be_hurt) else { return 0.0 };
        let (source, side, at) = (world.actor(by).unwrap_or(target), target.side, target.at);
        let damage = damage
            * source.factor_if(Status::Empowered, EMPOWERED)
            * target.factor_if(Status::Shielded, SHIELDED)
            * if side == Side::Friend { self.field.damage_scale } else { 1.0 };
        let (harm, from) = (Call::new(self.rules.harm).value("Damage", damage), source.at);
        let (before, cast) =
            (target.get("Health"), source.pawn.send(&self.rules.gameplay, harm, [victim]));
        cast.into_iter().for_each(|cast| self.deliver(cast));
        let after = self.world().actor(victim).map_or(0.0, |it| it.get("Health"));
        self.events.push(Event::Hurt { victim, side, at, amount: before - after });
        _ = self.field.perception.submit(Stimulus::damage(victim, from).by(by));
        if after <= 0.0 {
            self.knock_down(victim, Life::Dead);
        }
        before - after
    }

    /// Restores health, up to what the actor began with.
    pub fn heal(&mut self, id: ActorId, amount: f32) {
        if let Some(actor) = self.world().actor(id).filter(|it| it.is_up()) {
            self.adjust(id, "Health", amount.min(actor.full_health - actor.get("Health")).max(0.0));
        }
    }

    /// Fires the gun of an actor's kind along a unit vector, if it [can](World::can_shoot). Sentries
    /// hear it.
    pub fn shoot(&mut self, id: ActorId, way: Vec2) -> Option<Shot> {
        let world = self.world();
        let shooter = world.actor(id).filter(|actor| world.can_shoot(actor))?;
        let gun = world.kind(shooter).gun?;
        let (shot, from, side) = (world.trace(shooter, way, gun.range), shooter.at, shooter.side);
        // In steady fire, time counts from the exact moment at which the gun was ready.
        let now = world.now_in_subticks();
        let fired_at = if now - shooter.next_shot < SUBTICKS { shooter.next_shot } else { now };
        let ready_at =
            fired_at.saturating_add((gun.every.0 / STEP * SUBTICKS as f32).round() as u64);
        if let Some(shooter) = self.actor_mut(id).filter(|actor| actor.sentry.is_none()) {
            shooter.next_shot = ready_at;
        }
        self.tracer(from, shot.end, side);
        // Allies come to where the trouble is, and not to the one who fires at it.
        let trouble = if side == Side::Foe { shot.end - way * 0.3 } else { from };
        _ = self.field.perception.submit(Stimulus::gunfire(trouble).by(id));
        shot.victim.into_iter().for_each(|victim| _ = self.hurt(id, victim, gun.damage));
        Some(shot)
    }

    /// Sends [`Event::Shot`] for a shot whose hit the genre works out for itself.
    pub fn tracer(&mut self, from: Vec2, to: Vec2, side: Side) {
        self.events.push(Event::Shot { from, to, side });
    }

    /// Makes a sound that carries `reach` metres. If it is `by` one who passes for an ally, sentries ignore it.
    pub fn noise(&mut self, at: Vec2, reach: f32, by: Option<ActorId>) {
        if reach > 0.0 {
            _ = self
                .field
                .perception
                .submit(by.into_iter().fold(Stimulus::sound(at, reach), Stimulus::by));
            self.events.push(Event::Noise { at, reach });
        }
    }

    pub(crate) fn knock_down(&mut self, id: ActorId, life: Life) {
        let Some(actor) = self.actor_mut(id).filter(|it| it.life != Life::Dead) else { return };
        let (was_up, side, at) = (actor.is_up(), actor.side, actor.at);
        (actor.life, actor.load) = (life, None);
        self.begin(id, None);
        self.field.perception.remove_observer(id);
        self.field.perception.remove_target(id);
        let is_a_loss = side == Side::Friend && life == Life::Dead;
        self.field.deaths = self.field.deaths.saturating_add(is_a_loss.into());
        self.events.extend(was_up.then_some(Event::Fell { actor: id, side, at }));
    }

    pub(crate) fn wake(&mut self, id: ActorId) {
        if let Some(actor) = self.actor_mut(id).filter(|it| matches!(it.life, Life::Senseless(_))) {
            actor.life = Life::Up;
            self.begin(id, None);
            self.field.perception.remove_target(id);
            self.return_to_duty(id);
        }
    }

    /// Wakes those whose sleep is over, and ends a mission that is lost.
    pub(crate) fn end_step(&mut self) {
        let is_due = |it: &&Actor| it.life == Life::Senseless(Some(self.field.now));
        for id in Vec::from_iter(self.field.actors.iter().filter(is_due).map(Actor::id)) {
            self.wake(id);
        }
        let world = self.world();
        if world.standing(Side::Friend).next().is_none() {
            self.end(Outcome::Failed);
        } else if world.time_left().is_some_and(|it| it.0 == 0.0) && self.field.verdict.is_none() {
            self.say("field-out-of-time");
            self.end(Outcome::Failed);
        }
    }
}
