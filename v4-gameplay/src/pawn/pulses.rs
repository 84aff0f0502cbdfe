//! Periodic effects.

use super::ActiveEffect;
use super::active_effect::NEVER;
use super::interval::next_beat;
use super::pawn_mut::PawnMut;
use crate::{Effect, EntityId};

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn pulse(&mut self, at: usize, effect: &Effect) {
        let captured = std::mem::take(&mut self.pawn.effects[at].captured);
        self.write_bases(effect, self.pawn.effects[at].source, &captured);
        self.pawn.effects[at].captured = captured;
    }

    pub(super) fn pulse_effects(&mut self) {
        let (defs, now) = (self.defs, self.pawn.now);
        for at in 0..self.pawn.effects.len() {
            while self.pawn.effects[at].next_pulse <= now {
                let active = &mut self.pawn.effects[at];
                let effect = defs.effects.get(active.effect);
                let Some((effect, period)) = effect.and_then(|it| Some((it, it.period?))) else {
                    active.next_pulse = NEVER;
                    break;
                };
                (active.next_pulse, active.pulse_carry) =
                    next_beat(defs.rate, period, now, active.pulse_carry);
                let ActiveEffect { source, lineage, is_awake: true, .. } = *active else {
                    active.pause_pulses(now);
                    break;
                };
                self.lineage = lineage;
                self.pulse(at, effect);
                if !(effect.cues.is_empty() && effect.emits.is_empty())
                    && self.is_oldest_stack(at, effect)
                {
                    self.emit_cues_and_events(effect, source);
                }
            }
            self.pawn.schedule(self.pawn.effects[at].next_pulse);
        }
    }
}
