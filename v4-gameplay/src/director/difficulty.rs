//! The director's state, and when it changes the level.

use serde::{Deserialize, Serialize};
use v4_core::{Cell, Key, Name, Seconds, Ticks};

use super::pressure::Window;
use super::{GameMode, Knob, PvE, Signals, Tunings, tuning};

/// The deadband is this much wider against the last step, so that noise does not undo it.
const REVERSAL_DEADBAND_SCALE: f32 = 1.5;

/// Why the difficulty did not change. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum StepRefusal {
    #[error("the tunings have no arm for the {0} cell")]
    NoArm(Cell),
    #[error("a step so soon after the last would be noticed; wait {left}")]
    TooSoon { left: Seconds },
    #[error("changing {knob} by {change} would be noticed; the most is {most}")]
    TooLarge { knob: Name<Knob>, change: f32, most: f32 },
    #[error("that would change no knob")]
    AtLimit,
}

impl StepRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            StepRefusal::NoArm(_) => "director-no-arm",
            StepRefusal::TooSoon { .. } => "director-too-soon",
            StepRefusal::TooLarge { .. } => "director-too-large",
            StepRefusal::AtLimit => "director-at-limit",
        }
    }
}

/// The dynamic difficulty of one game. It is plain data, so keep it in your state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Director {
    pub(super) cell: Cell,
    level: i16,
    pub(super) last_way: i16,
    pub(super) window: Window,
    since_step: Ticks,
}

impl Director {
    /// A director at level 0, for mode `M` in `cell`.
    pub fn new<M: GameMode<Opposition = PvE>>(
        tunings: &Tunings,
        cell: Cell,
    ) -> Result<Director, StepRefusal> {
        tunings.cell_tuning(cell).ok_or(StepRefusal::NoArm(cell))?;
        Ok(Director {
            cell,
            level: 0,
            last_way: 0,
            window: Window::default(),
            since_step: Ticks::ZERO,
        })
    }

    /// Restores the [`level`](Self::level) from an earlier stage or a save, clamped to what the
    /// knobs allow.
    #[must_use]
    pub fn resumed_at(self, tunings: &Tunings, level: i16) -> Director {
        let (lowest, highest) = tunings.cell_tuning(self.cell).map_or((0, 0), |arm| arm.levels());
        Director { level: level.clamp(lowest, highest), ..self }
    }

    /// The difficulty level, in steps from the start: above zero is harder.
    pub fn level(&self) -> i16 {
        self.level
    }

    /// A knob's value at the current level; `None` if the cell has no such knob.
    pub fn get(&self, tunings: &Tunings, knob: impl Into<Key<Knob>>) -> Option<f32> {
        Some(tunings.cell_tuning(self.cell)?.knobs.get(knob)?.at(self.level))
    }

    /// How hard pressed the players have been over the averaging window, from 0 to 1.
    pub fn pressure(&self, tunings: &Tunings) -> f32 {
        tunings
            .cell_tuning(self.cell)
            .map_or(0.0, |arm| arm.weights.pressure(self.window.average()))
    }

    /// Records one tick's signals. If the pressure is outside the deadband and a change would go
    /// unnoticed, moves the level by one and returns the new level. To reverse the last change, the
    /// pressure must be 1.5 deadbands from the target.
    pub fn step(&mut self, tunings: &Tunings, signals: Signals) -> Option<i16> {
        self.window.add(signals, tunings.rate, tunings.window);
        self.since_step.0 = self.since_step.0.saturating_add(1);
        if !self.window.has_just_filled(tunings.rate, tunings.window) {
            return None;
        }
        let excess = self.pressure(tunings) - tunings.target;
        let way = if excess > 0.0 { -1 } else { 1 };
        let band =
            tunings.deadband * if way == -self.last_way { REVERSAL_DEADBAND_SCALE } else { 1.0 };
        (excess.abs() > band).then(|| self.shift(tunings, way).ok()).flatten()
    }

    /// Moves the level by `steps`, under the same limits as automatic changes. Returns the new
    /// level.
    pub fn shift(&mut self, tunings: &Tunings, steps: i16) -> Result<i16, StepRefusal> {
        let arm = tunings.cell_tuning(self.cell).ok_or(StepRefusal::NoArm(self.cell))?;
        let (level, wait) =
            (self.level.saturating_add(steps), tunings.rate.ticks(tuning::MIN_INTERVAL));
        if self.since_step < wait {
            return Err(StepRefusal::TooSoon {
                left: tunings.rate.seconds(Ticks(wait.0 - self.since_step.0)),
            });
        }
        let changes = || {
            arm.knobs
                .iter()
                .map(|(name, knob)| (name, knob, (knob.at(level) - knob.at(self.level)).abs()))
        };
        if changes().all(|(.., change)| change == 0.0) {
            return Err(StepRefusal::AtLimit);
        }
        for (name, knob, change) in changes() {
            let most = knob.max_unnoticed();
            if change > most * (1.0 + tuning::ROUNDING) {
                return Err(StepRefusal::TooLarge { knob: name.clone(), change, most });
            }
        }
        // Past the last level that changes anything, steps back would change nothing either.
        let (lowest, highest) = arm.levels();
        (self.level, self.since_step) = (level.clamp(lowest, highest), Ticks::ZERO);
        self.last_way = steps.signum();
        Ok(self.level)
    }
}
