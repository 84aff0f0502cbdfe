//! One peer's update: receive, step, check and send.

use std::collections::{BTreeMap, BTreeSet};

use v4_core::{Seat, Simulation, Tick, TickPacer};

use super::audit::Audit;
use super::messages::{Note, Pulse};
use super::pace::Pace;
use super::seats::Seats;
use super::timeline::{Hold, Timeline};
use crate::engine::{Engine, Start, Turn};
use crate::inputs::{CONGESTED, Outbox};
use crate::party::{News, Node, Party};
use crate::tuning::MOST_LEAD;
use crate::{Departure, NetError, Strategy, wire};

pub(crate) struct Peer<S: Simulation> {
    me: Node,
    timeline: Timeline<S>,
    seats: Seats<S::Input>,
    audit: Audit<S>,
    pace: Pace,
    outbox: Outbox,
    /// How many of this peer's inputs each other has.
    acknowledged: BTreeMap<Node, u64>,
    /// The peers, with this one, that have confirmed the last tick.
    done: BTreeSet<Node>,
}

impl<S: Simulation> Peer<S> {
    pub(crate) fn new(Start { party, state, offer, strategy, players }: Start<'_, S>) -> Self {
        let (me, others) = (party.seat().map_or(0, |seat| seat.index() as Node), party.others());
        let guesses = if strategy == Strategy::Rollback {
            party.tuning.most_prediction.0.min(MOST_LEAD)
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
            audit: Audit::new(&state, &others),
            timeline: Timeline::new(
                state,
                offer.last_tick().map_or(u64::MAX, |it| it.0),
                guesses as usize,
            ),
            pace: Pace::new(TickPacer::new(offer.rate), strategy, party),
            outbox: Outbox::default(),
            acknowledged: others.iter().map(|node| (*node, 0)).collect(),
            done: BTreeSet::new(),
        }
    }

    fn hear(&mut self, news: News, party: &mut Party) {
        let was_read = match news {
            News::Gone(node) => return self.lose(node, party),
            News::Pulse(from, bytes) if self.seats.is_playing(from) => {
                wire::decode(&bytes).map(|pulse| self.hear_pulse(from, &pulse, party))
            }
            News::Note(from, bytes) if self.seats.is_playing(from) => {
                wire::decode(&bytes).and_then(|note| self.hear_note(from, note, party))
            }
            _ => return,
        };
        party.stats.malformed += u64::from(was_read.is_none());
    }

    fn hear_pulse(&mut self, from: Node, pulse: &Pulse<'_>, party: &mut Party) {
        self.seats.inboxes[usize::from(from)].take_run(
            &pulse.inputs,
            self.timeline.tick,
            &mut party.stats,
        );
        self.acknowledged.entry(from).and_modify(|it| *it = pulse.acknowledged.max(*it));
        self.audit.hear_claim(from, pulse.claim, party);
        // A pulse is sent after a step and heard before one.
        self.pace.hear(from, pulse.clock, self.timeline.present() + 1);
    }

    /// `None` for one that its sender may not send.
    fn hear_note(&mut self, from: Node, note: Note<'_>, party: &mut Party) -> Option<()> {
        match note {
            Note::Input(seat, index, bytes) if seat == from || self.seats.is_going(seat) => {
                self.seats.inboxes[usize::from(seat)].take(
                    index,
                    bytes,
                    self.timeline.tick,
                    &mut party.stats,
                );
            }
            // Of a closed seat, it is a repeat.
            Note::Input(seat, ..) if !self.seats.is_playing(seat) => {}
            Note::Losing(gone) if !gone.contains(&self.me) && !gone.contains(&from) => {
                gone.into_iter().for_each(|node| self.lose(node, party));
            }
            Note::Losses(losses) if losses.len() < self.seats.inboxes.len() => {
                self.seats.hear(from, losses)
            }
            Note::EndAt(tick) if from == party.host() => {
                self.timeline.last_tick = self.timeline.last_tick.min(tick.max(self.timeline.tick));
            }
            Note::Done(claim) => {
                self.audit.hear_claim(from, claim, party);
                self.done.insert(from);
            }
            Note::Hashes(first, hashes) => self.audit.hear_hashes(from, first, &hashes, party),
            Note::State(tick, bytes) => self.audit.hear_state(from, tick, bytes),
            _ => return None,
        }
        Some(())
    }

    fn lose(&mut self, node: Node, party: &mut Party) {
        party.part(node, Departure::Reported);
        self.seats.lose(node);
        self.audit.close(node);
        self.pace.forget(node);
        self.acknowledged.remove(&node);
    }

    /// Makes inputs up to the tick that the delay reaches.
    fn supply(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        let wanted = (self.timeline.present() + 1 + self.pace.delay(turn.party))
            .min(self.timeline.last_tick);
        while self.outbox.count() < wanted && turn.party.longest_backlog() < CONGESTED {
            let (index, input) =
                (self.outbox.count(), (turn.input)(Seat::at(self.me), self.timeline.state()));
            let (input, long) = self.outbox.push(&input)?;
            long.into_iter()
                .for_each(|bytes| turn.party.note_all(&Note::Input(self.me, index, bytes)));
            self.seats.inboxes[usize::from(self.me)].push(input);
        }
        Ok(())
    }

    fn play(&mut self, beats: u32, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        let mut late = self.timeline.reconcile(&self.seats, &mut self.audit, turn);
        for _ in 0..if self.timeline.has_ended() { 0 } else { beats } {
            self.supply(turn)?;
            // Its own input is never guessed.
            if self.outbox.count() <= self.timeline.present() {
                break;
            }
            match self.timeline.advance(&self.seats, &mut self.audit, turn) {
                Ok(events) => {
                    self.pace.resume(turn.party);
                    turn.update.ticks.push(late.drain(..).chain(events).collect());
                }
                Err(Hold::Waiting(seat)) => self.pace.stall(seat, turn.party),
                Err(Hold::End) => {}
            }
        }
        turn.update.ticks.extend((!late.is_empty()).then_some(late));
        Ok(())
    }

    fn send_pulses(&self, party: &mut Party) {
        for (&node, &acknowledged) in &self.acknowledged {
            let present = self.timeline.present();
            let pulse = Pulse {
                inputs: self.outbox.run(acknowledged),
                acknowledged: self.seats.inboxes[usize::from(node)].count(),
                claim: self.audit.claim(),
                clock: (present, self.pace.lead(node, present)),
            };
            party.pulse(node, &pulse);
        }
    }

    fn tidy(&mut self, party: &mut Party) {
        self.audit.review(party);
        // A peer that has agreed on a tick has its inputs, and will not need them passed on.
        let agreed = self.audit.agreed();
        self.seats.inboxes.iter_mut().for_each(|inbox| inbox.forget_before(agreed));
        let acknowledged = self.acknowledged.values().min().copied();
        self.outbox.forget_before(acknowledged.unwrap_or(u64::MAX).max(agreed));
    }
}

impl<S: Simulation<Input: Send + Sync>> Engine<S> for Peer<S> {
    fn update(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        std::mem::take(&mut turn.party.news)
            .into_iter()
            .for_each(|news| self.hear(news, turn.party));
        self.seats.settle(turn.party);
        let beats = self.pace.beats(turn.party.now);
        if !self.audit.is_in_dispute() {
            self.play(beats, turn)?;
        }
        self.tidy(turn.party);
        if self.timeline.has_ended() && self.done.insert(self.me) {
            turn.party.note_all(&Note::Done(self.audit.claim()));
            turn.party.is_over = true;
        }
        if beats > 0 && !self.has_ended() {
            self.send_pulses(turn.party);
        }
        self.audit.verdict(turn.party).map_or(Ok(()), |it| Err(NetError::Desync(it.into())))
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
        is_done(&self.me) && self.acknowledged.keys().all(is_done) && !self.audit.is_in_dispute()
    }

    fn end(&mut self, party: &mut Party) {
        self.timeline.last_tick = self.timeline.last_tick.min(self.outbox.count());
        party.note_all(&Note::EndAt(self.timeline.last_tick));
    }
}
