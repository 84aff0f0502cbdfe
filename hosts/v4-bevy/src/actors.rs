//! The ids by which V4's state refers to entities.

use std::collections::BTreeMap;
use std::fmt;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use serde::{Deserialize, Serialize};

/// An entity's id in V4's state and events. Each of V4's components brings one.
///
/// Unlike an `Entity`, it is the same on every machine that spawns actors in the same order, and
/// after a rollback has brought the actor back. [`Actors`] leads from it to the entity. Insert
/// `ActorId::default()` to have any other entity numbered, and so kept in a [`Snapshot`](crate::Snapshot).
#[derive(
    Component, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[component(on_insert = number, on_discard = forget, clone_behavior = Ignore)]
pub struct ActorId(pub(crate) u32);

impl fmt::Debug for ActorId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "actor {}", self.0)
    }
}

/// The entity of each [`ActorId`].
#[derive(Resource, Debug, Default)]
pub struct Actors {
    /// The last id that was given out. They begin at 1.
    pub(crate) last: u32,
    pub(crate) entities: BTreeMap<ActorId, Entity>,
}

impl Actors {
    /// The entity that has this id, unless it has been despawned.
    pub fn entity(&self, id: impl Into<ActorId>) -> Option<Entity> {
        self.entities.get(&id.into()).copied()
    }
}

/// On an actor whose pawn has died, until it is revived. It then neither thinks, walks, sees nor is seen.
/// You can also put it on an actor that has no pawn.
#[derive(Component, Clone, Copy, Debug, Default, Serialize)]
pub struct Dead;

fn number(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&(mut id)) = world.get::<ActorId>(entity) else { return };
    let mut actors = world.get_resource_mut::<Actors>().expect("add `V4Plugin` before you spawn");
    if id == ActorId::default() || actors.entities.contains_key(&id) {
        id = ActorId(actors.last + 1);
    }
    actors.last = actors.last.max(id.0);
    actors.entities.insert(id, entity);
    if let Some(mut own) = world.get_mut::<ActorId>(entity) {
        *own = id;
    }
}

fn forget(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(&id) = world.get::<ActorId>(entity) {
        world.resource_mut::<Actors>().entities.remove(&id);
    }
}

/// A hook that takes a component's state with it.
pub(crate) fn remove_state<State: Bundle>(mut world: DeferredWorld, context: HookContext) {
    world.commands().entity(context.entity).try_remove::<State>();
}

/// What a query finds, in order of id. Bevy's own order changes with a rollback.
pub(crate) fn in_order(found: impl IntoIterator<Item = (ActorId, Entity)>) -> Vec<Entity> {
    let mut all = Vec::from_iter(found);
    all.sort_unstable_by_key(|(id, _)| *id);
    all.into_iter().map(|(_, entity)| entity).collect()
}
