//! The loader's record of what an action has done, so that it can be undone.

use std::sync::Arc;

use crate::action::Run;
use crate::author::Author;
use crate::books::{Awaited, Books};
use crate::ledger::Ledger;
use crate::{ActionError, Context, Entry};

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
