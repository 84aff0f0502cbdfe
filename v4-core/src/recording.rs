use serde::{Deserialize, Serialize};

use crate::{Outcome, PlayerInput, Simulation, StateHash, Tick};

/// The simulation, version and content that a recording was made with. The recording replays
/// correctly only with the same three.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Provenance {
    /// The simulation's [`NAME`](Simulation::NAME).
    pub simulation: String,
    /// The simulation's [`VERSION`](Simulation::VERSION).
    pub version: u32,
    /// The simulation's [`content_hash`](Simulation::content_hash).
    pub content: StateHash,
}

impl Provenance {
    /// The provenance of simulation `S` with these definitions.
    pub fn of<S: Simulation>(definitions: &S::Definitions) -> Provenance {
        let content = S::content_hash(definitions);
        Provenance { simulation: S::NAME.into(), version: S::VERSION, content }
    }

    /// Whether a recording made with `self` can be verified with `here`, and if not, why.
    pub fn check(&self, here: &Provenance) -> Result<(), ReplayError> {
        if self.simulation != here.simulation {
            let (recorded, here) = (self.simulation.clone(), here.simulation.clone());
            Err(ReplayError::OtherSimulation { recorded, here })
        } else if self.version != here.version {
            Err(ReplayError::OtherVersion { recorded: self.version, here: here.version })
        } else if self.content != here.content {
            Err(ReplayError::OtherContent { recorded: self.content, here: here.content })
        } else {
            Ok(())
        }
    }
}

/// How a recorded game stood when the recording stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// Whether the game was won, lost or unfinished.
    pub outcome: Outcome,
    /// How many steps were recorded.
    pub ticks: Tick,
    /// The hash of the last state.
    pub hash: StateHash,
}

/// Why a recording did not verify.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ReplayError {
    #[error("it is a recording of `{recorded}`, not of `{here}`")]
    OtherSimulation { recorded: String, here: String },
    #[error(
        "it was made with simulation version {recorded} and this is {here}, so it cannot be verified"
    )]
    OtherVersion { recorded: u32, here: u32 },
    #[error(
        "it was made with other content ({recorded}; here it is {here}), so it cannot be verified"
    )]
    OtherContent { recorded: StateHash, here: StateHash },
    #[error("its setup is refused: {reason}")]
    Refused { reason: String },
    #[error("tick {tick} differs from the recording")]
    Diverged { tick: Tick },
    #[error("it claims the outcome `{recorded}`, but its inputs give `{played}`")]
    OtherOutcome { recorded: Outcome, played: Outcome },
}

/// Each seat's input, and the ticks for which all of them stayed the same.
pub(crate) type Run<I> = (u32, Vec<PlayerInput<I>>);

/// A setup and every input since, with enough of each tick's hash to check a replay against.
///
/// A tick keeps one byte of its hash and the last tick keeps all of it. A replay that drifts is
/// caught on the very tick 255 times in 256, and otherwise just after.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording<Setup, Input> {
    pub(crate) provenance: Provenance,
    pub(crate) setup: Setup,
    pub(crate) summary: Summary,
    pub(crate) runs: Vec<Run<Input>>,
    pub(crate) checks: Vec<u8>,
}

impl<Setup, Input: Clone + PartialEq> Recording<Setup, Input> {
    /// An empty recording of a game that has just been started from `setup`.
    pub fn of<S>(start: &S, definitions: &S::Definitions, setup: Setup) -> Self
    where
        S: Simulation<Setup = Setup, Input = Input>,
    {
        Self::new(Provenance::of::<S>(definitions), setup, StateHash::of(start))
    }

    /// An empty recording, as [`of`](Self::of) makes, for a caller that does not know the
    /// simulation's type.
    pub fn new(provenance: Provenance, setup: Setup, start: StateHash) -> Self {
        let summary = Summary { outcome: Outcome::Running, ticks: Tick(0), hash: start };
        Recording { provenance, setup, summary, runs: Vec::new(), checks: Vec::new() }
    }

    /// Appends one step: its inputs, and the state's hash and outcome after it.
    pub fn push(&mut self, inputs: &[PlayerInput<Input>], hash: StateHash, outcome: Outcome) {
        match self.runs.last_mut() {
            Some((length, last)) if last == inputs && *length < u32::MAX => *length += 1,
            _ => self.runs.push((1, inputs.to_vec())),
        }
        self.checks.push(hash.bits() as u8);
        self.summary = Summary { outcome, ticks: Tick(self.checks.len() as u64), hash };
    }

    /// The simulation, version and content that the recording was made with.
    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    /// The setup that the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Mutable access to the setup, for noting what happens outside the inputs, such as a cheat.
    pub fn setup_mut(&mut self) -> &mut Setup {
        &mut self.setup
    }

    /// The recorded result.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// Every tick's inputs, in order.
    pub fn inputs(&self) -> impl Iterator<Item = &[PlayerInput<Input>]> {
        self.runs.iter().flat_map(|(length, inputs)| (0..*length).map(|_| &inputs[..]))
    }

    /// Compares a replay, as it stands after `tick` steps, with the recording.
    pub fn check(&self, tick: Tick, hash: StateHash, played: Outcome) -> Result<(), ReplayError> {
        let Summary { outcome: recorded, ticks: last, hash: last_hash } = self.summary;
        let agrees = match tick.0.checked_sub(1) {
            _ if tick == last => hash == last_hash,
            Some(step) => self.checks.get(step as usize) == Some(&(hash.bits() as u8)),
            None => true,
        };
        if !agrees {
            Err(ReplayError::Diverged { tick })
        } else if tick == last && played != recorded {
            Err(ReplayError::OtherOutcome { recorded, played })
        } else {
            Ok(())
        }
    }

    /// Builds the state that the recording began with. Fails if the recording is of another
    /// simulation, version or content.
    pub fn start<S>(&self, definitions: &S::Definitions) -> Result<S, ReplayError>
    where
        S: Simulation<Setup = Setup, Input = Input>,
    {
        self.provenance.check(&Provenance::of::<S>(definitions))?;
        let state = S::start(definitions, &self.setup)
            .map_err(|error| ReplayError::Refused { reason: error.to_string() })?;
        self.check(Tick(0), StateHash::of(&state), state.outcome()).map(|()| state)
    }

    /// Replays the recording, checking every tick, and returns the final state.
    pub fn verify<S>(&self, definitions: &S::Definitions) -> Result<S, ReplayError>
    where
        S: Simulation<Setup = Setup, Input = Input>,
    {
        let mut state: S = self.start(definitions)?;
        for (tick, inputs) in (1..).map(Tick).zip(self.inputs()) {
            state.step(definitions, inputs);
            self.check(tick, StateHash::of(&state), state.outcome())?;
        }
        Ok(state)
    }
}
