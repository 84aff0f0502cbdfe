use serde::{Deserialize, Serialize};

use crate::{EntityId, Refusal};

/// Values in order of id, so that the order of adding has no effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ById<E, T>(pub Vec<(E, T)>);

impl<E: EntityId, T> ById<E, T> {
    pub(crate) fn index_of(&self, id: E) -> Option<usize> {
        self.0.binary_search_by_key(&id, |(own, _)| *own).ok()
    }

    pub(crate) fn get(&self, id: E) -> Option<&T> {
        self.index_of(id).map(|at| &self.0[at].1)
    }

    pub(crate) fn get_mut(&mut self, id: E) -> Option<&mut T> {
        self.index_of(id).map(|at| &mut self.0[at].1)
    }

    pub(crate) fn add(&mut self, id: E, value: T) -> Result<(), Refusal> {
        let at =
            self.0.binary_search_by_key(&id, |(own, _)| *own).err().ok_or(Refusal::Duplicate)?;
        self.0.insert(at, (id, value));
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: E) -> Option<T> {
        self.index_of(id).map(|at| self.0.remove(at).1)
    }
}
