//! Observers and targets.

use std::fmt;
use std::ops::Deref;

use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{ReadOnlySystemParam, SystemParam, SystemParamItem};
use bevy_ecs::world::DeferredWorld;
use bevy_transform::components::Transform;
use glam::Vec3;
use serde::Serialize;
use v4_core::Tag;
use v4_perception::{
    Alertness, Event, InvalidSettings, Mind, Refusal, Senses, Settings, Stimulus, Target,
};

use crate::actors::{ActorId, Actors, Dead};
use crate::faults::Faults;
use crate::sight::{RayCast, Sight};
use crate::snapshot::SnapshotApp;
use crate::space::Parents;
use crate::step::{Setup, V4Systems};

/// Lets an entity see and hear. It looks along its `Transform`'s forward, which is −Z. If you change it,
/// the observer keeps its memories. Read those through [`Observers`].
#[derive(Component, Clone, Debug)]
#[require(ActorId, Transform)]
#[component(on_remove = remove_observer)]
#[doc(alias = "Observer")]
pub struct AiObserver {
    /// Its faction, senses and allies. Its position and facing come from the `Transform`.
    pub observer: v4_perception::Observer,
    /// How far its eyes are above the `Transform`, in metres: 1.6 by default.
    pub eye_height: f32,
}

impl AiObserver {
    /// An observer to whom every other faction is an enemy. It sees 20 m in a cone of 90°.
    pub fn new(faction: Tag) -> AiObserver {
        AiObserver { observer: v4_perception::Observer::new(faction), eye_height: 1.6 }
    }

    /// Sets its sight and hearing.
    #[must_use]
    pub fn with_senses(self, senses: Senses) -> AiObserver {
        AiObserver { observer: self.observer.with_senses(senses), ..self }
    }

    /// Makes it treat another faction, such as civilians, as allies.
    #[must_use]
    pub fn allied_with(self, faction: Tag) -> AiObserver {
        AiObserver { observer: self.observer.allied_with(faction), ..self }
    }

    /// Makes it treat whoever wears a disguise as an ally.
    #[must_use]
    pub fn accepting(self, disguise: Tag) -> AiObserver {
        AiObserver { observer: self.observer.accepting(disguise), ..self }
    }
}

/// Lets observers see an entity. You can change it at any time.
#[derive(Component, Clone, Debug)]
#[require(ActorId, Transform)]
#[component(on_remove = remove_target)]
#[doc(alias = "Target")]
pub struct AiTarget {
    /// The side that it is on.
    pub faction: Tag,
    /// What it wears.
    pub disguise: Option<Tag>,
    /// How far above the `Transform` observers look for it, in metres: 1.2 by default. Lower it to crouch.
    pub height: f32,
}

impl AiTarget {
    /// A target with no disguise.
    pub fn new(faction: Tag) -> AiTarget {
        AiTarget { faction, disguise: None, height: 1.2 }
    }
}

/// All observers and targets. Make a noise with [`submit`](Self::submit).
#[derive(Resource, Clone, Debug, Serialize)]
pub struct Perception(v4_perception::Perception<ActorId>);

impl Perception {
    /// An empty perception with other settings, to insert in place of the plugin's. Give it the plugin's rate.
    pub fn new(settings: Settings) -> Result<Perception, InvalidSettings> {
        v4_perception::Perception::new(settings).map(Perception)
    }

    /// Queues a sound, a shot, damage, a touch or an alert.
    pub fn submit(&mut self, stimulus: Stimulus<ActorId>) -> Result<(), Refusal> {
        self.0.submit(stimulus)
    }
}

impl Deref for Perception {
    type Target = v4_perception::Perception<ActorId>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// Something that happened to an observer.
#[derive(Message, Clone, Copy, Debug)]
pub struct PerceptionMessage {
    /// The observer's entity.
    pub entity: Entity,
    /// What happened.
    pub event: Event<ActorId>,
}

/// Reads what observers know, by entity.
#[derive(SystemParam)]
pub struct Observers<'w, 's> {
    perception: Res<'w, Perception>,
    actors: Res<'w, Actors>,
    ids: Query<'w, 's, &'static ActorId>,
}

impl Observers<'_, '_> {
    /// An observer's suspicion, lead and memories.
    pub fn mind(&self, observer: Entity) -> Option<&Mind<ActorId>> {
        self.perception.observer(*self.ids.get(observer).ok()?)
    }

    /// How alarmed an observer is. An entity that is none is calm.
    pub fn alertness(&self, observer: Entity) -> Alertness {
        self.mind(observer).map_or(Alertness::Calm, Mind::alertness)
    }

    /// The targets that an observer sees, allies too.
    pub fn seen(&self, observer: Entity) -> impl Iterator<Item = Entity> {
        self.mind(observer).into_iter().flat_map(Mind::seen).filter_map(|id| self.actors.entity(id))
    }
}

impl fmt::Debug for Observers<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Observers").finish_non_exhaustive()
    }
}

pub(crate) fn build<R: ReadOnlySystemParam + 'static>(setup: &mut Setup)
where
    for<'w, 's> SystemParamItem<'w, 's, R>: RayCast,
{
    let mut settings = Settings::default();
    settings.rate = setup.rate;
    setup.app.insert_resource(Perception::new(settings).expect("the defaults are valid"));
    setup.app.add_message::<PerceptionMessage>().hash_resource::<Perception>();
    setup.app.snapshot_component::<AiObserver>().snapshot_component::<AiTarget>();
    setup.app.add_observer(withdraw::<Dead>).add_observer(withdraw::<Disabled>);
    setup.add(V4Systems::Sense, (place_observers, place_targets, step_perception::<R>));
    #[cfg(feature = "gameplay")]
    setup.add(V4Systems::Abilities, feel_hits);
}

fn remove_observer(mut world: DeferredWorld, context: HookContext) {
    let id = world.get::<ActorId>(context.entity).copied();
    if let (Some(id), Some(mut perception)) = (id, world.get_resource_mut::<Perception>()) {
        perception.0.remove_observer(id);
    }
}

fn remove_target(mut world: DeferredWorld, context: HookContext) {
    let id = world.get::<ActorId>(context.entity).copied();
    if let (Some(id), Some(mut perception)) = (id, world.get_resource_mut::<Perception>()) {
        perception.0.remove_target(id);
    }
}

fn withdraw<Why: Component>(
    added: On<Add<Why>>,
    ids: Query<&ActorId, Allow<Disabled>>,
    mut perception: ResMut<Perception>,
) {
    if let Ok(id) = ids.get(added.entity) {
        perception.0.remove_observer(*id);
        perception.0.remove_target(*id);
    }
}

fn place_observers(
    observers: Query<
        (Entity, &ActorId, Ref<AiObserver>, &Transform, Option<&ChildOf>),
        Without<Dead>,
    >,
    parents: Res<Parents>,
    mut perception: ResMut<Perception>,
    mut faults: Faults,
) {
    for (entity, &id, own, transform, child_of) in &observers {
        let frame = parents.frame(child_of);
        let eyes = frame.position(transform) + Vec3::Y * own.eye_height;
        let (facing, all) = (frame.forward(transform), &mut perception.0);
        let described = match all.observer(id) {
            None => all.add_observer(id, own.observer.clone()),
            Some(_) if own.is_changed() => all.change_observer(id, |_| own.observer.clone()),
            Some(_) => Ok(()),
        };
        faults.take(entity, described.and(all.move_observer(id, eyes, facing)));
    }
}

fn place_targets(
    targets: Query<(Entity, &ActorId, Ref<AiTarget>, &Transform, Option<&ChildOf>), Without<Dead>>,
    parents: Res<Parents>,
    mut perception: ResMut<Perception>,
    mut faults: Faults,
) {
    for (entity, &id, own, transform, child_of) in &targets {
        let position = parents.frame(child_of).position(transform) + Vec3::Y * own.height;
        let all = &mut perception.0;
        let placed = if own.is_changed() || all.target(id).is_none() {
            all.remove_target(id);
            let added = all.add_target(id, Target::new(own.faction.clone()).at(position));
            added.and_then(|()| all.set_disguise(id, own.disguise.clone()))
        } else {
            all.move_target(id, position)
        };
        faults.take(entity, placed);
    }
}

fn step_perception<R: ReadOnlySystemParam + 'static>(
    sight: Sight<R>,
    actors: Res<Actors>,
    mut perception: ResMut<Perception>,
    mut messages: MessageWriter<PerceptionMessage>,
) where
    for<'w, 's> SystemParamItem<'w, 's, R>: RayCast,
{
    for event in perception.0.step(&sight) {
        let (Event::SightGained { observer, .. }
        | Event::SightLost { observer, .. }
        | Event::Sensed { observer, .. }
        | Event::Forgot { observer, .. }
        | Event::AlertnessChanged { observer, .. }
        | Event::RaisedAlert { observer }) = event
        else {
            continue;
        };
        if let Some(entity) = actors.entity(observer) {
            messages.write(PerceptionMessage { entity, event });
        }
    }
}

/// An observer whose pawn is damaged by another actor knows where that came from.
#[cfg(feature = "gameplay")]
fn feel_hits(
    mut happened: MessageReader<crate::gameplay::PawnMessage>,
    places: Query<(&Transform, Option<&ChildOf>)>,
    (actors, parents): (Res<Actors>, Res<Parents>),
    mut perception: ResMut<Perception>,
) {
    for message in happened.read() {
        if let v4_gameplay::Event::Hit(hit) = &message.event
            && hit.kind() == v4_gameplay::HitKind::Damage
            && let Some(source) = hit.cause().source().filter(|source| *source != hit.target())
            && perception.observer(hit.target()).is_some()
            && let Some(Ok((transform, child_of))) = actors.entity(source).map(|it| places.get(it))
        {
            let from = parents.frame(child_of).position(transform);
            // Only a position that is not finite is refused.
            _ = perception.submit(Stimulus::damage(hit.target(), from).by(source));
        }
    }
}
