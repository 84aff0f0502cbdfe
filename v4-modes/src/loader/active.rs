//! A part that is in a world.

use std::sync::Arc;

use crate::WorldKind;
use crate::action::Run;
use crate::actors::Hook;
use crate::assets::Assets;
use crate::define::Part;
use crate::origin::ActionOrigin;
use crate::world_state::WorldState;

pub(super) struct Active<W> {
    pub part: Arc<Part<W>>,
    pub assets: Arc<Assets>,
    /// One for each of its actions that has run.
    pub runs: Vec<Run<W>>,
    pub inits: Vec<Arc<Hook<W>>>,
    world: WorldKind,
    /// Counts this world among the part's users, once the load is complete.
    user: Option<Arc<()>>,
}

impl<W: 'static> Active<W> {
    pub(super) fn new(part: Arc<Part<W>>, assets: Arc<Assets>, world: WorldKind) -> Self {
        Active { part, assets, runs: Vec::new(), inits: Vec::new(), world, user: None }
    }

    pub(super) fn origin(&self, action: &str) -> ActionOrigin {
        let (owner, assets) = (self.part.owner.clone(), self.assets.clone());
        ActionOrigin { owner, action: action.into(), place: None, world: self.world, assets }
    }

    /// For when its load can no longer fail.
    pub(super) fn confirm(&mut self, shared: &mut WorldState<W>) {
        let inits = self.part.inits.iter().filter(|init| self.world.runs(init.role));
        self.inits = inits.map(|init| Hook::init(self.origin("init"), init)).collect();
        self.inits.iter().for_each(|hook| shared.actors.add_init(hook));
        self.user = Some(self.part.users.clone());
    }

    pub(super) fn undo(self, world: &mut W, shared: &mut WorldState<W>) {
        self.inits.iter().rev().for_each(|hook| shared.actors.remove_hook(world, hook));
        self.runs.into_iter().rev().for_each(|run| run.undo(world, shared));
    }
}
