//! An action's only way to change the world.

use std::fmt;
use std::sync::Arc;

use v4_core::Tag;
use v4_core::content::{ContentError, Files};

use crate::action::Closure;
use crate::actors::Hook;
use crate::ledger::{Ledger, Requests, Shared};
use crate::run::{Author, Awaited, Books, Run};
use crate::{ActionError, ActorAction, ActorId, ActorRole, Equips, Holds, Resource, WorldKind};

/// One run of one action in one world, for [`Loader::resume`](crate::Loader::resume).
/// No other run in any world has the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(u64);

impl Entry {
    pub(crate) fn new() -> Entry {
        use std::sync::atomic::{AtomicU64, Ordering};
        // Only ever compared for equality, so the order in which worlds draw them shows nowhere.
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Entry(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// One run of one action on one life of one actor, for
/// [`Loader::resume_actor`](crate::Loader::resume_actor).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActorEntry(pub(crate) ActorId, pub(crate) Entry);

/// What both kinds of context can read.
macro_rules! readers {
    ($($author:ident).+) => {
        /// The world, to read.
        pub fn world(&self) -> &W {
            self.world
        }

        /// What the world is for.
        pub fn world_kind(&self) -> WorldKind {
            self.$($author).+.world
        }

        /// An asset, as the [`AssetSource`](crate::AssetSource) delivered it: one of the owner's
        /// bundles, or one that the action [said it needs](crate::Check::needs_asset).
        pub fn asset<T: 'static>(&self, path: &str) -> Result<&T, ContentError> {
            self.$($author).+.assets.get(path)
        }

        /// The same assets, in memory, where the source is [`Files`].
        pub fn files(&self) -> &Files {
            self.$($author).+.assets.files()
        }
    };
}

/// An [`Action`](crate::Action)'s only way to change the world. All that it adds stays for as long
/// as the action's feature, action set or experience is active.
pub struct Context<'a, W> {
    pub(crate) world: &'a mut W,
    pub(crate) books: &'a mut Books<W>,
    pub(crate) run: &'a mut Run<W>,
    pub(crate) awaited: Vec<Awaited<W>>,
}

impl<W: 'static> Context<'_, W> {
    /// Adds a resource that is this action's alone. It must not displace another: for a thing of
    /// which there can be only one, use [`request`](Self::request), which heeds `clash`.
    pub fn add<R>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Holds<R>,
    {
        self.run.ledger.add(self.world, (), resource)
    }

    /// Adds a resource unless an equal one has been requested. It stays until all have let go.
    pub fn request<R: Resource>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Holds<R>,
    {
        self.request_shared(&(Arc::new(resource) as Shared<W, ()>))
    }

    pub(crate) fn request_shared(&mut self, resource: &Shared<W, ()>) -> Result<(), ActionError> {
        self.run.ledger.request(self.world, &mut self.books.requests, resource)
    }

    /// Runs `handler` once on each actor of a `kind`, present or to come, when it has the
    /// [`signal`](crate::signal) `on`. A kind covers those below it: `Pawn` covers `Pawn.Hero`.
    pub fn extend(
        &mut self,
        kind: Tag,
        on: Tag,
        handler: impl Fn(&mut ActorContext<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) -> Result<(), ActionError> {
        self.extend_with(kind, on, Arc::new(Closure(handler)))
    }

    pub(crate) fn extend_with(
        &mut self,
        kind: Tag,
        on: Tag,
        handler: Arc<dyn ActorAction<W>>,
    ) -> Result<(), ActionError> {
        let hook = Hook::handler(self.run.author.clone(), kind, on, handler);
        self.books.actors.add_handler(self.world, &hook)?;
        self.run.handlers.push((self.run.ledger.len(), hook));
        Ok(())
    }

    /// Holds the load, after this action, until `is_over` says yes. A loading screen shows `name`.
    /// In a [resumed](crate::Loader::resume) entry there is no load to hold, and it does nothing.
    pub fn wait_until(
        &mut self,
        name: impl Into<String>,
        is_over: impl FnMut(&W) -> bool + Send + Sync + 'static,
    ) {
        let (name, author) = (name.into(), self.run.author.clone());
        self.awaited.push(Awaited { name, author, is_over: Box::new(is_over) });
    }

    /// Runs `pauser` before this action's owner is removed, and removes nothing until all that it
    /// [waits for](Self::wait_until) is over. What it adds goes when the pause ends, either way.
    #[doc(alias = "PauseDeactivationUntilComplete")]
    pub fn pause_deactivation(
        &mut self,
        name: impl Into<String>,
        pauser: impl Fn(&mut Context<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) {
        self.run.pausers.push((name.into(), Arc::new(Closure(pauser))));
    }

    /// The key by which work that ends later can add to this run.
    pub fn entry(&self) -> Entry {
        self.run.entry
    }

    readers!(run.author);
}

impl<W> fmt::Debug for Context<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("owner", &self.run.author.owner).finish_non_exhaustive()
    }
}

/// An [`ActorAction`]'s only way to change its actor. All that it adds stays until the actor or
/// the action's owner goes, whichever is first.
pub struct ActorContext<'a, W> {
    pub(crate) world: &'a mut W,
    pub(crate) requests: &'a mut Requests<W, ActorId>,
    pub(crate) ledger: &'a mut Ledger<W, ActorId>,
    pub(crate) author: &'a Author,
    pub(crate) entry: Entry,
    pub(crate) role: ActorRole,
}

impl<W: 'static> ActorContext<'_, W> {
    /// Adds a resource that is this action's alone. It must not displace another: for a thing of
    /// which there can be only one, use [`request`](Self::request), which heeds `clash`.
    pub fn add<R>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Equips<R>,
    {
        self.ledger.add(self.world, self.requests.at, resource)
    }

    /// Adds a resource unless an equal one has been requested. It stays until all have let go.
    pub fn request<R: Resource>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Equips<R>,
    {
        self.request_shared(&(Arc::new(resource) as Shared<W, ActorId>))
    }

    pub(crate) fn request_shared(&mut self, it: &Shared<W, ActorId>) -> Result<(), ActionError> {
        self.ledger.request(self.world, self.requests, it)
    }

    /// The actor.
    pub fn actor(&self) -> ActorId {
        self.requests.at
    }

    /// What this world's copy of it is.
    pub fn actor_role(&self) -> ActorRole {
        self.role
    }

    /// The key by which work that ends later can add to this run.
    pub fn entry(&self) -> ActorEntry {
        ActorEntry(self.actor(), self.entry)
    }

    readers!(author);
}

impl<W> fmt::Debug for ActorContext<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ActorContext").field("actor", &self.requests.at).finish_non_exhaustive()
    }
}
