use std::fmt::Debug;
use std::path::Path;

use v4_core::save::SaveError;
use v4_core::{RecordingFile, Ticks};

use crate::{BoxError, Setup};

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The row's place, from 1.
    pub rank: usize,
    /// The name of whoever made the run.
    pub account: String,
    /// How long the run took.
    pub time: Ticks,
    /// What the run was played with.
    pub setup: Setup,
    /// The bytes of the run's recording.
    pub replay: Vec<u8>,
}

impl Standing {
    /// A row at `rank`, with the file of the run's recording.
    pub fn new(rank: usize, account: &str, time: Ticks, setup: Setup, replay: Vec<u8>) -> Standing {
        Standing { rank, account: account.into(), time, setup, replay }
    }
}

/// A leaderboard as it was read.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Ranking {
    /// The rows, from first to last.
    pub standings: Vec<Standing>,
    /// What was wrong with its file, if entries may be missing. Tell the player.
    pub damage: Option<SaveError>,
}

/// A leaderboard for each week, kept in a `folder` of saves.
pub trait Leaderboard: Debug + Send + Sync {
    /// The fastest runs of a week.
    fn top(&self, folder: &Path, week: u32) -> Result<Ranking, BoxError>;

    /// Whether a game that was set up so and cleared with so many `deaths` is worth submitting.
    fn admits(&self, setup: &Setup, deaths: u32) -> bool;

    /// Plays a recording again, and enters it if it earns a place. Returns the account's best.
    fn submit(
        &self,
        folder: &Path,
        account: &str,
        run: &RecordingFile,
    ) -> Result<Standing, BoxError>;

    /// Plays a row's replay again, and says why if it does not give that row.
    fn audit(&self, standing: &Standing) -> Result<(), BoxError>;
}
