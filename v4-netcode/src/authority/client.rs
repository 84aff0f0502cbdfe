use std::collections::VecDeque;

use v4_core::{Seat, Tick, TickPacer};

use super::delta;
use super::messages::{Report, Sight};
use super::served::Served;
use super::snapshot::{self, Queue, Snapshot};
use super::view::View;
use crate::engine::{Engine, Start, Turn};
use crate::inputs::{CONGESTED, Outbox};
use crate::party::{News, Party};
use crate::wire::{self, MOST_MESSAGE};
use crate::{Departure, NetError, Notice};

/// It waits rather than predict further.
const MOST_PENDING: usize = 90;
/// How many inputs it aims to have waiting at the server at the worst of times. It changes its
/// speed by a share for each that it is off, up to a limit.
const SPARE: f64 = 1.0;
const TRIM: f64 = 0.01;
const MOST_TRIM: f64 = 0.2;

pub(crate) struct Client<S: Served> {
    seat: Seat,
    pacer: TickPacer,
    view: View<S>,
    /// The newest snapshot, with `pending` predicted on top.
    predicted: S,
    /// The others as `sight` has them, and this player as predicted.
    shown: S,
    sight: Sight,
    outbox: Outbox,
    /// The last inputs that it made, which that snapshot had not played.
    pending: VecDeque<S::Input>,
    queue: Queue,
    seated: Option<u64>,
    cannot_forecast: bool,
    has_ended: bool,
}

impl<S: Served> Client<S> {
    pub(crate) fn new(Start { party, state, offer, .. }: Start<'_, S>) -> Self {
        Client {
            seat: party.seat().unwrap_or(Seat::FIRST),
            pacer: TickPacer::new(offer.rate),
            view: View::new(),
            predicted: state.clone(),
            shown: state,
            sight: Sight::default(),
            outbox: Outbox::default(),
            pending: VecDeque::new(),
            queue: Queue::default(),
            seated: None,
            cannot_forecast: false,
            has_ended: false,
        }
    }

    /// `None` for one that cannot be read.
    fn hear(&mut self, bytes: &[u8], turn: &mut Turn<'_, S>) -> Option<()> {
        let snapshot = wire::decode::<Snapshot<'_>>(bytes)?;
        let is_newest = self.view.newest().is_none_or(|newest| newest.tick <= snapshot.tick);
        let baseline = match snapshot.span {
            Some(span) => self.view.baseline(snapshot.tick.checked_sub(span)?),
            None => None,
        };
        let forecast = match (baseline, snapshot.script) {
            (None, _) if snapshot.span.is_some() => {
                turn.party.stats.stale += 1;
                return Some(());
            }
            (Some(baseline), Some(script)) => {
                snapshot::forecast(&baseline.state, turn.definitions, script)
            }
            _ => None,
        };
        let base = forecast.as_deref().or(baseline.map(|it| &it.bytes[..])).unwrap_or_default();
        let payload = delta::apply(base, snapshot.delta, MOST_MESSAGE)
            .filter(|it| snapshot::checksum(it) == snapshot.checksum);
        if payload.is_none() && snapshot.script.is_some() {
            if !std::mem::replace(&mut self.cannot_forecast, true) {
                tracing::warn!(
                    "steps come out differently here than on the server, so snapshots will be larger"
                );
            }
            return Some(());
        }
        let (frozen, events) = snapshot::unpack(snapshot.tick, payload.as_ref()?)?;
        self.view.add(frozen, &events);
        if is_newest {
            (self.queue, self.has_ended) = (snapshot.queue, snapshot.is_last);
            self.note_seats(snapshot.seated, turn.party);
        }
        Some(())
    }

    fn note_seats(&mut self, seated: u64, party: &mut Party) {
        let changed = self.seated.replace(seated).map_or(0, |before| before ^ seated);
        for seat in Seat::all(u64::BITS as u8).filter(|seat| changed >> seat.index() & 1 == 1) {
            let is_in = seated >> seat.index() & 1 == 1;
            party.tell(if is_in {
                Notice::Joined(seat)
            } else {
                Notice::Left(seat, Departure::Reported)
            });
        }
    }

    /// Whatever it predicted wrongly is gone with the state that it predicted on.
    fn reconcile(&mut self, definitions: &S::Definitions) {
        let Some(newest) = self.view.newest() else { return };
        let unplayed = self.outbox.count().saturating_sub(self.queue.played);
        self.pending.drain(..self.pending.len().saturating_sub(unplayed as usize));
        self.outbox.forget_before(self.queue.played.saturating_add(self.queue.waiting.into()));
        self.predicted = newest.state.clone();
        self.pending
            .iter()
            .for_each(|input| _ = self.predicted.predict(definitions, self.seat, input));
    }

    fn beat(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        let mut events = Vec::new();
        if self.pending.len() < MOST_PENDING && turn.party.longest_backlog() < CONGESTED {
            let (index, input) = (self.outbox.count(), (turn.input)(self.seat, &self.shown));
            let ((input, _), long) = self.outbox.push(&(input, self.sight))?;
            long.into_iter().for_each(|bytes| turn.party.note_all(&(index, bytes)));
            events = self.predicted.predict(turn.definitions, self.seat, &input);
            self.pending.push_back(input);
        } else {
            turn.party.stats.stalls += 1;
        }
        events.extend(
            self.view.advance().into_iter().filter(|event| !S::is_predicted(event, self.seat)),
        );
        turn.update.ticks.push(events);
        self.compose();
        Ok(())
    }

    fn compose(&mut self) {
        let sight = self.view.sight();
        if let Some(mut picture) = self.view.picture(sight) {
            picture.overlay(&self.predicted, self.seat);
            (self.shown, self.sight) = (picture, sight);
        }
    }
}

impl<S: Served> Engine<S> for Client<S> {
    fn update(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError> {
        let (news, newest) =
            (std::mem::take(&mut turn.party.news), self.view.newest().map(|it| it.tick));
        if self.has_ended {
            return Ok(());
        }
        for news in news {
            if let (News::Pulse(_, bytes) | News::Note(_, bytes), false) = (news, self.has_ended) {
                turn.party.stats.malformed += u64::from(self.hear(&bytes, turn).is_none());
            }
        }
        if self.has_ended {
            let events = self.view.skip(u64::MAX).into_iter();
            turn.update
                .ticks
                .push(events.filter(|event| !S::is_predicted(event, self.seat)).collect());
            self.shown = self.confirmed().1.clone();
            return Ok(());
        } else if let Some(how) = turn.party.host_lost {
            return Err(NetError::HostLost(how));
        } else if self.view.newest().map(|it| it.tick) != newest {
            self.reconcile(turn.definitions);
            // The first input is made on the first snapshot.
            newest.is_none().then(|| self.compose());
        }
        let speed = 1.0 - ((f64::from(self.queue.spare) - SPARE) * TRIM).min(MOST_TRIM);
        let beats = self.pacer.due_at_speed(turn.party.now, speed);
        if let Some(newest) = self.view.newest().map(|it| it.tick).filter(|_| beats > 0) {
            (0..beats).try_for_each(|_| self.beat(turn))?;
            let report = Report {
                inputs: self.outbox.run(0),
                newest,
                cannot_forecast: self.cannot_forecast,
            };
            turn.party.pulse(turn.party.host(), &report);
        }
        Ok(())
    }

    fn state(&self) -> &S {
        &self.shown
    }

    fn confirmed(&self) -> (Tick, &S) {
        self.view.newest().map_or((Tick(0), &self.shown), |it| (Tick(it.tick), &it.state))
    }

    fn has_ended(&self) -> bool {
        self.has_ended
    }
}
