//! The way back in for a director, a pacing or a memory that was saved.

use v4_core::InvalidState;

use super::memory::{DAMAGE_MEMORY, PROGRESS_MEMORY};
use super::{Director, Pacing, SignalMemory, Tunings};

impl Director {
    /// Takes back a director that was read from a save, or says why it cannot be played on. A level
    /// that the knobs no longer reach becomes the nearest that they do.
    pub fn restore(self, tunings: &Tunings) -> Result<Director, InvalidState> {
        if tunings.cell_tuning(self.cell).is_none() {
            let cause = format_args!("is {}, for which the tunings have no arm", self.cell);
            return Err(InvalidState::new("cell", cause));
        }
        InvalidState::unless((-1..=1).contains(&self.last_way), "last_way", "is not −1, 0 or 1")?;
        let are_shares = self
            .window
            .0
            .iter()
            .all(|(ticks, sums)| sums.iter().all(|sum| (0.0..=*ticks as f32).contains(sum)));
        InvalidState::unless(are_shares, "window", "holds a signal that is not from 0 to 1")?;
        let level = self.level();
        Ok(self.resumed_at(tunings, level))
    }
}

impl Pacing {
    /// Takes back a pacing that was read from a save, or says why it cannot be played on.
    pub fn restore(self) -> Result<Pacing, InvalidState> {
        let are_shares = self.intensities.iter().all(|intensity| (0.0..=1.0).contains(intensity));
        InvalidState::unless(are_shares, "intensities", "are not all from 0 to 1")?;
        Ok(self)
    }
}

impl SignalMemory {
    /// Takes back a memory that was read from a save, or says why it cannot be played on.
    pub fn restore(self) -> Result<SignalMemory, InvalidState> {
        let cause = "is longer than anything is remembered";
        InvalidState::unless(self.damage_left <= DAMAGE_MEMORY, "damage_left", cause)?;
        InvalidState::unless(self.deaths_left <= DAMAGE_MEMORY, "deaths_left", cause)?;
        InvalidState::unless(self.progress_left <= PROGRESS_MEMORY, "progress_left", cause)?;
        Ok(self)
    }
}
