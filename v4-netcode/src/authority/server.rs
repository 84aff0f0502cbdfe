use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use v4_core::{Outcome, PlayerInput, Seat, Tick, TickPacer};

use super::feed::{Edition, Feed, Played};
use super::messages::{LongInput, Report, Sight};
use super::served::Served;
use super::snapshot::{self, Frozen, LONGEST_SPAN, Queue};
use crate::engine::{Engine, Start, Turn};
use crate::inputs::Inbox;
use crate::party::{News, Node, Party};
use crate::wire::{self, MOST_INPUT, MOST_STATE};
use crate::{Deltas, NetError};

const LONGEST_REWIND: u32 = 240;
/// The first tick waits this long for the first inputs of those who were there at the start.
const SETTLING: Duration = Duration::from_secs(2);
/// A queue's least length is taken over this many ticks.
const QUEUE_MEMORY: usize = 120;

struct Guest<S: Served> {
    inbox: Inbox<(S::Input, Sight)>,
    played: u64,
    /// How many inputs were left waiting after each of the last ticks.
    waiting: VecDeque<u8>,
    feed: Feed<S>,
}

impl<S: Served> Guest<S> {
    /// `None` until its first has come.
    fn next(&mut self) -> Option<(S::Input, Sight)> {
        let own = self.inbox.get(self.played).cloned();
        self.played += u64::from(own.is_some());
        let input =
            own.or_else(|| self.inbox.last().map(|(last, sight)| (S::stand_in(last), *sight)))?;
        self.inbox.forget_before(self.played);
        if self.waiting.len() == QUEUE_MEMORY {
            self.waiting.pop_front();
        }
        self.waiting.push_back(self.queue().waiting);
        Some(input)
    }

    fn queue(&self) -> Queue {
        let (waiting, spare) =
            ((self.inbox.count() - self.played) as u8, self.waiting.iter().min());
        Queue { played: self.played, waiting, spare: spare.map_or(0, |it| *it) }
    }
}

pub(crate) struct Server<S: Served> {
    state: S,
    tick: u64,
    last_tick: u64,
    pacer: TickPacer,
    beats: u64,
    started_at: Duration,
    /// By seat: whether the simulation has that player in.
    is_in: Vec<bool>,
    guests: BTreeMap<Node, Guest<S>>,
    history: VecDeque<Played<S::Input>>,
    /// The snapshots that a rewind can reach, oldest first.
    past: VecDeque<Arc<Frozen<S>>>,
    most_rewind: u64,
}

impl<S: Served> Server<S> {
    pub(crate) fn new(
        Start { party, state, offer, players, .. }: Start<'_, S>,
    ) -> Result<Self, NetError> {
        wire::decode_own::<S>("state", &wire::encode_own("state", &state, MOST_STATE)?)?;
        Ok(Server {
            last_tick: offer.last_tick().map_or(u64::MAX, |it| it.0),
            pacer: TickPacer::new(offer.rate),
            started_at: party.now,
            is_in: vec![true; players.into()],
            most_rewind: party.tuning.most_rewind.0.min(LONGEST_REWIND).into(),
            state,
            tick: 0,
            beats: 0,
            guests: BTreeMap::new(),
            history: VecDeque::new(),
            past: VecDeque::new(),
        })
    }

    fn hear(&mut self, news: News, party: &mut Party) {
        let stats = &mut party.stats;
        match news {
            News::Arrived(node) => {
                let (feed, (inbox, played, waiting)) =
                    (Feed::new(party.tuning.deltas), Default::default());
                self.guests.insert(node, Guest { inbox, played, waiting, feed });
            }
            News::Gone(node) => _ = self.guests.remove(&node),
            News::Pulse(from, bytes) => {
                match (self.guests.get_mut(&from), wire::decode::<Report<'_>>(&bytes)) {
                    (Some(guest), Some(report)) => {
                        guest.inbox.take_run(&report.inputs, guest.played, stats);
                        guest.feed.acknowledge(report.newest);
                        guest.feed.deltas =
                            if report.cannot_forecast { Deltas::Plain } else { guest.feed.deltas };
                    }
                    _ => stats.malformed += 1,
                }
            }
            News::Note(from, bytes) => {
                match (self.guests.get_mut(&from), wire::decode::<LongInput<'_>>(&bytes)) {
                    (Some(guest), Some((index, bytes))) => {
                        guest.inbox.take(index, bytes, guest.played, stats)
                    }
                    _ => stats.malformed += 1,
                }
            }
        }
    }

    /// With nobody playing it stands still, so that one who comes back finds the game as it was.
    fn can_step(&self, party: &Party) -> bool {
        let mut guests = self.guests.values().map(|guest| guest.inbox.count() > 0);
        let has_settled =
            self.tick > 0 || party.now >= self.started_at + SETTLING || guests.clone().all(|it| it);
        !self.has_ended() && has_settled && (party.seat().is_some() || guests.any(|it| it))
    }

    fn step(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        let (mut inputs, mut sights) = (Vec::new(), Vec::new());
        for (seat, is_in) in Seat::all(self.is_in.len() as u8).zip(&mut self.is_in) {
            let (input, sight) = if turn.party.seat() == Some(seat) {
                let own = wire::encode_own("input", &(turn.input)(seat, &self.state), MOST_INPUT)?;
                (Some(wire::decode_own("input", &own)?), None)
            } else {
                self.guests.get_mut(&(seat.index() as Node)).and_then(Guest::next).unzip()
            };
            match (std::mem::replace(is_in, input.is_some()), *is_in) {
                (false, true) => self.state.join(turn.definitions, seat),
                (true, false) => self.state.leave(turn.definitions, seat),
                _ => {}
            }
            inputs.push(input.map_or(PlayerInput::Dropped, PlayerInput::Present));
            sights.push(sight);
        }
        let earliest = self.tick.saturating_sub(self.most_rewind);
        while self.past.pop_front_if(|frozen| frozen.tick < earliest).is_some() {}
        let seen = Vec::from_iter(sights.into_iter().map(|sight| rewind(&self.past, sight?)));
        let events = self.state.step_rewound(
            turn.definitions,
            &inputs,
            &Vec::from_iter(seen.iter().map(Option::as_deref)),
        );
        self.tick += 1;
        if self.history.len() as u64 == LONGEST_SPAN {
            self.history.pop_front();
        }
        let encoded = snapshot::encode_events::<S>(&events)?;
        wire::decode_own::<Vec<S::Event>>("event", &encoded)?;
        self.history.push_back(Played { inputs, events: encoded });
        turn.update.ticks.push(events);
        Ok(())
    }

    fn publish(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        if self.past.back().is_none_or(|last| last.tick < self.tick) {
            let bytes = wire::encode_own("state", &self.state, MOST_STATE)?;
            self.past
                .push_back(Frozen { tick: self.tick, state: self.state.clone(), bytes }.into());
        }
        let own = turn.party.seat().map(|seat| seat.index() as Node);
        let edition = Edition {
            frozen: &self.past[self.past.len() - 1],
            history: &self.history,
            definitions: turn.definitions,
            seated: self.guests.keys().chain(&own).fold(0, |bits, node| bits | 1 << node),
            is_last: self.has_ended(),
        };
        self.guests.iter_mut().try_for_each(|(node, guest)| {
            guest.feed.send(*node, &edition, guest.queue(), turn.party)
        })
    }
}

/// What a player saw. One who claims to have seen further back than `past` goes gets its oldest.
fn rewind<S: Served>(past: &VecDeque<Arc<Frozen<S>>>, sight: Sight) -> Option<Cow<'_, S>> {
    let at = |tick: u64| past.iter().find(|frozen| frozen.tick >= tick);
    match (at(sight.from)?, at(sight.from.saturating_add(sight.span.into()))) {
        (from, Some(to)) if from.tick == sight.from && sight.along > 0 => {
            Some(Cow::Owned(sight.picture(&from.state, &to.state)))
        }
        _ => Some(Cow::Borrowed(&at(sight.from.saturating_add(sight.along.into()))?.state)),
    }
}

impl<S: Served> Engine<S> for Server<S> {
    fn update(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        std::mem::take(&mut turn.party.news)
            .into_iter()
            .for_each(|news| self.hear(news, turn.party));
        let (every, before) = (u64::from(turn.party.tuning.snapshot_every.0.max(1)), self.beats);
        for _ in 0..self.pacer.due_at_speed(turn.party.now, 1.0) {
            self.beats += 1;
            if self.can_step(turn.party) {
                self.step(turn)?;
            }
        }
        turn.party.is_over = self.has_ended();
        if self.has_ended() || self.beats / every > before / every {
            self.publish(turn)?;
        }
        Ok(())
    }

    fn state(&self) -> &S {
        &self.state
    }

    fn confirmed(&self) -> (Tick, &S) {
        (Tick(self.tick), &self.state)
    }

    fn has_ended(&self) -> bool {
        self.tick >= self.last_tick || self.state.outcome() != Outcome::Running
    }

    fn end(&mut self, _: &mut Party) {
        self.last_tick = self.tick;
    }
}
