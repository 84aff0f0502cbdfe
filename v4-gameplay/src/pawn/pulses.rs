//! Periodic effects.

use v4_core::{Seconds, Ticks};

use super::active_effect::NEVER;
use super::interval::next_beat;
use super::pawn_mut::PawnMut;
use crate::dice::Stream;
use crate::{Cause, Effect, EntityId};

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Returns the stack's cause, with the amount of the pulse.
    #[inline]
    pub(super) fn pulse(&mut self, at: usize, effect: &Effect) -> Cause<E> {
        let cause = self.pawn.effects[at].cause();
        let captured = std::mem::take(&mut self.pawn.effects[at].captured);
        let cause = self.write(effect, cause, &captured);
        self.pawn.effects[at].captured = captured;
        cause
    }

    pub(super) fn pulse_effects(&mut self) {
        let (mut next, now) = (NEVER, self.pawn.now);
        for at in 0..self.pawn.effects.len() {
            while self.pawn.effects[at].next_pulse <= now {
                self.take_pulse(at);
            }
            next = next.min(self.pawn.effects[at].next_pulse);
        }
        self.pawn.schedule(next);
    }

    #[inline]
    pub(super) fn take_pulse(&mut self, at: usize) {
        let (defs, now) = (self.defs, self.pawn.now);
        let effect = defs.effects.get(self.pawn.effects[at].effect);
        let Some((effect, period)) = effect.and_then(|it| Some((it, it.period.as_ref()?))) else {
            return self.pawn.effects[at].next_pulse = NEVER;
        };
        let period = self.pawn.amount(defs, &period.0, &self.pawn.effects[at].captured);
        let active = &mut self.pawn.effects[at];
        let Some(period) = period.filter(|seconds| *seconds > 0.0) else {
            return active.next_pulse = now + Ticks::ONE;
        };
        (active.next_pulse, active.pulse_carry) =
            next_beat(defs.rate, Seconds(period), now, active.pulse_carry);
        if !active.is_awake {
            return active.pause_pulses(now);
        }
        (self.lineage, self.stream) = (active.lineage, Stream::Reactive { salt: active.ends.0 });
        let cause = self.pulse(at, effect);
        if !(effect.cues.is_empty() && effect.emits.is_empty()) && self.is_oldest_stack(at, effect)
        {
            self.emit_cues_and_events(effect, cause);
        }
    }
}
