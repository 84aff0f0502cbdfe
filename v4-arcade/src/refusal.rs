use v4_core::Seat;
use v4_gameplay::Refusal;

/// The most players in one battle.
pub const MAX_PLAYERS: u8 = 4;

/// Why a battle cannot start.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupRefusal {
    /// There are too few or too many players.
    #[error("the arcade takes 1 to {MAX_PLAYERS} players, not {0}")]
    Players(u8),
    /// The mission's stat block or one of its abilities is not defined.
    #[error("the heroes cannot be made: {0}")]
    Hero(#[from] Refusal),
    /// A kit's weapon is unknown, does not fire, or is not its only one.
    #[error("the heroes cannot be armed: {0}")]
    Weapon(String),
    /// The mission has fewer kits than there are players.
    #[error("the mission has no kit for player {0}")]
    NoKit(Seat),
    /// The pawn from a campaign's last chapter cannot be played on.
    #[error("{0}")]
    Pawn(v4_core::InvalidState),
}

impl SetupRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            SetupRefusal::Players(_) => "setup-players",
            SetupRefusal::Hero(refusal) => refusal.tag(),
            SetupRefusal::Weapon(_) => "setup-weapon",
            SetupRefusal::NoKit(_) => "setup-no-kit",
            SetupRefusal::Pawn(_) => "setup-pawn",
        }
    }
}
