use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::fmt::Debug;

use v4_core::Tag;

use crate::{ActionError, ActorId, Equips, Fixture, Holds, WorldKind};

trait Item: Any + Debug + Send + Sync {}

impl<R: Any + Debug + Send + Sync> Item for R {}

/// A ready-made world that takes resources of any type, for itself or for its actors, and keeps
/// them for the host to read.
#[derive(Debug, Default)]
pub struct Shelves {
    /// By place and type, and then in the order of adding.
    items: BTreeMap<(Option<ActorId>, TypeId, u64), Box<dyn Item>>,
    added: u64,
    spawned: u64,
}

impl Shelves {
    /// Makes a new actor id. An actor is no more than the resources on it.
    pub fn spawn(&mut self) -> ActorId {
        self.spawned += 1;
        ActorId(self.spawned)
    }

    /// The world's own resources of one type, oldest first.
    pub fn all<R: 'static>(&self) -> impl DoubleEndedIterator<Item = &R> + Clone {
        self.resources_at(None)
    }

    /// The world's most recently added resource of one type, for a type of which only one can
    /// count.
    pub fn newest<R: 'static>(&self) -> Option<&R> {
        self.all().next_back()
    }

    /// An actor's resources of one type, oldest first.
    pub fn on<R: 'static>(&self, actor: ActorId) -> impl DoubleEndedIterator<Item = &R> + Clone {
        self.resources_at(Some(actor))
    }

    /// Each resource of one type that is on an actor, with that actor.
    fn on_any<R: 'static>(&self) -> impl Iterator<Item = (ActorId, &R)> {
        let items = self.items.iter();
        items.filter_map(|((actor, ..), item)| actor.zip((&**item as &dyn Any).downcast_ref()))
    }

    /// The first actor that has a resource equal to this one.
    pub fn actor_with<R: PartialEq + 'static>(&self, resource: &R) -> Option<ActorId> {
        self.on_any::<R>().find(|(_, own)| *own == resource).map(|(actor, _)| actor)
    }

    /// Whether the world and its actors hold no resources at all.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    fn resources_at<R: 'static>(
        &self,
        place: Option<ActorId>,
    ) -> impl DoubleEndedIterator<Item = &R> + Clone {
        let [first, last] = [0, u64::MAX].map(|serial| (place, TypeId::of::<R>(), serial));
        self.items.range(first..=last).filter_map(|(_, item)| (&**item as &dyn Any).downcast_ref())
    }

    fn put<R: Item>(&mut self, place: Option<ActorId>, resource: R) -> Result<u64, ActionError> {
        self.added += 1;
        self.items.insert((place, TypeId::of::<R>(), self.added), Box::new(resource));
        Ok(self.added)
    }
}

impl<R: Any + Debug + Send + Sync> Holds<R> for Shelves {
    type Receipt = u64;

    fn add(&mut self, resource: R) -> Result<u64, ActionError> {
        self.put(None, resource)
    }

    fn remove(&mut self, receipt: u64) {
        self.items.remove(&(None, TypeId::of::<R>(), receipt));
    }
}

impl<R: Any + Debug + Send + Sync> Equips<R> for Shelves {
    type Receipt = u64;

    fn attach(&mut self, actor: ActorId, resource: R) -> Result<u64, ActionError> {
        self.put(Some(actor), resource)
    }

    fn detach(&mut self, actor: ActorId, receipt: u64) {
        self.items.remove(&(Some(actor), TypeId::of::<R>(), receipt));
    }
}

/// The [`Fixture`] for [`Shelves`]. It lists each resource as `Debug` shows it.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShelfFixture;

impl Fixture for ShelfFixture {
    type World = Shelves;

    fn world(&self, _: WorldKind) -> Shelves {
        Shelves::default()
    }

    fn spawn(&self, world: &mut Shelves, _: &Tag) -> ActorId {
        world.spawn()
    }

    fn destroy(&self, world: &mut Shelves, actor: ActorId) {
        world.items.retain(|(place, ..), _| *place != Some(actor));
    }

    fn census(&self, world: &Shelves) -> Vec<String> {
        let line = |((place, ..), item): (&(Option<ActorId>, _, _), _)| match place {
            Some(actor) => format!("{item:?} on {actor}"),
            None => format!("{item:?}"),
        };
        world.items.iter().map(line).collect()
    }
}
