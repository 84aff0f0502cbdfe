use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use v4_core::{Outcome, PlayerInput, Seat, Tick, TickPacer};

use super::messages::{InputPacket, LongInput, ViewTime};
use super::sender::{Snapshot, SnapshotSender, TickRecord};
use super::served::ServerSimulation;
use super::snapshot::{self, InputQueueStatus, MAX_SPAN, SavedState};
use crate::connections::{Connections, Incoming, NodeId};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::inputs::Inbox;
use crate::wire::{self, MAX_INPUT, MAX_STATE};
use crate::{Deltas, NetError};

const MAX_REWIND: u32 = 240;
/// The first tick waits this long for the first inputs of those who were there at the start.
const FIRST_INPUT_TIMEOUT: Duration = Duration::from_secs(2);
/// A queue's least length is taken over this many ticks.
const QUEUE_MEMORY: usize = 120;

struct Guest<S: ServerSimulation> {
    inbox: Inbox<(S::Input, ViewTime)>,
    played: u64,
    /// How many inputs were left waiting after each of the last ticks.
    waiting: VecDeque<u8>,
    sender: SnapshotSender<S>,
}

impl<S: ServerSimulation> Guest<S> {
    /// `None` until its first has come.
    fn next(&mut self) -> Option<(S::Input, ViewTime)> {
        let own = self.inbox.get(self.played).cloned();
        self.played += u64::from(own.is_some());
        let input = own.or_else(|| {
            self.inbox.last().map(|(last, view_time)| (S::stand_in(last), *view_time))
        })?;
        self.inbox.forget_before(self.played);
        if self.waiting.len() == QUEUE_MEMORY {
            self.waiting.pop_front();
        }
        self.waiting.push_back(self.queue().waiting);
        Some(input)
    }

    fn queue(&self) -> InputQueueStatus {
        let (waiting, spare) =
            ((self.inbox.count() - self.played) as u8, self.waiting.iter().min());
        InputQueueStatus { played: self.played, waiting, spare: spare.map_or(0, |it| *it) }
    }
}

pub(crate) struct Server<S: ServerSimulation> {
    state: S,
    tick: u64,
    last_tick: u64,
    pacer: TickPacer,
    ticks_due: u64,
    started_at: Duration,
    /// By seat: whether the simulation has that player in.
    is_in: Vec<bool>,
    guests: BTreeMap<NodeId, Guest<S>>,
    history: VecDeque<TickRecord<S::Input>>,
    /// The snapshots that a rewind can reach, oldest first.
    past: VecDeque<Arc<SavedState<S>>>,
    most_rewind: u64,
}

impl<S: ServerSimulation> Server<S> {
    pub(crate) fn new(
        StartContext { connections, state, offer, players, .. }: StartContext<'_, S>,
    ) -> Result<Self, NetError> {
        wire::decode_game_value::<S>(
            "state",
            &wire::encode_game_value("state", &state, MAX_STATE)?,
        )?;
        Ok(Server {
            last_tick: offer.last_tick().map_or(u64::MAX, |it| it.0),
            pacer: TickPacer::new(offer.rate),
            started_at: connections.now,
            is_in: vec![true; players.into()],
            most_rewind: connections.tuning.most_rewind.0.min(MAX_REWIND).into(),
            state,
            tick: 0,
            ticks_due: 0,
            guests: BTreeMap::new(),
            history: VecDeque::new(),
            past: VecDeque::new(),
        })
    }

    fn receive(&mut self, incoming: Incoming, connections: &mut Connections) {
        let stats = &mut connections.stats;
        match incoming {
            Incoming::Arrived(node) => {
                let (sender, (inbox, played, waiting)) =
                    (SnapshotSender::new(connections.tuning.deltas), Default::default());
                self.guests.insert(node, Guest { inbox, played, waiting, sender });
            }
            Incoming::Gone(node) => _ = self.guests.remove(&node),
            Incoming::Unreliable(from, bytes) => {
                match (self.guests.get_mut(&from), wire::decode::<InputPacket<'_>>(&bytes)) {
                    (Some(guest), Some(packet)) => {
                        guest.inbox.take_run(&packet.inputs, guest.played, stats);
                        guest.sender.acknowledge(packet.newest);
                        guest.sender.deltas = if packet.cannot_forecast {
                            Deltas::Plain
                        } else {
                            guest.sender.deltas
                        };
                    }
                    _ => stats.malformed += 1,
                }
            }
            Incoming::Reliable(from, bytes) => {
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
    fn can_step(&self, connections: &Connections) -> bool {
        let mut guests = self.guests.values().map(|guest| guest.inbox.count() > 0);
        let has_settled = self.tick > 0
            || connections.now >= self.started_at + FIRST_INPUT_TIMEOUT
            || guests.clone().all(|it| it);
        !self.has_ended() && has_settled && (connections.seat().is_some() || guests.any(|it| it))
    }

    fn step(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let (mut inputs, mut view_times) = (Vec::new(), Vec::new());
        for (seat, is_in) in Seat::all(self.is_in.len() as u8).zip(&mut self.is_in) {
            let (input, view_time) = if context.connections.seat() == Some(seat) {
                let own = wire::encode_game_value(
                    "input",
                    &(context.input)(seat, &self.state),
                    MAX_INPUT,
                )?;
                (Some(wire::decode_game_value("input", &own)?), None)
            } else {
                self.guests.get_mut(&(seat.index() as NodeId)).and_then(Guest::next).unzip()
            };
            match (std::mem::replace(is_in, input.is_some()), *is_in) {
                (false, true) => self.state.join(context.definitions, seat),
                (true, false) => self.state.leave(context.definitions, seat),
                _ => {}
            }
            inputs.push(input.map_or(PlayerInput::Dropped, PlayerInput::Present));
            view_times.push(view_time);
        }
        let earliest = self.tick.saturating_sub(self.most_rewind);
        while self.past.pop_front_if(|saved| saved.tick < earliest).is_some() {}
        let seen =
            Vec::from_iter(view_times.into_iter().map(|view_time| rewind(&self.past, view_time?)));
        let events = self.state.step_rewound(
            context.definitions,
            &inputs,
            &Vec::from_iter(seen.iter().map(Option::as_deref)),
        );
        self.tick += 1;
        if self.history.len() as u64 == MAX_SPAN {
            self.history.pop_front();
        }
        let encoded = snapshot::encode_events::<S>(&events)?;
        wire::decode_game_value::<Vec<S::Event>>("event", &encoded)?;
        self.history.push_back(TickRecord { inputs, events: encoded });
        context.update.ticks.push(events);
        Ok(())
    }

    fn publish(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        if self.past.back().is_none_or(|last| last.tick < self.tick) {
            let bytes = wire::encode_game_value("state", &self.state, MAX_STATE)?;
            self.past
                .push_back(SavedState { tick: self.tick, state: self.state.clone(), bytes }.into());
        }
        let own = context.connections.seat().map(|seat| seat.index() as NodeId);
        let current = Snapshot {
            saved: &self.past[self.past.len() - 1],
            history: &self.history,
            definitions: context.definitions,
            seated: self.guests.keys().chain(&own).fold(0, |bits, node| bits | 1 << node),
            is_last: self.has_ended(),
        };
        self.guests.iter_mut().try_for_each(|(node, guest)| {
            guest.sender.send(*node, &current, guest.queue(), context.connections)
        })
    }
}

/// What a player saw. One who claims to have seen further back than `past` goes gets its oldest.
fn rewind<S: ServerSimulation>(
    past: &VecDeque<Arc<SavedState<S>>>,
    view_time: ViewTime,
) -> Option<Cow<'_, S>> {
    let at = |tick: u64| past.iter().find(|saved| saved.tick >= tick);
    match (at(view_time.from)?, at(view_time.from.saturating_add(view_time.span.into()))) {
        (from, Some(to)) if from.tick == view_time.from && view_time.along > 0 => {
            Some(Cow::Owned(view_time.interpolated(&from.state, &to.state)))
        }
        _ => Some(Cow::Borrowed(&at(view_time.from.saturating_add(view_time.along.into()))?.state)),
    }
}

impl<S: ServerSimulation> StrategyImpl<S> for Server<S> {
    fn update(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        std::mem::take(&mut context.connections.incoming)
            .into_iter()
            .for_each(|incoming| self.receive(incoming, context.connections));
        let (every, before) =
            (u64::from(context.connections.tuning.snapshot_every.0.max(1)), self.ticks_due);
        for _ in 0..self.pacer.due_at_speed(context.connections.now, 1.0) {
            self.ticks_due += 1;
            if self.can_step(context.connections) {
                self.step(context)?;
            }
        }
        context.connections.is_over = self.has_ended();
        if self.has_ended() || self.ticks_due / every > before / every {
            self.publish(context)?;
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

    fn end(&mut self, _: &mut Connections) {
        self.last_tick = self.tick;
    }
}
