//! The four states that each feature on an actor goes through, and the rule that moves them.

use std::fmt;
use std::sync::Arc;

use v4_core::Tag;

use super::signal;
use crate::actor_action::Closure;
use crate::{ActionError, ActorAction, ActorContext, ActorRole, InitState, Owner, Role, Wait};

/// A feature's initialization: what it needs, does and signals at each [`InitState`], on each actor
/// of a kind.
///
/// It starts when its load is complete, so a load that fails has moved no actor on.
///
/// ```
/// use v4_modes::{Feature, Init, InitState::*, Shelves, Tag, signal};
/// # #[derive(Debug)] struct Camera;
/// let hero = Init::<Shelves>::new(Tag::new("Hero"))
///     .needs(DataAvailable, signal::CONTROLLER)
///     .on(DataInitialized, |actor| actor.add(Camera))
///     .gives(DataInitialized, signal::BIND_INPUT);
/// let feature = Feature::new().init(hero);
/// ```
pub struct Init<W> {
    pub(crate) kind: Tag,
    pub(crate) role: Role,
    needs: Vec<(InitState, Tag, Option<ActorRole>)>,
    gives: Vec<(InitState, Tag)>,
    pub(crate) work: Vec<(InitState, Arc<dyn ActorAction<W>>)>,
}

impl<W: 'static> Init<W> {
    /// An initialization for actors of `kind` that waits for nothing and does nothing yet.
    pub fn new(kind: Tag) -> Self {
        Init { kind, role: Role::Both, needs: Vec::new(), gives: Vec::new(), work: Vec::new() }
    }

    /// Limits the initialization to one side of the network.
    #[must_use]
    pub fn role(self, role: Role) -> Self {
        Init { role, ..self }
    }

    /// Holds the feature back from `state` until the actor has `signal`.
    #[must_use]
    pub fn needs(mut self, state: InitState, signal: Tag) -> Self {
        self.needs.push((state, signal, None));
        self
    }

    /// Holds the feature back from `state` until the actor has `signal`, for actors in one role
    /// only.
    #[must_use]
    pub fn needs_as(mut self, role: ActorRole, state: InitState, signal: Tag) -> Self {
        self.needs.push((state, signal, Some(role)));
        self
    }

    /// Gives the actor `signal` from `state` on. The signal goes when this feature does, along with
    /// what handlers added on it, unless something else also gives it.
    #[must_use]
    pub fn gives(mut self, state: InitState, signal: Tag) -> Self {
        self.gives.push((state, signal));
        self
    }

    /// Runs `work` once, on entering `state`. If that fails, the state is not entered.
    #[must_use]
    pub fn on(
        mut self,
        state: InitState,
        work: impl Fn(&mut ActorContext<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) -> Self {
        self.work.push((state, Arc::new(Closure(work))));
        self
    }
}

impl<W> Init<W> {
    pub(crate) fn signals_given(&self) -> impl Iterator<Item = &Tag> {
        self.gives.iter().map(|(_, signal)| signal)
    }
}

impl<W> fmt::Debug for Init<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Init");
        fields.field("kind", &self.kind).field("needs", &self.needs).finish_non_exhaustive()
    }
}

/// One feature's init work on one actor, real or supposed.
pub(crate) struct Progress<'a, W> {
    pub owner: &'a Owner,
    pub init: &'a Init<W>,
    pub state: InitState,
    pub has_failed: bool,
}

impl<'a, W> Progress<'a, W> {
    pub(crate) fn given(&self) -> impl Iterator<Item = &'a Tag> + use<'a, W> {
        let (state, has_started) =
            (self.state, !self.has_failed || self.state > InitState::Spawned);
        let reached = self.init.gives.iter().filter(move |(from, _)| has_started && *from <= state);
        reached.map(|(_, signal)| signal)
    }

    /// The state after this one, unless it has ended or failed.
    pub(crate) fn next(&self) -> Option<InitState> {
        self.state.next().filter(|_| !self.has_failed)
    }

    /// All that keeps it from its next state, given `everyone` on the actor and the actor's signals.
    pub(crate) fn waits(
        &self,
        everyone: impl Iterator<Item = Progress<'a, W>>,
        role: ActorRole,
        has: impl Fn(&Tag) -> bool,
    ) -> impl Iterator<Item = Wait> {
        let (feature, next) = (self.owner, self.next());
        let missing = self.init.needs.iter().filter_map(move |(state, signal, only)| {
            let applies = only.is_none_or(|only| only == role) && signal::can_reach(signal, role);
            let to = next.filter(|next| applies && state <= next && !has(signal))?;
            Some(Wait::Signal { feature: feature.clone(), to, signal: signal.clone() })
        });
        let is_at_barrier = next == Some(InitState::DataInitialized);
        let behind =
            everyone.filter(move |other| is_at_barrier && other.state == InitState::Spawned);
        missing.chain(
            behind.map(|it| Wait::Feature { feature: feature.clone(), other: it.owner.clone() }),
        )
    }
}
