//! The layouts of pawns that have been granted further stat blocks.

use std::sync::OnceLock;

use v4_core::Key;

use super::{Definitions, Layout, StatBlock};

/// Each combination that has been asked for, worked out once. It only grows, so it can lend.
#[derive(Clone, Debug, Default)]
pub(crate) struct Merged(OnceLock<Box<Combination>>);

#[derive(Clone, Debug)]
struct Combination {
    blocks: Vec<Key<StatBlock>>,
    layout: Result<Layout, Vec<String>>,
    rest: Merged,
}

impl Definitions {
    /// The attributes of all `blocks` together, or those that would then depend on each other.
    /// The first block names the vital attribute, and the earliest to have a name defines it.
    #[cold]
    pub(crate) fn merged_layout(
        &self,
        blocks: impl Iterator<Item = Key<StatBlock>> + Clone,
    ) -> &Result<Layout, Vec<String>> {
        let mut link = &self.merged;
        loop {
            let known = link.0.get_or_init(|| Box::new(self.combine(blocks.clone().collect())));
            if known.blocks.iter().copied().eq(blocks.clone()) {
                return &known.layout;
            }
            link = &known.rest;
        }
    }

    fn combine(&self, blocks: Vec<Key<StatBlock>>) -> Combination {
        let mut defined = blocks.iter().filter_map(|key| self.blocks.get(*key));
        let mut all = defined.next().cloned().unwrap_or_default();
        for (name, attribute) in defined.flat_map(|block| &block.attributes) {
            if all.resolve(name.key()) == name.key() {
                all.attributes.entry(name.clone()).or_insert_with(|| attribute.clone());
            }
        }
        Combination { blocks, layout: Layout::of(&all, &self.effects), rest: Merged::default() }
    }
}
