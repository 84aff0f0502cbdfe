use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use v4_core::TickRate;

/// How the players are doing just now. Each is from 0 to 1; what lies outside is clamped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Signals {
    /// Damage taken, as a share of the most that you would call bearable.
    pub damage_taken: f32,
    /// Deaths, as a share of the most that you would call bearable.
    pub death_rate: f32,
    /// How far the players are noticed or, in a cell without stealth, how many enemies are
    /// engaging.
    pub detection: f32,
    /// Progress toward the objective. More of it means less pressure.
    pub progress: f32,
}

impl Signals {
    fn parts(self) -> [f32; 4] {
        let parts = [self.damage_taken, self.death_rate, self.detection, self.progress];
        parts.map(|part| if part > 0.0 { part.min(1.0) } else { 0.0 })
    }
}

/// How much each of the [`Signals`] counts. In a file, a list of four in their order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "[f32; 4]")]
pub struct Weights([f32; 4]);

impl Weights {
    /// The weights that all of V4's own cells use.
    pub const SHIPPED: Weights = Weights([0.42, 0.25, 0.20, 0.13]);

    /// The weighted sum of the signals, from 0 to 1, with progress counted as what is left to do.
    pub fn pressure(self, signals: Signals) -> f32 {
        let [damage, deaths, detection, progress] = signals.parts();
        self.0
            .iter()
            .zip([damage, deaths, detection, 1.0 - progress])
            .map(|(weight, part)| weight * part)
            .sum()
    }
}

impl Default for Weights {
    fn default() -> Self {
        Weights::SHIPPED
    }
}

/// None may be below zero, and they must sum to one.
impl TryFrom<[f32; 4]> for Weights {
    type Error = String;
    fn try_from(weights: [f32; 4]) -> Result<Weights, String> {
        let sum: f32 = weights.iter().sum();
        match (sum - 1.0).abs() < 1e-4 && weights.iter().all(|weight| *weight >= 0.0) {
            true => Ok(Weights(weights)),
            false => {
                Err(format!("weights must sum to 1 with none below 0, and these sum to {sum}"))
            }
        }
    }
}

/// The last seconds' signals, summed a second at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Window(pub(super) VecDeque<(u32, [f32; 4])>);

impl Window {
    pub(super) fn add(&mut self, signals: Signals, rate: TickRate, seconds: u16) {
        if self.0.back().is_none_or(|(ticks, _)| *ticks >= rate.hertz()) {
            self.0.drain(..(self.0.len() + 1).saturating_sub(seconds.into()).min(self.0.len()));
            self.0.push_back((0, [0.0; 4]));
        }
        if let Some((ticks, sums)) = self.0.back_mut() {
            *ticks += 1;
            sums.iter_mut().zip(signals.parts()).for_each(|(sum, part)| *sum += part);
        }
    }

    /// Whether it is full, and a second has just ended.
    pub(super) fn has_just_filled(&self, rate: TickRate, seconds: u16) -> bool {
        self.0.len() >= seconds.into()
            && self.0.back().is_some_and(|(ticks, _)| *ticks >= rate.hertz())
    }

    pub(super) fn average(&self) -> Signals {
        let ticks = self.0.iter().map(|(ticks, _)| *ticks as f32).sum::<f32>().max(1.0);
        let mean = |part: usize| self.0.iter().map(|(_, sums)| sums[part]).sum::<f32>() / ticks;
        Signals {
            damage_taken: mean(0),
            death_rate: mean(1),
            detection: mean(2),
            progress: mean(3),
        }
    }
}
