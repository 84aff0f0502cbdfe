//! The states of a feature on an actor, and what it can be waiting for.

use std::fmt;

use v4_core::Tag;

use crate::Owner;

/// How far one feature has initialized on one actor. Only a new life of the actor resets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InitState {
    /// The feature exists on the actor.
    Spawned,
    /// The feature's replicated and configured data has arrived.
    DataAvailable,
    /// The feature's set-up has run. No feature gets here until all on the actor have their data.
    DataInitialized,
    /// The feature is ready for play.
    GameplayReady,
}

impl InitState {
    pub(crate) fn next(self) -> Option<InitState> {
        match self {
            InitState::Spawned => Some(InitState::DataAvailable),
            InitState::DataAvailable => Some(InitState::DataInitialized),
            InitState::DataInitialized => Some(InitState::GameplayReady),
            InitState::GameplayReady => None,
        }
    }
}

/// One thing that has not happened yet on an actor, or in a world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Wait {
    /// A `feature` needs a `signal` to get `to` its next state.
    Signal { feature: Owner, to: InitState, signal: Tag },
    /// A `feature` cannot initialize until the `other` feature has its data.
    Feature { feature: Owner, other: Owner },
    /// Some work on the actor failed, with this message. It is not tried again in this life of the
    /// actor.
    Failed(String),
    /// The resource described here was requested, and [clashes](crate::Equips::clash) with an older
    /// one.
    HeldBack(String),
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Wait::Signal { feature, to, signal } => {
                write!(f, "{feature} needs `{signal}` to reach {to:?}")
            }
            Wait::Feature { feature, other } => {
                write!(f, "{feature} waits for {other} to reach DataAvailable")
            }
            Wait::Failed(cause) => cause.fmt(f),
            Wait::HeldBack(resource) => {
                write!(f, "{resource} is held back by one that it clashes with")
            }
        }
    }
}
