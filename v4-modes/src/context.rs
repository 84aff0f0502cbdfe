//! An action's only way to change the world.

use std::fmt;
use std::sync::Arc;

use v4_core::Tag;

use crate::actor_action::Closure;
use crate::actors::Hook;
use crate::readers::readers;
use crate::undo_log::SharedResource;
use crate::world_state::PendingWait;
use crate::{ActionError, ActorAction, ActorContext, Context, Entry, Holds, Resource};

impl<W: 'static> Context<'_, W> {
    /// Adds a resource that is this action's alone. It must not displace another: for a thing of
    /// which there can be only one, use [`request`](Self::request), which heeds `clash`.
    pub fn add<R>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Holds<R>,
    {
        self.run.undo_log.add(self.world, (), resource)
    }

    /// Adds a shared resource, unless an equal one has been requested. It stays until every
    /// requester has been removed.
    pub fn request<R: Resource>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Holds<R>,
    {
        self.request_shared(&(Arc::new(resource) as SharedResource<W, ()>))
    }

    pub(crate) fn request_shared(
        &mut self,
        resource: &SharedResource<W, ()>,
    ) -> Result<(), ActionError> {
        self.run.undo_log.request(self.world, &mut self.shared.requests, resource)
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
        let hook = Hook::handler(self.run.origin.clone(), kind, on, handler);
        self.shared.actors.add_handler(self.world, &hook)?;
        self.run.handlers.push((self.run.undo_log.len(), hook));
        Ok(())
    }

    /// Holds the load, after this action, until `is_over` says yes. A loading screen shows `name`.
    /// In a [resumed](crate::Loader::resume) entry there is no load to hold, and it does nothing.
    pub fn wait_until(
        &mut self,
        name: impl Into<String>,
        is_over: impl FnMut(&W) -> bool + Send + Sync + 'static,
    ) {
        let (name, origin) = (name.into(), self.run.origin.clone());
        self.awaited.push(PendingWait { name, origin, is_over: Box::new(is_over) });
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

    /// The key by which work that finishes later can add to this run of the action.
    pub fn entry(&self) -> Entry {
        self.run.entry
    }

    readers!(run.origin);
}

impl<W> fmt::Debug for Context<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("owner", &self.run.origin.owner).finish_non_exhaustive()
    }
}
