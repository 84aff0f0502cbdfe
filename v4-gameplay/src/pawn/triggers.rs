//! Abilities that start by themselves: on a signal, or as passives.

use v4_core::Key;

use super::pawn_mut::{PawnMut, Queued};
use crate::define::TargetRule;
use crate::{Ability, Activation, Ending, EntityId};

impl<'a, E: EntityId> PawnMut<'_, 'a, E> {
    /// Starts each granted ability that the signal triggers and that is allowed.
    pub(super) fn trigger(&mut self, signal: &Queued<E>) {
        let is_due = |ability: &Ability| {
            ability.activation.trigger().is_some_and(|on| signal.tag.is_within(on))
        };
        for (key, ability) in self.granted_where(is_due) {
            if !signal.can_trigger(self.defs, key, ability) {
                continue;
            }
            (self.lineage, self.stream) = (signal.lineage, signal.stream);
            let mut values = Vec::new();
            signal.capture(self.defs, ability, &mut values);
            let Ok(approved) = self.pawn.check_activation(self.defs, key, key, values, None) else {
                continue;
            };
            let chance = ability
                .chance
                .as_ref()
                .map(|it| self.pawn.own_amount(self.defs, it, &approved.values));
            if chance.is_none_or(|chance| chance.is_ok_and(|chance| self.roll(chance))) {
                let target = signal.other.filter(|_| ability.targets != TargetRule::None);
                self.commit(approved, target.into_iter().collect());
            }
        }
    }

    /// Ends the runs that may not go on, and starts the passives that may.
    pub(super) fn update_abilities(&mut self) {
        while let Some(serial) = self.pawn.first_blocked_run(self.defs) {
            self.end_run(serial, Ending::Cancelled);
        }
        for (key, _) in self.granted_where(|ability| ability.activation == Activation::Passive) {
            if let Ok(approved) = self.pawn.check_activation(self.defs, key, key, Vec::new(), None)
            {
                self.commit(approved, Vec::new());
            }
        }
    }

    /// Each once, in the order of granting. There is seldom a second, so the first takes no allocation.
    fn granted_where<F: Fn(&Ability) -> bool>(
        &self,
        is_due: F,
    ) -> impl Iterator<Item = (Key<Ability>, &'a Ability)> + use<'a, E, F> {
        let abilities = &self.defs.abilities;
        let mut due = self
            .pawn
            .abilities()
            .filter_map(|key| Some((key, abilities.get(key).filter(|it| is_due(it))?)));
        let (first, mut others) = (due.next(), Vec::new());
        for next in due {
            if !first.iter().chain(&others).any(|(key, _)| *key == next.0) {
                others.push(next);
            }
        }
        first.into_iter().chain(others)
    }
}
