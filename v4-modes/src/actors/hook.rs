use std::sync::Arc;

use v4_core::Tag;

use super::Init;
use crate::ActorAction;
use crate::author::Author;

/// Work that is to be done on each actor of a kind.
pub(crate) struct Hook<W> {
    pub author: Arc<Author>,
    pub kind: Tag,
    pub work: Work<W>,
}

pub(crate) enum Work<W> {
    Handler { on: Tag, action: Arc<dyn ActorAction<W>> },
    Init(Arc<Init<W>>),
}

impl<W> Hook<W> {
    pub(crate) fn handler(
        author: Arc<Author>,
        kind: Tag,
        on: Tag,
        action: Arc<dyn ActorAction<W>>,
    ) -> Arc<Self> {
        Arc::new(Hook { author, kind, work: Work::Handler { on, action } })
    }

    pub(crate) fn init(author: Author, init: &Arc<Init<W>>) -> Arc<Self> {
        let (kind, work) = (init.kind.clone(), Work::Init(init.clone()));
        Arc::new(Hook { author: author.into(), kind, work })
    }
}
