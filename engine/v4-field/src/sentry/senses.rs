//! The field, as `v4-perception` is told it.

use glam::{Vec2, Vec3};
use v4_core::Tag;
use v4_perception::{Alertness, Cone, Observer, Senses, Surroundings, Target};

use crate::Vigilance;
use crate::gadgets::is_in_sight;
use crate::{Actor, ActorId, Event, Kind, Level, Side, Status, Terrain, World, WorldMut};

/// The width, in degrees, of the focus that [`Vigilance::half_angle`](crate::Vigilance) is given for.
const USUAL_FOCUS: f32 = 80.0;

const FOES: Tag = Tag::new("Foes");
/// Friends, and the bodies that they leave.
const INTRUDERS: Tag = Tag::new("Intruders");
const MASK: Tag = Tag::new("Mask");

struct SightMap<'a> {
    level: &'a Level,
    terrain: &'a Terrain,
    screens: Vec<(Vec2, f32)>,
    /// Those who catch only a share of the light.
    shy: Vec<(Vec2, f32)>,
}

impl Surroundings for SightMap<'_> {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        is_in_sight(self.terrain, self.screens.iter().copied(), from.truncate(), to.truncate())
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        self.terrain.transparent.way_round(from, to, limit)
    }

    fn light(&self, at: Vec3) -> f32 {
        let share = self.shy.iter().find(|it| it.0 == at.truncate()).map_or(1.0, |it| it.1);
        self.level.tile(Terrain::cell(at.truncate())).map_or(1.0, |it| it.light) * share
    }
}

pub(crate) fn observer(kind: &Kind) -> Observer {
    let plain =
        kind.accepts.iter().cloned().fold(Observer::new(FOES).accepting(MASK), Observer::accepting);
    if kind.enforcer { plain.enforcer() } else { plain }
}

impl Actor {
    fn apparent_disguise(&self) -> Option<Tag> {
        self.is(Status::Masked)
            .then_some(MASK)
            .or_else(|| self.disguise.clone())
            .filter(|_| self.is_up())
    }

    fn can_be_seen(&self) -> bool {
        match self.side {
            Side::Friend => self.is_up() && !self.is(Status::Cloaked),
            Side::Foe => !self.is_up() && self.sentry.as_ref().is_some_and(|it| !it.is_found),
        }
    }
}

impl World<'_> {
    /// Whether a sentry would take an actor for an enemy, were it to see it.
    pub fn suspects(self, sentry: &Actor, actor: &Actor) -> bool {
        let target =
            actor.apparent_disguise().into_iter().fold(Target::new(INTRUDERS), Target::disguised);
        self.mind(sentry).is_some() && observer(self.kind(sentry)).standing(&target).is_suspect()
    }

    /// Whether a sentry would see one who stood at a point, in the light that is there.
    pub fn would_see(self, sentry: &Actor, point: Vec2) -> bool {
        let sight_map = SightMap {
            level: self.level(),
            terrain: self.terrain(),
            screens: self.screens().collect(),
            shy: Vec::new(),
        };
        let sees = |it: &Senses| it.see(sentry.at, sentry.facing, point, &sight_map);
        self.mind(sentry).is_some_and(|mind| sees(mind.senses()).is_ok())
    }

    /// The first friend whom a sentry sees and takes for an enemy.
    pub fn suspect_seen_by(self, sentry: &Actor) -> Option<ActorId> {
        let mut seen = self.mind(sentry)?.seen().filter_map(|it| self.actor(it));
        seen.find(|it| it.side == Side::Friend && self.suspects(sentry, it)).map(Actor::id)
    }

    fn senses_of(self, actor: &Actor) -> Option<Senses> {
        let (mut senses, vigilance) = (self.kind(actor).senses?, self.field.vigilance);
        senses.detection.0 /= vigilance.speed.max(0.01);
        if let Some(half) = vigilance.half_angle {
            let share = senses.focus.degrees() / USUAL_FOCUS;
            senses.focus = Cone::new(senses.focus.range(), 2.0 * half * share);
        }
        if actor.is_held() || actor.is(Status::Blinded) {
            (senses.focus, senses.periphery) = (Cone::new(0.0, 0.0), Cone::new(0.0, 0.0));
        }
        if actor.is_held() || actor.is(Status::Deafened) {
            senses.hearing = 0.0;
        }
        Some(senses)
    }
}

impl WorldMut<'_> {
    /// How sharp all sentries are, for a genre to set.
    pub fn vigilance_mut(&mut self) -> &mut Vigilance {
        &mut self.field.vigilance
    }

    pub(super) fn add_observer(&mut self, id: ActorId) {
        let world = self.world();
        if let Some(eyes) = world.actor(id).and_then(|it| {
            Some(
                observer(world.kind(it))
                    .with_senses(world.senses_of(it)?)
                    .at(it.at)
                    .facing(it.facing),
            )
        }) {
            _ = self.field.perception.add_observer(id, eyes);
        }
    }

    pub(super) fn perceive(&mut self) {
        if self.field.perception.observers().next().is_none() {
            return;
        }
        for place in 0..self.field.actors.len() {
            let (senses, actor) =
                (self.world().senses_of(&self.field.actors[place]), &self.field.actors[place]);
            let (id, perception) = (actor.id(), &mut self.field.perception);
            if let Some(senses) =
                senses.filter(|new| perception.observer(id).is_some_and(|it| it.senses() != new))
            {
                _ = perception.change_observer(id, |it| it.with_senses(senses));
            }
            _ = perception.move_observer(id, actor.at, actor.facing);
            if !actor.can_be_seen() {
                perception.remove_target(id);
                continue;
            } else if perception.move_target(id, actor.at).is_err() {
                _ = perception.add_target(id, Target::new(INTRUDERS).at(actor.at));
            }
            _ = perception.set_disguise(id, actor.apparent_disguise());
        }
        let shy = self
            .field
            .actors
            .iter()
            .filter(|it| it.exposure < 1.0)
            .map(|it| (it.at, it.exposure))
            .collect();
        let screens = self.world().screens().collect();
        let sight_map =
            SightMap { level: &self.rules.level, terrain: &self.field.terrain, screens, shy };
        for event in self.field.perception.step(&sight_map) {
            if let v4_perception::Event::AlertnessChanged {
                observer,
                new: Alertness::Hostile,
                ..
            } = event
            {
                self.events.push(Event::Alarmed(observer));
            }
        }
    }
}
