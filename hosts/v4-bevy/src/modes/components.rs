//! Components that a mode inserts, and takes away again with all that they brought.

use std::any::TypeId;
use std::fmt::Debug;
use std::sync::Arc;

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use serde::de::DeserializeOwned;
use v4_core::content::{ContentError, Section, UnknownName, loosely};
use v4_modes::{ActionError, ActorAction, ActorContext, ActorId, Equips};

use super::world::ModeWorld;

/// A component for an action to `request` for an actor. If the entity has one of that type already, it is
/// put back afterwards. Of two different values for one actor, the later waits until the earlier has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct InsertComponent<C>(pub C);

/// What modes have put on an entity.
#[derive(Component, Default)]
#[component(clone_behavior = Ignore)]
struct Borrowed {
    inserted: Vec<ComponentId>,
    /// Those that came only because another requires them.
    required: Vec<ComponentId>,
}

fn components_of(entity: &EntityWorldMut) -> Vec<ComponentId> {
    entity.archetype().components().to_vec()
}

impl<C: Component + Clone> Equips<InsertComponent<C>> for ModeWorld {
    /// The component that it replaced.
    type Receipt = Option<C>;

    fn attach(
        &mut self,
        actor: ActorId,
        InsertComponent(component): InsertComponent<C>,
    ) -> Result<Option<C>, ActionError> {
        let own_id = self.0.register_component::<C>();
        let mut entity = self.actor_mut(actor).ok_or("the actor has been despawned")?;
        let mut borrowed = entity.take::<Borrowed>().unwrap_or_default();
        let (before, replaced) = (components_of(&entity), entity.get::<C>().cloned());
        let required = entity.world().components().get_info(own_id).into_iter();
        let required = required.flat_map(|info| info.required_components().iter_ids());
        borrowed.required.extend(required.filter(|id| !before.contains(id)));
        borrowed.inserted.push(own_id);
        entity.insert((component, borrowed));
        Ok(replaced)
    }

    fn detach(&mut self, actor: ActorId, replaced: Option<C>) {
        let own_id = self.0.register_component::<C>();
        let Some(mut entity) = self.actor_mut(actor) else { return };
        let mut borrowed = entity.take::<Borrowed>().unwrap_or_default();
        borrowed.inserted.retain(|id| *id != own_id);
        match replaced {
            Some(own) => _ = entity.insert(own),
            // Another may require it by now.
            None => borrowed.required.push(own_id),
        }
        remove_unneeded(&mut entity, &mut borrowed);
        if !borrowed.inserted.is_empty() || !borrowed.required.is_empty() {
            entity.insert(borrowed);
        }
    }

    fn clash(_: &InsertComponent<C>, _: &InsertComponent<C>) -> bool {
        true
    }
}

/// Removes each component that came as a requirement, unless one that stays requires it.
fn remove_unneeded(entity: &mut EntityWorldMut, Borrowed { inserted, required }: &mut Borrowed) {
    let may_go = |id: &ComponentId| required.contains(id) && !inserted.contains(id);
    let (going, staying): (Vec<_>, Vec<_>) = components_of(entity).into_iter().partition(may_go);
    let infos = staying.iter().filter_map(|id| entity.world().components().get_info(*id));
    let needed = Vec::from_iter(infos.flat_map(|info| info.required_components().iter_ids()));
    let going = Vec::from_iter(going.into_iter().filter(|id| !needed.contains(id)));
    entity.remove_by_ids(&going);
    required.retain(|id| entity.contains_id(*id));
}

type Request = dyn Fn(&mut ActorContext<'_, ModeWorld>) -> Result<(), ActionError> + Send + Sync;

/// One type of component that files can name.
#[derive(Clone)]
pub(super) struct ComponentKind {
    pub name: String,
    pub type_id: TypeId,
    /// With no section, it has its default.
    read: fn(Option<&Section>) -> Result<Box<Request>, ContentError>,
    pub show: fn(EntityRef) -> String,
}

impl ComponentKind {
    pub(super) fn of<C>(name: &str) -> ComponentKind
    where
        C: Component + v4_modes::Resource + Default + DeserializeOwned,
    {
        ComponentKind {
            name: name.into(),
            type_id: TypeId::of::<C>(),
            read: |section| {
                let component = section.map_or_else(|| Ok(C::default()), Section::read)?;
                Ok(Box::new(move |actor| actor.request(InsertComponent(component.clone()))))
            },
            show: |entity| entity.get::<C>().map(|own| format!("{own:?}")).unwrap_or_default(),
        }
    }
}

/// `{ "add-components": ["Horn", { "Turbo": { "boost": 2 } }], "to": "Kart" }`
pub(super) struct AddComponents(Vec<Box<Request>>);

impl AddComponents {
    pub(super) fn read(kinds: &Arc<[ComponentKind]>, list: &Section) -> Result<Self, ContentError> {
        let mut requests = Vec::new();
        for item in list.items()? {
            let named = match item.read::<String>() {
                Ok(name) => vec![(name, None)],
                Err(_) => {
                    item.members()?.into_iter().map(|(name, own)| (name, Some(own))).collect()
                }
            };
            for (name, section) in named {
                let Some(kind) = kinds.iter().find(|kind| loosely(&kind.name) == loosely(&name))
                else {
                    let known = kinds.iter().map(|kind| &*kind.name);
                    return Err(item.error(UnknownName::new("component", &name, known)));
                };
                requests.push((kind.read)(section.as_ref())?);
            }
        }
        if requests.is_empty() {
            Err(list.error("it adds nothing"))
        } else {
            Ok(AddComponents(requests))
        }
    }
}

impl ActorAction<ModeWorld> for AddComponents {
    fn apply(&self, actor: &mut ActorContext<'_, ModeWorld>) -> Result<(), ActionError> {
        self.0.iter().try_for_each(|request| request(actor))
    }
}
