//! What a client must be told when the server's word replaces its guess.

use thin_vec::ThinVec;
use v4_core::{CellChanged, Key, TagSet};

use super::Pawn;
use super::active_effect::LoopingCue;
use crate::{Cause, CuePhase, Definitions, Effect, EntityId, Event, Lineage};

impl<E: EntityId> Pawn<E> {
    /// Whether an effect or an ability that goes back to `lineage` can still do something.
    pub(crate) fn has_active(&self, lineage: Lineage) -> bool {
        self.effects.iter().any(|active| active.lineage == lineage)
            || self.running.iter().any(|run| run.lineage == lineage)
            || self.buffered.as_ref().is_some_and(|buffered| buffered.lineage == lineage)
    }

    /// The events that take an onlooker from `shown` to this pawn.
    pub(crate) fn changes_from(&self, shown: &Pawn<E>) -> Vec<Event<E>> {
        let mut events = Vec::new();
        if self.cell != shown.cell {
            events.push(Event::CellChanged(CellChanged { old: shown.cell, new: self.cell }));
        }
        for stat in &self.stats {
            let old = shown.get(stat.key).filter(|old| *old != stat.current);
            events.extend(old.map(|old| Event::Changed {
                attribute: stat.key,
                old,
                new: stat.current,
                cause: Cause::default().with_amount((stat.current - old).abs()),
            }));
        }
        events.extend(
            (self.has_died && !shown.has_died)
                .then_some(Event::Died { by: None, cause: Cause::default() }),
        );
        events.extend(tag_changes(&shown.tags, &self.tags));
        events.extend(loop_changes(&shown.looping, &self.looping, |effect| self.cause_of(effect)));
        events
    }

    /// That of the effect's oldest stack, or just the effect if none is left.
    pub(super) fn cause_of(&self, effect: Key<Effect>) -> Cause<E> {
        let oldest = self.effects.iter().find(|active| active.effect == effect);
        oldest.map_or(Cause { effect, ..Cause::default() }, |active| active.cause())
    }

    /// The cues that its effects keep looping by these definitions.
    pub(super) fn loops(&self, definitions: &Definitions) -> ThinVec<LoopingCue> {
        let mut loops = ThinVec::<LoopingCue>::new();
        for active in self.effects.iter().filter(|active| active.is_awake) {
            let cues = definitions.effects.get(active.effect).into_iter().flat_map(|it| &it.cues);
            if !loops.iter().any(|(effect, ..)| *effect == active.effect) {
                loops.extend(cues.map(|cue| (active.effect, cue.key(), active.lineage)));
            }
        }
        loops
    }
}

pub(super) fn tag_changes<E>(before: &TagSet, now: &TagSet) -> impl Iterator<Item = Event<E>> {
    let lost = before.iter().filter(|tag| now.count(tag) == 0).cloned().map(Event::TagRemoved);
    let gained = now.iter().filter(|tag| before.count(tag) == 0).cloned().map(Event::TagAdded);
    lost.chain(gained)
}

pub(super) fn loop_changes<E>(
    before: &[LoopingCue],
    now: &[LoopingCue],
    cause_of: impl Fn(Key<Effect>) -> Cause<E>,
) -> Vec<Event<E>> {
    let mut events = Vec::new();
    for (these, others, phase) in
        [(before, now, CuePhase::Stopped), (now, before, CuePhase::Started)]
    {
        let only_here = these
            .iter()
            .filter(|it| !others.iter().any(|other| (other.0, other.1) == (it.0, it.1)));
        events.extend(only_here.map(|&(effect, cue, lineage)| Event::Cue {
            cue,
            phase,
            lineage,
            cause: cause_of(effect),
        }));
    }
    events
}
