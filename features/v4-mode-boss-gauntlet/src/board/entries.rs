//! What a board's save holds.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use v4_core::save::Payload;
use v4_core::{Recording, RecordingFile, StateHash, Ticks};
use v4_host::{Setup, Standing};
use v4_input::Pad;

use super::refusal::{BoardRefusal, unverified};

const SHOWN: usize = 100;
/// Half of what a save can hold. The rest is for the rows themselves.
const ROOM_FOR_REPLAYS: usize = 32 << 20;
/// Two for each of an account's last 32 runs.
const FINGERPRINTS_KEPT: usize = 64;

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    account: String,
    time: Ticks,
    setup: Setup,
    /// The recording's file, in Base64. Empty if it has been dropped to make room.
    replay: String,
    /// Of the runs that the account has entered, oldest first.
    #[serde(default)]
    fingerprints: Vec<StateHash>,
}

impl Entry {
    pub(super) fn new(
        account: &str,
        time: Ticks,
        run: &Recording<Setup, Pad>,
    ) -> Result<Entry, BoardRefusal> {
        Ok(Entry {
            account: account.into(),
            time,
            setup: run.setup().clone(),
            replay: STANDARD.encode(run.to_bytes().map_err(unverified)?),
            fingerprints: fingerprints(run, time),
        })
    }

    fn decode(&self) -> Option<Recording<Setup, Pad>> {
        RecordingFile::open(&STANDARD.decode(&self.replay).ok()?).ok()?.decode().ok()
    }
}

/// Hashes of a run's inputs and of its last state. A copy with another setup has the first, and one
/// with a button pressed to no effect has the second.
fn fingerprints(run: &Recording<Setup, Pad>, time: Ticks) -> Vec<StateHash> {
    let inputs = Vec::from_iter(run.inputs().take(time.0 as usize));
    vec![StateHash::of(&inputs), run.summary().hash]
}

/// Fastest first. Of two with one time, the earlier stays ahead.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Entries(Vec<Entry>);

impl Payload for Entries {
    const SCHEMA: u32 = 1;
}

impl Entries {
    /// Returns the account's best.
    pub(super) fn enter(&mut self, entry: Entry) -> Result<Standing, BoardRefusal> {
        self.complete_older_rows();
        let is_own = |other: &Entry| other.account.eq_ignore_ascii_case(&entry.account);
        let has_the_run =
            |other: &&Entry| other.fingerprints.iter().any(|own| entry.fingerprints.contains(own));
        if let Some(first) = self.0.iter().find(has_the_run).filter(|first| !is_own(first)) {
            return Err(BoardRefusal::AlreadyEntered(first.account.clone()));
        }
        let place = match self.0.iter().position(is_own) {
            Some(own) if self.0[own].time <= entry.time => {
                remember(&mut self.0[own].fingerprints, entry.fingerprints);
                own
            }
            Some(own) => {
                let mut fingerprints = self.0.remove(own).fingerprints;
                remember(&mut fingerprints, entry.fingerprints);
                self.insert(Entry { fingerprints, ..entry })
            }
            None => self.insert(entry),
        };
        self.make_room(ROOM_FOR_REPLAYS);
        Ok(self.standing(place))
    }

    fn insert(&mut self, entry: Entry) -> usize {
        let place = self.0.partition_point(|other| other.time <= entry.time);
        self.0.insert(place, entry);
        place
    }

    /// Rows from release 0.1.0 have no fingerprints, and their setups were not bounded.
    fn complete_older_rows(&mut self) {
        for entry in self.0.iter_mut().filter(|entry| entry.fingerprints.is_empty()) {
            if let Some(run) = entry.decode() {
                entry.fingerprints = fingerprints(&run, entry.time);
            }
            if entry.setup.validate().is_err() {
                let Setup { seed, players, week, extra_hit, .. } = entry.setup;
                let setup = &mut entry.setup;
                *setup = Setup::new(crate::ID);
                (setup.seed, setup.players, setup.week, setup.extra_hit) =
                    (seed, players, week, extra_hit);
            }
        }
    }

    /// Drops the largest replays, which are of the longest runs, until the rest fit. Every row stays.
    fn make_room(&mut self, room: usize) {
        let mut used: usize = self.0.iter().map(|entry| entry.replay.len()).sum();
        while used > room
            && let Some(largest) = self.0.iter_mut().max_by_key(|entry| entry.replay.len())
        {
            used -= std::mem::take(&mut largest.replay).len();
        }
    }

    fn standing(&self, place: usize) -> Standing {
        let Entry { account, time, setup, replay, .. } = &self.0[place];
        // One that does not decode is then found out by an audit.
        let replay = STANDARD.decode(replay).unwrap_or_default();
        Standing::new(place + 1, account, *time, setup.clone(), replay)
    }

    pub(super) fn top(&self) -> Vec<Standing> {
        (0..self.0.len().min(SHOWN)).map(|place| self.standing(place)).collect()
    }
}

fn remember(known: &mut Vec<StateHash>, mut new: Vec<StateHash>) {
    new.retain(|fingerprint| !known.contains(fingerprint));
    known.append(&mut new);
    known.drain(..known.len().saturating_sub(FINGERPRINTS_KEPT));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(account: &str, ticks: u32) -> Entry {
        Entry {
            account: account.into(),
            time: Ticks(ticks),
            setup: Setup::new(crate::ID),
            replay: "AAAA".repeat(ticks as usize),
            fingerprints: vec![StateHash::of(&(account.to_lowercase(), ticks))],
        }
    }

    #[test]
    fn an_account_keeps_its_best_and_a_tie_goes_to_the_earlier() {
        let mut entries = Entries::default();
        let runs = [("ANN", 50), ("BOB", 40), ("ann", 60), ("CY", 40), ("Ann", 30), ("BOB", 40)];
        let ranks = runs.map(|(account, ticks)| entries.enter(entry(account, ticks)).unwrap().rank);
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

    #[test]
    fn a_run_stays_its_accounts_after_a_better_one() {
        let mut entries = Entries::default();
        [50, 30, 70].into_iter().for_each(|ticks| _ = entries.enter(entry("ANN", ticks)));
        for ticks in [50, 30, 70] {
            let copy = Entry { account: "BOB".into(), ..entry("ANN", ticks) };
            assert_eq!(entries.enter(copy).unwrap_err().tag(), "board-already-entered");
        }
    }

    #[test]
    fn a_full_board_keeps_every_row_and_drops_the_longest_replays() {
        let mut entries = Entries::default();
        for ticks in [10, 40, 20, 30] {
            entries.enter(entry(&format!("P{ticks}"), ticks)).unwrap();
        }
        entries.make_room(4 * (10 + 20 + 29));
        assert_eq!(
            Vec::from_iter(entries.top().iter().map(|row| row.replay.len())),
            [30, 60, 0, 0]
        );
    }

    #[test]
    fn junk_in_an_older_rows_setup_goes_with_the_next_entry() {
        let mut stuffed = Entry { fingerprints: Vec::new(), ..entry("EVE", 10) };
        (stuffed.setup.operators, stuffed.setup.players) = (vec!["x".repeat(1 << 20)], 2);
        let mut entries = Entries(vec![stuffed]);
        entries.enter(entry("ANN", 20)).unwrap();
        let first = &entries.top()[0];
        assert_eq!(
            (&*first.account, first.setup.players, first.setup.operators.len()),
            ("EVE", 2, 0)
        );
    }
}
