use std::collections::BTreeMap;

use serde::Deserialize;
use v4_core::content::loosely;

use super::lookup::entry;

/// What a state of a [`Graph`] plays.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Plays {
    /// Motion matching over the dataset of the graph's cell.
    Matching,
    /// The warp of this name.
    Warp(String),
    /// The clip that the chooser of this name picks.
    Chooser(String),
}

/// The animation states of one cell's characters, and the transitions between them. Names match in
/// any letter case. [`Manifest::anim_graph`](crate::Manifest::anim_graph) makes it run.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub(super) entry: String,
    pub(super) slots: Vec<String>,
    /// What each plays, its slot, and the states that it leads to.
    pub(super) states: BTreeMap<String, (Plays, String, Vec<String>)>,
}

impl Graph {
    /// The name of the state to begin in.
    pub fn entry(&self) -> &str {
        &self.entry
    }

    /// What a state plays, and in which slot.
    pub fn plays(&self, state: &str) -> Option<(&Plays, &str)> {
        entry(&self.states, state).map(|(_, (plays, slot, _))| (plays, &**slot))
    }

    /// Whether there is a direct transition from one state to another.
    pub fn leads(&self, from: &str, to: &str) -> bool {
        entry(&self.states, from)
            .is_some_and(|(_, state)| state.2.iter().any(|it| loosely(it) == loosely(to)))
    }

    pub(super) fn unreachable(&self) -> Vec<&str> {
        let (mut left, mut waiting) = (
            BTreeMap::from_iter(self.states.iter().map(|it| (loosely(it.0), it))),
            vec![&self.entry],
        );
        while let Some(name) = waiting.pop() {
            waiting.extend(left.remove(&loosely(name)).into_iter().flat_map(|(_, state)| &state.2));
        }
        left.into_values().map(|(name, _)| &**name).collect()
    }
}
