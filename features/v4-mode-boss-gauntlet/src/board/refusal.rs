use v4_core::Printable;
use v4_core::save::SaveError;
use v4_host::InvalidSetup;

use super::LONGEST_ACCOUNT;

/// Why a run is not on the board. A refusal changes nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BoardRefusal {
    #[error("an account is 1 to {LONGEST_ACCOUNT} letters, digits, `-` or `_`")]
    BadAccount,
    #[error("the board takes only the chain of week {0}, played from a fresh start")]
    OtherGame(u32),
    #[error("the board takes only a clear, of at least a tick and at most an hour")]
    NotAClear,
    #[error("the board takes only runs with no death, and this one has {0}")]
    Deaths(u32),
    #[error("the board takes no run that used a cheat")]
    Cheated,
    #[error("the replay does not give its result: {0}")]
    Unverified(String),
    #[error("week {0} has not begun")]
    FutureWeek(u32),
    #[error("this run has been entered by `{}`", Printable(.0))]
    AlreadyEntered(String),
    #[error(transparent)]
    Setup(#[from] InvalidSetup),
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl BoardRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            BoardRefusal::BadAccount => "board-bad-account",
            BoardRefusal::OtherGame(_) => "board-other-game",
            BoardRefusal::NotAClear => "board-not-a-clear",
            BoardRefusal::Deaths(_) => "board-deaths",
            BoardRefusal::Cheated => "board-cheated",
            BoardRefusal::Unverified(_) => "board-unverified",
            BoardRefusal::FutureWeek(_) => "board-future-week",
            BoardRefusal::AlreadyEntered(_) => "board-already-entered",
            BoardRefusal::Setup(_) => "board-invalid-setup",
            BoardRefusal::Save(error) => error.tag(),
        }
    }
}

pub(super) fn unverified(cause: impl ToString) -> BoardRefusal {
    BoardRefusal::Unverified(cause.to_string())
}
