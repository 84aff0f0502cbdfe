use std::fmt;
use std::sync::Arc;

use v4_core::Tag;

use super::{Part, Reference, Step};
use crate::action::Extend;
use crate::actor_action::Closure;
use crate::{Action, ActionError, ActorAction, ActorContext, Bundle, Context, Init, Owner, Role};

/// A plugin: it is activated after the features that it requires, once its assets have loaded, and
/// stays active while anything needs it. Its actions run in order, and are called `name` in errors.
#[doc(alias = "GameFeature")]
pub struct Feature<W>(pub(super) Part<W>);

impl<W> Default for Feature<W> {
    fn default() -> Self {
        Feature(Part::new(Owner::Feature(String::new())))
    }
}

impl<W: 'static> Feature<W> {
    /// A feature that needs nothing and does nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a dependency: a feature that must be active first.
    #[must_use]
    pub fn requires(mut self, feature: &str) -> Self {
        self.0.features.push(Reference::in_rust(feature));
        self
    }

    /// Adds assets to load before the feature activates.
    #[must_use]
    pub fn assets(
        mut self,
        bundle: Bundle,
        paths: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        self.0.assets.extend(paths.into_iter().map(|path| (bundle, Reference::in_rust(path))));
        self
    }

    /// Adds an action on the world.
    #[must_use]
    pub fn action(mut self, name: &str, action: impl Action<W>) -> Self {
        self.0.steps.push(Step::new(name, Arc::new(action)));
        self
    }

    /// Adds an action on each actor of a `kind`, once it has the [`signal`](crate::signal) `on`.
    #[must_use]
    pub fn actor_action(self, name: &str, kind: Tag, on: Tag, action: impl ActorAction<W>) -> Self {
        self.action(name, Extend { to: kind, on, handler: Arc::new(action) })
    }

    /// Adds a closure as an action on the world. See [`action`](Self::action).
    #[must_use]
    pub fn on_activate(
        self,
        name: &str,
        role: Role,
        action: impl Fn(&mut Context<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) -> Self {
        self.action(name, Closure(action)).in_role(role)
    }

    /// Adds a closure as an action on each actor of a `kind`. See
    /// [`actor_action`](Self::actor_action).
    #[must_use]
    pub fn on_actor(
        self,
        name: &str,
        role: Role,
        kind: Tag,
        on: Tag,
        action: impl Fn(&mut ActorContext<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) -> Self {
        self.actor_action(name, kind, on, Closure(action)).in_role(role)
    }

    /// Makes the feature take part in the init states of a kind of actor.
    #[must_use]
    pub fn init(mut self, init: Init<W>) -> Self {
        self.0.inits.push(Arc::new(init));
        self
    }

    fn in_role(mut self, role: Role) -> Self {
        self.0.steps.last_mut().into_iter().for_each(|step| step.role = role);
        self
    }
}

impl<W> fmt::Debug for Feature<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actions: Vec<_> = self.0.steps.iter().map(|step| &step.name).collect();
        f.debug_struct("Feature").field("actions", &actions).finish_non_exhaustive()
    }
}
