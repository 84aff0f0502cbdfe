//! A short way through the commonest tick: one periodic effect pulses, and nothing else is due.
//!
//! Among many pawns, a tick's time goes on waiting for memory. This way reads one stack and one
//! attribute, where the long way reads every stack and modifier. Both leave the same state and events.

use v4_core::{Tick, Ticks};

use super::Pawn;
use super::active_effect::NEVER;
use super::pawn_mut::PawnMut;
use crate::EntityId;

/// A time in which only one stack's pulses are due. Any other change to the pawn forgets it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lull {
    /// For how long from the pawn's `due` it lasts at least; 0 if no lull is known.
    ticks: u16,
    stack: u8,
    /// A bit for each of the first slots that has no modifier.
    bare_slots: u16,
}

/// It is worked out from the rest of the pawn, and neither saved nor compared.
impl PartialEq for Lull {
    fn eq(&self, _: &Lull) -> bool {
        true
    }
}

impl<E: EntityId> Pawn<E> {
    /// Looks for a lull, from the next tick that is due.
    pub(super) fn find_lull(&self) -> Option<Lull> {
        let stack = self.effects.iter().position(|active| active.next_pulse == self.due)?;
        if self.has_died || self.buffered.is_some() {
            return None;
        }
        let of_effects = self.effects.iter().enumerate().map(|(at, active)| match at == stack {
            true => active.ends,
            false => active.ends.min(active.next_pulse),
        });
        let of_runs = self.running.iter().map(|run| run.due());
        let ends = of_effects.chain(of_runs).fold(NEVER, Tick::min);
        let slots = self.terms.iter().filter_map(|term| 1_u16.checked_shl(term.slot));
        Some(Lull {
            ticks: u16::try_from(ends.0.saturating_sub(self.due.0)).unwrap_or(u16::MAX),
            stack: u8::try_from(stack).ok()?,
            bare_slots: !slots.fold(0, |all, slot| all | slot),
        })
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Takes the pulses of a lull. Returns what is left of it, or `None` if the tick has more to do.
    #[inline]
    pub(super) fn pulse_in_lull(&mut self, lull: Lull) -> Option<Lull> {
        let (now, at) = (self.pawn.now, usize::from(lull.stack));
        if lull.ticks == 0 {
            return None;
        }
        self.bare_slots = lull.bare_slots;
        while self.pawn.effects[at].next_pulse <= now && !self.has_heard_a_hit {
            self.take_pulse(at);
        }
        self.bare_slots = 0;
        let next = self.pawn.effects[at].next_pulse;
        let is_quiet = !self.is_dirty && self.signals.is_empty() && !self.pawn.has_died;
        if !is_quiet || next >= now + Ticks(lull.ticks.into()) {
            return None;
        }
        self.pawn.due = next;
        Some(Lull { ticks: lull.ticks - next.since(now).0 as u16, ..lull })
    }

    /// Whether the attribute is known to have no modifier.
    #[inline]
    pub(super) fn is_bare(&self, slot: usize) -> bool {
        self.bare_slots.checked_shr(slot as u32).is_some_and(|bits| bits & 1 == 1)
    }
}
