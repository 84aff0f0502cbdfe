//! Periodic effects.

use v4_core::{Seconds, Ticks};

use super::active_effect::NEVER;
use super::ids::Serial;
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
        let newest = self.pawn.last_serial;
        self.answer_hits();
        // Triggers may end or reorder stacks, so a pass in which any ran is not the last.
        while self.pulse_each(newest) {}
    }

    /// Returns whether triggers answered a pulse. A stack that they add, after `newest`, waits for
    /// the next tick, so that this one ends.
    fn pulse_each(&mut self, newest: Serial) -> bool {
        let (mut next, mut at, mut is_answered) = (NEVER, 0, false);
        while let Some(active) = self.pawn.effects.get(at) {
            if active.next_pulse <= self.pawn.now && active.serial <= newest {
                self.take_pulse(at);
                is_answered |= self.answer_hits();
            } else {
                (next, at) = (next.min(active.next_pulse), at + 1);
            }
        }
        if !is_answered {
            self.pawn.schedule(next);
        }
        is_answered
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
