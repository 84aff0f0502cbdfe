use serde::{Deserialize, Serialize};
use v4_core::Ticks;

use super::pressure::Signals;

/// How long full damage, or a death, counts against the players: 25 s at 60 Hz. With one-hit
/// deaths, that is what makes a death every half minute read as too hard.
pub(super) const DAMAGE_MEMORY: Ticks = Ticks(1500);
/// How long a kill or a pickup counts as progress: 3 s at 60 Hz.
pub(super) const PROGRESS_MEMORY: Ticks = Ticks(180);

/// How a [`SignalMemory`] forgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fade {
    /// A signal falls evenly to 0. For games with health bars.
    Gradual,
    /// A signal is 1 until its time is up, and then 0. For games in which one hit kills.
    Sudden,
}

/// Turns things that happen once, such as a hit, into the lasting [`Signals`] that a director reads.
///
/// Damage and deaths are remembered for up to 1,500 ticks, and progress for 180.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignalMemory {
    pub(super) damage_left: Ticks,
    pub(super) deaths_left: Ticks,
    pub(super) progress_left: Ticks,
}

impl SignalMemory {
    /// Notes damage to the players, as a share of the most that you would call bearable.
    pub fn add_damage(&mut self, share: f32) {
        extend(&mut self.damage_left, share, DAMAGE_MEMORY);
    }

    /// Notes a player's death, as a share of the most deaths that you would call bearable.
    pub fn add_death(&mut self, share: f32) {
        extend(&mut self.deaths_left, share, DAMAGE_MEMORY);
    }

    /// Notes a step toward the objective, such as a kill.
    pub fn add_progress(&mut self) {
        self.progress_left = PROGRESS_MEMORY;
    }

    /// Lets one tick pass, and returns the signals for it. `detection` is passed through.
    pub fn step(&mut self, fade: Fade, detection: f32) -> Signals {
        let level = |left: &mut Ticks, full: Ticks| {
            left.count_down();
            match fade {
                Fade::Gradual => left.0 as f32 / full.0 as f32,
                Fade::Sudden => f32::from(!left.is_zero()),
            }
        };
        Signals {
            damage_taken: level(&mut self.damage_left, DAMAGE_MEMORY),
            death_rate: level(&mut self.deaths_left, DAMAGE_MEMORY),
            detection,
            progress: level(&mut self.progress_left, PROGRESS_MEMORY),
        }
    }
}

fn extend(left: &mut Ticks, share: f32, full: Ticks) {
    left.0 = left.0.saturating_add((share * full.0 as f32).round() as u32).min(full.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn damage_after(shares: &[f32], ticks: u32, fade: Fade) -> f32 {
        let mut memory = SignalMemory::default();
        shares.iter().for_each(|share| memory.add_damage(*share));
        (0..ticks).fold(0.0, |_, _| memory.step(fade, 0.0).damage_taken)
    }

    #[test]
    fn damage_adds_up_to_one_and_is_forgotten_within_1500_ticks() {
        assert_eq!(damage_after(&[0.25, 0.5], 375, Fade::Gradual), 0.5);
        assert_eq!(damage_after(&[1.0, 1.0, -3.0, f32::NAN], 750, Fade::Gradual), 0.5);
        assert_eq!([1499, 1500].map(|ticks| damage_after(&[1.0], ticks, Fade::Sudden)), [1.0, 0.0]);
    }
}
