//! The interface between a session and its strategy.

use v4_core::{Seat, Simulation, Tick};

use crate::party::Party;
use crate::{NetError, Offer, Strategy, Update};

/// What a strategy is given for one update.
pub(crate) struct Turn<'a, S: Simulation> {
    pub party: &'a mut Party,
    pub definitions: &'a S::Definitions,
    pub input: &'a mut dyn FnMut(Seat, &S) -> S::Input,
    pub update: &'a mut Update<S>,
}

/// What every strategy starts from.
pub(crate) struct Start<'a, S> {
    pub party: &'a mut Party,
    pub state: S,
    pub offer: Offer,
    pub strategy: Strategy,
    pub players: u8,
}

pub(crate) trait Engine<S: Simulation>: Send + Sync {
    fn update(&mut self, turn: &mut Turn<'_, S>) -> Result<(), NetError>;
    fn state(&self) -> &S;
    fn confirmed(&self) -> (Tick, &S);
    /// Whether it has reached the last tick, and needs nothing more from the others.
    fn has_ended(&self) -> bool;
    /// Only called on a host.
    fn end(&mut self, _: &mut Party) {}
}
