//! The director's part of a battle's state.

use serde::{Deserialize, Serialize};
use v4_core::Cell;
use v4_gameplay::director::{Director, GameMode, PvE, SignalMemory, StepRefusal, Tunings};

use crate::rules::KNOBS;

/// What spawners' and guns' rates are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Density {
    pub spawns: f32,
    pub bullets: f32,
}

impl Density {
    pub(crate) const PLAIN: Density = Density { spawns: 1.0, bullets: 1.0 };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DirectorState {
    pub director: Director,
    pub memory: SignalMemory,
}

impl GameMode for DirectorState {
    type Opposition = PvE;
}

impl DirectorState {
    pub(crate) fn new(tunings: &Tunings, level: i16) -> Result<DirectorState, StepRefusal> {
        let director =
            Director::new::<DirectorState>(tunings, Cell::ARCADE)?.resumed_at(tunings, level);
        Ok(DirectorState { director, memory: SignalMemory::default() })
    }

    pub(crate) fn density(&self, tunings: &Tunings) -> Density {
        let [spawns, bullets] =
            KNOBS.map(|knob| self.director.get(tunings, knob).unwrap_or(1.0).clamp(0.1, 10.0));
        Density { spawns, bullets }
    }
}
