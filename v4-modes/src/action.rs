//! Actions on a world. An action, its context and the record of its run refer to each other, so all
//! three are declared here. Their methods are in `context` and `run`.

use std::sync::Arc;

use v4_core::Tag;

use crate::actor_action::Closure;
use crate::actors::Hook;
use crate::origin::ActionOrigin;
use crate::undo_log::UndoLog;
use crate::world_state::{PendingWait, WorldState};
use crate::{ActionError, ActorAction, Check, Entry, Role};

/// One change to a world of type `W`. It has no inverse of its own: the [`Context`] records that.
///
/// It takes `&self`, so one action serves any number of worlds without sharing state among them.
#[doc(alias = "GameFeatureAction")]
pub trait Action<W>: Send + Sync + 'static {
    /// The side of the network on which the action runs. A file can narrow [`Role::Both`] to one
    /// side.
    fn role(&self) -> Role {
        Role::Both
    }

    /// Reports what is wrong with the action and what it needs, before anything is loaded.
    fn validate(&self, _check: &mut Check<'_>) {}

    /// Applies the action to the world. After an error, all that the load has added is removed.
    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError>;
}

impl<W, F> Action<W> for Closure<F>
where
    F: Fn(&mut Context<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
{
    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError> {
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

/// An [`Action`]'s only way to change the world. All that it adds stays for as long
/// as the action's feature, action set or experience is active.
pub struct Context<'a, W> {
    pub(crate) world: &'a mut W,
    pub(crate) shared: &'a mut WorldState<W>,
    pub(crate) run: &'a mut Run<W>,
    pub(crate) awaited: Vec<PendingWait<W>>,
}

/// One run of an action on the world, with all that it has added.
pub(crate) struct Run<W> {
    pub entry: Entry,
    pub origin: Arc<ActionOrigin>,
    pub undo_log: UndoLog<W, ()>,
    /// Each with the length that the undo log had when it was registered.
    pub handlers: Vec<(usize, Arc<Hook<W>>)>,
    pub pausers: Vec<(String, Arc<dyn Action<W>>)>,
}
