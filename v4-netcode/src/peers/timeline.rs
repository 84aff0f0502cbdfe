//! The state that is final, and the one that runs ahead of it on guesses.
//!
//! No other is kept. A rollback copies the final state and steps it, so a tick that was guessed right
//! costs two steps and no copy.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use v4_core::{Outcome, PlayerInput, Seat, Simulation, StateHash, Tick};

use super::audit::Audit;
use super::seats::Seats;
use crate::Confirmed;
use crate::engine::Turn;

struct Guess<S: Simulation> {
    inputs: Vec<PlayerInput<S::Input>>,
    /// The kinds of event that the player has been shown for it.
    shown: Vec<Discriminant<S::Event>>,
}

/// Why the next tick was not played.
pub(super) enum Hold {
    /// There is no next tick, or none as things are guessed.
    End,
    Waiting(Option<Seat>),
}

pub(super) struct Timeline<S: Simulation> {
    pub confirmed: S,
    /// How many steps `confirmed` has taken.
    pub tick: u64,
    pub last_tick: u64,
    /// `confirmed` stepped by `guesses`, if there are any.
    ahead: Option<S>,
    guesses: VecDeque<Guess<S>>,
    most_guesses: usize,
}

impl<S: Simulation> Timeline<S> {
    pub(super) fn new(confirmed: S, last_tick: u64, most_guesses: usize) -> Self {
        Timeline {
            confirmed,
            tick: 0,
            last_tick,
            ahead: None,
            guesses: VecDeque::new(),
            most_guesses,
        }
    }

    pub(super) fn state(&self) -> &S {
        self.ahead.as_ref().unwrap_or(&self.confirmed)
    }

    /// How many steps [`state`](Self::state) has taken.
    pub(super) fn present(&self) -> u64 {
        self.tick + self.guesses.len() as u64
    }

    pub(super) fn has_ended(&self) -> bool {
        self.tick >= self.last_tick || self.confirmed.outcome() != Outcome::Running
    }

    /// Plays one more tick, and returns its events.
    pub(super) fn advance(
        &mut self,
        seats: &Seats<S::Input>,
        audit: &mut Audit<S>,
        turn: &mut Turn<'_, S>,
    ) -> Result<Vec<S::Event>, Hold> {
        if self.present() >= self.last_tick || self.state().outcome() != Outcome::Running {
            return Err(Hold::End);
        }
        let waiting = Hold::Waiting(seats.missing(self.tick));
        match seats.guess(self.present()) {
            Some(inputs) if self.guesses.is_empty() && self.can_confirm(seats, audit) => {
                Ok(self.confirm(inputs, audit, turn))
            }
            Some(inputs) if self.guesses.len() < self.most_guesses => {
                let ahead = self.ahead.get_or_insert_with(|| self.confirmed.clone());
                let events = ahead.step(turn.definitions, &inputs);
                self.guesses
                    .push_back(Guess { inputs, shown: events.iter().map(discriminant).collect() });
                Ok(events)
            }
            _ => Err(waiting),
        }
    }

    fn can_confirm(&self, seats: &Seats<S::Input>, audit: &Audit<S>) -> bool {
        !self.has_ended() && seats.missing(self.tick).is_none() && audit.has_room()
    }

    fn confirm(
        &mut self,
        inputs: Vec<PlayerInput<S::Input>>,
        audit: &mut Audit<S>,
        turn: &mut Turn<'_, S>,
    ) -> Vec<S::Event> {
        let events = self.confirmed.step(turn.definitions, &inputs);
        self.tick += 1;
        let (hash, outcome) = (StateHash::of(&self.confirmed), self.confirmed.outcome());
        audit.enter(hash, &self.confirmed);
        turn.update.confirmed.push(Confirmed { tick: Tick(self.tick), inputs, hash, outcome });
        events
    }

    /// Takes in the inputs that have come, and rolls back if a guess was wrong. Returns the events
    /// that this brings to light: those of which no other of their kind had been shown.
    pub(super) fn reconcile(
        &mut self,
        seats: &Seats<S::Input>,
        audit: &mut Audit<S>,
        turn: &mut Turn<'_, S>,
    ) -> Vec<S::Event> {
        let mut was_wrong = self.present() > self.last_tick;
        self.guesses
            .truncate(self.last_tick.saturating_sub(self.tick).try_into().unwrap_or(usize::MAX));
        for (tick, guess) in (self.tick..).zip(&mut self.guesses) {
            if let Some(better) = seats.guess(tick).filter(|it| *it != guess.inputs) {
                (guess.inputs, was_wrong) = (better, true);
            }
        }
        let shown = self.guesses.iter_mut().filter(|_| was_wrong).flat_map(|it| it.shown.drain(..));
        let (mut shown, mut events, present) = (Vec::from_iter(shown), Vec::new(), self.present());
        turn.party.stats.rollbacks += u64::from(was_wrong);
        turn.party.stats.resimulated += if was_wrong { present - self.tick } else { 0 };
        while self.can_confirm(seats, audit)
            && let Some(guess) = self.guesses.pop_front()
        {
            events
                .extend(self.confirm(guess.inputs, audit, turn).into_iter().filter(|_| was_wrong));
        }
        if self.guesses.is_empty() || self.has_ended() {
            (self.ahead, self.guesses) = (None, VecDeque::new());
        } else if was_wrong {
            self.play_again(turn.definitions, &mut events);
        }
        events.retain(|event| {
            let place = shown.iter().position(|kind| *kind == discriminant(event));
            place.map(|place| shown.swap_remove(place)).is_none()
        });
        events
    }

    fn play_again(&mut self, definitions: &S::Definitions, events: &mut Vec<S::Event>) {
        let (ahead, mut played) = (self.ahead.insert(self.confirmed.clone()), 0);
        while let Some(guess) =
            self.guesses.get_mut(played).filter(|_| ahead.outcome() == Outcome::Running)
        {
            let own = ahead.step(definitions, &guess.inputs);
            guess.shown.extend(own.iter().map(discriminant));
            events.extend(own);
            played += 1;
        }
        self.guesses.truncate(played);
    }
}
