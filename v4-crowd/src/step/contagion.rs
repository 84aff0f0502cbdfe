//! How panic spreads.

use glam::{Vec2, Vec3};
use v4_core::{Space, Ticks};
use v4_perception::OpenGround;

use super::around::Around;
use super::cells::{self, COLUMNS_IN_REACH, ROW};
use super::{Body, StepContext};
use crate::random::random_unit;
use crate::{Agent, Event};

/// How long one who sees panic takes to catch it, on average, as a share of the senses' `detection`.
const REACTION_TIME_SCALE: f32 = 0.5;
/// Panic that is caught lasts this many seconds less than its source's, so that it cannot go round for ever.
const PANIC_LOSS_PER_HOP: f32 = 0.5;
const MAX_SIGHT: f32 = 30.0;

impl StepContext<'_> {
    #[inline(always)]
    pub(super) fn catch_panic(&self, agent: &mut Agent, around: &mut Around<'_>) {
        if self.bodies.is_anyone_contagious
            && !agent.is_in_panic()
            && random_unit(!self.settings.seed, agent.id, self.step) * self.reaction_time()
                < self.beat_dt()
        {
            let loss = (PANIC_LOSS_PER_HOP / self.dt) as u32;
            agent.panic = Ticks(self.panic_in_sight(agent).0.saturating_sub(loss));
            if agent.is_in_panic() {
                around.report(Event::Panicked(agent.id));
            }
        }
    }

    /// In seconds.
    fn reaction_time(&self) -> f32 {
        self.settings.senses.detection.0 * REACTION_TIME_SCALE
    }

    /// The most that anyone has whom it sees.
    fn panic_in_sight(&self, agent: &Agent) -> Ticks {
        let (senses, own) = (&self.settings.senses, cells::key(agent.position));
        let range = senses.focus.range().max(senses.periphery.range()).min(MAX_SIGHT);
        // The cells are those of a moment ago.
        let rows = (range / ROW + 0.5) as i32 + 1;
        let (mut first, mut most) = (0, Ticks::ZERO);
        for keys in
            (-rows..=rows).map(|row| cells::span(own, own, row, rows as u32 * COLUMNS_IN_REACH))
        {
            first += self.cells[first..].partition_point(|key| *key < keys.start);
            for at in (first..self.cells.len()).take_while(|at| self.cells[*at] < keys.end) {
                if self.bodies.panic[at] > most && self.sees(agent, &self.bodies.get(at)) {
                    most = self.bodies.panic[at];
                }
            }
        }
        most
    }

    /// Where one could not walk straight to another, it does not see it either.
    fn sees(&self, agent: &Agent, other: &Body) -> bool {
        let facing = Space::YUp.point(agent.facing().unwrap_or(Vec2::X), 0.0);
        let feet = Vec3::new(other.position.x, other.height, other.position.y);
        let floor = || self.ground.line(agent, other.position - agent.position);
        self.settings.senses.see(agent.feet(), facing, feet, &OpenGround).is_ok()
            && floor().is_some_and(|floor| (floor - other.height).abs() < self.storey_gap)
    }
}
