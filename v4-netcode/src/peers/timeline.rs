//! The state that is final, and the one that runs ahead of it on guesses.
//!
//! No other is kept. A rollback copies the final state and steps it, so a tick that was guessed right
//! costs two steps and no copy.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use v4_core::{Outcome, PlayerInput, Seat, Simulation, StateHash, Tick};

use super::seats::Seats;
use super::sync_check::SyncCheck;
use crate::Confirmed;
use crate::engine::UpdateContext;

struct Prediction<S: Simulation> {
    inputs: Vec<PlayerInput<S::Input>>,
    /// The kinds of event that the player has been shown for it.
    shown: Vec<Discriminant<S::Event>>,
}

/// Why the next tick was not played.
pub(super) enum Stall {
    /// There is no next tick, or none as things are guessed.
    End,
    Waiting(Option<Seat>),
}

pub(super) struct Timeline<S: Simulation> {
    pub confirmed: S,
    /// How many steps `confirmed` has taken.
    pub tick: u64,
    pub last_tick: u64,
    /// `confirmed` stepped by `predictions`, if there are any.
    ahead: Option<S>,
    predictions: VecDeque<Prediction<S>>,
    max_predictions: usize,
}

impl<S: Simulation> Timeline<S> {
    pub(super) fn new(confirmed: S, tick: u64, last_tick: u64, max_predictions: usize) -> Self {
        Timeline {
            confirmed,
            tick,
            last_tick,
            ahead: None,
            predictions: VecDeque::new(),
            max_predictions,
        }
    }

    pub(super) fn state(&self) -> &S {
        self.ahead.as_ref().unwrap_or(&self.confirmed)
    }

    /// How many steps [`state`](Self::state) has taken.
    pub(super) fn present(&self) -> u64 {
        self.tick + self.predictions.len() as u64
    }

    pub(super) fn has_ended(&self) -> bool {
        self.tick >= self.last_tick || self.confirmed.outcome() != Outcome::Running
    }

    /// Plays one more tick, and returns its events.
    pub(super) fn advance(
        &mut self,
        seats: &Seats<S::Input>,
        sync_check: &mut SyncCheck<S>,
        context: &mut UpdateContext<'_, S>,
    ) -> Result<Vec<S::Event>, Stall> {
        if self.present() >= self.last_tick || self.state().outcome() != Outcome::Running {
            return Err(Stall::End);
        }
        let waiting = Stall::Waiting(seats.missing(self.tick));
        match seats.predict(self.present()) {
            Some(inputs) if self.predictions.is_empty() && self.can_confirm(seats, sync_check) => {
                Ok(self.confirm(inputs, sync_check, context))
            }
            Some(inputs) if self.predictions.len() < self.max_predictions => {
                let ahead = self.ahead.get_or_insert_with(|| self.confirmed.clone());
                let events = ahead.step(context.definitions, &inputs);
                self.predictions.push_back(Prediction {
                    inputs,
                    shown: events.iter().map(discriminant).collect(),
                });
                Ok(events)
            }
            _ => Err(waiting),
        }
    }

    fn can_confirm(&self, seats: &Seats<S::Input>, sync_check: &SyncCheck<S>) -> bool {
        !self.has_ended() && seats.missing(self.tick).is_none() && sync_check.has_room()
    }

    fn confirm(
        &mut self,
        inputs: Vec<PlayerInput<S::Input>>,
        sync_check: &mut SyncCheck<S>,
        context: &mut UpdateContext<'_, S>,
    ) -> Vec<S::Event> {
        let events = self.confirmed.step(context.definitions, &inputs);
        self.tick += 1;
        let (hash, outcome) = (StateHash::of(&self.confirmed), self.confirmed.outcome());
        sync_check.record(hash, &self.confirmed);
        context.update.confirmed.push(Confirmed { tick: Tick(self.tick), inputs, hash, outcome });
        events
    }

    /// Takes in the inputs that have come, and rolls back if a guess was wrong. Returns the events
    /// that this brings to light: those of which no other of their kind had been shown.
    pub(super) fn reconcile(
        &mut self,
        seats: &Seats<S::Input>,
        sync_check: &mut SyncCheck<S>,
        context: &mut UpdateContext<'_, S>,
    ) -> Vec<S::Event> {
        let mut was_wrong = self.present() > self.last_tick;
        self.predictions
            .truncate(self.last_tick.saturating_sub(self.tick).try_into().unwrap_or(usize::MAX));
        for (tick, prediction) in (self.tick..).zip(&mut self.predictions) {
            if let Some(better) = seats.predict(tick).filter(|it| *it != prediction.inputs) {
                (prediction.inputs, was_wrong) = (better, true);
            }
        }
        let shown =
            self.predictions.iter_mut().filter(|_| was_wrong).flat_map(|it| it.shown.drain(..));
        let (mut shown, mut events, present) = (Vec::from_iter(shown), Vec::new(), self.present());
        context.connections.stats.rollbacks += u64::from(was_wrong);
        context.connections.stats.resimulated += if was_wrong { present - self.tick } else { 0 };
        while self.can_confirm(seats, sync_check)
            && let Some(prediction) = self.predictions.pop_front()
        {
            events.extend(
                self.confirm(prediction.inputs, sync_check, context)
                    .into_iter()
                    .filter(|_| was_wrong),
            );
        }
        if self.predictions.is_empty() || self.has_ended() {
            (self.ahead, self.predictions) = (None, VecDeque::new());
        } else if was_wrong {
            self.resimulate(context.definitions, &mut events);
        }
        events.retain(|event| {
            let place = shown.iter().position(|kind| *kind == discriminant(event));
            place.map(|place| shown.swap_remove(place)).is_none()
        });
        events
    }

    fn resimulate(&mut self, definitions: &S::Definitions, events: &mut Vec<S::Event>) {
        let (ahead, mut played) = (self.ahead.insert(self.confirmed.clone()), 0);
        while let Some(prediction) =
            self.predictions.get_mut(played).filter(|_| ahead.outcome() == Outcome::Running)
        {
            let own = ahead.step(definitions, &prediction.inputs);
            prediction.shown.extend(own.iter().map(discriminant));
            events.extend(own);
            played += 1;
        }
        self.predictions.truncate(played);
    }
}
