use std::sync::Arc;

use v4_core::Tag;

use super::Init;
use crate::ActorAction;
use crate::origin::ActionOrigin;

/// Work that is to be done on each actor of a kind.
pub(crate) struct Hook<W> {
    pub origin: Arc<ActionOrigin>,
    pub kind: Tag,
    pub work: Work<W>,
}

pub(crate) enum Work<W> {
    Handler { on: Tag, action: Arc<dyn ActorAction<W>> },
    Init(Arc<Init<W>>),
}

impl<W> Hook<W> {
    pub(crate) fn handler(
        origin: Arc<ActionOrigin>,
        kind: Tag,
        on: Tag,
        action: Arc<dyn ActorAction<W>>,
    ) -> Arc<Self> {
        Arc::new(Hook { origin, kind, work: Work::Handler { on, action } })
    }

    pub(crate) fn init(origin: ActionOrigin, init: &Arc<Init<W>>) -> Arc<Self> {
        let (kind, work) = (init.kind.clone(), Work::Init(init.clone()));
        Arc::new(Hook { origin: origin.into(), kind, work })
    }
}
