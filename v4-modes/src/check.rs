use std::fmt;
use std::sync::Arc;

use v4_core::Tag;
use v4_gameplay::Definitions;

use crate::Role;

/// Collects an action's errors and requirements during validation.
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

    /// Reports one validation error.
    pub fn fault(&mut self, cause: impl fmt::Display) {
        self.faults.push(cause.to_string());
    }

    /// Declares that the action reads this asset when it runs in `role`. A bundle must load it
    /// there.
    pub fn needs_asset(&mut self, role: Role, path: impl Into<String>) {
        self.assets.push((role, path.into()));
    }

    /// Declares that the action will [extend](crate::Context::extend) this kind of actor on this
    /// signal.
    pub fn extends(&mut self, kind: Tag, on: Tag) {
        self.targets.push((kind, on));
    }
}
