use serde::{Deserialize, Serialize};

use crate::Settings;

pub(crate) const MAX_SUSPICION: f32 = 100.0;

/// How an observer behaves, by its suspicion. See [`Settings::thresholds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Alertness {
    /// It goes about its business.
    Calm,
    /// It wants a look.
    Curious,
    /// It is searching, and tells its allies.
    Alert,
    /// It is sure.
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
