//! The inverse of each addition, and the counts of those that are shared.

use std::any::{Any, type_name};
use std::fmt;
use std::sync::Arc;

use crate::holds::{Place, Undo};
use crate::{ActionError, Resource, Wait};

/// A requested resource for the place `At`, whatever its type.
pub(crate) trait AnyResource<W, At>: Any + fmt::Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn clashes(&self, other: &dyn Any) -> bool;
    fn put(&self, world: &mut W, at: At) -> Result<Undo<W>, ActionError>;
}

impl<W, R: Resource, At: Place<W, R>> AnyResource<W, At> for R {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn clashes(&self, other: &dyn Any) -> bool {
        other.downcast_ref().is_some_and(|other| At::clash(self, other))
    }

    fn put(&self, world: &mut W, at: At) -> Result<Undo<W>, ActionError> {
        at.put(world, self.clone())
    }
}

pub(crate) type SharedResource<W, At> = Arc<dyn AnyResource<W, At>>;

/// All that is requested of one place, oldest first.
pub(crate) struct Requests<W, At> {
    pub at: At,
    list: Vec<Request<W, At>>,
}

struct Request<W, At> {
    resource: SharedResource<W, At>,
    count: u32,
    state: RequestState<W>,
}

enum RequestState<W> {
    Placed(Undo<W>),
    /// An older request is in its way.
    HeldBack,
    /// Its turn came, and the world said no.
    Refused(String),
}

impl<W: 'static, At: Copy + 'static> Requests<W, At> {
    pub(crate) fn new(at: At) -> Self {
        Requests { at, list: Vec::new() }
    }

    /// Those that are not in their place.
    pub(crate) fn waits(&self) -> impl Iterator<Item = Wait> {
        self.list.iter().filter_map(|Request { resource, state, .. }| match state {
            RequestState::Placed(_) => None,
            RequestState::HeldBack => Some(Wait::HeldBack(format!("{resource:?}"))),
            RequestState::Refused(cause) => {
                Some(Wait::Failed(format!("{resource:?} was refused: {cause}")))
            }
        })
    }

    /// For a place that is going, where nothing more may be put.
    pub(crate) fn forget_unplaced(&mut self) {
        self.list.retain(|request| matches!(request.state, RequestState::Placed(_)));
    }

    /// Returns the first equal request's resource, which is what releases it.
    fn take(
        &mut self,
        world: &mut W,
        new: &SharedResource<W, At>,
    ) -> Result<SharedResource<W, At>, ActionError> {
        let is_equal = |old: &&mut Request<W, At>| {
            Arc::ptr_eq(&old.resource, new) || old.resource.equals(&**new)
        };
        if let Some(old) = self.list.iter_mut().find(is_equal) {
            old.count += 1;
            return Ok(old.resource.clone());
        }
        let state = match self.is_blocked(new) {
            true => RequestState::HeldBack,
            false => RequestState::Placed(new.put(world, self.at)?),
        };
        self.list.push(Request { resource: new.clone(), count: 1, state });
        Ok(new.clone())
    }

    fn release(&mut self, world: &mut W, resource: &SharedResource<W, At>) {
        let Some(at) = self.position(resource) else { return };
        self.list[at].count -= 1;
        if self.list[at].count == 0
            && let RequestState::Placed(inverse) = self.list.remove(at).state
        {
            inverse(world);
            self.place_held_back(world);
        }
    }

    fn place_held_back(&mut self, world: &mut W) {
        for at in 0..self.list.len() {
            let Request { resource, state, .. } = &self.list[at];
            if matches!(state, RequestState::HeldBack) && !self.is_blocked(resource) {
                let refused = |cause| {
                    tracing::error!("{resource:?} was held back, and then refused: {cause}");
                    RequestState::Refused(format!("{cause}"))
                };
                self.list[at].state =
                    resource.put(world, self.at).map_or_else(refused, RequestState::Placed);
            }
        }
    }

    fn is_blocked(&self, resource: &SharedResource<W, At>) -> bool {
        self.list.iter().any(|other| {
            matches!(other.state, RequestState::Placed(_)) && other.resource.clashes(&**resource)
        })
    }

    fn position(&self, resource: &SharedResource<W, At>) -> Option<usize> {
        self.list.iter().rposition(|request| Arc::ptr_eq(&request.resource, resource))
    }

    fn describe(&self, resource: &SharedResource<W, At>) -> String {
        match self.position(resource).map(|at| &self.list[at].state) {
            Some(RequestState::HeldBack) => format!("{resource:?} (held back)"),
            Some(RequestState::Refused(cause)) => format!("{resource:?} (refused: {cause})"),
            _ => format!("{resource:?}"),
        }
    }
}

/// What one run of one action has added to one place.
pub(crate) struct UndoLog<W, At>(Vec<UndoEntry<W, At>>);

enum UndoEntry<W, At> {
    /// With the name of its type.
    Added(&'static str, Undo<W>),
    Requested(SharedResource<W, At>),
}

impl<W: 'static, At: Copy + 'static> UndoLog<W, At> {
    pub(crate) fn new() -> Self {
        UndoLog(Vec::new())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn add<R>(&mut self, world: &mut W, at: At, resource: R) -> Result<(), ActionError>
    where
        At: Place<W, R>,
    {
        self.0.push(UndoEntry::Added(type_name::<R>(), at.put(world, resource)?));
        Ok(())
    }

    pub(crate) fn request(
        &mut self,
        world: &mut W,
        requests: &mut Requests<W, At>,
        resource: &SharedResource<W, At>,
    ) -> Result<(), ActionError> {
        self.0.push(UndoEntry::Requested(requests.take(world, resource)?));
        Ok(())
    }

    /// Undoes all but the first `kept`. Newest first, since a later one may rest on an earlier.
    pub(crate) fn undo(&mut self, world: &mut W, requests: &mut Requests<W, At>, kept: usize) {
        for line in self.0.drain(kept..).rev() {
            match line {
                UndoEntry::Added(_, inverse) => inverse(world),
                UndoEntry::Requested(resource) => requests.release(world, &resource),
            }
        }
    }

    pub(crate) fn describe(&self, requests: &Requests<W, At>) -> impl Iterator<Item = String> {
        self.0.iter().map(|line| match line {
            UndoEntry::Added(name, _) => without_paths(name),
            UndoEntry::Requested(resource) => requests.describe(resource),
        })
    }
}

/// `Launcher<Shelves>` for `v4_present::game::Launcher<v4_modes::shelves::Shelves>`.
fn without_paths(name: &str) -> String {
    let words = name.split_inclusive(['<', '>', ',', ' ', '(', '[', '&']);
    words.map(|word| word.rsplit("::").next().unwrap_or(word)).collect()
}
