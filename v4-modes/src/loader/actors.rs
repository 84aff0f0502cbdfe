//! What the host tells a loader about its actors, and about work that has ended late.

use v4_core::Tag;

use super::Loader;
use crate::{
    ActionError, ActorContext, ActorEntry, ActorError, ActorId, ActorRole, Context, Entry,
    InitState, Wait,
};

/// # Actors
impl<W: 'static> Loader<W> {
    /// Registers an actor that you have just made, and runs on it all that is due.
    #[doc(alias = "AddReceiver")]
    pub fn add_actor(
        &mut self,
        world: &mut W,
        actor: ActorId,
        kind: Tag,
        role: ActorRole,
    ) -> Result<(), ActorError> {
        self.shared.actors.add(world, actor, &kind, role)
    }

    /// Sends a signal to an actor, and runs all that was waiting for it. Sending it again does
    /// nothing.
    #[doc(alias = "SendExtensionEvent")]
    pub fn signal(&mut self, world: &mut W, actor: ActorId, signal: Tag) -> Result<(), ActorError> {
        self.shared.actors.signal(world, actor, &signal)
    }

    /// Takes back all that an actor was given, before or after you destroy it. Returns false, and
    /// does nothing, if it is not registered.
    pub fn remove_actor(&mut self, world: &mut W, actor: ActorId) -> bool {
        self.shared.actors.remove(world, actor).is_some()
    }

    /// Starts an actor over, with no signals and every feature back at [`InitState::Spawned`].
    pub fn new_life(&mut self, world: &mut W, actor: ActorId) -> Result<(), ActorError> {
        let removed = self.shared.actors.remove(world, actor);
        let (kind, role) = removed.ok_or(ActorError::NotRegistered(actor))?;
        self.add_actor(world, actor, kind, role)
    }

    /// How far a feature has come on an actor; `None` if it has no [`Init`](crate::Init) there.
    pub fn init_state(&self, actor: ActorId, feature: &str) -> Option<InitState> {
        let progress = self.shared.actors.get(actor)?.progress();
        progress.filter(|it| it.owner.name().eq_ignore_ascii_case(feature)).map(|it| it.state).min()
    }

    /// Whether the actor is registered, all its features are ready, and nothing has failed on it.
    /// A feature that is activated later starts from the first state; the others stay where they are.
    pub fn is_ready(&self, actor: ActorId) -> bool {
        self.shared.actors.get(actor).is_some_and(|receiver| {
            receiver.waits().iter().all(|wait| matches!(wait, Wait::HeldBack(_)))
        })
    }

    /// What an actor's features are waiting for, and what has failed on it.
    pub fn waits(&self, actor: ActorId) -> Vec<Wait> {
        self.shared.actors.get(actor).map(|receiver| receiver.waits()).unwrap_or_default()
    }

    /// The resources that were requested of the world itself and are not there: held back, or
    /// refused after that.
    pub fn world_waits(&self) -> Vec<Wait> {
        self.shared.requests.waits().collect()
    }

    /// Does `work` as part of the action that gave out `entry`, whole or not at all. Returns
    /// `Ok(false)`, and does nothing, if that run has been undone, even if the action has run again.
    pub fn resume(
        &mut self,
        world: &mut W,
        entry: Entry,
        work: impl FnOnce(&mut Context<'_, W>) -> Result<(), ActionError>,
    ) -> Result<bool, ActionError> {
        let loading = self.load.iter_mut().flat_map(|load| {
            let incoming = load.incoming.iter_mut().flat_map(|part| &mut part.runs);
            incoming.chain(load.pausers.iter_mut().flatten())
        });
        let mut runs = self.active.iter_mut().flat_map(|part| &mut part.runs).chain(loading);
        let Some(run) = runs.find(|run| run.entry == entry) else { return Ok(false) };
        run.perform(world, &mut self.shared, work).map(|_| true)
    }

    /// Does `work` as part of the actor action that gave out `entry`, as [`resume`](Self::resume)
    /// does for an action on the world.
    pub fn resume_actor(
        &mut self,
        world: &mut W,
        entry: ActorEntry,
        work: impl FnOnce(&mut ActorContext<'_, W>) -> Result<(), ActionError>,
    ) -> Result<bool, ActionError> {
        let ActorEntry(actor, entry) = entry;
        let receiver = self.shared.actors.get_mut(actor);
        receiver.and_then(|it| it.resume(world, entry, work)).transpose().map(|done| done.is_some())
    }
}
