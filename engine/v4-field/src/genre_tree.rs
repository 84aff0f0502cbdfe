//! A genre's own behavior tree, among rules that do not know its types.

use std::any::Any;
use std::sync::Arc;

use v4_behavior::{Tree, Vocabulary};
use v4_core::content::{Document, Findings};
use v4_core::{StateHash, TickRate};

/// The behavior tree of a genre's own characters, from [`Genre::tree`](crate::Genre::tree).
#[derive(Clone, Debug)]
pub struct GenreTree {
    tree: Arc<dyn Any + Send + Sync>,
    pub(crate) hash: StateHash,
    #[cfg(feature = "schema")]
    pub(crate) path: String,
}

impl GenreTree {
    /// Reads a tree, and reports every fault with its line.
    pub fn read<T, F>(file: &Document, vocabulary: &Vocabulary<T, F>) -> Result<GenreTree, Findings>
    where
        T: Copy + Send + Sync + 'static,
        F: Copy + Send + Sync + 'static,
    {
        let tree = Tree::read(file, vocabulary, TickRate::DEFAULT)?;
        Ok(GenreTree {
            #[cfg(feature = "schema")]
            path: file.name().into(),
            hash: tree.hash(),
            tree: Arc::new(tree),
        })
    }

    pub(crate) fn get<T: 'static, F: 'static>(&self) -> Option<&Tree<T, F>> {
        self.tree.downcast_ref()
    }
}
