//! Which edges have an exception, and which exceptions have been used.

use std::collections::{BTreeMap, BTreeSet};

use crate::verdict::EdgeKey;

/// Exceptions are known by their index in the rules.
#[derive(Default)]
pub(super) struct ExceptionTable {
    by_edge: BTreeMap<EdgeKey, usize>,
    used_edges: BTreeSet<EdgeKey>,
    used: BTreeSet<usize>,
    /// Those that repeat an earlier one.
    duplicates: BTreeSet<usize>,
}

impl ExceptionTable {
    /// Returns `false` if an earlier exception covers the edge.
    pub(super) fn insert(&mut self, edge: EdgeKey, index: usize) -> bool {
        let is_first = *self.by_edge.entry(edge).or_insert(index) == index;
        if !is_first {
            self.duplicates.insert(index);
        }
        is_first
    }

    /// Whether an exception covers the edge. Ask only about one that breaks a rule.
    pub(super) fn excuse(&mut self, edge: EdgeKey) -> bool {
        let Some(&index) = self.by_edge.get(&edge) else { return false };
        self.used.insert(index);
        self.used_edges.insert(edge);
        true
    }

    /// Whether an exception has excused nothing, and is not already reported as a duplicate.
    pub(super) fn is_unused(&self, index: usize) -> bool {
        !self.used.contains(&index) && !self.duplicates.contains(&index)
    }

    pub(super) fn into_used_edges(self) -> BTreeSet<EdgeKey> {
        self.used_edges
    }
}
