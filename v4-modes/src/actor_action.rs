//! Actions on one actor, and their only way to change it.

use std::fmt;
use std::sync::Arc;

use crate::origin::ActionOrigin;
use crate::readers::readers;
use crate::undo_log::{Requests, SharedResource, UndoLog};
use crate::{ActionError, ActorEntry, ActorId, ActorRole, Check, Entry, Equips, Resource, Role};

/// One change to each actor of a kind. It is undone when the actor or the action's owner goes.
#[doc(alias = "ExtensionHandler")]
pub trait ActorAction<W>: Send + Sync + 'static {
    /// The side of the network on which the action runs. See [`Action::role`](crate::Action::role).
    fn role(&self) -> Role {
        Role::Both
    }

    /// Reports what is wrong with the action and what it needs, before anything is loaded.
    fn validate(&self, _check: &mut Check<'_>) {}

    /// Applies the action to one actor.
    fn apply(&self, context: &mut ActorContext<'_, W>) -> Result<(), ActionError>;
}

/// A closure as an action of either kind.
pub(crate) struct Closure<F>(pub F);

impl<W, F> ActorAction<W> for Closure<F>
where
    F: Fn(&mut ActorContext<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
{
    fn apply(&self, context: &mut ActorContext<'_, W>) -> Result<(), ActionError> {
        self.0(context)
    }
}

/// An [`ActorAction`]'s only way to change its actor. All that it adds stays until the actor or
/// the action's owner goes, whichever is first.
pub struct ActorContext<'a, W> {
    pub(crate) world: &'a mut W,
    pub(crate) requests: &'a mut Requests<W, ActorId>,
    pub(crate) undo_log: &'a mut UndoLog<W, ActorId>,
    pub(crate) origin: &'a ActionOrigin,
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
        self.undo_log.add(self.world, self.requests.at, resource)
    }

    /// Adds a shared resource to the actor, unless an equal one has been requested. It stays until
    /// every requester has been removed.
    pub fn request<R: Resource>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Equips<R>,
    {
        self.request_shared(&(Arc::new(resource) as SharedResource<W, ActorId>))
    }

    pub(crate) fn request_shared(
        &mut self,
        it: &SharedResource<W, ActorId>,
    ) -> Result<(), ActionError> {
        self.undo_log.request(self.world, self.requests, it)
    }

    /// The actor that the action is being applied to.
    pub fn actor(&self) -> ActorId {
        self.requests.at
    }

    /// The actor's network role in this world.
    pub fn actor_role(&self) -> ActorRole {
        self.role
    }

    /// The key by which work that finishes later can add to this run of the action.
    pub fn entry(&self) -> ActorEntry {
        ActorEntry(self.actor(), self.entry)
    }

    readers!(origin);
}

impl<W> fmt::Debug for ActorContext<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ActorContext").field("actor", &self.requests.at).finish_non_exhaustive()
    }
}
