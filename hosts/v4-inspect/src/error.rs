use v4_core::{ReplayError, Tick};

use crate::MAX_UNPACKED_BYTES;

/// Why no page was made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and its fields are")]
pub enum InspectError {
    #[error(
        "a page holds {} MiB unpacked, and here that is ticks {first} to {last_that_fits}; \
        ask for a range of ticks",
        MAX_UNPACKED_BYTES >> 20
    )]
    TooLarge { first: Tick, last_that_fits: Tick },
    #[error("the game has ticks 0 to {last}, and none of those that were asked for")]
    NoSuchTicks { last: Tick },
    #[error("the two runs are the same, to their last tick, {last}")]
    NoDifference { last: Tick },
    #[error("the state of tick {tick} cannot be written as JSON: {cause}")]
    Unsaveable { tick: Tick, cause: serde_json::Error },
    #[error("the recording cannot be played: {0}")]
    Replay(#[from] ReplayError),
    /// A [`Source`](crate::Source) could not play its game.
    #[error("{0}")]
    Source(Box<dyn std::error::Error + Send + Sync>),
}
