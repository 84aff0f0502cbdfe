//! The way back in for a pawn that was saved.

use std::collections::BTreeSet;

use v4_core::{Cell, InvalidState, TagSet, Ticks};

use super::Pawn;
use super::active_effect::NEVER;
use super::modifiers::{Stat, bounded};
use crate::formula::Input;
use crate::{Definitions, Effect, EntityId};

impl<E: EntityId> Pawn<E> {
    /// Takes back a pawn that was read from a save, or says why it cannot be played on.
    ///
    /// A pawn that was saved with other definitions adopts these, as after a reload: bases, timers
    /// and receipts stay, and what is no longer defined ends. It is refused if its stat block is
    /// gone.
    pub fn restore(mut self, definitions: &Definitions) -> Result<Self, InvalidState> {
        self.check(definitions)?;
        if self.revision != definitions.revision {
            let is_defined = definitions.blocks.get(self.block).is_some();
            InvalidState::unless(is_defined, "block", "is not among the stat blocks")?;
            self.mutate(definitions, |_| ());
        }
        Ok(self)
    }

    /// Takes in a pawn from a game with other definitions, such as the last chapter of a campaign, and
    /// [switches](Pawn::switch_cell) it to a cell. It keeps the lasting effects that these definitions
    /// also have, begins a [new life](Pawn::respawn), and is known as `id` from now on.
    /// It becomes the source of those effects, since the other game's ids name nobody here.
    pub fn transfer(
        mut self,
        definitions: &Definitions,
        id: E,
        cell: Cell,
    ) -> Result<Self, InvalidState> {
        self.check(definitions)?;
        self.id = id;
        self.effects.iter_mut().for_each(|effect| effect.source = id);
        self.switch_cell(definitions, cell).map_err(|cause| InvalidState::new("cell", cause))?;
        self.respawn(definitions);
        self.take_events().for_each(drop);
        Ok(self)
    }

    /// What the pawn took from other definitions is not checked, since it is worked out again.
    pub(crate) fn check(&self, definitions: &Definitions) -> Result<(), InvalidState> {
        InvalidState::unless_countable(self.now.0, "now")?;
        self.check_serials()?;
        self.check_numbers()?;
        self.check_fractions()?;
        self.check_timers(definitions)?;
        if self.revision == definitions.revision {
            self.check_stats(definitions)?;
            self.check_effects(definitions)?;
        }
        Ok(())
    }

    fn check_serials(&self) -> Result<(), InvalidState> {
        InvalidState::unless_countable(self.last_serial, "last_serial")?;
        let serials = (self.effects.iter().map(|active| active.serial))
            .chain(self.running.iter().map(|run| run.serial))
            .chain(self.loose_tags.iter().map(|(serial, _)| *serial))
            .chain(self.further_blocks.iter().map(|(serial, _)| *serial));
        let mut serials = Vec::from_iter(serials);
        serials.sort_unstable();
        let are_unique = serials.is_sorted_by(|one, other| one < other);
        InvalidState::unless(are_unique, "last_serial", "has given one number to two grants")?;
        let newest = serials.into_iter().chain(self.grants.iter().map(|grant| grant.serial)).max();
        InvalidState::unless(
            newest.is_none_or(|newest| newest <= self.last_serial),
            "last_serial",
            "is below the number of a grant",
        )
    }

    fn check_numbers(&self) -> Result<(), InvalidState> {
        let are_finite =
            |values: &[(Input, f32)]| values.iter().all(|(_, value)| value.is_finite());
        let lists = [
            (
                "stats",
                self.stats.iter().all(|stat| {
                    [stat.base, stat.current, stat.rest].iter().all(|it| it.is_finite())
                }),
            ),
            (
                "absorbed",
                self.absorbed.iter().all(|it| it.whole.is_finite() && it.taken.is_finite()),
            ),
            ("terms", self.terms.iter().all(|term| term.amount.is_finite())),
            ("effects", self.effects.iter().all(|active| are_finite(&active.captured))),
            ("buffered", self.buffered.iter().all(|buffered| are_finite(&buffered.values))),
            ("grants", self.grants.iter().all(|grant| are_finite(&grant.values))),
            ("running", self.running.iter().all(|run| are_finite(&run.values))),
        ];
        lists.into_iter().try_for_each(|(list, is_finite)| {
            InvalidState::unless(is_finite, list, "holds a number that is infinite or NaN")
        })
    }

    /// What is kept beside a base or a modifier to make it exact.
    fn check_fractions(&self) -> Result<(), InvalidState> {
        let is_fine = |stat: &Stat| stat.rest.abs() <= stat.base.abs() * f32::EPSILON;
        InvalidState::unless(
            self.stats.iter().all(is_fine),
            "stats",
            "holds a `rest` that its base could hold",
        )?;
        let are_sorted =
            self.absorbed.is_sorted_by(|a, b| (a.owner, a.attribute) < (b.owner, b.attribute));
        let owners = BTreeSet::from_iter(self.effects.iter().map(|active| active.serial));
        let are_owned =
            self.absorbed.iter().all(|it| it.taken >= 0.0 && owners.contains(&it.owner));
        InvalidState::unless(
            are_sorted && are_owned,
            "absorbed",
            "is not what its effects could have absorbed",
        )
    }

    fn check_timers(&self, definitions: &Definitions) -> Result<(), InvalidState> {
        for (index, run) in self.running.iter().enumerate() {
            let ability = definitions.abilities.get(run.ability);
            let unchanged = ability.filter(|ability| ability.revision == run.revision);
            // A passive waits one past its last step.
            let is_a_step = unchanged.is_none_or(|ability| run.step <= ability.steps.len());
            let is_stale = unchanged.is_none() && self.revision == definitions.revision;
            InvalidState::unless(is_a_step, "step", "is past the ability's last")
                .and(InvalidState::unless(!is_stale, "ability", "is not defined as it began"))
                .map_err(InvalidState::in_item("running", index))?;
        }
        let timers = (self.effects.iter().map(|active| active.ends.min(active.next_pulse)))
            .chain(self.running.iter().map(|run| run.due()));
        let next = timers
            .chain(self.buffered.iter().map(|_| self.now + Ticks::ONE))
            .min()
            .unwrap_or(NEVER);
        InvalidState::unless(self.due <= next, "due", "is later than an effect or ability is due")
    }

    fn check_stats(&self, definitions: &Definitions) -> Result<(), InvalidState> {
        let layout = self.layout(definitions);
        let keys = self.stats.iter().map(|stat| stat.key);
        let is_laid_out = keys.eq(layout.slots.iter().map(|slot| slot.name.key()));
        InvalidState::unless(is_laid_out, "stats", "are not the attributes of the stat block")?;
        let is_vital = self.vital.map(|slot| slot as usize) == layout.vital;
        InvalidState::unless(is_vital, "vital", "is not the stat block's health")?;
        let block = definitions.blocks.get(self.block);
        let is_in_cell = block.is_none_or(|block| block.cell == self.cell);
        InvalidState::unless(is_in_cell, "cell", "is not the stat block's")?;
        for (index, (stat, slot)) in self.stats.iter().zip(&layout.slots).enumerate() {
            if bounded(stat.current, self.limit(slot.min), self.limit(slot.max)) != stat.current {
                let cause = format_args!("is outside the bounds of `{}`", slot.name);
                return Err(InvalidState::new(format_args!("stats[{index}].current"), cause));
            }
        }
        Ok(())
    }

    /// The effects, and the modifiers and tags that follow from them.
    fn check_effects(&self, definitions: &Definitions) -> Result<(), InvalidState> {
        let mut tags = Vec::from_iter(self.loose_tags.iter().map(|(_, tag)| tag));
        let abilities =
            self.running.iter().filter_map(|run| definitions.abilities.get(run.ability));
        tags.extend(abilities.flat_map(|ability| &ability.grants_tags));
        for (index, active) in self.effects.iter().enumerate() {
            let fits = |effect: &&Effect| {
                !effect.is_instant() && effect.plain.is_some() == active.is_plain
            };
            let Some(effect) = definitions.effects.get(active.effect).filter(fits) else {
                let cause = "is not a lasting effect of these definitions";
                return Err(InvalidState::new(format_args!("effects[{index}]"), cause));
            };
            tags.extend(effect.grants_tags.iter().filter(|_| active.is_awake));
        }
        for (index, term) in self.terms.iter().enumerate() {
            let is_owned =
                self.effects.iter().any(|active| active.is_awake && active.serial == term.owner);
            InvalidState::unless(is_owned, "owner", "is not an active effect")
                .and(InvalidState::unless(
                    (term.slot as usize) < self.stats.len(),
                    "slot",
                    "is not an attribute",
                ))
                .map_err(InvalidState::in_item("terms", index))?;
        }
        let granted: TagSet = tags.into_iter().cloned().collect();
        InvalidState::unless(
            self.tags == granted,
            "tags",
            "are not those that the pawn was granted",
        )
    }
}
