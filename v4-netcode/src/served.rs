//! A game as its server steps it, as a simulation of its own.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use v4_core::inspect::{Description, LogEntry};
use v4_core::{InvalidState, Outcome, PlayerInput, Replicated, Seat, Simulation, StateHash};

/// The most ticks that a server rewinds.
pub(crate) const MAX_REWIND: u8 = 240;
/// So many states are kept at first, and then twice as many as any rewind has asked for.
const MIN_PAST: usize = 32;

/// A moment between two earlier states: the ticks back to the first, and from there to the moment and to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rewind(pub u8, pub u8, pub u8);

/// One player's input to a server, with the moment that the player was looking at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ServedInput<Input> {
    /// The input.
    pub input: Input,
    pub(crate) saw: Option<Rewind>,
}

/// A game as its server steps it, with joins, departures and rewinds. A server's
/// [`ServedTick`](crate::ServedTick)s make a [`Recording`](crate::Recording) of this, which verifies and
/// plays back as any other. It has the name, the version and the hashes of `S`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Served<S: Simulation> {
    /// The game.
    pub state: S,
    #[serde(skip)]
    memory: Memory<S>,
}

#[derive(Clone)]
struct Memory<S> {
    /// By seat: whether the simulation has that player in.
    is_in: Vec<bool>,
    /// The state before each of the last steps, with the latest first.
    past: VecDeque<Arc<S>>,
    kept: usize,
}

impl<S> Default for Memory<S> {
    fn default() -> Self {
        Memory { is_in: Vec::new(), past: VecDeque::new(), kept: MIN_PAST }
    }
}

impl<S: Simulation> fmt::Debug for Served<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Served").field(&S::NAME).finish()
    }
}

/// Both ends interpolate with this, so they agree on it to the bit.
pub(crate) fn between<'a, S: Replicated>(from: &'a S, to: &S, along: u16, span: u16) -> Cow<'a, S> {
    let mut between = Cow::Borrowed(from);
    if (1..span).contains(&along) {
        between.to_mut().interpolate(to, f32::from(along) / f32::from(span));
    }
    between
}

impl<S: Simulation> Served<S> {
    /// A game that has taken no step.
    pub fn new(state: S) -> Self {
        Served { state, memory: Memory::default() }
    }
}

impl<S: Replicated> Memory<S> {
    /// One that reaches further back than the states go gets the oldest.
    fn seen(&self, Rewind(back, along, span): Rewind) -> Option<Cow<'_, S>> {
        let at = |back: u8| self.past.get(usize::from(back));
        match (at(back), back.checked_sub(span).and_then(at)) {
            (Some(from), Some(to)) => Some(between(&**from, to, along.into(), span.into())),
            _ => Some(Cow::Borrowed(at(back.saturating_sub(along)).or(self.past.back())?)),
        }
    }
}

impl<S: Replicated> Simulation for Served<S> {
    const NAME: &'static str = S::NAME;
    const VERSION: u32 = S::VERSION;
    type Definitions = S::Definitions;
    type Setup = S::Setup;
    type Input = ServedInput<S::Input>;
    type Event = S::Event;
    type Error = S::Error;

    fn content_hash(definitions: &S::Definitions) -> StateHash {
        S::content_hash(definitions)
    }

    fn start(definitions: &S::Definitions, setup: &S::Setup) -> Result<Self, S::Error> {
        S::start(definitions, setup).map(Served::new)
    }

    fn restore(self, definitions: &S::Definitions) -> Result<Self, InvalidState> {
        Ok(Served { state: self.state.restore(definitions)?, ..self })
    }

    fn describe(&self, definitions: &S::Definitions, description: &mut Description) {
        self.state.describe(definitions, description);
    }

    fn describe_event(&self, definitions: &S::Definitions, event: &S::Event) -> Option<LogEntry> {
        self.state.describe_event(definitions, event)
    }

    fn step(
        &mut self,
        definitions: &S::Definitions,
        inputs: &[PlayerInput<Self::Input>],
    ) -> Vec<S::Event> {
        let (state, memory) = (&mut self.state, &mut self.memory);
        let rewinds =
            Vec::from_iter(inputs.iter().map(|input| input.present().and_then(|it| it.saw)));
        memory.kept =
            rewinds.iter().flatten().fold(memory.kept, |kept, it| kept.max(2 * usize::from(it.0)));
        memory.past.truncate(memory.kept.min(MAX_REWIND.into()));
        memory.past.push_front(Arc::new(state.clone()));
        memory.is_in.resize(inputs.len(), true);
        for ((seat, is_in), input) in
            Seat::all(inputs.len() as u8).zip(&mut memory.is_in).zip(inputs)
        {
            match (std::mem::replace(is_in, input.present().is_some()), *is_in) {
                (false, true) => state.join(definitions, seat),
                (true, false) => state.leave(definitions, seat),
                _ => {}
            }
        }
        let seen = Vec::from_iter(rewinds.into_iter().map(|rewind| memory.seen(rewind?)));
        let plain = inputs.iter().map(|input| {
            input
                .present()
                .map_or(PlayerInput::Dropped, |it| PlayerInput::Present(it.input.clone()))
        });
        state.step_rewound(
            definitions,
            &Vec::from_iter(plain),
            &Vec::from_iter(seen.iter().map(Option::as_deref)),
        )
    }

    fn outcome(&self) -> Outcome {
        self.state.outcome()
    }
}
