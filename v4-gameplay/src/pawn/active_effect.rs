use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;
use v4_core::{Key, Tick, Ticks};

use super::ids::Serial;
use crate::added_field::hashed_if_set;
use crate::cause::nothing;
use crate::formula::{Input, Origin};
use crate::values::marked;
use crate::{Cause, Cue, Effect, EntityId, Lineage};

pub(super) const NEVER: Tick = Tick(u64::MAX);

/// One stack of a lasting effect on a pawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActiveEffect<E> {
    pub(super) serial: Serial,
    pub(super) effect: Key<Effect>,
    pub(super) source: E,
    pub(super) duration: Ticks,
    pub(super) ends: Tick,
    pub(super) next_pulse: Tick,
    /// By how many subticks the exact time of that pulse is later.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(super) pulse_carry: i16,
    /// While it is suspended, the ticks that were left to its next pulse.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(super) paused_pulse: Ticks,
    pub(super) captured: ThinVec<(Input, f32)>,
    pub(super) lineage: Lineage,
    pub(super) is_awake: bool,
    /// Whether its effect has a [`plain`](Effect::plain) form.
    pub(super) is_plain: bool,
}

impl<E: EntityId> ActiveEffect<E> {
    /// The effect that this is a stack of.
    pub fn effect(&self) -> Key<Effect> {
        self.effect
    }

    /// The id of the pawn that applied the stack, or last renewed it.
    pub fn source(&self) -> E {
        self.source
    }

    /// Its source, its effect, and the ability that sent it.
    #[inline]
    pub fn cause(&self) -> Cause<E> {
        let ability = marked(&self.captured, Origin::SentBy).unwrap_or(const { nothing() });
        Cause::new(self.source, self.effect, ability)
    }

    /// The tick, by [`Pawn::now`](crate::Pawn::now), on which the stack ends; `None` if it lasts
    /// forever.
    pub fn ends(&self) -> Option<Tick> {
        (self.ends != NEVER).then_some(self.ends)
    }

    /// Whether the pawn's tags currently suspend the effect, so that it does nothing.
    pub fn is_suspended(&self) -> bool {
        !self.is_awake
    }

    pub(super) fn pause_pulses(&mut self, now: Tick) {
        if self.next_pulse != NEVER {
            self.paused_pulse = self.next_pulse.since(now).max(Ticks::ONE);
            self.next_pulse = NEVER;
        }
    }

    pub(super) fn resume_pulses(&mut self, now: Tick) {
        if !self.paused_pulse.is_zero() {
            self.next_pulse = now + std::mem::take(&mut self.paused_pulse);
        }
    }
}

/// A cue that has been started and not stopped. The pawn keeps these itself, because after a reload
/// the definitions no longer say what it started.
pub(super) type LoopingCue = (Key<Effect>, Key<Cue>, Lineage);
