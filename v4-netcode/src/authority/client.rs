use v4_core::{Seat, StateHash, Tick, TickPacer, Viewer};

use super::bounds::ServerSimulation;
use super::buffer::SnapshotBuffer;
use super::delta;
use super::messages::{InputPacket, ViewTime};
use super::prediction::Prediction;
use super::snapshot::{self, InputQueueStatus, SavedState, SnapshotMessage};
use crate::connections::{Connections, Incoming};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::inputs::{CONGESTED, Outbox};
use crate::things::{Acks, ThingSink};
use crate::wire::{self, MAX_MESSAGE};
use crate::{Departure, NetError, Notice};

/// It waits rather than predict further.
const MAX_PENDING: usize = 90;
/// How many inputs it aims to have waiting at the server at the worst of times. It changes its
/// speed by a share for each that it is off, up to a limit.
const TARGET_QUEUE: f64 = 1.0;
const SPEED_ADJUSTMENT: f64 = 0.01;
const MAX_SPEED_ADJUSTMENT: f64 = 0.2;

pub(crate) struct Client<S: ServerSimulation> {
    /// A spectator has neither.
    player: Option<(Seat, Prediction<S>)>,
    pacer: TickPacer,
    buffer: SnapshotBuffer<S>,
    things: Option<Box<dyn ThingSink<S>>>,
    acks: Option<Acks>,
    /// The others as `view_time` has them, and this player as predicted.
    shown: S,
    view_time: ViewTime,
    outbox: Outbox,
    queue: InputQueueStatus,
    seated: Option<u64>,
    /// Whether it has logged a snapshot that the simulation would not restore.
    has_refused: bool,
    /// The hash of the server's last state.
    end: Option<StateHash>,
}

impl<S: ServerSimulation> Client<S> {
    pub(crate) fn new(
        StartContext { connections, state, offer, .. }: StartContext<'_, S>,
        definitions: &S::Definitions,
        things: Option<Box<dyn ThingSink<S>>>,
    ) -> Self {
        let state =
            state.view(definitions, connections.seat().map_or(Viewer::Spectator, Viewer::Player));
        Client {
            player: connections.seat().map(|seat| (seat, Prediction::new(seat, state.clone()))),
            pacer: TickPacer::new(offer.rate),
            buffer: SnapshotBuffer::new(),
            things,
            acks: None,
            shown: state,
            view_time: ViewTime::default(),
            outbox: Outbox::default(),
            queue: InputQueueStatus::default(),
            seated: None,
            has_refused: false,
            end: None,
        }
    }

    /// `None` for one that cannot be read, or played on.
    fn receive(&mut self, bytes: &[u8], context: &mut UpdateContext<'_, S>) -> Option<()> {
        let SnapshotMessage { tick, span, delta, things, queue, end } = wire::decode(bytes)?;
        let is_newest = self.buffer.newest().is_none_or(|newest| newest.tick <= tick);
        let base = match span {
            Some(span) => self.buffer.baseline(tick.checked_sub(span)?).map(|it| &it.bytes[..]),
            None => Some(&[][..]),
        };
        let Some(base) = base else {
            context.connections.stats.stale += 1;
            return Some(());
        };
        let bytes = delta::apply(base, delta, MAX_MESSAGE)?;
        let (seated, view, events) = snapshot::unpack::<S>(&bytes)?;
        let state = view.restore(context.definitions).inspect_err(|fault| {
            if !std::mem::replace(&mut self.has_refused, true) {
                tracing::warn!("a snapshot is dropped: {fault}");
            }
        });
        let state = state.ok()?;
        self.things.as_mut().map_or(Some(()), |history| history.receive(tick, things))?;
        self.buffer.add(SavedState { tick, state, bytes }, events);
        self.acks = Some(self.acks.map_or(Acks::of(tick), |acks| acks.with(Acks::of(tick))));
        if is_newest {
            (self.queue, self.end) = (queue, end);
            self.update_seats(seated, context.connections);
        }
        Some(())
    }

    fn update_seats(&mut self, seated: u64, connections: &mut Connections) {
        let changed = self.seated.replace(seated).map_or(0, |before| before ^ seated);
        for seat in Seat::all(u64::BITS as u8).filter(|seat| changed >> seat.index() & 1 == 1) {
            let is_in = seated >> seat.index() & 1 == 1;
            connections.notify(if is_in {
                Notice::Joined(seat)
            } else {
                Notice::Left(seat, Departure::Reported)
            });
        }
    }

    /// The newest view, with its things.
    fn newest(&self) -> Option<S> {
        let SavedState { tick, state, .. } = self.buffer.newest()?;
        let mut state = state.clone();
        self.things.iter().for_each(|things| things.place(&mut state, *tick));
        Some(state)
    }

    /// Whatever it predicted wrongly is gone with the state that it predicted on.
    fn reconcile(&mut self, definitions: &S::Definitions) {
        if let (Some(newest), Some((_, prediction))) = (self.newest(), &mut self.player) {
            prediction.correct(
                newest,
                self.outbox.count().saturating_sub(self.queue.played),
                definitions,
            );
        }
        self.outbox.forget_before(self.queue.played.saturating_add(self.queue.waiting.into()));
    }

    /// Those of the server's events that it has not shown already, as predicted.
    fn news(&self, mut events: Vec<S::Event>) -> Vec<S::Event> {
        if let Some((seat, _)) = &self.player {
            events.retain(|event| !self.shown.is_predicted(event, *seat));
        }
        events
    }

    fn step(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let mut events = Vec::new();
        match &mut self.player {
            Some((seat, prediction))
                if prediction.pending.len() < MAX_PENDING
                    && context.connections.longest_backlog() < CONGESTED =>
            {
                let (index, input) = (self.outbox.count(), (context.input)(*seat, &self.shown));
                let input = prediction.prepare(input, context.definitions);
                // What it saw is sent only if it counts, so that an input that stays the same costs a byte.
                let view_time =
                    if S::is_aimed(&input) { self.view_time } else { ViewTime::default() };
                let ((input, _), long) = self.outbox.push(&(input, view_time))?;
                long.into_iter()
                    .for_each(|bytes| context.connections.broadcast_reliable(&(index, bytes)));
                events = prediction.step(input, context.definitions);
            }
            Some(_) => context.connections.stats.stalls += 1,
            None => {}
        }
        let passed = self.buffer.advance();
        events.extend(self.news(passed));
        context.update.ticks.push(events);
        self.compose();
        Ok(())
    }

    fn compose(&mut self) {
        let view_time = self.buffer.view_time();
        let Some(mut world) = self.buffer.interpolated(view_time) else { return };
        if let Some(things) = &mut self.things {
            things.forget_before(self.buffer.shown());
            things.place(&mut world, self.buffer.shown());
        }
        self.player.iter().for_each(|(_, prediction)| prediction.show_in(&mut world));
        (self.shown, self.view_time) = (world, view_time);
    }
}

impl<S: ServerSimulation> StrategyImpl<S> for Client<S> {
    fn update(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let (incoming, newest) = (
            std::mem::take(&mut context.connections.incoming),
            self.buffer.newest().map(|it| it.tick),
        );
        if self.has_ended() {
            return Ok(());
        }
        for incoming in incoming {
            if let (Incoming::Unreliable(_, bytes) | Incoming::Reliable(_, bytes), None) =
                (incoming, self.end)
            {
                context.connections.stats.malformed +=
                    u64::from(self.receive(&bytes, context).is_none());
            }
        }
        if let Some(last) = self.end.and_then(|_| self.newest()) {
            let events = self.buffer.skip(u64::MAX);
            context.update.ticks.push(self.news(events));
            self.shown = last;
            return Ok(());
        } else if let Some(how) = context.connections.host_lost {
            return Err(NetError::HostLost(how));
        } else if self.buffer.newest().map(|it| it.tick) != newest {
            self.reconcile(context.definitions);
            // The first input is made on the first snapshot.
            newest.is_none().then(|| self.compose());
        }
        let spare = self.player.as_ref().map_or(TARGET_QUEUE, |_| self.queue.spare.into());
        let speed = 1.0 - ((spare - TARGET_QUEUE) * SPEED_ADJUSTMENT).min(MAX_SPEED_ADJUSTMENT);
        let ticks = self.pacer.due_at_speed(context.connections.now, speed);
        if let Some(acks) = self.acks.filter(|_| ticks > 0) {
            (0..ticks).try_for_each(|_| self.step(context))?;
            let packet = InputPacket { inputs: self.outbox.run(0), acks };
            context.connections.send_unreliable(context.connections.host(), &packet);
        }
        Ok(())
    }

    fn state(&self) -> &S {
        &self.shown
    }

    fn confirmed(&self) -> (Tick, &S) {
        self.buffer.newest().map_or((Tick(0), &self.shown), |it| (Tick(it.tick), &it.state))
    }

    fn hash(&self) -> StateHash {
        self.end.unwrap_or_else(|| StateHash::of(self.confirmed().1))
    }

    fn has_ended(&self) -> bool {
        self.end.is_some()
    }
}
