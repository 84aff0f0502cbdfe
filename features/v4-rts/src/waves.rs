//! The brood's economy, by the director's two knobs.

use v4_core::Seconds;
use v4_field::{Actor, STEP, Side, World, WorldMut};

use crate::army::Order;
use crate::state::Waves;
use crate::tuning::{ECONOMY_BONUS, WAVE_INTERVAL};
use crate::units::ARMS_LENGTH;
use crate::{Rts, Tuning};

/// The brood begins as though it had been saving for so many seconds.
const HEAD_START: f32 = 45.0;

impl Default for Waves {
    fn default() -> Self {
        Waves { waited: HEAD_START, earned: 0.0 }
    }
}

impl Waves {
    /// Until the next.
    pub(crate) fn wait(&self, world: World<'_>) -> Seconds {
        Seconds((world.knob(WAVE_INTERVAL) - self.waited).max(0.0))
    }
}

impl Rts {
    pub(crate) fn run_waves(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let world = sim.world();
        self.waves.waited += STEP;
        self.waves.earned += tuning.brood_income * (1.0 + world.knob(ECONOMY_BONUS)) * STEP;
        if self.waves.wait(world).0 > 0.0 || tuning.brood_income == 0.0 {
            return None;
        }
        let (hives, prey) = (
            Vec::from_iter(tuning.bases(world, Side::Foe).map(Actor::id)),
            tuning.bases(world, Side::Friend).next()?,
        );
        let spot = self.army.spot(world.terrain(), prey.at, prey.radius() + ARMS_LENGTH);
        let each = (self.waves.earned as usize).checked_div(hives.len())? as u16;
        self.waves = Waves { waited: 0.0, earned: 0.0 };
        sim.say("rts-wave");
        for (hive, nth) in hives.into_iter().flat_map(|hive| (0..each).map(move |nth| (hive, nth)))
        {
            let id = self.turn_out(sim, tuning, (hive, None), nth)?;
            self.army.unit_mut(id)?.order = Order::Assault(spot);
        }
        Some(())
    }
}
