use std::fmt;

use v4_core::{PlayerInput, Recording, ReplayError, Simulation, Tick};

/// A state is kept at least this many ticks after the one before, and no more are kept than this.
const MIN_KEYFRAME_GAP: u64 = 120;
const MAX_KEYFRAMES: u64 = 256;

/// A recording being played again, to any tick and in either direction. Each tick is checked against
/// the recording the first time that it is played.
pub struct Playback<S: Simulation> {
    recording: Recording<S::Setup, S::Input>,
    /// Each change of the inputs, with the number of steps before it.
    changes: Vec<(u64, Vec<PlayerInput<S::Input>>)>,
    state: S,
    tick: u64,
    checked: u64,
    /// Those of ticks 0, `gap`, twice `gap`, and so on, as far as it has played.
    keyframes: Vec<S>,
    gap: u64,
}

impl<S: Simulation> Playback<S> {
    /// Opens a recording at tick 0. Fails if the recording is of another simulation, version or
    /// content.
    pub fn new(
        recording: Recording<S::Setup, S::Input>,
        definitions: &S::Definitions,
    ) -> Result<Self, ReplayError> {
        let state: S = recording.start(definitions)?;
        let mut changes: Vec<(u64, Vec<_>)> = Vec::new();
        for (tick, inputs) in (0..).zip(recording.inputs()) {
            if changes.last().is_none_or(|(_, last)| last != inputs) {
                changes.push((tick, inputs.into()));
            }
        }
        let gap = MIN_KEYFRAME_GAP.max(recording.summary().ticks.0.div_ceil(MAX_KEYFRAMES));
        Ok(Playback {
            recording,
            changes,
            keyframes: vec![state.clone()],
            state,
            tick: 0,
            checked: 0,
            gap,
        })
    }

    /// Plays one tick and returns its events, or `None` at the end. After an error, the playback
    /// has not moved.
    pub fn step(
        &mut self,
        definitions: &S::Definitions,
    ) -> Result<Option<Vec<S::Event>>, ReplayError> {
        let before = self.tick;
        if before >= self.recording.summary().ticks.0 {
            return Ok(None);
        }
        let change = self.changes.partition_point(|(tick, _)| *tick <= before) - 1;
        let events = self.state.step(definitions, &self.changes[change].1);
        self.tick += 1;
        if self.tick > self.checked {
            if let Err(error) = self.recording.check_state(self.tick(), &self.state, definitions) {
                self.seek(definitions, Tick(before))?;
                return Err(error);
            }
            self.checked = self.tick;
            self.keyframes.extend(self.tick.is_multiple_of(self.gap).then(|| self.state.clone()));
        }
        Ok(Some(events))
    }

    /// Seeks to `tick`, or to the end if that is sooner. After an error, the playback is at the
    /// last good tick.
    pub fn seek(&mut self, definitions: &S::Definitions, tick: Tick) -> Result<(), ReplayError> {
        let nearest = tick.0.min(self.checked) / self.gap;
        if !(nearest * self.gap..=tick.0).contains(&self.tick) {
            (self.state, self.tick) =
                (self.keyframes[nearest as usize].clone(), nearest * self.gap);
        }
        while self.tick < tick.0 && self.step(definitions)?.is_some() {}
        Ok(())
    }

    /// The state after [`tick`](Self::tick) steps.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The current position, in ticks from the start.
    pub fn tick(&self) -> Tick {
        Tick(self.tick)
    }

    /// The recording that is being played.
    pub fn recording(&self) -> &Recording<S::Setup, S::Input> {
        &self.recording
    }
}

impl<S: Simulation> fmt::Debug for Playback<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playback").field("tick", &self.tick).finish_non_exhaustive()
    }
}
