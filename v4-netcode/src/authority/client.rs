use std::collections::VecDeque;

use v4_core::{Seat, Tick, TickPacer};

use super::buffer::SnapshotBuffer;
use super::delta;
use super::messages::{InputPacket, ViewTime};
use super::served::ServerSimulation;
use super::snapshot::{self, InputQueueStatus, SnapshotMessage};
use crate::connections::{Connections, Incoming};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::inputs::{CONGESTED, Outbox};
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
    seat: Seat,
    pacer: TickPacer,
    buffer: SnapshotBuffer<S>,
    /// The newest snapshot, with `pending` predicted on top.
    predicted: S,
    /// The others as `view_time` has them, and this player as predicted.
    shown: S,
    view_time: ViewTime,
    outbox: Outbox,
    /// The last inputs that it made, which that snapshot had not played.
    pending: VecDeque<S::Input>,
    queue: InputQueueStatus,
    seated: Option<u64>,
    cannot_forecast: bool,
    /// Whether it has logged a snapshot that the simulation would not restore.
    has_refused: bool,
    has_ended: bool,
}

impl<S: ServerSimulation> Client<S> {
    pub(crate) fn new(StartContext { connections, state, offer, .. }: StartContext<'_, S>) -> Self {
        Client {
            seat: connections.seat().unwrap_or(Seat::FIRST),
            pacer: TickPacer::new(offer.rate),
            buffer: SnapshotBuffer::new(),
            predicted: state.clone(),
            shown: state,
            view_time: ViewTime::default(),
            outbox: Outbox::default(),
            pending: VecDeque::new(),
            queue: InputQueueStatus::default(),
            seated: None,
            cannot_forecast: false,
            has_refused: false,
            has_ended: false,
        }
    }

    /// `None` for one that cannot be read, or played on.
    fn receive(&mut self, bytes: &[u8], context: &mut UpdateContext<'_, S>) -> Option<()> {
        let snapshot = wire::decode::<SnapshotMessage<'_>>(bytes)?;
        let is_newest = self.buffer.newest().is_none_or(|newest| newest.tick <= snapshot.tick);
        let baseline = match snapshot.span {
            Some(span) => self.buffer.baseline(snapshot.tick.checked_sub(span)?),
            None => None,
        };
        let forecast = match (baseline, snapshot.script) {
            (None, _) if snapshot.span.is_some() => {
                context.connections.stats.stale += 1;
                return Some(());
            }
            (Some(baseline), Some(script)) => {
                snapshot::forecast(&baseline.state, context.definitions, script)
            }
            _ => None,
        };
        let base = forecast.as_deref().or(baseline.map(|it| &it.bytes[..])).unwrap_or_default();
        let payload = delta::apply(base, snapshot.delta, MAX_MESSAGE)
            .filter(|it| snapshot::checksum(it) == snapshot.checksum);
        if payload.is_none() && snapshot.script.is_some() {
            if !std::mem::replace(&mut self.cannot_forecast, true) {
                tracing::warn!(
                    "steps come out differently here than on the server, so snapshots will be larger"
                );
            }
            return Some(());
        }
        let (mut saved, events) = snapshot::unpack::<S>(snapshot.tick, payload.as_ref()?)?;
        saved.state = match saved.state.restore(context.definitions) {
            Ok(state) => state,
            Err(fault) => {
                if !std::mem::replace(&mut self.has_refused, true) {
                    tracing::warn!("a snapshot is dropped: {fault}");
                }
                return None;
            }
        };
        self.buffer.add(saved, &events);
        if is_newest {
            (self.queue, self.has_ended) = (snapshot.queue, snapshot.is_last);
            self.update_seats(snapshot.seated, context.connections);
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

    /// Whatever it predicted wrongly is gone with the state that it predicted on.
    fn reconcile(&mut self, definitions: &S::Definitions) {
        let Some(newest) = self.buffer.newest() else { return };
        let unplayed = self.outbox.count().saturating_sub(self.queue.played);
        self.pending.drain(..self.pending.len().saturating_sub(unplayed as usize));
        self.outbox.forget_before(self.queue.played.saturating_add(self.queue.waiting.into()));
        self.predicted = newest.state.clone();
        self.pending
            .iter()
            .for_each(|input| _ = self.predicted.predict(definitions, self.seat, input));
    }

    fn step(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let mut events = Vec::new();
        if self.pending.len() < MAX_PENDING && context.connections.longest_backlog() < CONGESTED {
            let (index, input) = (self.outbox.count(), (context.input)(self.seat, &self.shown));
            let ((input, _), long) = self.outbox.push(&(input, self.view_time))?;
            long.into_iter()
                .for_each(|bytes| context.connections.broadcast_reliable(&(index, bytes)));
            events = self.predicted.predict(context.definitions, self.seat, &input);
            self.pending.push_back(input);
        } else {
            context.connections.stats.stalls += 1;
        }
        events.extend(
            self.buffer.advance().into_iter().filter(|event| !S::is_predicted(event, self.seat)),
        );
        context.update.ticks.push(events);
        self.compose();
        Ok(())
    }

    fn compose(&mut self) {
        let view_time = self.buffer.view_time();
        if let Some(mut interpolated) = self.buffer.interpolated(view_time) {
            interpolated.overlay(&self.predicted, self.seat);
            (self.shown, self.view_time) = (interpolated, view_time);
        }
    }
}

impl<S: ServerSimulation> StrategyImpl<S> for Client<S> {
    fn update(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let (incoming, newest) = (
            std::mem::take(&mut context.connections.incoming),
            self.buffer.newest().map(|it| it.tick),
        );
        if self.has_ended {
            return Ok(());
        }
        for incoming in incoming {
            if let (Incoming::Unreliable(_, bytes) | Incoming::Reliable(_, bytes), false) =
                (incoming, self.has_ended)
            {
                context.connections.stats.malformed +=
                    u64::from(self.receive(&bytes, context).is_none());
            }
        }
        if self.has_ended {
            let events = self.buffer.skip(u64::MAX).into_iter();
            context
                .update
                .ticks
                .push(events.filter(|event| !S::is_predicted(event, self.seat)).collect());
            self.shown = self.confirmed().1.clone();
            return Ok(());
        } else if let Some(how) = context.connections.host_lost {
            return Err(NetError::HostLost(how));
        } else if self.buffer.newest().map(|it| it.tick) != newest {
            self.reconcile(context.definitions);
            // The first input is made on the first snapshot.
            newest.is_none().then(|| self.compose());
        }
        let speed = 1.0
            - ((f64::from(self.queue.spare) - TARGET_QUEUE) * SPEED_ADJUSTMENT)
                .min(MAX_SPEED_ADJUSTMENT);
        let ticks = self.pacer.due_at_speed(context.connections.now, speed);
        if let Some(newest) = self.buffer.newest().map(|it| it.tick).filter(|_| ticks > 0) {
            (0..ticks).try_for_each(|_| self.step(context))?;
            let packet = InputPacket {
                inputs: self.outbox.run(0),
                newest,
                cannot_forecast: self.cannot_forecast,
            };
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

    fn has_ended(&self) -> bool {
        self.has_ended
    }
}
