//! A client's own player, ahead of the server, and the smoothing of its corrections.

use std::collections::VecDeque;

use v4_core::{Replicated, Seat};

/// The share of a correction that is still to be made after each tick. A tenth is left after ten.
const SMOOTHING: f32 = 0.8;
const NEGLIGIBLE: f32 = 0.01;

pub(super) struct Prediction<S: Replicated> {
    seat: Seat,
    /// The newest snapshot, with `pending` predicted on top.
    predicted: S,
    /// The last inputs that it made, which that snapshot had not played.
    pub pending: VecDeque<S::Input>,
    /// The player as it was shown before the last snapshot, predicted on since, and how much of that still shows.
    ghost: Option<(S, f32)>,
    has_begun: bool,
}

impl<S: Replicated> Prediction<S> {
    pub(super) fn new(seat: Seat, start: S) -> Self {
        Prediction {
            seat,
            predicted: start,
            pending: VecDeque::new(),
            ghost: None,
            has_begun: false,
        }
    }

    /// Begins again from a snapshot that has yet to play so many of its inputs.
    pub(super) fn correct(&mut self, newest: S, unplayed: u64, definitions: &S::Definitions) {
        let shown = std::mem::replace(&mut self.has_begun, true).then(|| self.smoothed());
        self.pending.drain(..self.pending.len().saturating_sub(unplayed as usize));
        self.predicted.reconcile(definitions, self.seat, newest, self.pending.make_contiguous());
        self.ghost = shown.map(|shown| {
            let mut ghost = self.predicted.clone();
            ghost.overlay(&shown, self.seat);
            (ghost, 1.0)
        });
    }

    pub(super) fn prepare(&self, input: S::Input, definitions: &S::Definitions) -> S::Input {
        self.predicted.prepare_input(definitions, self.seat, input)
    }

    pub(super) fn step(&mut self, input: S::Input, definitions: &S::Definitions) -> Vec<S::Event> {
        self.ghost.take_if(|(_, share)| *share < NEGLIGIBLE);
        if let Some((ghost, share)) = &mut self.ghost {
            ghost.predict(definitions, self.seat, &input);
            *share *= SMOOTHING;
        }
        let events = self.predicted.predict(definitions, self.seat, &input);
        self.pending.push_back(input);
        events
    }

    /// The prediction, with only what is drawn still on its way from where it was.
    fn smoothed(&self) -> S {
        let mut smoothed = self.predicted.clone();
        if let Some((ghost, share)) = &self.ghost {
            smoothed.interpolate(ghost, *share);
        }
        smoothed
    }

    pub(super) fn show_in(&self, world: &mut S) {
        world.overlay(&self.smoothed(), self.seat);
    }
}
