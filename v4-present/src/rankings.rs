use std::error::Error;
use std::fmt::Debug;
use std::path::Path;

use v4_core::save::SaveError;
use v4_core::{Recording, Ticks};

use crate::{Pad, Setup};

type Failure = Box<dyn Error + Send + Sync>;

/// One row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its place, from 1.
    pub rank: usize,
    /// Whose it is.
    pub account: String,
    /// How long the run took.
    pub time: Ticks,
    /// What it was played with.
    pub setup: Setup,
    /// The file of its recording.
    pub replay: Vec<u8>,
}

impl Standing {
    /// Its fields, in their order.
    pub fn new(rank: usize, account: &str, time: Ticks, setup: Setup, replay: Vec<u8>) -> Standing {
        Standing { rank, account: account.into(), time, setup, replay }
    }
}

/// A leaderboard as it was read.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Ranking {
    /// First to last.
    pub standings: Vec<Standing>,
    /// What was wrong with its file, if entries may be missing. Tell the player.
    pub damage: Option<SaveError>,
}

/// A leaderboard for each week, kept in a `folder` of saves.
pub trait Rankings: Debug + Send + Sync {
    /// The fastest of a week.
    fn top(&self, folder: &Path, week: u32) -> Result<Ranking, Failure>;

    /// Whether a game that was set up so and cleared with so many `deaths` is worth submitting.
    fn admits(&self, setup: &Setup, deaths: u32) -> bool;

    /// Plays a recording again, and enters it if it earns a place. Returns the account's best.
    fn submit(
        &self,
        folder: &Path,
        account: &str,
        run: &Recording<Setup, Pad>,
    ) -> Result<Standing, Failure>;

    /// Plays a row's replay again, and says why if it does not give that row.
    fn audit(&self, standing: &Standing) -> Result<(), Failure>;
}
