//! Amounts that follow an attribute of another pawn.

use v4_core::Key;

use super::Pawn;
use super::stats::Change;
use crate::formula::Origin;
use crate::{Attribute, Cause, Definitions, EntityId};

impl<E: EntityId> Pawn<E> {
    /// The attributes of other pawns that this pawn's effects read as `live(source.…)`. A host that
    /// cannot read one pawn while it changes another looks these up first, then passes them to
    /// [`follow_sources`](Pawn::follow_sources).
    pub fn followed(&self) -> impl Iterator<Item = (E, Key<Attribute>)> {
        self.effects.iter().flat_map(|active| {
            let live =
                active.captured.iter().filter(|((origin, _), _)| *origin == Origin::LiveSource);
            live.map(|((_, attribute), _)| (active.source, *attribute))
        })
    }

    /// Brings every `live(source.…)` up to date; call it before [`step`](Pawn::step). `lookup` reads
    /// another pawn's attribute. Where it gives `None`, as for a pawn that is gone, the last value stays.
    pub fn follow_sources(
        &mut self,
        definitions: &Definitions,
        lookup: impl Fn(E, Key<Attribute>) -> Option<f32>,
    ) {
        let mut has_changed = false;
        for at in 0..self.effects.len() {
            for input in 0..self.effects[at].captured.len() {
                let (source, ((origin, attribute), old)) =
                    (self.effects[at].source, self.effects[at].captured[input]);
                let read = || {
                    if source == self.id { self.get(attribute) } else { lookup(source, attribute) }
                };
                let new = (origin == Origin::LiveSource).then(read).flatten();
                if let Some(new) = new.filter(|new| new.is_finite() && *new != old) {
                    self.effects[at].captured[input].1 = new;
                    has_changed = true;
                }
            }
        }
        if has_changed {
            self.mutate(definitions, |this| {
                this.recompute_from(0, &Cause::default(), Change::Usual)
            });
        }
    }
}
