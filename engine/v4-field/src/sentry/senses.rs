//! The field, as `v4-perception` is told it.

use glam::{Vec3, Vec3Swizzles};
use v4_core::inspect::Panel;
use v4_core::{Space, Tag, ZUp};
use v4_perception::{Alertness, Cone, Observer, Senses, Surroundings, Target};

use crate::gadgets::is_in_sight;
use crate::rules::Rules;
use crate::{
    Actor, ActorId, Event, Geometry, Kind, Level, Place, Side, Square, Status, World, WorldMut,
    at_height,
};
use crate::{Terrain, Vigilance};

/// The width, in degrees, of the focus that [`Vigilance::half_angle`](crate::Vigilance) is given for.
const USUAL_FOCUS: f32 = 80.0;

const FOES: Tag = Tag::new("Foes");
/// Friends, and the bodies that they leave.
const INTRUDERS: Tag = Tag::new("Intruders");
const MASK: Tag = Tag::new("Mask");

/// Where a body on the floor is seen, in metres above it.
const LYING: f32 = 0.3;
/// The height at which one who stands is seen, in metres.
pub const HEAD: f32 = 1.6;

struct SightMap<'a> {
    level: &'a Level,
    geometry: Geometry<'a>,
    screens: Vec<(Vec3, f32)>,
    /// Those who catch only a share of the light, by the point at which they are seen.
    shy: Vec<(Vec3, f32)>,
}

impl<'a> SightMap<'a> {
    /// It borrows only the rules and the terrain of `world`, so that the senses can be stepped.
    fn new(rules: &'a Rules, terrain: &'a Terrain, world: World<'_>) -> Self {
        let shy = world.actors().iter().filter(|actor| actor.exposure < 1.0);
        SightMap {
            level: &rules.level,
            geometry: Geometry::new(&rules.level, terrain),
            screens: world.screens().collect(),
            shy: shy.map(|actor| (world.sensed(actor.seen_at()).y_up(), actor.exposure)).collect(),
        }
    }
}

impl Surroundings for SightMap<'_> {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        is_in_sight(self.geometry, self.screens.iter().copied(), from, to)
    }

    fn way_round(&self, from: Vec3, to: Vec3, limit: f32) -> Option<f32> {
        self.geometry.way_round(from, to, limit)
    }

    fn light(&self, at: Vec3) -> f32 {
        let share =
            self.shy.iter().find(|(point, _)| *point == at).map_or(1.0, |(_, share)| *share);
        LightOnly(self.level).light(at) * share
    }

    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
    }
}

struct LightOnly<'a>(&'a Level);

impl Surroundings for LightOnly<'_> {
    fn is_clear(&self, _: Vec3, _: Vec3) -> bool {
        true
    }

    fn light(&self, at: Vec3) -> f32 {
        self.0.light(Square::of(at - Vec3::Y * 1.2))
    }

    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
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

    /// The point of it that a sentry must have a line to.
    fn seen_at(&self) -> Vec3 {
        if self.is_up() { self.eyes() } else { self.feet() + Vec3::Y * LYING }
    }

    fn can_be_seen(&self) -> bool {
        match self.side {
            Side::Friend => self.is_up() && !self.is(Status::Cloaked),
            Side::Foe => !self.is_up() && self.sentry.as_ref().is_some_and(|it| !it.is_found),
        }
    }
}

impl World<'_> {
    /// What a sentry perceives, and why.
    pub(crate) fn describe_senses(self, sentry: ActorId) -> Option<Panel> {
        self.field.perception.observer(sentry)?;
        let sight_map = SightMap::new(self.rules, self.terrain(), self);
        self.field.perception.describe(sentry, &sight_map, &|target| self.name_of(target))
    }

    /// A point as the senses are told it. In a flat level they know no heights.
    pub(crate) fn sensed(self, point: Vec3) -> ZUp {
        ZUp(point.xz().extend(if self.level().is_flat() { 0.0 } else { point.y }))
    }

    /// Whether a sentry would take an actor for an enemy, were it to see it.
    pub fn suspects(self, sentry: &Actor, actor: &Actor) -> bool {
        let target =
            actor.apparent_disguise().into_iter().fold(Target::new(INTRUDERS), Target::disguised);
        self.watch(sentry).is_some() && observer(self.kind(sentry)).standing(&target).is_suspect()
    }

    /// Whether a sentry would see one who stood at a point, in the light that is there.
    pub fn would_see(self, sentry: &Actor, place: impl Place) -> bool {
        let head = place.y_up() + Vec3::Y * HEAD;
        self.watch(sentry).is_some_and(|watch| self.is_in_cone(sentry, &watch.senses, head))
            && self.is_line_in_sight(sentry.eyes(), head)
    }

    /// Whether a sentry would see a head at this point, in the light that is there, if nothing were in the way.
    pub(crate) fn is_in_cone(self, sentry: &Actor, senses: &Senses, head: Vec3) -> bool {
        let (eyes, gaze) = (self.sensed(sentry.eyes()), self.gaze(sentry));
        senses.see(eyes, gaze, self.sensed(head), &LightOnly(self.level())).is_ok()
    }

    /// The first friend whom a sentry sees and takes for an enemy.
    pub fn suspect_seen_by(self, sentry: &Actor) -> Option<ActorId> {
        let mut seen = self.mind(sentry)?.seen().filter_map(|it| self.actor(it));
        seen.find(|it| it.side == Side::Friend && self.suspects(sentry, it)).map(Actor::id)
    }

    /// The direction of a sentry's cone.
    fn gaze(self, sentry: &Actor) -> ZUp {
        let (sin, cos) = libm::sincosf(sentry.posture.pitch);
        self.sensed(at_height(sentry.facing * cos, sin))
    }

    fn senses_of(self, actor: &Actor) -> Option<Senses> {
        let (mut senses, vigilance) = (self.kind(actor).senses?, self.field.vigilance);
        senses.detection.0 /= vigilance.speed.max(0.01);
        if let Some(half) = vigilance.half_angle {
            let share = senses.focus.degrees() / USUAL_FOCUS;
            let round = Cone::new(senses.focus.range(), 2.0 * half * share);
            senses.focus =
                senses.focus.vertical_degrees().into_iter().fold(round, Cone::with_vertical);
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
                    .at(world.sensed(it.eyes()))
                    .facing(world.gaze(it)),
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
            let world = self.world();
            let (eyes, gaze, seen_at) =
                (world.sensed(actor.eyes()), world.gaze(actor), world.sensed(actor.seen_at()));
            let (id, perception) = (actor.id(), &mut self.field.perception);
            if let Some(senses) =
                senses.filter(|new| perception.observer(id).is_some_and(|it| it.senses() != new))
            {
                _ = perception.change_observer(id, |it| it.with_senses(senses));
            }
            _ = perception.move_observer(id, eyes, gaze);
            if !actor.can_be_seen() {
                perception.remove_target(id);
                continue;
            } else if perception.move_target(id, seen_at).is_err() {
                _ = perception.add_target(id, Target::new(INTRUDERS).at(seen_at));
            }
            _ = perception.set_disguise(id, actor.apparent_disguise());
        }
        let sight_map = SightMap::new(self.rules, &self.field.terrain, self.world());
        for event in self.field.perception.step(&sight_map) {
            self.events.push(Event::Perceived(event));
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
