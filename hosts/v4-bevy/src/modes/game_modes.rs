//! The loader, and the actors that it is told of.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use bevy_asset::{Asset, AssetServer, Assets, Handle};
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use bevy_tasks::IoTaskPool;
use ref_cast::RefCast;
use serde::de::DeserializeOwned;
use v4_core::Tag;
use v4_gameplay::Definitions;
use v4_modes::{
    ActorError, ActorRole, AssetRequest, Document, Findings, LoadState, Loader, Modes, Registry,
    WorldKind, signal,
};

use super::components::{AddComponents, ComponentKind};
use super::world::ModeWorld;
use crate::actors::{ActorId, Actors};
use crate::gameplay::{Abilities, CurrentDefinitions, PawnState};
use crate::step::Clock;

/// A JSON file of experiences, features and action sets. When it is reloaded, the experience is loaded again.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct ModeFile(pub Arc<Document>);

impl From<Document> for ModeFile {
    fn from(file: Document) -> ModeFile {
        ModeFile(Arc::new(file))
    }
}

/// Lets modes add to an entity, through the actions whose `to` is its kind. Removing it takes all that back.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(ActorId)]
pub struct ModeActor {
    kind: Tag,
    role: ActorRole,
    signals: Vec<Tag>,
}

impl ModeActor {
    /// An actor of a kind that you have [declared](GameModes::with_actor_kind). It has the signal `actor-ready` at
    /// once, and `abilities-ready` when its pawn has started.
    pub fn new(kind: Tag) -> ModeActor {
        ModeActor { kind, role: ActorRole::Authority, signals: vec![signal::ACTOR_READY] }
    }

    /// Sets its network role, in place of `Authority`.
    #[must_use]
    pub fn with_role(self, role: ActorRole) -> ModeActor {
        ModeActor { role, ..self }
    }

    /// Sends it another signal, such as `bind-input`.
    pub fn signal(&mut self, signal: Tag) {
        if !self.signals.contains(&signal) {
            self.signals.push(signal);
        }
    }
}

type Register = dyn Fn(&mut Registry<ModeWorld>) -> Result<(), Findings> + Send + Sync;

/// The modes of a game, and the one that is loaded. Insert it as a resource.
#[derive(Resource)]
pub struct GameModes {
    files: Vec<Handle<ModeFile>>,
    pub(super) components: Vec<ComponentKind>,
    registrations: Vec<Box<Register>>,
    world_kind: WorldKind,
    /// What the last registry was made from, whether or not that had a fault.
    read_from: Option<Content>,
    /// Whether the loader is of those.
    is_current: bool,
    loader: Option<Loader<ModeWorld>>,
    /// The modes from before a reload, until the experience has loaded from the new ones.
    fallback: Option<Modes<ModeWorld>>,
    /// What is to be loaded at the next poll; `Some(None)` is to unload.
    request: Option<Option<String>>,
    wanted: Option<String>,
    /// Each with the signals that it has been sent.
    registered: BTreeMap<ActorId, ModeActor>,
}

#[derive(Clone)]
pub(super) struct Content {
    files: Vec<Arc<Document>>,
    definitions: Option<Arc<Definitions>>,
}

impl Default for GameModes {
    fn default() -> GameModes {
        GameModes {
            files: Vec::new(),
            components: Vec::new(),
            registrations: Vec::new(),
            world_kind: WorldKind::Standalone,
            read_from: None,
            is_current: false,
            loader: None,
            fallback: None,
            request: None,
            wanted: None,
            registered: BTreeMap::new(),
        }
    }
}

impl GameModes {
    /// Adds a file of experiences. Besides `add-components`, its actions can be `grant-abilities`,
    /// `grant-effects` and `grant-attributes`. Its assets are loaded by Bevy, as `UntypedHandle`s.
    #[must_use]
    pub fn with_file(mut self, file: Handle<ModeFile>) -> GameModes {
        self.files.push(file);
        self
    }

    /// Declares a kind of [`ModeActor`].
    #[must_use]
    pub fn with_actor_kind(self, kind: Tag) -> GameModes {
        self.with_registry(move |registry| {
            registry.add_receiver(kind.clone(), [signal::ACTOR_READY, signal::ABILITIES_READY]);
            Ok(())
        })
    }

    /// Lets files add a component: `"Name"` for its default, or `{ "Name": value }`.
    #[must_use]
    pub fn with_component<C>(mut self, name: &str) -> GameModes
    where
        C: Component + Clone + PartialEq + fmt::Debug + Default + DeserializeOwned,
    {
        self.components.push(ComponentKind::of::<C>(name));
        self
    }

    /// Adds anything else to the registry, such as features that are written in Rust. It runs before the files
    /// are read, and again when they are reloaded.
    #[must_use]
    pub fn with_registry(
        mut self,
        register: impl Fn(&mut Registry<ModeWorld>) -> Result<(), Findings> + Send + Sync + 'static,
    ) -> GameModes {
        self.registrations.push(Box::new(register));
        self
    }

    /// Sets the side of the network that this is, which decides the actions that run. It is standalone by default.
    #[must_use]
    pub fn with_world_kind(self, world_kind: WorldKind) -> GameModes {
        GameModes { world_kind, ..self }
    }

    /// Loads an experience in place of the active one, from the first tick in which the files are there. If that
    /// fails, there is a [`Fault`](crate::Fault), and the active one stays.
    pub fn load(&mut self, experience: &str) {
        self.request = Some(Some(experience.into()));
    }

    /// Takes away all that the active experience has added.
    pub fn unload(&mut self) {
        self.request = Some(None);
    }

    /// The id of the active experience.
    pub fn experience(&self) -> Option<&str> {
        self.loader.as_ref()?.experience()
    }

    /// The loader, for its state, progress and inventory; `None` until the files have loaded.
    pub fn loader(&self) -> Option<&Loader<ModeWorld>> {
        self.loader.as_ref()
    }

    /// `None` while something is still loading.
    pub(super) fn content(&self, world: &World) -> Option<Content> {
        let (assets, definitions) = (
            world.resource::<Assets<ModeFile>>(),
            world.resource::<CurrentDefinitions>().0.clone(),
        );
        let files = self.files.iter().map(|file| Some(assets.get(file)?.0.clone()));
        let has_definitions = definitions.is_some() || !world.contains_resource::<Abilities>();
        Some(Content { files: files.collect::<Option<_>>()?, definitions })
            .filter(|_| has_definitions)
    }

    pub(super) fn read(
        &self,
        content: &Content,
        world: &World,
    ) -> Result<Modes<ModeWorld>, Findings> {
        let (mut registry, kinds) = (Registry::new(), Arc::from(&self.components[..]));
        registry.enable_grants();
        let read = move |list: &_| AddComponents::read(&kinds, list);
        registry.add_actor_action_reader("add-components", signal::ADDED, read);
        if let Some(definitions) = &content.definitions {
            registry.add_definitions(definitions.clone());
        }
        self.registrations.iter().try_for_each(|register| register(&mut registry))?;
        content.files.iter().try_for_each(|file| registry.add_document(file))?;
        registry.validate()?;
        let server = world.resource::<AssetServer>().clone();
        Ok(Modes::with_source(registry, move |request| load_asset(server.clone(), request)))
    }

    /// Returns what went wrong.
    pub(super) fn poll(&mut self, world: &mut World) -> Vec<(Option<Entity>, String)> {
        let mut errors = Vec::new();
        if let Err(findings) = self.take_up_content(world) {
            errors.push((None, findings.to_string()));
        }
        let Some(loader) = &mut self.loader else { return errors };
        let elapsed = Duration::from_secs_f32(world.resource::<Clock>().step().0);
        let world = ModeWorld::ref_cast_mut(world);
        for (id, error) in register_actors(loader, &mut self.registered, world) {
            errors.push((world.0.resource::<Actors>().entity(id), error.to_string()));
        }
        let is_under_way = self.request.is_some() || loader.state().is_busy();
        if let Some(wanted) = self.request.take() {
            match &wanted {
                Some(experience) => loader.load(world, experience),
                None => loader.unload(world),
            }
            self.wanted = wanted;
        }
        match loader.poll(world, elapsed) {
            LoadState::Failed(error) if is_under_way => {
                errors.push((None, error.to_string()));
                self.wanted = loader.experience().map(String::from).or(self.wanted.take());
                if let Some(modes) = self.fallback.take() {
                    self.start_over(&modes, world);
                }
            }
            state if !state.is_busy() => self.fallback = None,
            _ => {}
        }
        errors
    }

    /// Takes away all that was loaded, and has the next poll load it from these modes.
    fn start_over(&mut self, modes: &Modes<ModeWorld>, world: &mut ModeWorld) {
        if let Some(mut old) = self.loader.replace(modes.loader(self.world_kind)) {
            old.unload_now(world);
        }
        self.registered.clear();
        self.request.get_or_insert(self.wanted.clone());
    }

    /// Starts over with a new loader if a file has changed, unless it has a fault.
    fn take_up_content(&mut self, world: &mut World) -> Result<(), Findings> {
        let Some(content) = self.content(world) else { return Ok(()) };
        if let Some(old) = &self.read_from {
            let has_same_files =
                old.files.iter().map(Arc::as_ptr).eq(content.files.iter().map(Arc::as_ptr));
            let [before, now] = [old, &content].map(|it| it.definitions.as_ref().map(Arc::as_ptr));
            // Pawns adopt new definitions by themselves, so those matter only to files that were refused.
            if has_same_files && (self.is_current || before == now) {
                return Ok(());
            }
        }
        (self.read_from, self.is_current) = (Some(content.clone()), false);
        let modes = self.read(&content, world)?;
        if let Some(active) = self.experience().filter(|_| self.request.is_none())
            && modes.registry().experiences().get(active).is_none()
        {
            let cause = format_args!("the active experience `{active}` is no longer there");
            return Err(v4_modes::ContentError::new("the files of modes", cause).into());
        }
        if let Some(old) = self.loader.as_ref().filter(|old| old.experience().is_some()) {
            self.fallback = Some(old.modes().clone());
        }
        self.is_current = true;
        self.start_over(&modes, ModeWorld::ref_cast_mut(world));
        Ok(())
    }
}

impl fmt::Debug for GameModes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameModes").field("experience", &self.experience()).finish_non_exhaustive()
    }
}

fn load_asset(server: AssetServer, request: AssetRequest) {
    let load = async move {
        match server.load_builder().load_untyped_async(request.path().to_owned()).await {
            Ok(handle) => request.deliver(handle),
            Err(cause) => request.fail(cause),
        }
    };
    IoTaskPool::get().spawn(load).detach();
}

/// Tells the loader of each actor that has come, gone or been signalled, in order of id.
fn register_actors(
    loader: &mut Loader<ModeWorld>,
    registered: &mut BTreeMap<ActorId, ModeActor>,
    world: &mut ModeWorld,
) -> Vec<(ActorId, ActorError)> {
    let (mut present, mut new_pawns) = (BTreeMap::new(), BTreeSet::new());
    let mut query =
        world.0.query_filtered::<(&ActorId, &ModeActor, Option<Ref<PawnState>>), Allow<Disabled>>();
    for (id, actor, pawn) in query.iter(&world.0) {
        let mut actor = actor.clone();
        actor.signals.extend(pawn.is_some().then_some(signal::ABILITIES_READY));
        new_pawns.extend(pawn.is_some_and(|pawn| pawn.is_added()).then_some(*id));
        present.insert(*id, actor);
    }
    // A signal cannot be taken back, so one that has lost a signal, or the pawn that had its grants, starts over.
    registered.retain(|id, old| {
        let stays = present.get(id).is_some_and(|new| {
            (&new.kind, new.role) == (&old.kind, old.role)
                && old.signals.iter().all(|signal| new.signals.contains(signal))
                && !(new_pawns.contains(id) && old.signals.contains(&signal::ABILITIES_READY))
        });
        if !stays {
            loader.remove_actor(world, (*id).into());
        }
        stays
    });
    let mut errors = Vec::new();
    for (id, actor) in present {
        let mut results = Vec::new();
        match registered.get(&id) {
            Some(old) if *old == actor => continue,
            Some(_) => {}
            None => {
                results.push(loader.add_actor(world, id.into(), actor.kind.clone(), actor.role))
            }
        }
        results.extend(actor.signals.iter().map(|it| loader.signal(world, id.into(), it.clone())));
        errors.extend(results.into_iter().find_map(Result::err).map(|error| (id, error)));
        registered.insert(id, actor);
    }
    errors
}
