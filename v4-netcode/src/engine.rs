//! The interface between a session and its strategy.

use v4_core::{Seat, Simulation, StateHash, Tick};

use crate::connections::Connections;
use crate::{NetError, Offer, Strategy, Update};

/// What a strategy is given for one update.
pub(crate) struct UpdateContext<'a, S: Simulation> {
    pub connections: &'a mut Connections,
    pub definitions: &'a S::Definitions,
    pub input: &'a mut dyn FnMut(Seat, &S) -> S::Input,
    pub update: &'a mut Update<S>,
}

/// What every strategy starts from.
pub(crate) struct StartContext<'a, S> {
    pub connections: &'a mut Connections,
    pub state: S,
    pub offer: Offer,
    pub strategy: Strategy,
    pub players: u8,
}

pub(crate) trait StrategyImpl<S: Simulation>: Send + Sync {
    fn update(&mut self, context: &mut UpdateContext<'_, S>) -> Result<(), NetError>;
    fn state(&self) -> &S;
    fn confirmed(&self) -> (Tick, &S);
    fn hash(&self) -> StateHash {
        StateHash::of(self.confirmed().1)
    }
    /// Whether it has reached the last tick, and needs nothing more from the others.
    fn has_ended(&self) -> bool;
    /// Only called on a host.
    fn end(&mut self, _: &mut Connections) {}
}
