use std::collections::BTreeMap;
use std::time::Duration;

use v4_core::{Outcome, PlayerInput, Seat, Simulation, StateHash, Tick, TickPacer, Viewer};

use super::bounds::ServerSimulation;
use super::guest::Guest;
use super::messages::{InputPacket, LongInput};
use super::sender::Snapshot;
use crate::connections::{Connections, Incoming, NodeId, seat_of};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::served::MAX_REWIND;
use crate::things::ThingSource;
use crate::wire::{self, MAX_INPUT, MAX_STATE};
use crate::{NetError, Served, ServedInput, ServedTick};

/// The first tick waits this long for the first inputs of those who were there at the start.
const FIRST_INPUT_TIMEOUT: Duration = Duration::from_secs(2);
/// A host whose frames are up to this long still plays at full speed.
const CATCH_UP: Duration = Duration::from_millis(250);

pub(crate) struct Server<S: ServerSimulation> {
    game: Served<S>,
    tick: u64,
    last_tick: u64,
    players: u8,
    pacer: TickPacer,
    ticks_due: u64,
    started_at: Duration,
    guests: BTreeMap<NodeId, Guest<S>>,
    things: Option<Box<dyn ThingSource<S>>>,
    /// On a listen server, what its own player sees, which is no more than a client would.
    shown: Option<S>,
}

impl<S: ServerSimulation> Server<S> {
    pub(crate) fn new(
        StartContext { connections, state, offer, players, .. }: StartContext<'_, S>,
        definitions: &S::Definitions,
        things: Option<Box<dyn ThingSource<S>>>,
    ) -> Result<Self, NetError> {
        let whole = StateHash::of(&state);
        for viewer in Seat::all(players).map(Viewer::Player) {
            let view = state.view(definitions, viewer);
            wire::decode_game_value::<S>(
                "state",
                &wire::encode_game_value("state", &view, MAX_STATE)?,
            )?;
            if StateHash::of(&view) != whole && offer.private().is_none() {
                return Err(NetError::SetupReveals);
            }
        }
        let shown = connections.seat().map(|seat| state.view(definitions, Viewer::Player(seat)));
        Ok(Server {
            shown,
            game: Served::new(state),
            tick: 0,
            last_tick: offer.last_tick().map_or(u64::MAX, |it| it.0),
            players,
            pacer: TickPacer::new(offer.rate).with_catch_up(CATCH_UP),
            ticks_due: 0,
            started_at: connections.now,
            guests: BTreeMap::new(),
            things,
        })
    }

    fn receive(&mut self, incoming: Incoming, connections: &mut Connections) {
        let stats = &mut connections.stats;
        match incoming {
            Incoming::Arrived(node) => _ = self.guests.insert(node, Guest::new(node)),
            Incoming::Gone(node) => _ = self.guests.remove(&node),
            Incoming::Unreliable(from, bytes) => {
                match (self.guests.get_mut(&from), wire::decode::<InputPacket<'_>>(&bytes)) {
                    (Some(guest), Some(packet)) => {
                        guest.inbox.take_run(&packet.inputs, guest.played, stats);
                        guest.sender.acknowledge(packet.acks);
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
        let players = self.guests.iter().filter(|(node, _)| seat_of(**node).is_some());
        let mut guests = players.map(|(_, guest)| guest.inbox.count() > 0);
        let has_settled = self.tick > 0
            || connections.now >= self.started_at + FIRST_INPUT_TIMEOUT
            || guests.clone().all(|it| it);
        !self.has_ended() && has_settled && (connections.seat().is_some() || guests.any(|it| it))
    }

    fn input_of(
        &mut self,
        seat: Seat,
        context: &mut UpdateContext<'_, S>,
    ) -> Result<Option<ServedInput<S::Input>>, NetError> {
        if context.connections.seat() == Some(seat) {
            let own =
                wire::encode_game_value("input", &(context.input)(seat, self.state()), MAX_INPUT)?;
            return Ok(Some(ServedInput {
                input: wire::decode_game_value("input", &own)?,
                saw: None,
            }));
        }
        let most = context.connections.tuning.most_rewind.0.min(MAX_REWIND.into()) as u8;
        let next = self.guests.get_mut(&(seat.index() as NodeId)).and_then(Guest::next);
        Ok(next.map(|(input, view_time)| ServedInput {
            saw: S::is_aimed(&input).then(|| view_time.rewind(self.tick, most)),
            input,
        }))
    }

    fn step(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let mut inputs = Vec::new();
        for seat in Seat::all(self.players) {
            inputs.push(
                self.input_of(seat, context)?.map_or(PlayerInput::Dropped, PlayerInput::Present),
            );
        }
        let mut events = self.game.step(context.definitions, &inputs);
        self.tick += 1;
        wire::decode_game_value::<Vec<S::Event>>(
            "event",
            &wire::encode_game_value("event", &events, MAX_STATE)?,
        )?;
        let state = &self.game.state;
        for guest in self.guests.values_mut() {
            guest.sender.note(self.tick, &events, state, context.definitions)?;
        }
        let (tick, hash, outcome) = (Tick(self.tick), StateHash::of(state), state.outcome());
        context.update.served.push(ServedTick { tick, inputs, hash, outcome });
        if let Some(viewer) = context.connections.seat().map(Viewer::Player) {
            let view = self.shown.insert(state.view(context.definitions, viewer));
            if let Some(things) = &mut self.things {
                things.list(state, context.definitions)?;
                things.place(state, context.definitions, viewer, view);
            }
            events.retain(|event| state.shows(context.definitions, event, viewer));
        }
        context.update.ticks.push(events);
        Ok(())
    }

    /// Sends snapshots to the clients whose turn has come since so many ticks were due. They take
    /// turns, so that each tick has as much work.
    fn publish(&mut self, before: u64, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let (tuning, end) = (&context.connections.tuning, self.has_ended().then(|| self.hash()));
        let (every, now) = (u64::from(tuning.snapshot_every.0.max(1)), self.ticks_due);
        let is_due = |node: NodeId| {
            end.is_some() || (now + u64::from(node)) / every > (before + u64::from(node)) / every
        };
        if !self.guests.keys().any(|node| is_due(*node)) {
            return Ok(());
        } else if let Some(things) = &mut self.things {
            things.list(&self.game.state, context.definitions)?;
        }
        let seats =
            self.guests.keys().filter_map(|node| seat_of(*node)).chain(context.connections.seat());
        let mut current = Snapshot {
            tick: self.tick,
            state: &self.game.state,
            definitions: context.definitions,
            things: self.things.as_mut(),
            seated: seats.fold(0, |bits, seat| bits | 1 << seat.index()),
            end,
            allowance: (f64::from(tuning.bandwidth) * every as f64
                / self.pacer.ticks_in(Duration::from_secs(1))) as usize,
        };
        for (_, guest) in self.guests.iter_mut().filter(|(node, _)| is_due(**node)) {
            guest.sender.send(&mut current, guest.queue(), context.connections)?;
        }
        Ok(())
    }
}

impl<S: ServerSimulation> StrategyImpl<S> for Server<S> {
    fn update(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        std::mem::take(&mut context.connections.incoming)
            .into_iter()
            .for_each(|incoming| self.receive(incoming, context.connections));
        let before = self.ticks_due;
        for _ in 0..self.pacer.due_at_speed(context.connections.now, 1.0) {
            self.ticks_due += 1;
            if self.can_step(context.connections) {
                self.step(context)?;
            }
        }
        context.connections.is_over = self.has_ended();
        self.publish(before, context)
    }

    fn state(&self) -> &S {
        self.shown.as_ref().unwrap_or(&self.game.state)
    }

    fn confirmed(&self) -> (Tick, &S) {
        (Tick(self.tick), &self.game.state)
    }

    fn has_ended(&self) -> bool {
        self.tick >= self.last_tick || self.game.outcome() != Outcome::Running
    }

    fn end(&mut self, _: &mut Connections) {
        self.last_tick = self.tick;
    }
}
