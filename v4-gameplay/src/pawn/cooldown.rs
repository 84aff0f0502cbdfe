//! Cooldowns and charges. One number holds both: the moment at which every charge will be back.
//! No timer has to fire for a charge to refill, so none can be missed.

use v4_core::{Key, Seconds, Ticks};

use super::Pawn;
use super::ability_state::Cooldown;
use super::interval::{SUBTICKS, in_subticks};
use crate::{Ability, Count, Definitions, EntityId};

impl<E: EntityId> Pawn<E> {
    /// The ticks until an ability next has a charge and its shared cooldowns are over; zero if that
    /// is so now.
    pub fn cooldown(&self, definitions: &Definitions, ability: impl Into<Key<Ability>>) -> Ticks {
        let key = ability.into();
        if self.cooldowns.is_empty() {
            return Ticks::ZERO;
        }
        let groups = definitions.abilities.get(key).into_iter().flat_map(|it| &it.group_keys);
        groups
            .map(|group| self.time_to_charge(definitions, *group))
            .fold(self.time_to_charge(definitions, key), Ticks::max)
    }

    /// Puts an ability on cooldown for a time, as if one charge had been used: to lock out a spell that
    /// was interrupted, say. The name need not be an ability's, so this also times what is none, such as a potion.
    pub fn start_cooldown(
        &mut self,
        definitions: &Definitions,
        ability: impl Into<Key<Ability>>,
        time: Seconds,
    ) {
        self.spend_charge(definitions, ability.into(), time);
    }

    /// Ends an ability's own cooldown, and gives back all its charges. Shared cooldowns go on.
    pub fn reset_cooldown(&mut self, ability: impl Into<Key<Ability>>) {
        let key = ability.into();
        self.cooldowns.retain(|cooldown| cooldown.ability != key);
    }

    /// Takes time off an ability's own cooldown. What is more than one charge needs goes to the next,
    /// and the rest is lost.
    pub fn refund_cooldown(
        &mut self,
        definitions: &Definitions,
        ability: impl Into<Key<Ability>>,
        time: Seconds,
    ) {
        let (key, now) = (ability.into(), self.now_in_subticks());
        self.cooldowns.retain_mut(|cooldown| {
            if cooldown.ability == key {
                cooldown.full_at =
                    cooldown.full_at.saturating_sub(in_subticks(definitions.rate, time));
            }
            cooldown.ability != key || cooldown.full_at > now
        });
    }

    /// `key` is an ability's or a group's.
    fn time_to_charge(&self, definitions: &Definitions, key: Key<Ability>) -> Ticks {
        let Some(Cooldown { full_at, each, .. }) = self.cooldown_of(key) else {
            return Ticks::ZERO;
        };
        let spare = u64::from(self.max_charges(definitions, key).saturating_sub(1));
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
        u64::from(self.max_charges(definitions, key)).saturating_sub(missing) as u32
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

    /// `key` is an ability's or a group's.
    fn max_charges(&self, definitions: &Definitions, key: Key<Ability>) -> u32 {
        let Some(ability) = definitions.abilities.get(key) else { return 0 };
        let values = || self.granted_values(key).unwrap_or_default();
        let of = |count: &Count| count.value(|it| self.own_amount(definitions, it, values()).ok());
        ability.charges.as_ref().map_or(1, of)
    }
}
