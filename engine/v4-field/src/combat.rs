//! Damage, shots and noise.

use glam::Vec3;
use v4_core::Outcome;
use v4_gameplay::{Call, Definitions, Hit, HitKind};
use v4_perception::Stimulus;

use crate::definitions::HEAL;
use crate::ids::GUN;
use crate::state::Aid;
use crate::{Actor, ActorId, Event, Life, Place, Side, World, WorldMut, Zone, is_within_arc};

/// Where a shot went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The actor that the shot struck.
    pub victim: Option<ActorId>,
    /// The part of the victim that the shot struck.
    pub zone: Option<Zone>,
    /// Where the shot stopped.
    pub end: Vec3,
}

impl<'a> World<'a> {
    /// What a shot from an actor's eyes along the unit vector `way` would come to first: one of the
    /// other side, a wall, or its range.
    pub fn trace(self, shooter: &Actor, way: Vec3, range: f32) -> Shot {
        self.trace_among(self.actors(), shooter, way, range)
    }

    fn trace_among(self, actors: &[Actor], shooter: &Actor, way: Vec3, range: f32) -> Shot {
        let from = shooter.eyes();
        let reach = self.geometry().reach(from, way, range);
        let others = actors.iter().filter(|other| other.side != shooter.side && other.is_up());
        let struck = others.filter_map(|other| Some((other.id(), other.struck_by(from, way)?)));
        let first = struck
            .filter(|(_, (_, far))| *far < reach)
            .min_by(|(_, (_, one)), (_, (_, other))| one.total_cmp(other));
        match first {
            Some((victim, (zone, far))) => {
                Shot { victim: Some(victim), zone: Some(zone), end: from + way * far }
            }
            None => Shot { victim: None, zone: None, end: from + way * reach },
        }
    }

    /// The point of a target to shoot at: its chest or, if that is behind something, its head.
    /// `None` if both are.
    pub fn exposed_point(self, shooter: &Actor, target: &Actor) -> Option<Vec3> {
        [target.chest(), target.eyes()]
            .into_iter()
            .find(|point| self.is_line_in_sight(shooter.eyes(), *point))
    }

    /// Whether an actor has a gun, and its time between shots has passed. For a sentry,
    /// [`WorldMut::take_aim`] keeps that time.
    pub fn can_shoot(self, actor: &Actor) -> bool {
        self.kind(actor).gun.is_some() && (actor.sentry.is_some() || self.is_gun_ready(actor))
    }

    pub(crate) fn is_gun_ready(self, actor: &Actor) -> bool {
        actor.pawn.cooldown(&self.rules.gameplay, GUN).is_zero()
    }

    /// The actors of the other side whom a swing reaches: `reach` metres from its edge, over so many degrees.
    pub fn within_swing(self, actor: &Actor, reach: f32, degrees: f32) -> Vec<ActorId> {
        let reaches = |it: &&Actor| {
            it.side != actor.side
                && it.is_up()
                && it.gap(actor) <= reach
                && is_within_arc(actor.facing, it.at - actor.at, degrees)
                && self.geometry().is_clear(actor, *it)
        };
        self.actors().iter().filter(reaches).map(Actor::id).collect()
    }
}

impl Actor {
    pub(crate) fn take_aid(&mut self, gameplay: &Definitions, aid: Aid) {
        if let Some(tag) =
            aid.tag().filter(|tag| self.side == Side::Friend && !self.pawn.tags().has(tag))
        {
            self.pawn.grant_tag(gameplay, tag);
        }
    }
}

impl WorldMut<'_> {
    /// Sends the genre's [`HARM`](crate::Genre::HARM), and returns the health that it took.
    pub fn hurt(&mut self, by: ActorId, victim: ActorId, damage: f32) -> f32 {
        let harm = Call::new(self.rules.harm).value("Damage", damage);
        let can_be_hurt = self.world().actor(victim).is_some_and(|it| it.life != Life::Dead);
        can_be_hurt.then(|| self.send(by, harm, victim)).flatten().map_or(0.0, |hit| hit.amount())
    }

    /// Shows damage that a pawn has taken, tells its senses, and fells it if that was fatal.
    pub(crate) fn feel(&mut self, hit: &Hit<ActorId>) {
        let (world, victim) = (self.world(), hit.target());
        let target =
            world.actor(victim).filter(|it| hit.kind() == HitKind::Damage && it.life != Life::Dead);
        let Some(target) = target else { return };
        let source = hit.cause().source().and_then(|by| world.actor(by)).unwrap_or(target);
        let (side, at, is_spent) = (target.side, target.feet(), target.get("Health") <= 0.0);
        let pain = Stimulus::damage(victim, world.sensed(source.eyes())).by(source.id());
        self.events.push(Event::Hit(Box::new(hit.clone())));
        self.events.push(Event::Hurt { victim, side, at, amount: hit.amount() });
        _ = self.field.perception.submit(pain);
        if is_spent {
            self.knock_down(victim, Life::Dead);
        }
    }

    /// Restores health, up to what the actor began with.
    pub fn heal(&mut self, id: ActorId, amount: f32) {
        if let Some(full) = self.world().actor(id).filter(|it| it.is_up()).map(|it| it.full_health)
        {
            self.apply(id, Call::new(HEAL).value("Amount", amount).value("Full", full));
        }
    }

    /// Fires the gun of an actor's kind along a unit vector, if it [can](World::can_shoot). Sentries
    /// hear it.
    pub fn shoot(&mut self, id: ActorId, way: Vec3) -> Option<Shot> {
        let world = self.world();
        let shooter = world.actor(id).filter(|actor| world.can_shoot(actor))?;
        let gun = world.kind(shooter).gun?;
        let targets = self.seen.map_or(world.actors(), |seen| &seen.actors);
        let shot = world.trace_among(targets, shooter, way, gun.range);
        let (from, side) = (shooter.eyes(), shooter.side);
        let gameplay = &self.rules.gameplay;
        if let Some(shooter) = self.actor_mut(id).filter(|actor| actor.sentry.is_none()) {
            shooter.pawn.start_cooldown(gameplay, GUN, gun.every);
        }
        self.tracer(id, shot.end);
        // Allies come to where the trouble is, and not to the one who fires at it.
        let trouble = if side == Side::Foe { shot.end - way * 0.3 } else { from };
        _ = self.field.perception.submit(Stimulus::gunfire(self.world().sensed(trouble)).by(id));
        if let Some((victim, zone)) = shot.victim.zip(shot.zone) {
            let scale = match zone {
                Zone::Head => gun.head,
                Zone::Torso => 1.0,
                Zone::Legs => gun.legs,
            };
            self.events.push(Event::Struck { actor: id, victim, zone });
            self.hurt(id, victim, gun.damage * scale);
        }
        Some(shot)
    }

    /// Sends [`Event::Shot`] for a shot whose hit the genre works out for itself.
    pub fn tracer(&mut self, actor: ActorId, to: Vec3) {
        if let Some((from, side)) = self.world().actor(actor).map(|it| (it.eyes(), it.side)) {
            self.events.push(Event::Shot { actor, from, to, side });
        }
    }

    /// Makes a sound that carries `reach` metres. If it is `by` one who passes for an ally, sentries ignore it.
    pub fn noise(&mut self, at: impl Place, reach: f32, by: Option<ActorId>) {
        let at = at.y_up();
        if reach > 0.0 {
            let sound = Stimulus::sound(self.world().sensed(at + Vec3::Y), reach);
            _ = self.field.perception.submit(by.into_iter().fold(sound, Stimulus::by));
            self.events.push(Event::Noise { at, reach });
        }
    }

    pub(crate) fn knock_down(&mut self, id: ActorId, life: Life) {
        let Some(actor) = self.actor_mut(id).filter(|it| it.life != Life::Dead) else { return };
        let (was_up, side, at) = (actor.is_up(), actor.side, actor.feet());
        (actor.life, actor.load, actor.posture) = (life, None, Default::default());
        // It may have been on a ladder.
        actor.falling = actor.falling.or(actor.act.map(|_| 0.0));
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
        if !self.rules.is_versus() && world.standing(Side::Friend).next().is_none() {
            self.end(Outcome::Failed);
        } else if world.time_left().is_some_and(|it| it.0 == 0.0) && self.field.verdict.is_none() {
            self.say("field-out-of-time");
            self.end(Outcome::Failed);
        }
    }
}
