//! What a server has told one client of its things, and what to tell it next.

use serde::{Deserialize, Serialize};

use super::ThingId;
use super::index::Relevant;

/// News that has not been acknowledged for this many ticks is sent again.
const PATIENCE: u64 = 20;
/// That a thing has come or gone is this many times as urgent as that it has changed.
const URGENCY: f32 = 100.0;
/// What an id takes as a rule, in bytes. It is sent as the step from the one before.
const ID_BYTES: usize = 1;

/// The snapshots that a client has: the tick of the newest, and a bit for each tick before that.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Acks {
    pub newest: u64,
    earlier: [u8; 4],
}

impl Acks {
    pub(crate) fn of(tick: u64) -> Acks {
        Acks { newest: tick, earlier: [0; 4] }
    }

    fn bits(self) -> u64 {
        u64::from(u32::from_le_bytes(self.earlier)) << 1 | 1
    }

    fn has(self, tick: u64) -> bool {
        self.newest.checked_sub(tick).is_some_and(|back| back < 64 && self.bits() >> back & 1 == 1)
    }

    pub(crate) fn with(self, other: Acks) -> Acks {
        let (new, old) = if other.newest > self.newest { (other, self) } else { (self, other) };
        let back = new.newest - old.newest;
        let bits = new.bits() | if back < 64 { old.bits() << back } else { 0 };
        Acks { newest: new.newest, earlier: ((bits >> 1) as u32).to_le_bytes() }
    }
}

/// The last that was sent of a thing.
#[derive(Clone, Copy)]
struct News {
    tick: u64,
    /// `None` if it was that the thing has gone.
    hash: Option<u64>,
    /// Whether that was the same as the news before, so that the client knows that it has stopped.
    is_at_rest: bool,
    has_arrived: bool,
}

#[derive(Clone, Copy)]
struct Record {
    id: ThingId,
    news: Option<News>,
    /// It grows by the priority in each snapshot that has no room for it.
    credit: f32,
}

#[derive(Default)]
pub(crate) struct Known {
    /// In order of id.
    records: Vec<Record>,
    /// The last message, and its tick. A server that stands still repeats it, so that an ack means one thing.
    last: Option<(u64, Vec<u8>)>,
}

impl Record {
    /// How much its news is wanted, or 0. `thing` is `None` if it is not relevant.
    fn urgency(&mut self, thing: Option<&Relevant<'_>>, acks: Option<Acks>, tick: u64) -> f32 {
        let priority = thing.map_or(1.0, |thing| thing.priority);
        let Some(news) = &mut self.news else { return URGENCY * priority };
        news.has_arrived |= acks.is_some_and(|acks| acks.has(news.tick));
        if news.hash.is_some() != thing.is_some() {
            URGENCY * priority
        } else if news.hash != thing.map(|it| it.hash)
            || !news.is_at_rest
            || !news.has_arrived && tick >= news.tick + PATIENCE
        {
            priority
        } else {
            0.0
        }
    }
}

impl Known {
    /// The things for a snapshot, in about `room` bytes. Each is its id's step from the last, doubled
    /// and with 1 added unless it has gone, and then its value.
    pub(crate) fn message(
        &mut self,
        relevant: &[Relevant<'_>],
        acks: Option<Acks>,
        tick: u64,
        mut room: usize,
    ) -> &[u8] {
        if self.last.as_ref().is_none_or(|(last, _)| *last < tick) {
            let things = self.merge(relevant);
            let mut wanted = Vec::new();
            for (at, (record, thing)) in self.records.iter_mut().zip(&things).enumerate() {
                let urgency = record.urgency(*thing, acks, tick);
                record.credit = if urgency > 0.0 { record.credit + urgency } else { 0.0 };
                wanted.extend((urgency > 0.0).then_some((record.credit, at)));
            }
            wanted
                .sort_unstable_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
            // The first goes even if there is no room, so that none waits for ever.
            let fitting = wanted.iter().take_while(|(_, at)| {
                let has_room = room > 0;
                room = room.saturating_sub(ID_BYTES + things[*at].map_or(0, |it| it.bytes.len()));
                has_room
            });
            let mut chosen = Vec::from_iter(fitting.map(|(_, at)| *at));
            chosen.sort_unstable();
            self.last =
                Some((tick, self.write(chosen.into_iter().map(|at| (at, things[at])), tick)));
        }
        self.last.as_ref().map_or(&[], |(_, message)| message)
    }

    /// Adds a record for each new thing, and drops those that the client knows to be gone. Returns each record's thing.
    fn merge<'a, 'b>(&mut self, relevant: &'a [Relevant<'b>]) -> Vec<Option<&'a Relevant<'b>>> {
        let room = self.records.len().max(relevant.len()) + 8;
        let (mut records, mut things) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let (mut old, mut relevant) = (self.records.iter().peekable(), relevant.iter().peekable());
        while let Some(id) =
            old.peek().map(|it| it.id).into_iter().chain(relevant.peek().map(|it| it.id)).min()
        {
            let record = old.next_if(|it| it.id == id).copied().unwrap_or(Record {
                id,
                news: None,
                credit: 0.0,
            });
            let thing = relevant.next_if(|it| it.id == id);
            if thing.is_some()
                || record.news.is_some_and(|news| news.hash.is_some() || !news.has_arrived)
            {
                records.push(record);
                things.push(thing);
            }
        }
        self.records = records;
        things
    }

    fn write<'a>(
        &mut self,
        chosen: impl Iterator<Item = (usize, Option<&'a Relevant<'a>>)>,
        tick: u64,
    ) -> Vec<u8> {
        let (mut message, mut last_id) = (Vec::with_capacity(crate::wire::MAX_PAYLOAD), 0);
        for (at, thing) in chosen {
            let (record, hash) = (&mut self.records[at], thing.map(|it| it.hash));
            let is_at_rest = hash.is_none() || record.news.is_none_or(|news| news.hash == hash);
            (record.news, record.credit) =
                (Some(News { tick, hash, is_at_rest, has_arrived: false }), 0.0);
            let head = u64::from(record.id.0 - std::mem::replace(&mut last_id, record.id.0)) * 2
                + u64::from(thing.is_some());
            message = postcard::to_extend(&head, message).expect("it is a number");
            message.extend(thing.map_or(&[][..], |it| it.bytes));
        }
        message
    }
}
