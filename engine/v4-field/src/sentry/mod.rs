//! Actors with senses: their rounds, their searches and their fire.

mod brain;
mod senses;

pub use self::senses::HEAD;
pub(crate) use self::senses::observer;

use glam::Vec3;
use v4_core::{Seconds, Ticks};
use v4_perception::{Alertness, Mind};
use v4_schedules::{Activity, Character, Routine};

use self::brain::BUDGET;
use crate::ids::GUN;
use crate::sentry_tree::{DANGER, LURE, TOLD_TO_SHELTER};
use crate::state::{Search, Sentry, Sighting, Watch};
use crate::{
    Actor, ActorId, Event, Geometry, Life, Look, STEP, Side, Status, Stop, World, WorldMut, ticks,
    turned,
};

/// How near a body is found, in metres.
const FINDING: f32 = 1.5;
/// The time of one sweep of the head, there and back, in seconds.
const SWEEP: f32 = 7.0;

impl<'a> World<'a> {
    /// What a sentry sees, remembers and suspects.
    pub fn mind(self, actor: &Actor) -> Option<&'a Mind<ActorId>> {
        self.field.perception.observer(actor.id())
    }

    /// What can be told by looking at a sentry who is on its feet. Unlike its mind, a client has this too.
    pub fn watch(self, actor: &Actor) -> Option<Watch> {
        let own = self.mind(actor).map(|mind| Watch {
            senses: *mind.senses(),
            alertness: mind.alertness(),
            suspicion: mind.suspicion().ceil() as u8,
            is_searching: actor.is_searching(),
            is_seated: self.stop_of(actor).is_some_and(|stop| stop.seated),
        });
        own.or(actor.watch.as_deref().copied())
    }

    /// A sentry's place in its round, and that round, for forecasts.
    pub fn schedule(self, actor: &'a Actor) -> Option<(&'a Character, &'a Routine)> {
        Some((
            &actor.sentry.as_ref()?.character,
            self.level().cast()[actor.part()?].routine.as_ref()?,
        ))
    }

    /// Whether a sentry follows its lead. One who is deaf acts only on what it sees.
    fn heeds(self, actor: &Actor) -> bool {
        let sees = || self.mind(actor).is_some_and(|mind| mind.seen().next().is_some());
        !actor.is(Status::Routed) && (!actor.is(Status::Deafened) || sees())
    }

    /// Whether a sentry's brain is in a branch or a task of `field/sentry.json`, such as `Search`.
    pub fn is_doing(self, actor: &Actor, branch: &str) -> bool {
        let brain = actor.sentry.as_ref().and_then(|sentry| sentry.brain.as_ref());
        brain.is_some_and(|brain| brain.is_in(&self.rules.sentry, branch))
    }

    /// The stop at which a sentry is busy.
    pub fn stop_of(self, actor: &Actor) -> Option<&'a Stop> {
        let part = &self.level().cast()[actor.part()?];
        match actor.sentry.as_ref()?.character.activity(part.routine.as_ref()?) {
            Activity::Doing { node, .. } => part.stops.get(node),
            _ => None,
        }
    }

    /// The friend whom a sentry is sure of and has had in sight for `reaction` or longer.
    pub fn target(self, actor: &Actor, reaction: Seconds) -> Option<&'a Actor> {
        let Sighting { friend, since } =
            actor.sentry.as_ref()?.target.filter(|_| !actor.is_held())?;
        self.actor(friend)
            .filter(|friend| friend.is_up() && self.now().since(since) >= ticks(reaction))
    }
}

impl Actor {
    /// Whether it is a sentry who is still searching after an alarm.
    pub fn is_searching(&self) -> bool {
        self.sentry.as_ref().is_some_and(|it| it.search.is_some())
    }
}

impl WorldMut<'_> {
    pub(crate) fn make_sentry(&mut self, id: ActorId, routine: &Routine) {
        let character = Character::new(routine, &self.world().geometry().nav());
        let sentry = Sentry {
            character,
            brain: None,
            credit: 0.0,
            search: None,
            target: None,
            saved_next_shot: None,
            is_found: false,
            is_crouching: false,
        };
        if let Some(actor) = self.actor_mut(id) {
            actor.sentry = Some(sentry.into());
        }
        self.add_observer(id);
    }

    pub(crate) fn return_to_duty(&mut self, id: ActorId) {
        let Some(actor) = self.actor_mut(id) else { return };
        let feet = actor.feet();
        if let Some(sentry) = &mut actor.sentry {
            sentry.character.set_position(feet);
            sentry.character.resume();
            (sentry.is_found, sentry.brain) = (false, None);
            self.add_observer(id);
        }
    }

    /// Has a sentry go and look at a point.
    pub(crate) fn send_to_investigate(&mut self, id: ActorId, point: Vec3) {
        self.tell(id, LURE, point);
    }

    /// Has a sentry run to its refuge.
    pub fn shelter(&mut self, id: ActorId) {
        self.tell(id, TOLD_TO_SHELTER, true);
    }

    /// Has a sentry go back to its round.
    pub fn stand_down(&mut self, id: ActorId) {
        self.tell(id, TOLD_TO_SHELTER, false);
    }

    pub(crate) fn rout(&mut self, id: ActorId, from: Vec3, time: Seconds) {
        self.tell(id, DANGER, from);
        self.add_status(id, Status::Routed, time);
    }

    /// Has each sentry with a gun shoot at its target, and hit with a chance of `accuracy`.
    pub fn open_fire(&mut self, reaction: Seconds, accuracy: f32) {
        for id in Vec::from_iter(self.world().standing(Side::Foe).map(Actor::id)) {
            if let Some(way) = self.take_aim(id, reaction, accuracy) {
                self.shoot(id, way);
            }
        }
    }

    /// If a sentry has a target in range and its gun is ready: the way for a shot that hits with a chance of `accuracy`.
    pub fn take_aim(&mut self, id: ActorId, reaction: Seconds, accuracy: f32) -> Option<Vec3> {
        let (world, gameplay) = (self.world(), &self.rules.gameplay);
        let actor = world.actor(id).filter(|it| it.sentry.is_some() && world.is_gun_ready(it))?;
        let (gun, target) = (world.kind(actor).gun?, world.target(actor, reaction)?);
        let (line, radius) = (world.exposed_point(actor, target)? - actor.eyes(), target.radius);
        self.actor_mut(id)
            .filter(|_| line.length() <= gun.range)?
            .pawn
            .start_cooldown(gameplay, GUN, gun.every);
        let rng = &mut self.field.rng;
        let miss = if rng.chance(accuracy) { 0.0 } else { radius + rng.between(0.15..0.8) };
        let side = if rng.chance(0.5) { miss } else { -miss };
        (line + Vec3::Y.cross(-line).normalize_or_zero() * side).try_normalize()
    }

    pub(crate) fn run_sentries(&mut self) {
        self.perceive();
        let on_duty = self.field.actors.iter().filter(|it| it.sentry.is_some() && !it.is_held());
        let mut budget = BUDGET;
        for id in Vec::from_iter(on_duty.map(Actor::id)) {
            self.remember(id);
            self.think(id, &mut budget);
            self.walk_on(id);
            self.find_bodies(id);
        }
    }

    /// Notes whom a sentry is sure of, and where it was last alarmed.
    fn remember(&mut self, id: ActorId) {
        let (world, now) = (self.world(), self.field.now);
        let (Some(index), Some(mind)) =
            (self.field.place_of(id), self.field.perception.observer(id))
        else {
            return;
        };
        let actor = &self.field.actors[index];
        let is_hostile = mind.alertness() == Alertness::Hostile && !actor.is(Status::Routed);
        let seen = world.suspect_seen_by(actor).filter(|_| is_hostile);
        let lead =
            mind.lead().filter(|_| mind.alertness() >= Alertness::Alert && world.heeds(actor));
        let until = now + ticks(self.field.vigilance.search);
        let Some(sentry) = &mut self.field.actors[index].sentry else { return };
        sentry.target = seen.map(|friend| {
            let known = sentry.target.filter(|known| known.friend == friend);
            known.unwrap_or(Sighting { friend, since: now })
        });
        sentry.search = lead
            .map(|lead| Search { around: lead.truncate(), height: (lead.z - 1.0).max(0.0), until })
            .or(sentry.search.filter(|search| search.until > now));
    }

    /// Moves a sentry's character on at the actor's pace, and the actor with it.
    fn walk_on(&mut self, id: ActorId) -> Option<()> {
        let (world, rules) = (self.world(), self.rules);
        let actor = world.actor(id)?;
        let (stop, routine) = (
            world.stop_of(actor).map(|it| (it.faces, it.sweeps)),
            rules.level.cast()[actor.part()?].routine.as_ref()?,
        );
        let (pace, place) = (world.pace(actor), self.field.place_of(id)?);
        let swing = libm::sinf(
            (self.field.now.0 as f32 * STEP / SWEEP + id.0 as f32 * 0.37) * std::f32::consts::TAU,
        );
        let target = world.target(actor, Seconds(0.0)).filter(|_| world.kind(actor).gun.is_some());
        let look = target.map(|target| Look::toward(actor.aim_at(target.chest())));
        let geometry = Geometry::new(&rules.level, &self.field.terrain);
        let actor = &mut self.field.actors[place];
        let sentry = actor.sentry.as_mut()?;
        sentry.credit += pace;
        let due = sentry.credit.floor();
        sentry.credit -= due;
        sentry.character.advance(routine, &geometry.nav(), Ticks(due as u32));
        let (at, ahead) = (sentry.character.feet(), sentry.character.facing());
        let is_crouching = sentry.is_crouching;
        let way = match stop {
            Some((faces, sweeps)) => turned(faces.map_or(ahead, |it| it.way()), sweeps * swing),
            None => ahead,
        };
        actor.set_feet(at);
        actor.turn_to(look.map_or(way, Look::heading));
        actor.posture.pitch = look.filter(|_| !rules.level.is_flat()).map_or(0.0, Look::pitch);
        actor.crouch(is_crouching);
        Some(())
    }

    /// One who is senseless is woken, and one who is dead raises no more suspicion.
    fn find_bodies(&mut self, id: ActorId) -> Option<()> {
        let world = self.world();
        let (finder, mind) = world.actor(id).and_then(|it| Some((it, world.mind(it)?)))?;
        let is_at_hand =
            |it: &&Actor| !it.is_up() && it.side == Side::Foe && it.distance(finder) < FINDING;
        let body = mind.seen().filter_map(|it| world.actor(it)).find(is_at_hand)?.id();
        let body_itself = self.actor_mut(body)?;
        let is_dead = body_itself.life == Life::Dead;
        if std::mem::replace(&mut body_itself.sentry.as_mut()?.is_found, true) {
            return None;
        }
        self.events.push(Event::Found(body));
        if !is_dead {
            self.wake(body);
        }
        Some(())
    }
}
