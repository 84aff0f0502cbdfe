//! The large changes: another stat block, another life, other definitions.

use std::collections::BTreeSet;

use v4_core::{Cell, CellChanged, Seconds, TagSet};

use super::Pawn;
use super::ability_state::GrantedAbility;
use super::active_effect::NEVER;
use super::correction::{loop_changes, tag_changes};
use super::interval::next_beat;
use super::modifiers::Stat;
use super::pawn_mut::PawnMut;
use super::reading::describe;
use super::stats::Change;
use crate::formula::{Origin, Owner};
use crate::values::{LEVEL, lookup};
use crate::{Call, Cause, Definitions, Effect, Ending, EntityId, Event, Refusal, StatBlock};

impl<E: EntityId> Pawn<E> {
    /// Switches to the stat block that has the cell's name. See
    /// [`switch_block`](Pawn::switch_block).
    pub fn switch_cell(&mut self, definitions: &Definitions, cell: Cell) -> Result<(), Refusal> {
        self.switch_block(definitions, cell.name())
    }

    /// Swaps the stat block for another, at its starting values. If that is of another cell, the
    /// old cell's abilities and effects end, and [`Event::CellChanged`] follows. Grants stay, for
    /// their receipts to revoke. Switching to the block that it has does nothing.
    pub fn switch_block<'a>(
        &mut self,
        definitions: &Definitions,
        block: impl Into<Call<'a, StatBlock>>,
    ) -> Result<(), Refusal> {
        let call = block.into();
        call.find(&definitions.blocks)?;
        self.mutate(definitions, |this| {
            if let Some(block) =
                this.defs.blocks.get(call.key).filter(|_| call.key != this.pawn.block)
            {
                this.enter_cell(block.cell);
                let own = this.defs.blocks.get(this.pawn.block);
                let mut granted = this.pawn.stats.clone();
                granted.retain(|stat| {
                    own.is_some_and(|own| !own.has(stat.key)) && !block.has(stat.key)
                });
                (this.pawn.block, this.pawn.has_died) = (call.key, false);
                this.layout = this.pawn.layout(this.defs);
                this.lay_out_stats(&granted);
            }
        });
        Ok(())
    }

    /// Begins a new life: attributes are back at their starting values, cooldowns are over, running
    /// abilities and timed effects have ended, and passives start again. Grants stay, and so do
    /// effects that last forever.
    pub fn respawn(&mut self, definitions: &Definitions) {
        self.mutate(definitions, |this| {
            this.cancel_runs(|_, _| true);
            this.cancel_effects(|active, _| active.ends != NEVER);
            this.pawn.cooldowns.clear();
            this.pawn.buffered = None;
            this.pawn.absorbed.clear();
            this.pawn.diminished.clear();
            this.pawn.has_died = false;
            let before = std::mem::take(&mut this.pawn.stats);
            let fresh = before.iter().zip(&this.layout.slots);
            let fresh: Vec<_> =
                fresh.map(|(stat, slot)| Stat { base: slot.base, rest: 0.0, ..*stat }).collect();
            this.lay_out_stats(&fresh);
        });
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    fn enter_cell(&mut self, new: Cell) {
        let old = self.pawn.cell;
        if new != old {
            self.cancel_runs(|_, ability| ability.cell.is_some());
            self.cancel_effects(|_, effect| effect.cell.is_some());
            self.pawn.cell = new;
            self.pawn.outbox.push(Event::CellChanged(CellChanged { old, new }));
        }
    }

    /// Builds the stats of the current layout, taking over those in `kept`.
    pub(super) fn lay_out_stats(&mut self, kept: &[Stat]) {
        let stats = self.layout.slots.iter().map(|slot| {
            let fresh = Stat::new(slot.name.key(), slot.base);
            kept.iter().copied().find(|stat| stat.key == fresh.key).unwrap_or(fresh)
        });
        self.pawn.stats = stats.collect();
        self.pawn.vital = self.layout.vital.and_then(|slot| slot.try_into().ok());
        self.pawn.terms.clear();
        for at in 0..self.pawn.effects.len() {
            let active = &self.pawn.effects[at];
            if let Some(effect) = self.defs.effects.get(active.effect).filter(|_| active.is_awake) {
                self.add_terms(at, effect);
            }
        }
        self.recompute_from(0, &Cause::default(), Change::EffectStopped);
        self.is_dirty = true;
    }

    /// Builds the stats and modifiers anew, keeping every base.
    pub(super) fn lay_out_again(&mut self) {
        let stats = std::mem::take(&mut self.pawn.stats);
        self.lay_out_stats(&stats);
    }

    /// Works out again all that the pawn took from older definitions. Bases, timers and receipts
    /// stay; what is no longer defined ends.
    #[cold]
    pub(super) fn adopt_definitions(&mut self) {
        let defs = self.defs;
        self.pawn.revision = defs.revision;
        while let Some(at) = self
            .pawn
            .effects
            .iter()
            .position(|it| defs.effects.get(it.effect).is_none_or(Effect::is_instant))
        {
            let effect = self.pawn.effects.remove(at);
            self.remove_grants(effect.serial);
            self.pawn.forget_absorbed(effect.serial);
            self.pawn
                .outbox
                .push(Event::EffectEnded { effect: effect.effect, ending: Ending::Cancelled });
        }
        self.regrant();
        self.lay_out_again();
        self.capture_new_inputs();
        if let Some(block) = defs.blocks.get(self.pawn.block) {
            self.enter_cell(block.cell);
        }
        // A place in the old list of steps means nothing in a new one. Passives start again.
        self.cancel_runs(|run, ability| run.revision != ability.revision);
        let (before, now) = (std::mem::take(&mut self.pawn.looping), self.pawn.loops(defs));
        let changes = loop_changes(&before, &now, |effect| self.pawn.cause_of(effect));
        self.pawn.outbox.extend(changes);
        self.pawn.looping = now;
        self.settle();
    }

    /// Captures what new formulas read and the stacks do not hold. A stack ends if that is of another
    /// pawn or of its caller, since it could only do nothing.
    fn capture_new_inputs(&mut self) {
        let (mut lost, mut has_captured) = (BTreeSet::new(), false);
        for at in 0..self.pawn.effects.len() {
            let effect = self.defs.effects.get(self.pawn.effects[at].effect);
            for input @ (origin, name) in effect.into_iter().flat_map(|effect| &effect.inputs) {
                let (active, key) = (&self.pawn.effects[at], (*origin, name.key()));
                let value = match origin.owner() {
                    _ if *origin == Origin::LiveTarget
                        || lookup(&active.captured, key).is_some() =>
                    {
                        continue;
                    }
                    Owner::Hit => continue,
                    Owner::Target => self.pawn.read(*origin, name),
                    Owner::Source if active.source == self.pawn.id => self.pawn.read(*origin, name),
                    _ => (key == LEVEL).then_some(1.0),
                };
                if let Some(value) = value {
                    self.pawn.effects[at].captured.push((key, value));
                    has_captured = true;
                } else if lost.insert(active.serial) {
                    self.refuse(Refusal::MissingValue(describe(input)));
                }
            }
        }
        if has_captured {
            self.lay_out_again();
        }
        self.cancel_effects(|active, _| lost.contains(&active.serial));
    }

    /// Gives the tags, abilities and periods that effects and runs have by the new definitions.
    fn regrant(&mut self) {
        let (pawn, defs) = (&mut *self.pawn, self.defs);
        let periods = Vec::from_iter(pawn.effects.iter().map(|active| {
            let period = defs.effects.get(active.effect)?.period.as_ref()?;
            Some(Seconds(pawn.amount(defs, &period.0, &active.captured).unwrap_or(0.0)))
        }));
        let mut tags: Vec<_> = pawn.loose_tags.iter().map(|(_, tag)| tag).collect();
        let runs = pawn.running.iter().filter_map(|run| defs.abilities.get(run.ability));
        tags.extend(runs.flat_map(|ability| &ability.grants_tags));
        for (active, period) in pawn.effects.iter_mut().zip(periods) {
            let Some(effect) = defs.effects.get(active.effect) else { continue };
            active.is_plain = effect.plain.is_some();
            active.resume_pulses(pawn.now);
            let latest = period.map(|period| next_beat(defs.rate, period, pawn.now, 0));
            let own = (active.next_pulse, active.pulse_carry);
            (active.next_pulse, active.pulse_carry) =
                latest.map_or((NEVER, 0), |latest| latest.min(own));
            if !active.is_awake {
                active.pause_pulses(pawn.now);
            }
            pawn.due = pawn.due.min(active.next_pulse);
            pawn.grants.retain(|grant| grant.serial != active.serial);
            if active.is_awake {
                tags.extend(&effect.grants_tags);
                pawn.grants.extend(
                    effect.grants_abilities.iter().map(|it| GrantedAbility::by(active, it.key())),
                );
            }
        }
        // The newest grant of an ability sets its level.
        pawn.grants.sort_by_key(|grant| grant.serial);
        let tags: TagSet = tags.into_iter().cloned().collect();
        pawn.outbox.extend(tag_changes(&pawn.tags, &tags));
        pawn.tags = tags;
    }
}
