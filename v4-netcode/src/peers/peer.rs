//! One peer's update: receive, step, check and send.

use std::collections::{BTreeMap, BTreeSet};

use v4_core::{InvalidState, Outcome, Seat, Simulation, Tick, TickPacer, TickRate};

use super::messages::{ControlMessage, InputPacket};
use super::seats::Seats;
use super::sync_check::SyncCheck;
use super::time_sync::TimeSync;
use super::timeline::{Stall, Timeline};
use super::voucher::{Chain, Voucher};
use crate::connections::{Connections, Incoming, NodeId, Resumption};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::inputs::{CONGESTED, Outbox};
use crate::tuning::MAX_LEAD;
use crate::wire::MAX_STATE;
use crate::{NetError, Strategy, wire};

/// What stays the same when peers go on in a new round.
#[derive(Clone, Copy)]
struct Terms {
    strategy: Strategy,
    players: u8,
    rate: TickRate,
    last_tick: u64,
}

pub(crate) struct Peer<S: Simulation> {
    terms: Terms,
    /// Where all stop, to take back one who had gone.
    pause: Option<u64>,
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
        definitions: &S::Definitions,
    ) -> Result<Self, NetError> {
        let last_tick = offer.last_tick().map_or(u64::MAX, |it| it.0);
        let terms = Terms { strategy, players, rate: offer.rate, last_tick };
        let Some(Resumption { tick, state }) = connections.resumption.take() else {
            return Ok(Peer::from(terms, state, 0, connections));
        };
        let state = wire::decode_game_value::<S>("state", &state)?.restore(definitions);
        let state = state
            .map_err(|fault| NetError::Setup(format!("the host's state is refused: {fault}")))?;
        InvalidState::unless_countable(tick, "tick")
            .map_err(|fault| NetError::Setup(fault.to_string()))?;
        Ok(Peer::from(terms, state, tick, connections))
    }

    /// A round of play from a state that has taken `tick` steps.
    fn from(terms: Terms, state: S, tick: u64, connections: &Connections) -> Self {
        let Terms { strategy, players, rate, last_tick } = terms;
        let (me, others) =
            (connections.seat().map_or(0, |seat| seat.index() as NodeId), connections.others());
        let predictions = if strategy == Strategy::Rollback {
            connections.tuning.most_prediction.0.min(MAX_LEAD)
        } else {
            0
        };
        let mut seats = Seats::new(players, Chain::new(connections.round, tick));
        (0..players)
            .filter(|node| *node != me && !others.contains(node))
            .for_each(|node| seats.lose(node));
        Peer {
            terms,
            pause: None,
            me,
            seats,
            sync_check: SyncCheck::new(&state, tick, &others),
            timeline: Timeline::new(state, tick, last_tick, predictions as usize),
            time_sync: TimeSync::new(TickPacer::new(rate), strategy, connections),
            outbox: Outbox::starting_at(tick),
            acknowledged: others.iter().map(|node| (*node, tick)).collect(),
            done: BTreeSet::new(),
        }
    }

    /// Goes on from a pause in a new round, with the inputs that it had made beyond that.
    fn resume(&mut self, connections: &mut Connections) -> Result<(), NetError> {
        let (tick, state) = (self.timeline.tick, self.timeline.confirmed.clone());
        let old = std::mem::replace(self, Peer::from(self.terms, state, tick, connections));
        let mut unplayed =
            old.seats.inboxes[usize::from(self.me)].iter().filter(|(index, _)| *index >= tick);
        unplayed.try_for_each(|(_, input)| self.push_input(input, connections))
    }

    fn stop_at(&mut self, pause: Option<u64>, last_tick: u64) {
        let now = self.timeline.tick;
        self.terms.last_tick = self.terms.last_tick.min(last_tick.max(now));
        self.pause = pause.map(|tick| tick.max(now)).filter(|tick| *tick < self.terms.last_tick);
        self.timeline.last_tick = self.pause.unwrap_or(self.terms.last_tick);
    }

    fn is_paused(&self) -> bool {
        self.pause.is_some() && self.timeline.confirmed.outcome() == Outcome::Running
    }

    fn are_all_done(&self) -> bool {
        let is_done = |node| self.done.contains(node);
        is_done(&self.me)
            && self.acknowledged.keys().all(is_done)
            && !self.sync_check.has_mismatch()
    }

    /// As the host, stops the game for one who has come back, and goes on once all have stopped.
    fn take_back(&mut self, connections: &mut Connections) -> Result<(), NetError> {
        let at = self.outbox.count();
        if self.is_paused() && self.are_all_done() {
            let state = wire::encode_game_value("state", &self.timeline.confirmed, MAX_STATE)?;
            connections.resume(self.timeline.tick, &state);
        } else if self.pause.is_none()
            && at < self.terms.last_tick
            && connections.has_one_to_take_back()
            && !self.timeline.has_ended()
        {
            self.stop_at(Some(at), u64::MAX);
            connections.broadcast_reliable(&ControlMessage::PauseAt(at));
        }
        Ok(())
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
        self.seats.vouch(from, Some(packet.voucher));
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
            ControlMessage::Input(index, bytes) => {
                self.seats.inboxes[usize::from(from)].take(
                    index,
                    bytes,
                    self.timeline.tick,
                    &mut connections.stats,
                );
                self.seats.vouch(from, None);
            }
            ControlMessage::LastInputs(seat, inputs, voucher) if self.seats.is_going(seat) => {
                // A seat that was empty from the start has no key, and no inputs.
                let key = connections.peer_keys.get(&seat).copied().unwrap_or_default();
                self.seats.take_last(seat, &inputs, voucher, &key)?;
            }
            // Of a closed seat, it is a repeat.
            ControlMessage::LastInputs(seat, ..) if !self.seats.is_playing(seat) => {}
            ControlMessage::Losing(gone) if !gone.contains(&self.me) && !gone.contains(&from) => {
                gone.into_iter().for_each(|node| self.lose(node, connections));
            }
            ControlMessage::Losses(losses) if losses.len() < self.seats.inboxes.len() => {
                self.seats.receive(from, losses)
            }
            ControlMessage::EndAt(tick) if from == connections.host() => {
                self.stop_at(self.pause, tick)
            }
            ControlMessage::PauseAt(tick) if from == connections.host() => {
                self.stop_at(Some(tick), u64::MAX)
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
        connections.drop_peer(node);
        if node == connections.host() && self.is_paused() {
            self.stop_at(None, u64::MAX);
            self.done.clear();
        }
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
            let input = (context.input)(Seat::at(self.me), self.timeline.state());
            self.push_input(&input, context.connections)?;
        }
        Ok(())
    }

    fn push_input(
        &mut self,
        input: &S::Input,
        connections: &mut Connections,
    ) -> Result<(), NetError> {
        let index = self.outbox.count();
        let (input, long) = self.outbox.push(input)?;
        if let Some(bytes) = long {
            connections.broadcast_reliable(&ControlMessage::Input(index, bytes));
        }
        self.seats.push_own(self.me, input);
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

    fn send_inputs(&self, voucher: Voucher, connections: &mut Connections) {
        for (&node, &acknowledged) in &self.acknowledged {
            let present = self.timeline.present();
            let packet = InputPacket {
                inputs: self.outbox.run(acknowledged),
                voucher,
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
        if context.connections.resumption.take().is_some() {
            self.resume(context.connections)?;
        }
        // The others have given this machine up if it has slept for as long as they wait, or if the last says so.
        let connections = &*context.connections;
        let has_slept = connections.pause >= connections.tuning.timeout;
        let is_dismissed = connections.was_dismissed && connections.others().is_empty();
        if (has_slept || is_dismissed)
            && !self.acknowledged.is_empty()
            && (self.is_paused() || !self.timeline.has_ended())
        {
            return Err(NetError::Dropped);
        }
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
        }
        context.connections.is_over = self.timeline.has_ended() && !self.is_paused();
        if ticks > 0 && !self.has_ended() {
            let voucher = self.seats.sign_own(self.me, context.connections);
            self.send_inputs(voucher, context.connections);
        }
        if context.connections.is_host() {
            self.take_back(context.connections)?;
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
        self.are_all_done() && !self.is_paused()
    }

    fn end(&mut self, connections: &mut Connections) {
        self.stop_at(self.pause, self.outbox.count());
        connections.broadcast_reliable(&ControlMessage::EndAt(self.terms.last_tick));
    }
}
