//! Cooldowns and charges. One number holds both: the moment at which every charge will be back.
//! No timer has to fire for a charge to refill, so none can be missed.

use v4_core::{Key, Seconds, Ticks};

use super::Pawn;
use super::ability_state::Cooldown;
use super::interval::{SUBTICKS, in_subticks};
use crate::{Ability, Definitions, EntityId};

impl<E: EntityId> Pawn<E> {
    /// The ticks until an ability next has a charge; zero if it has one now, or was never used.
    pub fn cooldown(&self, definitions: &Definitions, ability: impl Into<Key<Ability>>) -> Ticks {
        let key = ability.into();
        let Some(Cooldown { full_at, each, .. }) = self.cooldown_of(key) else {
            return Ticks::ZERO;
        };
        let spare = u64::from(max_charges(definitions, key).saturating_sub(1));
        let ready_at = full_at.saturating_sub(each.saturating_mul(spare));
        let parts_left = ready_at.saturating_sub(self.now_in_subticks());
        Ticks(u32::try_from(parts_left.div_ceil(SUBTICKS)).unwrap_or(u32::MAX))
    }

    /// How many charges of an ability are ready to use.
    pub fn charges(&self, definitions: &Definitions, ability: impl Into<Key<Ability>>) -> u32 {
        let key = ability.into();
        let missing = self.cooldown_of(key).map_or(0, |cooldown| {
            cooldown.full_at.saturating_sub(self.now_in_subticks()).div_ceil(cooldown.each.max(1))
        });
        u64::from(max_charges(definitions, key)).saturating_sub(missing) as u32
    }

    pub(super) fn spend_charge(
        &mut self,
        definitions: &Definitions,
        ability: Key<Ability>,
        time: Seconds,
    ) {
        let (now, each) = (self.now_in_subticks(), in_subticks(definitions.rate, time));
        // On the first tick at which it is full again, time counts from the exact moment.
        let is_recent = |full_at: &u64| full_at.saturating_add(SUBTICKS) > now;
        let from =
            self.cooldown_of(ability).map(|old| old.full_at).filter(is_recent).unwrap_or(now);
        self.cooldowns.retain(|other| other.ability != ability && is_recent(&other.full_at));
        self.cooldowns.push(Cooldown { ability, full_at: from.saturating_add(each), each });
    }

    fn cooldown_of(&self, ability: Key<Ability>) -> Option<Cooldown> {
        self.cooldowns.iter().find(|cooldown| cooldown.ability == ability).copied()
    }

    fn now_in_subticks(&self) -> u64 {
        self.now.0.saturating_mul(SUBTICKS)
    }
}

fn max_charges(definitions: &Definitions, ability: Key<Ability>) -> u32 {
    definitions.abilities.get(ability).map_or(0, |ability| ability.charges.unwrap_or(1))
}
