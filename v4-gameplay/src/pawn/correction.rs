//! What a client must be told when the server's word replaces its guess.

use std::collections::BTreeMap;

use v4_core::{CellChanged, Key};

use super::{EntityId, Pawn};
use crate::{Cue, CuePhase, Definitions, Event, Lineage};

impl<E: EntityId> Pawn<E> {
    /// Whether an effect or an ability that goes back to `lineage` can still do something.
    pub(crate) fn carries(&self, lineage: Lineage) -> bool {
        self.effects.iter().any(|active| active.lineage == lineage)
            || self.running.iter().any(|run| run.lineage == lineage)
    }

    /// The events that take an onlooker from `shown` to this pawn.
    pub(crate) fn changes_from(&self, shown: &Pawn<E>, definitions: &Definitions) -> Vec<Event<E>> {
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
            }));
        }
        events.extend((self.has_died && !shown.has_died).then_some(Event::Died { by: None }));
        events.extend(
            shown
                .tags
                .iter()
                .filter(|tag| self.tags.count(tag) == 0)
                .cloned()
                .map(Event::TagRemoved),
        );
        events.extend(
            self.tags.iter().filter(|tag| shown.tags.count(tag) == 0).cloned().map(Event::TagAdded),
        );
        let (before, now) = (shown.loops(definitions), self.loops(definitions));
        for (these, others, phase) in
            [(&before, &now, CuePhase::Stopped), (&now, &before, CuePhase::Started)]
        {
            let only_here = these.iter().filter(|(key, _)| !others.contains_key(key));
            events.extend(only_here.map(|((_, cue), lineage)| Event::Cue {
                cue: *cue,
                phase,
                lineage: *lineage,
            }));
        }
        events
    }

    /// The cues that are looping, by effect.
    fn loops(
        &self,
        definitions: &Definitions,
    ) -> BTreeMap<(Key<crate::Effect>, Key<Cue>), Lineage> {
        let cues = |active: &'_ super::ActiveEffect<E>| {
            let (effect, lineage) = (active.effect, active.lineage);
            let cues = definitions.effects.get(effect).into_iter().flat_map(|effect| &effect.cues);
            cues.map(move |cue| ((effect, cue.key()), lineage))
        };
        self.effects.iter().filter(|active| active.is_awake).flat_map(cues).collect()
    }
}
