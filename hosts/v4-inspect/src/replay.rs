//! Any [`Simulation`] as a [`Source`].

use std::fmt::{self, Debug};
use std::path::{Path, PathBuf};

use v4_core::inspect::{Description, LogEntry, Tone};
use v4_core::{
    PlayerInput, Recording, ReplayError, Simulation, StateHash, SyncError, Tick, TickRate,
};

use crate::{InspectError, Moment, Page, Source, Visit};

type Inputs<S> = [PlayerInput<<S as Simulation>::Input>];

/// A simulation's first state and every tick's inputs, to make a [`Page`] from.
pub struct Replay<'a, S: Simulation> {
    title: String,
    rate: TickRate,
    start: S,
    definitions: &'a S::Definitions,
    inputs: Vec<&'a Inputs<S>>,
    recording: Option<&'a Recording<S::Setup, S::Input>>,
}

impl<S: Simulation> Debug for Replay<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("title", &self.title).finish_non_exhaustive()
    }
}

impl<'a, S: Simulation> Replay<'a, S> {
    /// A game from a state, with each later tick's inputs.
    pub fn new(
        start: S,
        definitions: &'a S::Definitions,
        inputs: impl IntoIterator<Item = &'a Inputs<S>>,
    ) -> Self {
        let (title, inputs) = (S::NAME.into(), inputs.into_iter().collect());
        Replay { title, rate: TickRate::DEFAULT, start, definitions, inputs, recording: None }
    }

    /// The game of a recording. If it no longer plays as it was recorded, an event says where.
    pub fn of(
        recording: &'a Recording<S::Setup, S::Input>,
        definitions: &'a S::Definitions,
    ) -> Result<Self, ReplayError> {
        let replay = Replay::new(recording.start(definitions)?, definitions, recording.inputs());
        Ok(Replay { recording: Some(recording), ..replay })
    }

    /// This game under another title than the simulation's name.
    #[must_use]
    pub fn titled(self, title: impl Into<String>) -> Self {
        Replay { title: title.into(), ..self }
    }

    /// This game at another rate than 60 ticks a second.
    #[must_use]
    pub fn at(self, rate: TickRate) -> Self {
        Replay { rate, ..self }
    }
}

impl<S: Simulation<Event: Debug>> Source for Replay<'_, S> {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn setup(&self) -> String {
        serde_json::to_string(&self.recording.map(Recording::setup)).unwrap_or_default()
    }

    fn last_tick(&self) -> Tick {
        Tick(self.inputs.len() as u64)
    }

    fn rate(&self) -> TickRate {
        self.rate
    }

    fn play(&mut self, visit: Visit<'_>) -> Result<(), InspectError> {
        let (definitions, mut to_verify) = (self.definitions, self.recording);
        let (state, events) = (self.start.clone(), Vec::new());
        let mut now = Stepped { state, definitions, inputs: &[], events, fault: None };
        let mut inputs = self.inputs.iter();
        for tick in (0..).map(Tick) {
            now.fault =
                to_verify.and_then(|it| it.check_state(tick, &now.state, definitions).err());
            to_verify = to_verify.filter(|_| now.fault.is_none());
            let is_enough = visit(tick, &now).is_break();
            let Some(inputs) = inputs.next().filter(|_| !is_enough) else { break };
            (now.events, now.inputs) = (now.state.step(definitions, inputs), inputs);
        }
        Ok(())
    }
}

struct Stepped<'a, S: Simulation> {
    state: S,
    definitions: &'a S::Definitions,
    inputs: &'a Inputs<S>,
    events: Vec<S::Event>,
    /// At the first tick that differs from the recording.
    fault: Option<ReplayError>,
}

impl<S: Simulation<Event: Debug>> Moment for Stepped<'_, S> {
    fn state(&self) -> Result<Vec<u8>, serde_json::Error> {
        serde_json::to_vec(&self.state)
    }

    fn hash(&self) -> StateHash {
        StateHash::of(&self.state)
    }

    fn inputs(&self) -> String {
        serde_json::to_string(self.inputs).unwrap_or_else(|_| "[]".into())
    }

    fn events(&self) -> Vec<LogEntry> {
        let events =
            self.events.iter().map(|event| LogEntry::of(&self.state, self.definitions, event));
        let fault = self.fault.iter().map(|fault| LogEntry::new("Recording", fault.to_string()));
        events.chain(fault.map(|entry| entry.tone(Tone::Danger))).collect()
    }

    fn describe(&self, description: &mut Description) {
        self.state.describe(self.definitions, description);
    }

    fn describe_other(&self, state: &str, description: &mut Description) {
        description.describe_saved::<S>(state, self.definitions);
    }
}

/// A failed sync test, and what became of its page.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub struct SyncFailure {
    /// What did not rewind.
    pub error: SyncError,
    /// Where the page is, or why there is none.
    pub page: Result<PathBuf, String>,
}

impl fmt::Display for SyncFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.page {
            Ok(path) => write!(f, "{}; see {}", self.error, path.display()),
            Err(cause) => write!(f, "{}; there is no page: {cause}", self.error),
        }
    }
}

/// As `Display`, because `unwrap` prints this one.
impl Debug for SyncFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Runs [`v4_core::sync_test`]. If a tick comes out differently, it writes a page of both results to `path`.
pub fn sync_test<S: Simulation<Event: Debug>>(
    state: S,
    definitions: &S::Definitions,
    inputs: impl IntoIterator<Item = impl AsRef<Inputs<S>>>,
    depth: usize,
    path: impl AsRef<Path>,
) -> Result<S, SyncFailure> {
    let (inputs, path) = (Vec::from_iter(inputs), path.as_ref());
    v4_core::sync_test(state.clone(), definitions, &inputs, depth).map_err(|error| {
        let mut game = Replay::new(state, definitions, inputs.iter().map(AsRef::as_ref));
        let page = Page::of_sync_error(&mut game, Tick(0), &error);
        let page = page.map_err(|cause| cause.to_string()).and_then(|page| {
            let written = std::fs::write(path, page.to_html());
            written.map(|()| path.into()).map_err(|cause| format!("{}: {cause}", path.display()))
        });
        SyncFailure { error, page }
    })
}
