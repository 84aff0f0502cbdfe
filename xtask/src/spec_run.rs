//! The results of running one spec.

use std::collections::BTreeMap;

#[derive(Debug, PartialEq)]
pub(crate) enum Verdict {
    Passed,
    Ignored,
    /// With what it printed.
    Failed(String),
}

#[derive(Debug)]
pub(crate) struct Run {
    pub name: String,
    pub package: String,
    pub tests: BTreeMap<String, Verdict>,
    /// Why it fails even if no test did.
    pub error: Option<&'static str>,
    pub seconds: f32,
}

impl Run {
    pub(crate) fn count(&self, wanted: fn(&Verdict) -> bool) -> usize {
        self.tests.values().filter(|verdict| wanted(verdict)).count()
    }

    pub(crate) fn passed(&self) -> usize {
        self.count(|verdict| *verdict == Verdict::Passed)
    }

    pub(crate) fn failed(&self) -> usize {
        self.count(|verdict| matches!(verdict, Verdict::Failed(_)))
    }

    pub(crate) fn holds(&self) -> bool {
        self.failed() == 0 && self.error.is_none()
    }
}
