//! Stacks are separate entries, each with its own receipt and captured values, that share a timer.

use super::ActiveEffect;
use super::active_effect::NEVER;
use super::pawn_mut::PawnMut;
use crate::{Effect, EntityId, Expiry, Per, Stacking, Timer};

fn share_stack<E: EntityId>(
    rules: Stacking,
    one: &ActiveEffect<E>,
    other: &ActiveEffect<E>,
) -> bool {
    one.effect == other.effect && (rules.per == Per::Target || one.source == other.source)
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Moves the timer of the stack that `new` belongs to, and puts `new` on that stack's timers.
    /// Returns whether there is room for it.
    pub(super) fn join_stack(&mut self, rules: Stacking, new: &mut ActiveEffect<E>) -> bool {
        let Some(oldest) = self.pawn.effects.iter().find(|old| share_stack(rules, old, new)) else {
            return true;
        };
        new.next_pulse = oldest.next_pulse;
        new.ends = match rules.timer {
            Timer::Refresh => new.ends,
            Timer::Keep => oldest.ends,
            Timer::Extend if new.ends == NEVER => NEVER,
            Timer::Extend => oldest.ends + new.duration,
        };
        let mut stacks = 0;
        for old in self.pawn.effects.iter_mut().filter(|old| share_stack(rules, old, new)) {
            old.ends = new.ends;
            stacks += 1;
        }
        self.pawn.schedule(new.ends);
        stacks < rules.limit.get()
    }

    /// Whether this is the oldest of its stack, which plays the cues and events for all of it.
    pub(super) fn is_oldest_stack(&self, at: usize, effect: &Effect) -> bool {
        let (older, own) = (&self.pawn.effects[..at], &self.pawn.effects[at]);
        effect.stacking.is_none_or(|rules| !older.iter().any(|old| share_stack(rules, old, own)))
    }

    /// Where stacks expire one by one, starts the time again for those after the one at `at`.
    pub(super) fn restart_later_stacks(&mut self, at: usize) {
        let now = self.pawn.now;
        let Some((expired, later)) = self.pawn.effects[at..].split_first_mut() else { return };
        let rules = self.defs.effects.get(expired.effect).and_then(|effect| effect.stacking);
        if let Some(rules) = rules.filter(|rules| rules.expiry == Expiry::OneByOne) {
            for stack in later.iter_mut().filter(|stack| share_stack(rules, stack, expired)) {
                stack.ends = now + expired.duration;
            }
        }
    }
}
