//! How panic spreads and fades.

use glam::Vec2;
use v4_core::Ticks;
use v4_perception::OpenGround;

use super::cells::{self, COLUMNS_IN_REACH, ROW};
use super::{EventFlags, STEERING_PERIOD, StepContext};
use crate::Agent;
use crate::random::random_unit;

/// How long one who sees panic takes to catch it, on average, as a share of the senses' `detection`.
const REACTION_TIME_SCALE: f32 = 0.5;
/// Panic that is caught lasts this many seconds less than its source's, so that it cannot go round for ever.
const PANIC_LOSS_PER_HOP: f32 = 0.5;
const MAX_SIGHT: f32 = 30.0;

impl StepContext<'_> {
    /// For a turn that comes every `dt` seconds.
    #[inline(always)]
    pub(super) fn catch_panic(&self, agent: &mut Agent, flags: &mut EventFlags, dt: f32) {
        if agent.is_in_panic() {
            agent.panic.0 = agent.panic.0.saturating_sub(STEERING_PERIOD as u32);
            flags.add(if agent.is_in_panic() { EventFlags::NONE } else { EventFlags::CALMED });
        } else if !self.contagious.is_empty()
            && random_unit(!self.settings.seed, agent.id, self.step) < dt / self.reaction_time()
        {
            agent.panic = Ticks(
                self.panic_in_sight(agent).0.saturating_sub((PANIC_LOSS_PER_HOP / self.dt) as u32),
            );
            flags.add(if agent.is_in_panic() { EventFlags::PANICKED } else { EventFlags::NONE });
        }
    }

    /// In seconds.
    fn reaction_time(&self) -> f32 {
        (self.settings.senses.detection.0 * REACTION_TIME_SCALE).max(f32::MIN_POSITIVE)
    }

    /// The most that anyone has whom it sees.
    fn panic_in_sight(&self, agent: &Agent) -> Ticks {
        let (senses, own) = (&self.settings.senses, cells::key(agent.position));
        let rows =
            (senses.focus.range().max(senses.periphery.range()).min(MAX_SIGHT) / ROW) as i32 + 1;
        let (eye, facing) =
            (agent.position.extend(0.0), agent.facing().unwrap_or(Vec2::X).extend(0.0));
        let sees = |other: Vec2| match self.grid {
            Some(grid) => senses.see(eye, facing, other.extend(0.0), grid).is_ok(),
            None => senses.see(eye, facing, other.extend(0.0), &OpenGround).is_ok(),
        };
        let (mut rest, mut most) = (self.contagious, Ticks::ZERO);
        for keys in
            (-rows..=rows).map(|row| cells::span(own, own, row, rows as u32 * COLUMNS_IN_REACH))
        {
            rest = &rest[rest.partition_point(|(at, _)| self.cells[*at as usize] < keys.start)..];
            for (at, panic) in rest.iter().take_while(|(at, _)| self.cells[*at as usize] < keys.end)
            {
                if *panic > most && sees(self.neighbours[*at as usize].position) {
                    most = *panic;
                }
            }
        }
        most
    }
}
