//! The layouts of pawns that have been granted further stat blocks.

use std::sync::OnceLock;

use v4_core::Key;

use super::{Layout, StatBlock};

/// Each combination that has been asked for, worked out once. It only grows, so it can lend.
#[derive(Clone, Debug, Default)]
pub(crate) struct MergedLayouts(pub(super) OnceLock<Box<Combination>>);

#[derive(Clone, Debug)]
pub(super) struct Combination {
    pub(super) blocks: Vec<Key<StatBlock>>,
    pub(super) layout: Result<Layout, Vec<String>>,
    pub(super) rest: MergedLayouts,
}
