//! What an instant effect or a pulse does: its hit, its changes to bases, its cues and its signals.

use super::modifiers::Totals;
use super::pawn_mut::PawnMut;
use super::stats::Change;
use crate::define::Modifier;
use crate::formula::{Input, Origin};
use crate::{Cause, CuePhase, Effect, EntityId, Event};

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Returns the cause with its amount.
    #[inline]
    pub(super) fn write(
        &mut self,
        effect: &Effect,
        cause: Cause<E>,
        captured: &[(Input, f32)],
    ) -> Cause<E> {
        if effect.hit().is_none() {
            return cause.with_amount(self.write_bases(effect, &cause, captured));
        }
        let hit = self.hit(effect, cause, captured);
        let cause = hit.map_or(cause, |hit| hit.complete(cause));
        if effect.reads_hit {
            let of_hit = effect.inputs.iter().filter_map(|(origin, name)| {
                let value = match origin {
                    Origin::Hit => cause.amount,
                    Origin::HitTag => cause.has_tag_named(self.defs, name.as_str()).into(),
                    _ => return None,
                };
                Some(((*origin, name.key()), value))
            });
            let values = Vec::from_iter(of_hit.chain(captured.iter().copied()));
            self.write_bases(effect, &cause, &values);
        } else if !effect.modifiers.is_empty() {
            self.write_bases(effect, &cause, captured);
        }
        cause
    }

    /// Every amount is worked out before any base is written, and the bases are written in the
    /// layout's order, so that raising a maximum and its attribute together works. Returns how far
    /// the amounts move them in all, before any bound.
    fn write_bases(&mut self, effect: &Effect, cause: &Cause<E>, captured: &[(Input, f32)]) -> f32 {
        let (mut first, mut change, mut moved) = (self.pawn.stats.len(), Change::Usual, 0.0);
        let same_attribute = |a: &Modifier, b: &Modifier| a.attribute == b.attribute;
        for group in effect.modifiers.chunk_by(same_attribute) {
            let Some(slot) = self.pawn.slot(group[0].attribute.key()) else { continue };
            let mut totals = Totals::NEUTRAL;
            for modifier in group {
                if let Some(amount) = self.pawn.amount(self.defs, &modifier.amount, captured) {
                    totals.include(modifier.op, amount, 0, 0);
                }
            }
            if self.layout.vital == Some(slot) && self.is_dead() {
                if totals.replacement.is_none() || !effect.is_instant() {
                    continue;
                }
                change = Change::Set;
            }
            let base = self.pawn.stats[slot].exact_base();
            moved += (totals.on_exact(base) - base).abs();
            for amount in [&mut totals.add, &mut totals.last] {
                if *amount < 0.0 && totals.replacement.is_none() {
                    *amount = -self.absorb(slot, -*amount);
                }
            }
            self.pawn.stats[slot].set_base(totals.on_exact(base));
            first = first.min(slot);
        }
        match effect.modifiers.len() {
            1 => self.recompute(first, cause, change),
            _ => self.recompute_from(first, cause, change),
        }
        moved as f32
    }

    pub(super) fn emit_cues_and_events(&mut self, effect: &Effect, cause: Cause<E>) {
        let (phase, lineage) = (CuePhase::Played, self.lineage);
        for cue in &effect.cues {
            self.pawn.outbox.push(Event::Cue { cue: cue.key(), phase, lineage, cause });
        }
        effect.emits.iter().for_each(|tag| self.emit(tag, cause));
    }
}
