//! The loader's record of what an action has done, so that it can be undone.

use std::sync::Arc;

use v4_core::content::Section;

use crate::actors::{Actors, Hook};
use crate::assets::Assets;
use crate::ledger::{Ledger, Requests};
use crate::{Action, ActionError, Context, Entry, Owner, WorldKind};

/// Whose work something is, and what that work may read.
#[derive(Debug)]
pub(crate) struct Author {
    pub owner: Owner,
    pub action: String,
    pub place: Option<Section>,
    pub world: WorldKind,
    pub assets: Arc<Assets>,
}

/// What a load is waiting for, and the test of its end.
pub(crate) struct Awaited<W> {
    pub name: String,
    pub author: Arc<Author>,
    pub is_over: Box<dyn FnMut(&W) -> bool + Send + Sync>,
}

/// What a world has from all its active parts together.
pub(crate) struct Books<W> {
    pub requests: Requests<W, ()>,
    pub actors: Actors<W>,
}

/// One run of an action on the world, with all that it has added.
pub(crate) struct Run<W> {
    pub entry: Entry,
    pub author: Arc<Author>,
    pub ledger: Ledger<W, ()>,
    /// Each with the length that the ledger had when it was registered.
    pub handlers: Vec<(usize, Arc<Hook<W>>)>,
    pub pausers: Vec<(String, Arc<dyn Action<W>>)>,
}

impl<W: 'static> Run<W> {
    pub(crate) fn new(author: Author) -> Self {
        let (entry, author, ledger) = (Entry::new(), Arc::new(author), Ledger::new());
        Run { entry, author, ledger, handlers: Vec::new(), pausers: Vec::new() }
    }

    /// Does `work` whole or not at all, and returns what it waits for.
    pub(crate) fn perform(
        &mut self,
        world: &mut W,
        books: &mut Books<W>,
        work: impl FnOnce(&mut Context<'_, W>) -> Result<(), ActionError>,
    ) -> Result<Vec<Awaited<W>>, ActionError> {
        let (lines, handlers, pausers) =
            (self.ledger.len(), self.handlers.len(), self.pausers.len());
        let mut context = Context { world, books, run: self, awaited: Vec::new() };
        let result = work(&mut context).map(|()| context.awaited);
        if result.is_err() {
            self.pausers.truncate(pausers);
            self.undo_from(world, books, lines, handlers);
        }
        result
    }

    pub(crate) fn undo(mut self, world: &mut W, books: &mut Books<W>) {
        self.undo_from(world, books, 0, 0);
    }

    fn undo_from(&mut self, world: &mut W, books: &mut Books<W>, lines: usize, handlers: usize) {
        for (older, hook) in self.handlers.drain(handlers..).rev() {
            self.ledger.undo(world, &mut books.requests, older);
            books.actors.remove_hook(world, &hook);
        }
        self.ledger.undo(world, &mut books.requests, lines);
    }
}
