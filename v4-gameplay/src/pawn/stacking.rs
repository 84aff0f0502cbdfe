//! Stacks are separate entries, each with its own receipt and captured values, that share a timer.

use super::ability_state::GrantedAbility;
use super::active_effect::NEVER;
use super::pawn_mut::PawnMut;
use super::stats::Change;
use super::{ActiveEffect, Pawn};
use crate::formula::Input;
use crate::values::{LEVEL, lookup};
use crate::{Definitions, Effect, EntityId, Expiry, Keep, Op, Per, Stacking, Timer};

fn share_stack<E: EntityId>(
    rules: &Stacking,
    one: &ActiveEffect<E>,
    other: &ActiveEffect<E>,
) -> bool {
    one.effect == other.effect && (rules.per == Per::Target || one.source == other.source)
}

impl<E: EntityId> Pawn<E> {
    /// How far an effect's hit and amounts are from changing nothing.
    pub(super) fn strength(
        &self,
        defs: &Definitions,
        effect: &Effect,
        captured: &[(Input, f32)],
    ) -> f64 {
        let modifiers = effect.modifiers.iter().map(|modifier| (modifier.op, &modifier.amount));
        let distances = modifiers
            .chain(effect.hit().map(|(_, amount)| (Op::Add, amount)))
            .filter_map(|(op, amount)| {
                let amount = f64::from(self.amount(defs, amount, captured)?);
                let is_factor = matches!(op, Op::Multiply | Op::Divide | Op::Compound);
                Some(if is_factor { amount - 1.0 } else { amount }.abs())
            });
        distances.sum()
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Puts `new` on the timers of its stack, or at the limit renews one of that stack with it.
    /// Returns whether it is still to be added.
    pub(super) fn join_stack(
        &mut self,
        rules: &Stacking,
        effect: &Effect,
        new: &mut ActiveEffect<E>,
    ) -> bool {
        let effects = &self.pawn.effects;
        let stack = || (0..effects.len()).filter(|at| share_stack(rules, &effects[*at], new));
        let Some(oldest) = stack().next() else { return true };
        let limit = rules.limit.value(|limit| self.pawn.amount(self.defs, limit, &new.captured));
        let renewed = match rules.keep {
            _ if stack().count() < limit as usize => None,
            Keep::Newer => Some(oldest),
            Keep::Stronger => {
                let strengths = stack().map(|at| (self.rank(effect, &effects[at]), at));
                let weakest =
                    strengths.reduce(|one, other| if other.0 < one.0 { other } else { one });
                match weakest {
                    Some((strength, at)) if strength <= self.rank(effect, new) => Some(at),
                    _ => return false,
                }
            }
        };
        self.share_timers(rules, oldest, new);
        if let Some(at) = renewed {
            self.renew(at, effect, new);
        }
        renewed.is_none()
    }

    fn share_timers(&mut self, rules: &Stacking, oldest: usize, new: &mut ActiveEffect<E>) {
        let ActiveEffect { ends, next_pulse, pulse_carry, paused_pulse, .. } =
            self.pawn.effects[oldest];
        (new.next_pulse, new.pulse_carry, new.paused_pulse) =
            (next_pulse, pulse_carry, paused_pulse);
        new.ends = match rules.timer {
            Timer::Refresh => new.ends,
            Timer::Keep => ends,
            Timer::Longest => ends.max(new.ends),
            Timer::Extend if new.ends == NEVER => NEVER,
            Timer::Extend => ends + new.duration,
        };
        for old in self.pawn.effects.iter_mut().filter(|old| share_stack(rules, old, new)) {
            old.ends = new.ends;
        }
        self.pawn.schedule(new.ends);
    }

    /// Its strength less what it has absorbed, and then its level.
    fn rank(&self, effect: &Effect, stack: &ActiveEffect<E>) -> (f64, f32) {
        let strength = self.pawn.strength(self.defs, effect, &stack.captured);
        (
            strength - self.pawn.absorbed_by(stack.serial),
            lookup(&stack.captured, LEVEL).unwrap_or(1.0),
        )
    }

    /// Gives the stack at `at` the level, values and source of `new`, and makes it the newest.
    fn renew(&mut self, at: usize, effect: &Effect, new: &mut ActiveEffect<E>) {
        let serial = self.pawn.effects[at].serial;
        let is_worn = self.pawn.absorbed_by(serial) > 0.0;
        let old = &mut self.pawn.effects[at];
        if !is_worn
            && (old.source, old.duration, &old.captured)
                == (new.source, new.duration, &new.captured)
        {
            return;
        }
        (old.source, old.duration) = (new.source, new.duration);
        old.captured = std::mem::take(&mut new.captured);
        for grant in self.pawn.grants.iter_mut().filter(|grant| grant.serial == serial) {
            *grant = GrantedAbility::by(old, grant.ability);
        }
        let (is_awake, last) = (old.is_awake, self.pawn.effects.len() - 1);
        self.pawn.effects[at..].rotate_left(1);
        self.pawn.forget_absorbed(serial);
        if is_awake {
            self.pawn.terms.retain(|term| term.owner != serial);
            self.add_terms(last, effect);
            self.recompute_modified(effect, &self.pawn.effects[last].cause(), Change::Usual);
        }
    }

    /// Whether this is the oldest of its stack, which plays the cues and events for all of it.
    pub(super) fn is_oldest_stack(&self, at: usize, effect: &Effect) -> bool {
        let (older, own) = (&self.pawn.effects[..at], &self.pawn.effects[at]);
        effect
            .stacking
            .as_ref()
            .is_none_or(|rules| !older.iter().any(|old| share_stack(rules, old, own)))
    }

    /// Where stacks expire one by one, starts the time again for those after the one at `at`.
    pub(super) fn restart_later_stacks(&mut self, at: usize) {
        let now = self.pawn.now;
        let Some((expired, later)) = self.pawn.effects[at..].split_first_mut() else { return };
        let rules =
            self.defs.effects.get(expired.effect).and_then(|effect| effect.stacking.as_ref());
        if let Some(rules) = rules.filter(|rules| rules.expiry == Expiry::OneByOne) {
            for stack in later.iter_mut().filter(|stack| share_stack(rules, stack, expired)) {
                stack.ends = now + expired.duration;
            }
        }
    }
}
