//! The leaderboard: a save for each week, holding each account's best run with its replay.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use v4_core::save::{Payload, SaveError, Slot};
use v4_core::{Cell, Outcome, Recording, RecordingFile, Simulation, Tick, Ticks};
use v4_host::BoxError;
use v4_host::{Leaderboard, Ranking, Setup, Standing};
use v4_input::Pad;

use crate::lineup::WEEKLY;
use crate::{Gauntlet, ID, Lineup, default_files};

const SHOWN: usize = 100;
const LONGEST_ACCOUNT: usize = 16;
/// An hour. It bounds the time that a submission can take to play again.
const LONGEST_RUN: Tick = Tick(216_000);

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
            BoardRefusal::Save(error) => error.tag(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Entry {
    account: String,
    time: Ticks,
    setup: Setup,
    /// The recording's file, in Base64.
    replay: String,
}

/// Fastest first. Of two with one time, the earlier stays ahead.
#[derive(Default, Serialize, Deserialize)]
struct Entries(Vec<Entry>);

impl Payload for Entries {
    const SCHEMA: u32 = 1;
}

impl Entries {
    /// Returns the account's best.
    fn enter(&mut self, entry: Entry) -> Standing {
        let own =
            self.0.iter().position(|other| other.account.eq_ignore_ascii_case(&entry.account));
        if let Some(own) = own.filter(|own| self.0[*own].time <= entry.time) {
            return self.standing(own);
        }
        own.map(|own| self.0.remove(own));
        let place = self.0.partition_point(|other| other.time <= entry.time);
        self.0.insert(place, entry);
        self.standing(place)
    }

    fn standing(&self, place: usize) -> Standing {
        let Entry { account, time, setup, replay } = &self.0[place];
        // One that does not decode is then found out by an audit.
        Standing::new(
            place + 1,
            account,
            *time,
            setup.clone(),
            STANDARD.decode(replay).unwrap_or_default(),
        )
    }

    fn top(&self) -> Vec<Standing> {
        (0..self.0.len().min(SHOWN)).map(|place| self.standing(place)).collect()
    }
}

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
    pub fn submit(
        &self,
        account: &str,
        run: &Recording<Setup, Pad>,
    ) -> Result<Standing, BoardRefusal> {
        let is_plain = account.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        if !is_plain || !(1..=LONGEST_ACCOUNT).contains(&account.len()) {
            return Err(BoardRefusal::BadAccount);
        }
        let (time, replay) =
            (verify(run, self.week)?, STANDARD.encode(run.to_bytes().map_err(unverified)?));
        let entry = Entry { account: account.into(), time, setup: run.setup().clone(), replay };
        self.slot.salvage::<Entries>()?;
        Ok(self.slot.update(Cell::ARCADE, |entries: &mut Entries| entries.enter(entry))?)
    }

    /// Plays a row's replay again, and says why if it does not give that row.
    pub fn audit(standing: &Standing) -> Result<(), BoardRefusal> {
        let run = RecordingFile::open(&standing.replay)
            .and_then(|file| file.decode())
            .map_err(unverified)?;
        let time = verify(&run, standing.setup.week.unwrap_or(0))?;
        let is_its_own = time == standing.time && *run.setup() == standing.setup;
        is_its_own.then_some(()).ok_or_else(|| unverified("it is of another run"))
    }
}

fn unverified(cause: impl ToString) -> BoardRefusal {
    BoardRefusal::Unverified(cause.to_string())
}

fn is_weekly(setup: &Setup) -> bool {
    setup.mode.eq_ignore_ascii_case(ID)
        && setup.stage.among([WEEKLY]).is_ok()
        && setup.carried.is_empty()
        && setup.switches.is_empty()
}

/// The run's time. It is played under the built-in rules, so that edited ones earn no place.
fn verify(run: &Recording<Setup, Pad>, week: u32) -> Result<Ticks, BoardRefusal> {
    let (setup, claim) = (run.setup(), run.summary());
    if !is_weekly(setup) || setup.week != Some(week) {
        return Err(BoardRefusal::OtherGame(week));
    } else if !setup.cheats.is_empty() {
        return Err(BoardRefusal::Cheated);
    } else if claim.outcome != Outcome::Cleared || !(Tick(1)..=LONGEST_RUN).contains(&claim.ticks) {
        return Err(BoardRefusal::NotAClear);
    }
    let chain =
        Lineup::load(&default_files()).map_err(unverified)?.standard(setup).map_err(unverified)?;
    let end = run.verify::<Gauntlet>(&chain).map_err(unverified)?;
    match (end.outcome(), end.deaths()) {
        (Outcome::Cleared, 0) => Ok(end.time()),
        (_, deaths) => Err(BoardRefusal::Deaths(deaths)),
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
        is_weekly(setup) && deaths == 0 && setup.cheats.is_empty()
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

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(account: &str, ticks: u32) -> Entry {
        Entry {
            account: account.into(),
            time: Ticks(ticks),
            setup: Setup::new(ID),
            replay: String::new(),
        }
    }

    #[test]
    fn an_account_keeps_its_best_and_a_tie_goes_to_the_earlier() {
        let mut entries = Entries::default();
        let runs = [("ANN", 50), ("BOB", 40), ("ann", 60), ("CY", 40), ("Ann", 30), ("BOB", 40)];
        let ranks = runs.map(|(account, ticks)| entries.enter(entry(account, ticks)).rank);
        assert_eq!(ranks, [1, 1, 2, 2, 1, 2]);
        let top: Vec<_> = entries.top().into_iter().map(|it| (it.account, it.time.0)).collect();
        assert_eq!(top, [("Ann".into(), 30), ("BOB".into(), 40), ("CY".into(), 40)]);
    }

    #[test]
    fn only_the_fastest_hundred_are_shown() {
        let mut entries = Entries::default();
        // 7 and 150 share no factor, so each time from 1 to 150 comes once.
        (0..150).for_each(|at| _ = entries.enter(entry(&format!("P{at}"), 1 + at * 7 % 150)));
        assert!(entries.top().iter().map(|it| it.time.0).eq(1..=100));
    }
}
