//! Diminishing returns: how many effects of each group a pawn has had lately.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Seconds, Tick};

use super::Pawn;
use crate::formula::Input;
use crate::{Definitions, Diminishing, Effect, EntityId, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Diminished {
    group: Key<Diminishing>,
    count: u32,
    /// When the count starts again.
    resets: Tick,
}

impl<E: EntityId> Pawn<E> {
    /// What the effect's duration is multiplied by if it lands now.
    #[inline]
    pub(super) fn diminishing_factor(
        &self,
        defs: &Definitions,
        effect: &Effect,
    ) -> Result<f32, Refusal> {
        let group = effect.diminishes.as_ref().and_then(|name| defs.diminishing.entry(name));
        let Some((name, group)) = group else { return Ok(1.0) };
        let factors = group.factors.iter().take(self.diminished_count(name.key()) as usize + 1);
        let factor = factors.copied().next_back().filter(|factor| *factor > 0.0);
        factor.ok_or_else(|| Refusal::Diminished(name.clone()))
    }

    /// Counts an effect that has landed, and is due to end at `ends`.
    #[inline]
    pub(super) fn diminish(
        &mut self,
        defs: &Definitions,
        effect: &Effect,
        captured: &[(Input, f32)],
        ends: Tick,
    ) {
        let group = effect.diminishes.as_ref().and_then(|name| defs.diminishing.entry(name));
        let Some((name, rules)) = group else { return };
        let (group, now) = (name.key(), self.now);
        let rest = Seconds(self.amount(defs, &rules.resets.0, captured).unwrap_or(0.0));
        let earlier = self.diminished.iter().find(|earlier| earlier.group == group);
        let resets = (ends + defs.rate.ticks(rest)).max(earlier.map_or(now, |it| it.resets));
        let count = self.diminished_count(group).saturating_add(1);
        self.diminished.retain(|other| other.group != group && other.resets > now);
        self.diminished.push(Diminished { group, count, resets });
    }

    fn diminished_count(&self, group: Key<Diminishing>) -> u32 {
        let recent = self.diminished.iter().find(|it| it.group == group && it.resets > self.now);
        recent.map_or(0, |recent| recent.count)
    }
}
