//! The results of running one spec.

use std::collections::BTreeMap;

#[derive(Debug, PartialEq)]
pub(crate) enum TestResult {
    Passed,
    Ignored,
    /// Holds what the test printed.
    Failed(String),
}

#[derive(Debug)]
pub(crate) struct SpecRun {
    pub name: String,
    pub package: String,
    pub tests: BTreeMap<String, TestResult>,
    /// Why it fails even if no test did.
    pub error: Option<&'static str>,
    pub seconds: f32,
}

impl SpecRun {
    pub(crate) fn count(&self, wanted: fn(&TestResult) -> bool) -> usize {
        self.tests.values().filter(|outcome| wanted(outcome)).count()
    }

    pub(crate) fn passed(&self) -> usize {
        self.count(|outcome| *outcome == TestResult::Passed)
    }

    pub(crate) fn failed(&self) -> usize {
        self.count(|outcome| matches!(outcome, TestResult::Failed(_)))
    }

    pub(crate) fn succeeded(&self) -> bool {
        self.failed() == 0 && self.error.is_none()
    }
}
