use v4_core::content::{Document, Findings};
use v4_core::{StateHash, TickRate};

use super::compile::compile;
use super::{Layout, NodeId};
use crate::{TreeDef, Vocabulary};

/// What a kind of character decides, checked against a [`Vocabulary`]. Build it once, and share it
/// among any number of [`Brain`](crate::Brain)s and threads.
#[doc(alias = "BehaviorTree", alias = "StateTree")]
#[derive(Clone, Debug)]
pub struct Tree<T, F> {
    pub(crate) layout: Layout,
    pub(crate) tasks: Vec<T>,
    pub(crate) facts: Vec<F>,
}

impl<T: Copy, F: Copy> Tree<T, F> {
    /// Reads a tree for a game that steps at `rate`, and reports every fault with its line.
    pub fn read(
        file: &Document,
        vocabulary: &Vocabulary<T, F>,
        rate: TickRate,
    ) -> Result<Self, Findings> {
        Tree::of(&read(file)?, file, vocabulary, rate)
    }

    /// Builds a tree that was written in Rust, and reports every fault with its place.
    pub fn build(
        written: &TreeDef,
        vocabulary: &Vocabulary<T, F>,
        rate: TickRate,
    ) -> Result<Self, Findings> {
        Tree::of(written, &Document::new("tree", ""), vocabulary, rate)
    }

    fn of(
        written: &TreeDef,
        file: &Document,
        vocabulary: &Vocabulary<T, F>,
        rate: TickRate,
    ) -> Result<Self, Findings> {
        let layout = compile(written, file, &vocabulary.names, rate)?;
        Ok(Tree { layout, tasks: vocabulary.tasks.clone(), facts: vocabulary.facts.clone() })
    }

    /// A node's name after those of the named nodes above it: `Fight > Flank > go_to`.
    pub fn path(&self, node: NodeId) -> String {
        self.layout.path(node.0)
    }

    /// The hash of what the tree says, for telling whether a recording was made with it.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&self.layout.hash)
    }

    /// How many nodes the tree has, with each use of a subtree counted in full.
    pub fn node_count(&self) -> usize {
        self.layout.nodes.len()
    }
}

/// Not generic, so that the reader is compiled once.
fn read(file: &Document) -> Result<TreeDef, Findings> {
    Ok(file.read()?)
}
