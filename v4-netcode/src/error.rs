use std::fmt;
use std::net::SocketAddr;

use v4_core::{Difference, DivergedStates, Seat, Tick};

use crate::{Departure, Refusal, Strategy};

/// Why a lobby or a session cannot go on. A peer's bad packet is never one of these.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum NetError {
    #[error("{0} is in use: another program is listening there")]
    PortInUse(SocketAddr),
    #[error("cannot listen on {address}: {cause}")]
    Bind { address: SocketAddr, cause: std::io::Error },
    #[error("no host answers at {0}")]
    NoHost(SocketAddr),
    #[error("cannot join: {0}")]
    Refused(#[from] Refusal),
    #[error("the host {0}")]
    HostLost(Departure),
    #[error("the other players have dropped this machine, which was silent for too long")]
    Dropped,
    #[error(transparent)]
    Desync(Box<Desync>),
    #[error("{strategy} takes {} to {} players, not {players}", strategy.players().start(), strategy.players().end())]
    Players { strategy: Strategy, players: u8 },
    #[error("the host runs a server, which needs a simulation that is `Replicated`")]
    NotReplicated,
    #[error("the lobby has not started a game")]
    NotStarted,
    #[error(
        "clients could work out what the game hides from the offer's setup; give the server its own with `Offer::with_private_setup`"
    )]
    SetupReveals,
    #[error("the game cannot start: {0}")]
    Setup(String),
    #[error("the {what} is {size} bytes, and the limit is {limit}")]
    TooLarge { what: &'static str, size: usize, limit: usize },
    #[error(
        "the {what} cannot be sent (serde's `untagged`, `tag`, `flatten` and `skip_serializing_if` cannot): {cause}"
    )]
    Unfit { what: &'static str, cause: String },
}

impl NetError {
    pub(crate) fn unfit(what: &'static str, cause: impl ToString) -> NetError {
        NetError::Unfit { what, cause: cause.to_string() }
    }

    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            NetError::PortInUse(_) => "net-port-in-use",
            NetError::Bind { .. } => "net-bind",
            NetError::NoHost(_) => "net-no-host",
            NetError::Refused(refusal) => refusal.tag(),
            NetError::HostLost(_) => "net-host-lost",
            NetError::Dropped => "net-dropped",
            NetError::SetupReveals => "net-setup-reveals",
            NetError::Desync(_) => "net-desync",
            NetError::Players { .. } => "net-players",
            NetError::NotReplicated => "net-not-replicated",
            NetError::NotStarted => "net-not-started",
            NetError::Setup(_) => "net-setup",
            NetError::TooLarge { .. } => "net-too-large",
            NetError::Unfit { .. } => "net-unfit",
        }
    }
}

/// Two peers had the same inputs, and got different states.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Desync {
    /// The seat of the peer whose state differs.
    pub seat: Seat,
    /// The first tick that differs.
    pub tick: Tick,
    /// The first field that differs, with this machine's value on the left. `None` if the other
    /// peer's state did not arrive, and then the two may have parted before `tick`.
    pub difference: Option<Difference>,
    /// This machine's state at that tick and the other peer's, if that arrived.
    pub states: Option<DivergedStates>,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Desync { seat, tick, difference, .. } = self;
        match difference {
            Some(Difference { path, left, right, .. }) => write!(
                f,
                "out of sync with player {seat} at tick {tick}: `{path}` is {left} here and {right} there"
            ),
            None => write!(f, "out of sync with player {seat} by tick {tick}"),
        }
    }
}
