use v4_core::{Provenance, ReplayError, StateHash};

/// Why a guest is not allowed to join.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Refusal {
    #[error("the session is full: all {0} seats are taken")]
    Full(u8),
    #[error("the game has begun, and only a server takes new players late")]
    Begun,
    #[error("the host needs its join code")]
    NeedsCode,
    #[error("the join code is wrong")]
    WrongCode,
    #[error("the server needs a pass that its matchmaker has signed for it")]
    NeedsPass,
    #[error("the pass has expired")]
    ExpiredPass,
    #[error("the host has no room for a spectator")]
    NoSpectators,
    #[error("the host speaks protocol version {host}, and the guest {guest}")]
    Protocol { host: u16, guest: u16 },
    #[error("the host plays `{host}`, and the guest `{guest}`")]
    Simulation { host: String, guest: String },
    #[error("the host has version {host} of the game, and the guest {guest}")]
    Version { host: u32, guest: u32 },
    #[error("the host and the guest have different content ({host} and {guest})")]
    Content { host: StateHash, guest: StateHash },
}

impl Refusal {
    pub(crate) fn compare(host: &Provenance, guest: &Provenance) -> Result<(), Refusal> {
        host.check(guest).map_err(|difference| match difference {
            ReplayError::OtherVersion { recorded: host, here: guest } => {
                Refusal::Version { host, guest }
            }
            ReplayError::OtherContent { recorded: host, here: guest } => {
                Refusal::Content { host, guest }
            }
            _ => {
                // These came over the network, and go into logs.
                let [host, guest] =
                    [host, guest].map(|it| it.simulation.escape_debug().take(64).collect());
                Refusal::Simulation { host, guest }
            }
        })
    }

    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            Refusal::Full(_) => "net-full",
            Refusal::Begun => "net-begun",
            Refusal::NeedsCode => "net-needs-code",
            Refusal::WrongCode => "net-wrong-code",
            Refusal::NeedsPass => "net-needs-pass",
            Refusal::ExpiredPass => "net-expired-pass",
            Refusal::NoSpectators => "net-no-spectators",
            Refusal::Protocol { .. } => "net-protocol",
            Refusal::Simulation { .. } => "net-simulation",
            Refusal::Version { .. } => "net-version",
            Refusal::Content { .. } => "net-content",
        }
    }
}
