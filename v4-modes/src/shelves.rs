use std::any::{Any, TypeId};
use std::collections::BTreeMap;

use crate::{ActionError, Holds};

/// A ready-made world that [holds](Holds) resources of any type, for the host to read.
#[derive(Debug, Default)]
pub struct Shelves {
    /// By type, and then in the order of adding.
    items: BTreeMap<(TypeId, u64), Box<dyn Any + Send + Sync>>,
    added: u64,
}

impl Shelves {
    /// Every resource of one type, oldest first.
    pub fn all<R: 'static>(&self) -> impl DoubleEndedIterator<Item = &R> {
        let shelf = TypeId::of::<R>();
        self.items.range((shelf, 0)..=(shelf, u64::MAX)).filter_map(|(_, item)| item.downcast_ref())
    }

    /// The one added last, for a type of which only one can count.
    pub fn newest<R: 'static>(&self) -> Option<&R> {
        self.all().next_back()
    }

    /// Whether it holds nothing at all.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}

impl<R: Send + Sync + 'static> Holds<R> for Shelves {
    type Receipt = u64;

    fn add(&mut self, resource: R) -> Result<u64, ActionError> {
        self.added += 1;
        self.items.insert((TypeId::of::<R>(), self.added), Box::new(resource));
        Ok(self.added)
    }

    fn remove(&mut self, receipt: u64) {
        self.items.remove(&(TypeId::of::<R>(), receipt));
    }
}
