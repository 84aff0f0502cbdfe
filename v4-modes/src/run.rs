//! The loader's record of what an action has done, so that it can be undone.

use std::sync::Arc;

use crate::action::Run;
use crate::origin::ActionOrigin;
use crate::undo_log::UndoLog;
use crate::world_state::{PendingWait, WorldState};
use crate::{ActionError, Context, Entry};

impl<W: 'static> Run<W> {
    pub(crate) fn new(origin: ActionOrigin) -> Self {
        let (entry, origin, undo_log) = (Entry::new(), Arc::new(origin), UndoLog::new());
        Run { entry, origin, undo_log, handlers: Vec::new(), pausers: Vec::new() }
    }

    /// Does `work` whole or not at all, and returns what it waits for.
    pub(crate) fn perform(
        &mut self,
        world: &mut W,
        shared: &mut WorldState<W>,
        work: impl FnOnce(&mut Context<'_, W>) -> Result<(), ActionError>,
    ) -> Result<Vec<PendingWait<W>>, ActionError> {
        let (lines, handlers, pausers) =
            (self.undo_log.len(), self.handlers.len(), self.pausers.len());
        let mut context = Context { world, shared, run: self, awaited: Vec::new() };
        let result = work(&mut context).map(|()| context.awaited);
        if result.is_err() {
            self.pausers.truncate(pausers);
            self.undo_from(world, shared, lines, handlers);
        }
        result
    }

    pub(crate) fn undo(mut self, world: &mut W, shared: &mut WorldState<W>) {
        self.undo_from(world, shared, 0, 0);
    }

    fn undo_from(
        &mut self,
        world: &mut W,
        shared: &mut WorldState<W>,
        lines: usize,
        handlers: usize,
    ) {
        for (older, hook) in self.handlers.drain(handlers..).rev() {
            self.undo_log.undo(world, &mut shared.requests, older);
            shared.actors.remove_hook(world, &hook);
        }
        self.undo_log.undo(world, &mut shared.requests, lines);
    }
}
