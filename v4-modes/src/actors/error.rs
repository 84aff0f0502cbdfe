use crate::{ActorId, Owner};

/// Why a call about an actor failed, in whole or in part.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ActorError {
    /// The registry has no such kind of actor, or no such signal for it. Nothing has changed.
    #[error("{0}")]
    Undeclared(String),
    #[error("{0} is not registered")]
    NotRegistered(ActorId),
    #[error("{0} is already registered")]
    AlreadyRegistered(ActorId),
    #[error("{0} is a proxy, which never gets a controller")]
    ProxyController(ActorId),
    /// The call went through, but one handler failed. What that one had added is removed.
    #[error("action `{action}` of {owner} failed on {actor}: {cause}")]
    Failed { actor: ActorId, owner: Owner, action: String, cause: String },
}

impl ActorError {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            ActorError::Undeclared(_) => "undeclared",
            ActorError::NotRegistered(_) => "not-registered",
            ActorError::AlreadyRegistered(_) => "already-registered",
            ActorError::ProxyController(_) => "proxy-controller",
            ActorError::Failed { .. } => "handler-failed",
        }
    }
}
