//! Saving the actors' components and going back to them.

use std::any::TypeId;
use std::fmt;

use bevy_app::App;
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use serde::Serialize;
use v4_core::StateHash;

use crate::actors::{ActorId, Actors, Dead};

/// Every actor's components and V4's resources at one moment, to roll back to.
///
/// It has V4's components, `Transform`, and those that you [add](SnapshotApp). Take it between ticks, with
/// no message left that your systems have still to act on.
pub struct Snapshot {
    epoch: Epoch,
    last_id: u32,
    /// In order of id.
    actors: Vec<(ActorId, Option<Parent>)>,
    parts: Vec<Box<dyn Part>>,
}

/// A [`Snapshot`] is older than a change that no rollback can cross. Nothing has been restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a mode has added or removed something since the snapshot was taken")]
pub struct StaleSnapshot;

/// It rises with each change that is kept outside snapshots.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Epoch(pub u64);

#[derive(Clone, Copy)]
enum Parent {
    Actor(ActorId),
    Other(Entity),
}

impl Snapshot {
    /// Copies the state of a world that has [`V4Plugin`](crate::V4Plugin).
    pub fn take(world: &World) -> Snapshot {
        let Actors { last, entities } = world.resource();
        let parent_of = |entity| {
            let parent = world.get::<ChildOf>(entity)?.parent();
            Some(world.get(parent).copied().map_or(Parent::Other(parent), Parent::Actor))
        };
        let actors = entities.iter().map(|(id, entity)| (*id, parent_of(*entity))).collect();
        let entities = Vec::from_iter(entities.values().copied());
        let parts =
            world.resource::<Kinds>().in_order().map(|kind| kind(world, &entities)).collect();
        Snapshot { epoch: *world.resource(), last_id: *last, actors, parts }
    }

    /// Takes the world back. Actors that have been spawned since are despawned. One that has been
    /// despawned comes back as a new entity with its old [`ActorId`], and the components that were kept.
    pub fn restore(&self, world: &mut World) -> Result<(), StaleSnapshot> {
        if *world.resource::<Epoch>() != self.epoch {
            return Err(StaleSnapshot);
        }
        let entities = self.restore_entities(world);
        self.parts.iter().for_each(|part| part.restore(world, &entities));
        Ok(())
    }

    /// A hash of V4's state and the actors' `Transform`s, to compare with another machine's.
    pub fn hash(&self) -> StateHash {
        let ids = Vec::from_iter(self.actors.iter().map(|(id, _)| id));
        StateHash::of(&(ids, Vec::from_iter(self.parts.iter().filter_map(|part| part.hash()))))
    }

    /// Returns the entity of each of the snapshot's actors.
    fn restore_entities(&self, world: &mut World) -> Vec<Entity> {
        let present = world.resource::<Actors>().entities.clone();
        let entity_of = |id| present.get(id).copied();
        let entities = Vec::from_iter(
            self.actors
                .iter()
                .map(|(id, _)| entity_of(id).unwrap_or_else(|| world.spawn(*id).id())),
        );
        for ((_, parent), entity) in self.actors.iter().zip(&entities) {
            let parent = parent.and_then(|parent| match parent {
                Parent::Actor(id) => world.resource::<Actors>().entity(id),
                Parent::Other(entity) => world.get_entity(entity).is_ok().then_some(entity),
            });
            let mut entity = world.entity_mut(*entity);
            match parent {
                _ if entity.get::<ChildOf>().map(ChildOf::parent) == parent => {}
                Some(parent) => _ = entity.insert(ChildOf(parent)),
                None => _ = entity.remove::<ChildOf>(),
            }
        }
        // Only now, since an actor takes its children with it.
        for (id, entity) in present {
            if self.actors.binary_search_by_key(&id, |(own, _)| *own).is_err() {
                _ = world.try_despawn(entity);
            }
        }
        world.resource_mut::<Actors>().last = self.last_id;
        entities
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("actors", &self.actors.len()).finish_non_exhaustive()
    }
}

/// One component of every actor, or one resource.
trait Part: Send + Sync {
    fn restore(&self, world: &mut World, actors: &[Entity]);
    fn hash(&self) -> Option<StateHash>;
}

type Hasher<T> = Option<fn(&T) -> StateHash>;
type TakePart = Box<dyn Fn(&World, &[Entity]) -> Box<dyn Part> + Send + Sync>;

struct Components<C>(Vec<Option<C>>, Hasher<C>);

impl<C: Component + Clone> Part for Components<C> {
    fn restore(&self, world: &mut World, actors: &[Entity]) {
        for (entity, saved) in actors.iter().zip(&self.0) {
            let Ok(mut entity) = world.get_entity_mut(*entity) else { continue };
            match saved {
                Some(component) => _ = entity.insert(component.clone()),
                None if entity.contains::<C>() => _ = entity.remove::<C>(),
                None => {}
            }
        }
    }

    fn hash(&self) -> Option<StateHash> {
        let hash = self.1?;
        Some(StateHash::of(&Vec::from_iter(self.0.iter().map(|saved| saved.as_ref().map(hash)))))
    }
}

struct OneResource<R>(Option<R>, Hasher<R>);

impl<R: Resource + Clone> Part for OneResource<R> {
    fn restore(&self, world: &mut World, _: &[Entity]) {
        match &self.0 {
            Some(resource) => world.insert_resource(resource.clone()),
            None => drop(world.remove_resource::<R>()),
        }
    }

    fn hash(&self) -> Option<StateHash> {
        Some(StateHash::of(&self.0.as_ref().map(self.1?)))
    }
}

/// What snapshots keep. Resources are restored last, since the components' hooks change them.
#[derive(Resource, Default)]
struct Kinds {
    components: Vec<(TypeId, TakePart)>,
    resources: Vec<(TypeId, TakePart)>,
}

impl Kinds {
    fn in_order(&self) -> impl Iterator<Item = &TakePart> {
        self.components.iter().chain(&self.resources).map(|(_, take)| take)
    }
}

fn add_once<T: 'static>(list: &mut Vec<(TypeId, TakePart)>, take: TakePart) {
    if list.iter().all(|(own, _)| *own != TypeId::of::<T>()) {
        list.push((TypeId::of::<T>(), take));
    }
}

fn kinds(app: &mut App) -> Mut<'_, Kinds> {
    app.world_mut().get_resource_mut().expect("add `V4Plugin` before you add to its snapshots")
}

fn keep_component<C: Component + Clone>(app: &mut App, hash: Hasher<C>) -> &mut App {
    let take: TakePart = Box::new(move |world, actors| {
        let each = actors.iter().map(|entity| world.get::<C>(*entity).cloned());
        Box::new(Components(each.collect(), hash))
    });
    add_once::<C>(&mut kinds(app).components, take);
    app
}

fn keep_resource<R: Resource + Clone>(app: &mut App, hash: Hasher<R>) -> &mut App {
    let take: TakePart =
        Box::new(move |world, _| Box::new(OneResource(world.get_resource::<R>().cloned(), hash)));
    add_once::<R>(&mut kinds(app).resources, take);
    app
}

/// Adds your own state to each [`Snapshot`]. In that state, refer to actors by [`ActorId`], and not by `Entity`.
pub trait SnapshotApp {
    /// Keeps a component of the actors that have it.
    fn snapshot_component<C: Component + Clone>(&mut self) -> &mut Self;
    /// Keeps a resource.
    fn snapshot_resource<R: Resource + Clone>(&mut self) -> &mut Self;
    /// Keeps a component, and counts it in [`Snapshot::hash`].
    fn hash_component<C: Component + Clone + Serialize>(&mut self) -> &mut Self;
    /// Keeps a resource, and counts it in [`Snapshot::hash`].
    fn hash_resource<R: Resource + Clone + Serialize>(&mut self) -> &mut Self;
}

impl SnapshotApp for App {
    fn snapshot_component<C: Component + Clone>(&mut self) -> &mut Self {
        keep_component::<C>(self, None)
    }

    fn snapshot_resource<R: Resource + Clone>(&mut self) -> &mut Self {
        keep_resource::<R>(self, None)
    }

    fn hash_component<C: Component + Clone + Serialize>(&mut self) -> &mut Self {
        keep_component::<C>(self, Some(StateHash::of))
    }

    fn hash_resource<R: Resource + Clone + Serialize>(&mut self) -> &mut Self {
        keep_resource::<R>(self, Some(StateHash::of))
    }
}

pub(crate) fn build(app: &mut App) {
    app.init_resource::<Kinds>().init_resource::<Epoch>();
    // These come first, since adding either takes other components away.
    app.snapshot_component::<Disabled>().hash_component::<Dead>();
    keep_component(
        app,
        Some(|Transform { translation, rotation, scale }| {
            StateHash::of(&(translation.to_array(), rotation.to_array(), scale.to_array()))
        }),
    );
}
