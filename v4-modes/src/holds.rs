//! How the host's world comes in.

use std::any::Any;
use std::fmt;

use crate::{ActionError, Check};

/// The host's id for an actor, such as the bits of an ECS entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId(pub u64);

impl fmt::Display for ActorId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "actor {}", self.0)
    }
}

/// A value that an action can [request](crate::Context::request). Equal values count as one.
pub trait Resource: Any + Clone + PartialEq + fmt::Debug + Send + Sync {}

impl<R: Any + Clone + PartialEq + fmt::Debug + Send + Sync> Resource for R {}

/// A world to which a resource of type `R` can be added, and from which it can be removed.
pub trait Holds<R> {
    /// The handle that identifies one addition, for removing it.
    type Receipt: Send + Sync + 'static;

    /// Adds the resource. On an error, nothing has changed.
    fn add(&mut self, resource: R) -> Result<Self::Receipt, ActionError>;

    /// Removes exactly the addition that `receipt` identifies. Later ones may still be there, as in
    /// a switch, so a receipt must not put back an old value; see [`clash`](Self::clash).
    fn remove(&mut self, receipt: Self::Receipt);

    /// Whether the world has room for only one of these two. The one that is
    /// [requested](crate::Context::request) later is
    /// then held back until the other has gone.
    fn clash(_one: &R, _other: &R) -> bool {
        false
    }

    /// Reports what is wrong with a resource from a file, and which assets it needs.
    fn validate(_resource: &R, _check: &mut Check<'_>) {}
}

/// A world whose actors can each be given a resource of type `R`, and lose it again.
pub trait Equips<R> {
    /// The handle that identifies one addition, for removing it.
    type Receipt: Send + Sync + 'static;

    /// Adds the resource to the actor. On an error, nothing has changed.
    fn attach(&mut self, actor: ActorId, resource: R) -> Result<Self::Receipt, ActionError>;

    /// Removes exactly the addition that `receipt` identifies. You may already have destroyed the
    /// actor.
    fn detach(&mut self, actor: ActorId, receipt: Self::Receipt);

    /// Whether an actor has room for only one of these two, as with two components of one type in
    /// an ECS. The one that is requested later is then held back until the other has gone.
    fn clash(_one: &R, _other: &R) -> bool {
        false
    }

    /// Reports what is wrong with a resource from a file, and which assets it needs.
    fn validate(_resource: &R, _check: &mut Check<'_>) {}
}

pub(crate) type Undo<W> = Box<dyn FnOnce(&mut W) + Send + Sync>;

/// Where a resource goes: `()` for the world itself, or an actor.
pub(crate) trait Place<W, R>: Copy {
    fn put(self, world: &mut W, resource: R) -> Result<Undo<W>, ActionError>;
    fn clash(one: &R, other: &R) -> bool;
}

impl<W: Holds<R>, R> Place<W, R> for () {
    fn put(self, world: &mut W, resource: R) -> Result<Undo<W>, ActionError> {
        let receipt = world.add(resource)?;
        Ok(Box::new(move |world| world.remove(receipt)))
    }

    fn clash(one: &R, other: &R) -> bool {
        W::clash(one, other)
    }
}

impl<W: Equips<R>, R> Place<W, R> for ActorId {
    fn put(self, world: &mut W, resource: R) -> Result<Undo<W>, ActionError> {
        let receipt = world.attach(self, resource)?;
        Ok(Box::new(move |world| world.detach(self, receipt)))
    }

    fn clash(one: &R, other: &R) -> bool {
        W::clash(one, other)
    }
}
