use std::fmt;
use std::sync::Arc;

use v4_core::content::Files;

/// Why an action, or the subsystem that it added to, said no.
pub type ActionError = Box<dyn std::error::Error + Send + Sync>;

/// A world that can take a resource of type `R`, and give it up again.
pub trait Holds<R> {
    /// What identifies one addition.
    type Receipt: Send + 'static;

    /// Adds the resource. On an error, nothing has changed.
    fn add(&mut self, resource: R) -> Result<Self::Receipt, ActionError>;

    /// Removes exactly that addition. It may already be gone, as with a component of a dead actor.
    fn remove(&mut self, receipt: Self::Receipt);
}

/// One change to a world of type `W`. It has no inverse of its own: the [`Context`] records that.
///
/// It takes `&self`, so one action serves any number of worlds without sharing state among them.
#[doc(alias = "GameFeatureAction")]
pub trait Action<W>: Send + Sync + 'static {
    /// Finds what is wrong with it, before any action of a load has run.
    fn validate(&self) -> Result<(), ActionError> {
        Ok(())
    }

    /// Makes the change. After an error, all that it added so far is removed.
    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError>;
}

impl<W, F> Action<W> for F
where
    F: Fn(&mut Context<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
{
    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError> {
        self(context)
    }
}

/// An action with the name that errors and listings give it.
pub(crate) struct NamedAction<W> {
    pub name: String,
    pub action: Arc<dyn Action<W>>,
}

impl<W> Clone for NamedAction<W> {
    fn clone(&self) -> Self {
        NamedAction { name: self.name.clone(), action: self.action.clone() }
    }
}

impl<W> fmt::Debug for NamedAction<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

/// The action of a [resource kind](crate::Registry::add_resource_kind).
pub(crate) struct AddAll<R>(pub Vec<R>);

impl<W: Holds<R>, R: Clone + Send + Sync + 'static> Action<W> for AddAll<R> {
    fn validate(&self) -> Result<(), ActionError> {
        if self.0.is_empty() { Err("it adds nothing".into()) } else { Ok(()) }
    }

    fn apply(&self, context: &mut Context<'_, W>) -> Result<(), ActionError> {
        self.0.iter().try_for_each(|resource| context.add(resource.clone()))
    }
}

type Inverse<W> = Box<dyn FnOnce(&mut W) + Send>;

/// The inverses of all that one owner added, each with its resource's type.
pub(crate) struct Ledger<W>(Vec<(&'static str, Inverse<W>)>);

impl<W> Ledger<W> {
    pub(crate) fn new() -> Self {
        Ledger(Vec::new())
    }

    /// Newest first, since a later addition may rest on an earlier one.
    pub(crate) fn undo(&mut self, world: &mut W) {
        while let Some((_, inverse)) = self.0.pop() {
            inverse(world);
        }
    }

    pub(crate) fn kinds(&self) -> Vec<&'static str> {
        self.0.iter().map(|(kind, _)| *kind).collect()
    }
}

/// An action's only way to change the world.
pub struct Context<'a, W> {
    pub(crate) world: &'a mut W,
    pub(crate) assets: &'a Files,
    pub(crate) ledger: &'a mut Ledger<W>,
}

impl<W> Context<'_, W> {
    /// Adds a resource for as long as the action's feature, action set or experience is active.
    pub fn add<R: 'static>(&mut self, resource: R) -> Result<(), ActionError>
    where
        W: Holds<R>,
    {
        let receipt = self.world.add(resource)?;
        let inverse = move |world: &mut W| world.remove(receipt);
        self.ledger.0.push((std::any::type_name::<R>(), Box::new(inverse)));
        Ok(())
    }

    /// The world, to read.
    pub fn world(&self) -> &W {
        self.world
    }

    /// The files of this load, already in memory.
    pub fn assets(&self) -> &Files {
        self.assets
    }
}

impl<W> fmt::Debug for Context<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("added", &self.ledger.kinds()).finish_non_exhaustive()
    }
}
