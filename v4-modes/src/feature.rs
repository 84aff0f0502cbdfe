use std::sync::Arc;

use v4_core::content::Named;

use crate::action::NamedAction;
use crate::{Action, ActionError, Context};

/// A plugin: it is activated after the features that it requires, once its assets have loaded, and
/// stays active while any loaded experience needs it.
#[doc(alias = "GameFeature")]
#[derive(Debug)]
pub struct Feature<W> {
    pub(crate) requires: Vec<String>,
    pub(crate) assets: Vec<String>,
    pub(crate) actions: Vec<NamedAction<W>>,
}

impl<W> Named for Feature<W> {
    const KIND: &'static str = "feature";
}

impl<W> Default for Feature<W> {
    fn default() -> Self {
        Feature { requires: Vec::new(), assets: Vec::new(), actions: Vec::new() }
    }
}

impl<W> Feature<W> {
    /// A feature that needs nothing and does nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names a feature that must be active first.
    #[must_use]
    pub fn requires(mut self, feature: &str) -> Self {
        self.requires.push(feature.into());
        self
    }

    /// Names files to load before it activates.
    #[must_use]
    pub fn assets(mut self, paths: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.assets.extend(paths.into_iter().map(Into::into));
        self
    }

    /// Adds an action, called `name` in errors.
    #[must_use]
    pub fn action(mut self, name: &str, action: impl Action<W>) -> Self {
        self.actions.push(NamedAction { name: name.into(), action: Arc::new(action) });
        self
    }

    /// As [`action`](Self::action), for a closure, whose types need not be spelled out here.
    #[must_use]
    pub fn on_activate(
        self,
        name: &str,
        action: impl Fn(&mut Context<'_, W>) -> Result<(), ActionError> + Send + Sync + 'static,
    ) -> Self {
        self.action(name, action)
    }
}
