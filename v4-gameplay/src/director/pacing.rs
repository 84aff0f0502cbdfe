use serde::{Deserialize, Serialize};
use v4_core::{Seconds, TickRate, Ticks};

use super::{GameMode, PvE};

/// The phase of a fight's rhythm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pace {
    /// Tension is rising: send enemies in.
    #[default]
    BuildUp,
    /// Tension is at its highest: keep it up a little longer.
    Peak,
    /// Send no more enemies, and let the fight end.
    Fade,
    /// Leave the players alone.
    Rest,
}

/// The thresholds and times at which a [`Pacing`] changes phase. Read it from a file, or change the
/// default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PacingRules {
    /// How many times a second [`Pacing::step`] is called.
    pub rate: TickRate,
    /// The intensity, from 0 to 1, at which the peak begins.
    pub peak_at: f32,
    /// How long the peak lasts.
    pub peak: Seconds,
    /// The intensity under which the fade gives way to rest.
    pub calm_at: f32,
    /// How long the rest lasts.
    pub rest: Seconds,
    /// How long an intensity of 1 takes to wear off, with no new stress.
    pub recovery: Seconds,
}

impl Default for PacingRules {
    fn default() -> Self {
        let (peak, rest, recovery) = (Seconds(4.0), Seconds(30.0), Seconds(20.0));
        PacingRules { rate: TickRate::DEFAULT, peak_at: 0.9, peak, calm_at: 0.3, rest, recovery }
    }
}

/// Build-up, peak, fade and rest, led by the most stressed player. It sets when enemies come,
/// where a [`Director`](super::Director) sets how hard they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pacing {
    pace: Pace,
    since: Ticks,
    pub(super) intensities: Vec<f32>,
}

impl Pacing {
    /// A pacing at the start of a build-up, for mode `M`.
    pub fn new<M: GameMode<Opposition = PvE>>() -> Pacing {
        Pacing { pace: Pace::BuildUp, since: Ticks::ZERO, intensities: Vec::new() }
    }

    /// The current phase.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The intensity of the most stressed player, from 0 to 1.
    pub fn intensity(&self) -> f32 {
        self.intensities.iter().copied().fold(0.0, f32::max)
    }

    /// Advances one tick. `stress` is what each player gained in it, in order of seat: a share of
    /// their health lost, say. Returns the new pace if it changed.
    pub fn step(&mut self, rules: &PacingRules, stress: &[f32]) -> Option<Pace> {
        let wear = 1.0 / rules.rate.ticks(rules.recovery).0.max(1) as f32;
        self.intensities.resize(stress.len(), 0.0);
        for (intensity, stress) in self.intensities.iter_mut().zip(stress) {
            *intensity = (*intensity + if *stress > 0.0 { *stress } else { -wear }).clamp(0.0, 1.0);
        }
        self.since.0 = self.since.0.saturating_add(1);
        let next = match self.pace {
            Pace::BuildUp if self.intensity() >= rules.peak_at => Pace::Peak,
            Pace::Peak if self.since >= rules.rate.ticks(rules.peak) => Pace::Fade,
            Pace::Fade if self.intensity() < rules.calm_at => Pace::Rest,
            Pace::Rest if self.since >= rules.rate.ticks(rules.rest) => Pace::BuildUp,
            _ => return None,
        };
        (self.pace, self.since) = (next, Ticks::ZERO);
        Some(next)
    }
}
