//! One player's inputs on their way to another machine, numbered from 0.
//!
//! Each unreliable message repeats all that have not been acknowledged, so a lost one costs a tick
//! and not a round trip. An input that is too long to repeat goes as a reliable message.

use std::collections::{BTreeMap, VecDeque};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::wire::{self, MAX_INPUT};
use crate::{NetError, Stats};

const MAX_REPEATED_BYTES: usize = 48;
/// Of an unreliable message, in bytes.
const MAX_RUN_BYTES: usize = 950;
/// How far past those in use an input may be.
pub(crate) const WINDOW: u64 = 128;
/// No more input is taken while this many datagrams of reliable messages are waiting.
pub(crate) const CONGESTED: usize = 1024;

#[derive(Debug, Serialize, Deserialize)]
enum Record<'a> {
    /// As the one before.
    Same,
    Bytes(&'a [u8]),
    InANote,
}

/// Inputs in a row.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct InputRun<'a> {
    first: u64,
    #[serde(borrow)]
    records: Vec<Record<'a>>,
}

/// The inputs that this machine has made, until they are acknowledged.
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    first: u64,
    inputs: VecDeque<Vec<u8>>,
}

impl Outbox {
    pub(crate) fn starting_at(first: u64) -> Outbox {
        Outbox { first, inputs: VecDeque::new() }
    }

    /// Returns the input as others will read it, and its bytes if they must be sent in a reliable
    /// message.
    pub(crate) fn push<T: Serialize + DeserializeOwned>(
        &mut self,
        input: &T,
    ) -> Result<(T, Option<&[u8]>), NetError> {
        let bytes = wire::encode_game_value("input", input, MAX_INPUT)?;
        let input = wire::decode_game_value("input", &bytes)?;
        self.inputs.push_back(bytes);
        Ok((
            input,
            self.inputs.back().map(Vec::as_slice).filter(|it| it.len() > MAX_REPEATED_BYTES),
        ))
    }

    pub(crate) fn count(&self) -> u64 {
        self.first + self.inputs.len() as u64
    }

    /// For a machine that has the first `acknowledged`.
    pub(crate) fn run(&self, acknowledged: u64) -> InputRun<'_> {
        let first = acknowledged.clamp(self.first, self.count());
        let (mut room, mut last) = (MAX_RUN_BYTES, None);
        let records = self.inputs.range((first - self.first) as usize..).map_while(|bytes| {
            let (record, size) = match last.replace(bytes) {
                _ if bytes.len() > MAX_REPEATED_BYTES => (Record::InANote, 1),
                Some(last) if last == bytes => (Record::Same, 1),
                _ => (Record::Bytes(bytes), 2 + bytes.len()),
            };
            room = room.checked_sub(size)?;
            Some(record)
        });
        InputRun { first, records: records.collect() }
    }

    pub(crate) fn forget_before(&mut self, index: u64) {
        while self.first < index && self.inputs.pop_front().is_some() {
            self.first += 1;
        }
    }
}

/// The inputs that have come from one player.
#[derive(Debug)]
pub(crate) struct Inbox<T> {
    first: u64,
    inputs: VecDeque<T>,
    /// Those that have come ahead of a gap.
    early: BTreeMap<u64, T>,
}

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        Inbox { first: 0, inputs: VecDeque::new(), early: BTreeMap::new() }
    }
}

impl<T: DeserializeOwned> Inbox<T> {
    pub(crate) fn starting_at(first: u64) -> Self {
        Inbox { first, ..Inbox::default() }
    }

    /// How many have come with no gap.
    pub(crate) fn count(&self) -> u64 {
        self.first + self.inputs.len() as u64
    }

    pub(crate) fn get(&self, index: u64) -> Option<&T> {
        self.inputs.get(usize::try_from(index.checked_sub(self.first)?).ok()?)
    }

    pub(crate) fn last(&self) -> Option<&T> {
        self.inputs.back()
    }

    /// With their numbers.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u64, &T)> {
        (self.first..).zip(&self.inputs)
    }

    pub(crate) fn push(&mut self, input: T) {
        self.inputs.push_back(input);
        while let Some(next) = self.early.remove(&self.count()) {
            self.inputs.push_back(next);
        }
    }

    /// `in_use` is the first that has not been played for good. The first to come is never replaced.
    pub(crate) fn take(&mut self, index: u64, bytes: &[u8], in_use: u64, stats: &mut Stats) {
        if index < self.count() || self.early.contains_key(&index) {
            return;
        } else if bytes.len() > MAX_INPUT || index >= in_use + WINDOW {
            return stats.oversized += 1;
        }
        match wire::decode(bytes) {
            Some(input) if index == self.count() => self.push(input),
            Some(input) => _ = self.early.insert(index, input),
            None => stats.malformed += 1,
        }
    }

    pub(crate) fn take_run(&mut self, run: &InputRun<'_>, in_use: u64, stats: &mut Stats) {
        let mut last = None;
        for (index, record) in (run.first..u64::MAX).zip(&run.records) {
            last = match *record {
                Record::Same => last,
                Record::Bytes(bytes) => Some(bytes),
                Record::InANote => None,
            };
            last.into_iter().for_each(|bytes| self.take(index, bytes, in_use, stats));
        }
    }

    /// Drops all but the first `count`, so that it can grow only by what comes from now on.
    pub(crate) fn truncate(&mut self, count: u64) {
        self.early.clear();
        self.inputs.truncate(count.saturating_sub(self.first) as usize);
        self.first = self.first.min(count);
    }

    /// The last is always kept, to guess the next by.
    pub(crate) fn forget_before(&mut self, index: u64) {
        while self.first < index && self.inputs.len() > 1 {
            self.inputs.pop_front();
            self.first += 1;
        }
    }
}
