//! The leaderboard: a save for each week, holding each account's best run with its replay.

mod entries;
mod refusal;
mod verify;

use std::path::Path;

use v4_core::save::{SaveError, Slot};
use v4_core::{Cell, Recording, RecordingFile};
use v4_host::{BoxError, Leaderboard, Ranking, Setup, Standing, this_week};
use v4_input::Pad;

use self::entries::{Entries, Entry};
pub use self::refusal::BoardRefusal;
use self::refusal::unverified;
use self::verify::{is_weekly, verify};

const LONGEST_ACCOUNT: usize = 16;

/// One week's leaderboard on disk. Any number of programs can use it at once, and a crash loses
/// at most the run that was being entered.
#[derive(Clone, Debug)]
pub struct Board {
    slot: Slot,
    week: u32,
}

impl Board {
    /// The board of `week`, in a folder of saves. It touches no file.
    pub fn new(folder: impl AsRef<Path>, week: u32) -> Result<Board, SaveError> {
        Ok(Board { slot: Slot::new(folder, &format!("gauntlet-week-{week}"))?, week })
    }

    /// The fastest 100 runs. If the file is damaged, they are those of the copy before it, or none.
    pub fn top(&self) -> Result<Ranking, SaveError> {
        let mut ranking = Ranking::default();
        match self.slot.load::<Entries>() {
            Ok(Some(saved)) => {
                (ranking.standings, ranking.damage) = (saved.payload.top(), saved.damage)
            }
            Err(damage @ SaveError::Damaged { .. }) => ranking.damage = Some(damage),
            other => _ = other?,
        }
        Ok(ranking)
    }

    /// Verifies a run, and keeps it if it is the account's best. Returns that best.
    ///
    /// A run belongs to the first account that enters it, and a week takes none before it begins.
    pub fn submit(
        &self,
        account: &str,
        run: &Recording<Setup, Pad>,
    ) -> Result<Standing, BoardRefusal> {
        let is_plain = account.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        if !is_plain || !(1..=LONGEST_ACCOUNT).contains(&account.len()) {
            return Err(BoardRefusal::BadAccount);
        } else if self.week > this_week() {
            return Err(BoardRefusal::FutureWeek(self.week));
        }
        let (time, run) = verify(run, self.week)?;
        let entry = Entry::new(account, time, &run)?;
        self.slot.salvage::<Entries>()?;
        self.slot.try_update(Cell::ARCADE, |entries: &mut Entries| entries.enter(entry))
    }

    /// Plays a row's replay again, and says why if it does not give that row.
    pub fn audit(standing: &Standing) -> Result<(), BoardRefusal> {
        if standing.replay.is_empty() {
            return Err(unverified("the board has no room for it, or has lost it"));
        }
        let run = RecordingFile::open(&standing.replay)
            .and_then(|file| file.decode())
            .map_err(unverified)?;
        let (time, _) = verify(&run, standing.setup.week.unwrap_or(0))?;
        let is_its_own = time == standing.time && *run.setup() == standing.setup;
        is_its_own.then_some(()).ok_or_else(|| unverified("it is of another run"))
    }
}

/// Every week's board, for a host.
#[derive(Debug)]
pub(crate) struct Boards;

impl Leaderboard for Boards {
    fn top(&self, folder: &Path, week: u32) -> Result<Ranking, BoxError> {
        Ok(Board::new(folder, week)?.top()?)
    }

    fn admits(&self, setup: &Setup, deaths: u32) -> bool {
        let has_begun = setup.week.is_some_and(|week| week <= this_week());
        is_weekly(setup) && has_begun && deaths == 0 && setup.cheats.is_empty()
    }

    fn submit(
        &self,
        folder: &Path,
        account: &str,
        run: &RecordingFile,
    ) -> Result<Standing, BoxError> {
        // Before the inputs are read, since another mode's are of another type.
        let setup: Setup = run.setup()?;
        let week = setup.week.unwrap_or(0);
        if !is_weekly(&setup) {
            return Err(BoardRefusal::OtherGame(week).into());
        }
        Ok(Board::new(folder, week)?.submit(account, &run.decode()?)?)
    }

    fn audit(&self, standing: &Standing) -> Result<(), BoxError> {
        Ok(Board::audit(standing)?)
    }
}
