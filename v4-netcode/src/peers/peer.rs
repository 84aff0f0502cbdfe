//! One peer's update: receive, step, check and send.

use std::collections::{BTreeMap, BTreeSet};

use v4_core::{Seat, Simulation, Tick, TickPacer};

use super::messages::{ControlMessage, InputPacket};
use super::seats::Seats;
use super::sync_check::SyncCheck;
use super::time_sync::TimeSync;
use super::timeline::{Stall, Timeline};
use crate::connections::{Connections, Incoming, NodeId};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::inputs::{CONGESTED, Outbox};
use crate::tuning::MAX_LEAD;
use crate::{Departure, NetError, Strategy, wire};

pub(crate) struct Peer<S: Simulation> {
    me: NodeId,
    timeline: Timeline<S>,
    seats: Seats<S::Input>,
    sync_check: SyncCheck<S>,
    time_sync: TimeSync,
    outbox: Outbox,
    /// How many of this peer's inputs each other has.
    acknowledged: BTreeMap<NodeId, u64>,
    /// The peers, with this one, that have confirmed the last tick.
    done: BTreeSet<NodeId>,
}

impl<S: Simulation> Peer<S> {
    pub(crate) fn new(
        StartContext { connections, state, offer, strategy, players }: StartContext<'_, S>,
    ) -> Self {
        let (me, others) =
            (connections.seat().map_or(0, |seat| seat.index() as NodeId), connections.others());
        let predictions = if strategy == Strategy::Rollback {
            connections.tuning.most_prediction.0.min(MAX_LEAD)
        } else {
            0
        };
        let mut seats = Seats::new(players);
        (0..players)
            .filter(|node| *node != me && !others.contains(node))
            .for_each(|node| seats.lose(node));
        Peer {
            me,
            seats,
            sync_check: SyncCheck::new(&state, &others),
            timeline: Timeline::new(
                state,
                offer.last_tick().map_or(u64::MAX, |it| it.0),
                predictions as usize,
            ),
            time_sync: TimeSync::new(TickPacer::new(offer.rate), strategy, connections),
            outbox: Outbox::default(),
            acknowledged: others.iter().map(|node| (*node, 0)).collect(),
            done: BTreeSet::new(),
        }
    }

    fn receive(&mut self, incoming: Incoming, connections: &mut Connections) {
        let was_read = match incoming {
            Incoming::Gone(node) => return self.lose(node, connections),
            Incoming::Unreliable(from, bytes) if self.seats.is_playing(from) => {
                wire::decode(&bytes).map(|packet| self.receive_inputs(from, &packet, connections))
            }
            Incoming::Reliable(from, bytes) if self.seats.is_playing(from) => wire::decode(&bytes)
                .and_then(|message| self.receive_control(from, message, connections)),
            _ => return,
        };
        connections.stats.malformed += u64::from(was_read.is_none());
    }

    fn receive_inputs(
        &mut self,
        from: NodeId,
        packet: &InputPacket<'_>,
        connections: &mut Connections,
    ) {
        self.seats.inboxes[usize::from(from)].take_run(
            &packet.inputs,
            self.timeline.tick,
            &mut connections.stats,
        );
        self.acknowledged.entry(from).and_modify(|it| *it = packet.acknowledged.max(*it));
        self.sync_check.receive_digest(from, packet.claim, connections);
        // An input packet is sent after a step and heard before one.
        self.time_sync.receive(from, packet.clock, self.timeline.present() + 1);
    }

    /// `None` for one that its sender may not send.
    fn receive_control(
        &mut self,
        from: NodeId,
        message: ControlMessage<'_>,
        connections: &mut Connections,
    ) -> Option<()> {
        match message {
            ControlMessage::Input(seat, index, bytes)
                if seat == from || self.seats.is_going(seat) =>
            {
                self.seats.inboxes[usize::from(seat)].take(
                    index,
                    bytes,
                    self.timeline.tick,
                    &mut connections.stats,
                );
            }
            // Of a closed seat, it is a repeat.
            ControlMessage::Input(seat, ..) if !self.seats.is_playing(seat) => {}
            ControlMessage::Losing(gone) if !gone.contains(&self.me) && !gone.contains(&from) => {
                gone.into_iter().for_each(|node| self.lose(node, connections));
            }
            ControlMessage::Losses(losses) if losses.len() < self.seats.inboxes.len() => {
                self.seats.receive(from, losses)
            }
            ControlMessage::EndAt(tick) if from == connections.host() => {
                self.timeline.last_tick = self.timeline.last_tick.min(tick.max(self.timeline.tick));
            }
            ControlMessage::Done(claim) => {
                self.sync_check.receive_digest(from, claim, connections);
                self.done.insert(from);
            }
            ControlMessage::Hashes(first, hashes) => {
                self.sync_check.receive_hashes(from, first, &hashes, connections)
            }
            ControlMessage::State(tick, bytes) => self.sync_check.receive_state(from, tick, bytes),
            _ => return None,
        }
        Some(())
    }

    fn lose(&mut self, node: NodeId, connections: &mut Connections) {
        connections.disconnect(node, Departure::Reported);
        self.seats.lose(node);
        self.sync_check.close(node);
        self.time_sync.forget(node);
        self.acknowledged.remove(&node);
    }

    /// Makes inputs up to the tick that the delay reaches.
    fn make_inputs(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let wanted = (self.timeline.present() + 1 + self.time_sync.delay(context.connections))
            .min(self.timeline.last_tick);
        while self.outbox.count() < wanted && context.connections.longest_backlog() < CONGESTED {
            let (index, input) =
                (self.outbox.count(), (context.input)(Seat::at(self.me), self.timeline.state()));
            let (input, long) = self.outbox.push(&input)?;
            long.into_iter().for_each(|bytes| {
                context
                    .connections
                    .broadcast_reliable(&ControlMessage::Input(self.me, index, bytes))
            });
            self.seats.inboxes[usize::from(self.me)].push(input);
        }
        Ok(())
    }

    fn play(&mut self, ticks: u32, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        let mut late = self.timeline.reconcile(&self.seats, &mut self.sync_check, context);
        for _ in 0..if self.timeline.has_ended() { 0 } else { ticks } {
            self.make_inputs(context)?;
            // Its own input is never guessed.
            if self.outbox.count() <= self.timeline.present() {
                break;
            }
            match self.timeline.advance(&self.seats, &mut self.sync_check, context) {
                Ok(events) => {
                    self.time_sync.resume(context.connections);
                    context.update.ticks.push(late.drain(..).chain(events).collect());
                }
                Err(Stall::Waiting(seat)) => self.time_sync.stall(seat, context.connections),
                Err(Stall::End) => {}
            }
        }
        context.update.ticks.extend((!late.is_empty()).then_some(late));
        Ok(())
    }

    fn send_inputs(&self, connections: &mut Connections) {
        for (&node, &acknowledged) in &self.acknowledged {
            let present = self.timeline.present();
            let packet = InputPacket {
                inputs: self.outbox.run(acknowledged),
                acknowledged: self.seats.inboxes[usize::from(node)].count(),
                claim: self.sync_check.latest_digest(),
                clock: (present, self.time_sync.lead(node, present)),
            };
            connections.send_unreliable(node, &packet);
        }
    }

    fn discard_acknowledged(&mut self, connections: &mut Connections) {
        self.sync_check.review(connections);
        // A peer that has agreed on a tick has its inputs, and will not need them passed on.
        let agreed = self.sync_check.agreed();
        self.seats.inboxes.iter_mut().for_each(|inbox| inbox.forget_before(agreed));
        let acknowledged = self.acknowledged.values().min().copied();
        self.outbox.forget_before(acknowledged.unwrap_or(u64::MAX).max(agreed));
    }
}

impl<S: Simulation<Input: Send + Sync>> StrategyImpl<S> for Peer<S> {
    fn update(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError> {
        std::mem::take(&mut context.connections.incoming)
            .into_iter()
            .for_each(|incoming| self.receive(incoming, context.connections));
        self.seats.settle(context.connections);
        let ticks = self.time_sync.ticks(context.connections.now);
        if !self.sync_check.has_mismatch() {
            self.play(ticks, context)?;
        }
        self.discard_acknowledged(context.connections);
        if self.timeline.has_ended() && self.done.insert(self.me) {
            context
                .connections
                .broadcast_reliable(&ControlMessage::Done(self.sync_check.latest_digest()));
            context.connections.is_over = true;
        }
        if ticks > 0 && !self.has_ended() {
            self.send_inputs(context.connections);
        }
        self.sync_check
            .desync(context.connections)
            .map_or(Ok(()), |it| Err(NetError::Desync(it.into())))
    }

    fn state(&self) -> &S {
        self.timeline.state()
    }

    fn confirmed(&self) -> (Tick, &S) {
        (Tick(self.timeline.tick), &self.timeline.confirmed)
    }

    /// It waits for the others' ends, since until then they may need it to agree on a lost seat.
    fn has_ended(&self) -> bool {
        let is_done = |node| self.done.contains(node);
        is_done(&self.me)
            && self.acknowledged.keys().all(is_done)
            && !self.sync_check.has_mismatch()
    }

    fn end(&mut self, connections: &mut Connections) {
        self.timeline.last_tick = self.timeline.last_tick.min(self.outbox.count());
        connections.broadcast_reliable(&ControlMessage::EndAt(self.timeline.last_tick));
    }
}
