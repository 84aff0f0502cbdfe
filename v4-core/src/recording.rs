use serde::{Deserialize, Serialize};

use crate::{HashVersion, Outcome, PlayerInput, Printable, Simulation, StateHash, Tick};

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

    /// As [`check`](Self::check), for a recording whose hashes are of `version`. An older content
    /// hash cannot be compared with a new one, so only the replay can tell if the content differs.
    pub fn allows_replay(
        &self,
        here: &Provenance,
        version: HashVersion,
    ) -> Result<(), ReplayError> {
        match self.check(here) {
            Err(ReplayError::OtherContent { .. }) if version != HashVersion::NEWEST => Ok(()),
            verdict => verdict,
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
    #[error("it is a recording of `{}`, not of `{here}`", Printable(recorded))]
    OtherSimulation { recorded: String, here: String },
    #[error(
        "it was made with simulation version {recorded} and this is {here}, so it cannot be verified"
    )]
    OtherVersion { recorded: u32, here: u32 },
    #[error(
        "it was made with other content ({recorded}; here it is {here}), so it cannot be verified"
    )]
    OtherContent { recorded: StateHash, here: StateHash },
    #[error("its setup is refused: {}", Printable(reason))]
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
    pub(crate) hash_version: HashVersion,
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
        let (hash_version, runs, checks) = (HashVersion::NEWEST, Vec::new(), Vec::new());
        Recording { provenance, hash_version, setup, summary, runs, checks }
    }

    /// This recording as it was before its first step, when the state's hash was `start`.
    pub fn rewound(&self, start: StateHash) -> Self
    where
        Setup: Clone,
    {
        let empty = Self::new(self.provenance.clone(), self.setup.clone(), start);
        Recording { hash_version: self.hash_version, ..empty }
    }

    /// The rules by which a state is to be hashed for [`push`](Self::push) and
    /// [`check`](Self::check). They are the newest unless the recording is from an older file.
    pub fn hash_version(&self) -> HashVersion {
        self.hash_version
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

    /// Drops the steps after those of `earlier`, a [`summary`](Self::summary) that this recording once had.
    pub fn truncate(&mut self, earlier: Summary) {
        let mut extra = self.summary.ticks.0.saturating_sub(earlier.ticks.0);
        while let Some((length, _)) = self.runs.last_mut().filter(|_| extra > 0) {
            let dropped = extra.min(u64::from(*length));
            (*length, extra) = (*length - dropped as u32, extra - dropped);
            self.runs.pop_if(|(length, _)| *length == 0);
        }
        self.checks.truncate(earlier.ticks.0 as usize);
        self.summary = earlier;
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
    /// simulation, version or content. See [`Provenance::allows_replay`].
    pub fn start<S>(&self, definitions: &S::Definitions) -> Result<S, ReplayError>
    where
        S: Simulation<Setup = Setup, Input = Input>,
    {
        self.provenance.allows_replay(&Provenance::of::<S>(definitions), self.hash_version)?;
        let state = S::start(definitions, &self.setup)
            .map_err(|error| ReplayError::Refused { reason: error.to_string() })?;
        self.check_state(Tick(0), &state, definitions).map(|()| state)
    }

    /// Compares the state of a replay after `tick` steps with the recording. If they differ and the
    /// content may too, that is the reason given.
    pub fn check_state<S: Simulation>(
        &self,
        tick: Tick,
        state: &S,
        definitions: &S::Definitions,
    ) -> Result<(), ReplayError> {
        let hash = StateHash::with_version(state, self.hash_version);
        self.check(tick, hash, state.outcome()).or_else(|difference| {
            self.provenance.check(&Provenance::of::<S>(definitions)).and(Err(difference))
        })
    }

    /// Replays the recording, checking every tick, and returns the final state.
    pub fn verify<S>(&self, definitions: &S::Definitions) -> Result<S, ReplayError>
    where
        S: Simulation<Setup = Setup, Input = Input>,
    {
        let mut state: S = self.start(definitions)?;
        for (tick, inputs) in (1..).map(Tick).zip(self.inputs()) {
            state.step(definitions, inputs);
            self.check_state(tick, &state, definitions)?;
        }
        Ok(state)
    }
}
