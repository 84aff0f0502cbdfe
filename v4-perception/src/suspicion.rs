use serde::{Deserialize, Serialize};

use crate::Settings;

pub(crate) const MAX_SUSPICION: f32 = 100.0;

/// An observer's alert state, which follows from its suspicion. See [`Settings::thresholds`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Alertness {
    /// The observer goes about its business.
    #[default]
    Calm,
    /// The observer wants to take a look.
    Curious,
    /// The observer is searching, and alerts its allies.
    Alert,
    /// The observer is sure that there is an enemy.
    Hostile,
}

impl Alertness {
    /// The state that one in this state is in at `suspicion`.
    pub(crate) fn at(self, suspicion: f32, settings: &Settings) -> Alertness {
        let states = [Alertness::Curious, Alertness::Alert, Alertness::Hostile];
        let holds = |(state, threshold): &(Alertness, f32)| {
            suspicion > threshold - if self >= *state { settings.hysteresis } else { 0.0 }
        };
        states.into_iter().zip(settings.thresholds).rfind(holds).map_or(Alertness::Calm, |it| it.0)
    }
}
