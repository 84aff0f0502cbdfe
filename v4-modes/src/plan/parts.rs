//! A plan's parts, in order of activation.

use std::sync::Arc;

use crate::WorldKind;
use crate::define::Part;

/// Features, then action sets, and last the experience itself.
pub(crate) struct Plan<W> {
    pub parts: Vec<Planned<W>>,
}

pub(crate) struct Planned<W> {
    pub part: Arc<Part<W>>,
    /// The places in the plan of the features that it requires.
    pub(super) requires: Vec<usize>,
    /// What its actions read, and in which kinds of world.
    pub(super) reads: Vec<(WorldKind, String)>,
}

impl<W> Planned<W> {
    pub(super) fn new(part: &Arc<Part<W>>, requires: Vec<usize>) -> Self {
        Planned { part: part.clone(), requires, reads: Vec::new() }
    }

    pub(crate) fn assets(&self, world: WorldKind) -> impl Iterator<Item = &str> {
        let own = self.part.assets.iter().filter(move |(bundle, _)| world.loads(*bundle));
        let read = self.reads.iter().filter(move |(kind, _)| *kind == world);
        own.map(|(_, asset)| &*asset.name).chain(read.map(|(_, path)| &**path))
    }
}
