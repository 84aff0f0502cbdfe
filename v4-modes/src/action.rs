use std::fmt;
use std::sync::Arc;

use v4_core::Tag;
use v4_gameplay::Definitions;

use crate::{ActorContext, Context, Role};

/// Why an action, or the subsystem that it added to, said no.
pub type ActionError = Box<dyn std::error::Error + Send + Sync>;

/// One change to a world of type `W`. It has no inverse of its own: the [`Context`] records that.
///
/// It takes `&self`, so one action serves any number of worlds without sharing state among them.
#[doc(alias = "GameFeatureAction")]
pub trait Action<W>: Send + Sync + 'static {
    /// Where it runs. A file can narrow [`Role::Both`] to one side.
    fn role(&self) -> Role {
        Role::Both
    }

    /// Says what is wrong with it and what it needs, before anything is loaded.
    fn validate(&self, _check: &mut Check<'_>) {}

    /// Makes the change. After an error, all that the load has added is removed.
    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError>;
}

/// One change to each actor of a kind. It is undone when the actor or the action's owner goes.
#[doc(alias = "ExtensionHandler")]
pub trait ActorAction<W>: Send + Sync + 'static {
    /// See [`Action::role`].
    fn role(&self) -> Role {
        Role::Both
    }

    /// See [`Action::validate`].
    fn validate(&self, _check: &mut Check<'_>) {}

    /// Makes the change to one actor.
    fn apply(&self, context: &mut ActorContext<'_, W>) -> Result<(), ActionError>;
}

/// A closure as an action of either kind.
pub(crate) struct Closure<F>(pub F);

impl<W, F> Action<W> for Closure<F>
where
    F: Fn(&mut Context<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
{
    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError> {
        self.0(context)
    }
}

impl<W, F> ActorAction<W> for Closure<F>
where
    F: Fn(&mut ActorContext<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
{
    fn apply(&self, context: &mut ActorContext<'_, W>) -> Result<(), ActionError> {
        self.0(context)
    }
}

/// The action that registers a handler.
pub(crate) struct Extend<W> {
    pub to: Tag,
    pub on: Tag,
    pub handler: Arc<dyn ActorAction<W>>,
}

impl<W: 'static> Action<W> for Extend<W> {
    fn role(&self) -> Role {
        self.handler.role()
    }

    fn validate(&self, check: &mut Check<'_>) {
        check.extends(self.to.clone(), self.on.clone());
        self.handler.validate(check);
    }

    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError> {
        context.extend_with(self.to.clone(), self.on.clone(), self.handler.clone())
    }
}

/// What an action tells validation about itself.
#[derive(Debug)]
pub struct Check<'a> {
    pub(crate) definitions: &'a [Arc<Definitions>],
    pub(crate) faults: Vec<String>,
    pub(crate) assets: Vec<(Role, String)>,
    pub(crate) targets: Vec<(Tag, Tag)>,
}

impl<'a> Check<'a> {
    pub(crate) fn new(definitions: &'a [Arc<Definitions>]) -> Self {
        Check { definitions, faults: Vec::new(), assets: Vec::new(), targets: Vec::new() }
    }

    /// Reports one thing that is wrong.
    pub fn fault(&mut self, cause: impl fmt::Display) {
        self.faults.push(cause.to_string());
    }

    /// Says that it reads this asset when it runs in `role`. A bundle must load it there.
    pub fn needs_asset(&mut self, role: Role, path: impl Into<String>) {
        self.assets.push((role, path.into()));
    }

    /// Says that it will [extend](Context::extend) this kind of actor on this signal.
    pub fn extends(&mut self, kind: Tag, on: Tag) {
        self.targets.push((kind, on));
    }
}
