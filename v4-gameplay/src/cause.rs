//! Who and what is behind an event.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag};

use crate::hit_signal::PERIODIC;
use crate::{Ability, Definitions, Effect};

/// Stands for no effect or no ability, in half the room of an option.
pub(crate) const fn nothing<T>() -> Key<T> {
    Key::new("")
}

pub(crate) fn something<T>(key: Key<T>) -> Option<Key<T>> {
    (key != const { nothing() }).then_some(key)
}

/// Who and what is behind a change, a cue, a signal or a hit. A pulse has the cause of its effect,
/// however long ago that landed.
#[doc(alias = "GameplayEffectContext", alias = "Instigator")]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause<E> {
    pub(crate) source: Option<E>,
    pub(crate) effect: Key<Effect>,
    pub(crate) ability: Key<Ability>,
    pub(crate) amount: f32,
    /// A bit for each stage that applied to the hit.
    pub(crate) stages: u32,
}

/// Nothing that is known, as when the host sets a value.
impl<E> Default for Cause<E> {
    fn default() -> Self {
        let (effect, ability) = const { (nothing(), nothing()) };
        Cause { source: None, effect, ability, amount: 0.0, stages: 0 }
    }
}

impl<E> Cause<E> {
    #[inline]
    pub(crate) fn new(source: E, effect: Key<Effect>, ability: Key<Ability>) -> Cause<E> {
        Cause { source: Some(source), effect, ability, amount: 0.0, stages: 0 }
    }

    #[inline]
    pub(crate) fn with_amount(self, amount: f32) -> Cause<E> {
        // The distance between two finite values may not be finite.
        Cause { amount: if amount < f32::MAX { amount } else { f32::MAX }, ..self }
    }

    /// The pawn that sent the effect, ran the ability or was named in the signal.
    pub fn source(&self) -> Option<E>
    where
        E: Copy,
    {
        self.source
    }

    /// The effect that landed, pulsed or ended.
    pub fn effect(&self) -> Option<Key<Effect>> {
        something(self.effect)
    }

    /// The ability that sent the effect, or whose step or cost this is.
    pub fn ability(&self) -> Option<Key<Ability>> {
        something(self.ability)
    }

    /// How much. For a change, its size. For an effect's cue or signal, the health that its hit took
    /// or restored or, with no hit, how far it moved the bases. For a step, its value `amount`.
    pub fn amount(&self) -> f32 {
        self.amount
    }

    /// The effect's `tags` and type, `Periodic` if it pulses, the ability's `tags`, and the `tag` of
    /// each [stage](crate::HitStage) that applied.
    pub fn tags<'d>(
        &self,
        definitions: &'d Definitions,
    ) -> impl Iterator<Item = &'d Tag> + use<'d, E> {
        let effect = definitions.effects.get(self.effect);
        let ability = definitions.abilities.get(self.ability);
        let stages = self.stages;
        let hit = effect.and_then(Effect::hit).into_iter();
        let stages = hit.flat_map(move |(kind, _)| definitions.pipeline.stages(kind, stages));
        (effect.into_iter().flat_map(|effect| &effect.tags))
            .chain(effect.filter(|effect| effect.period.is_some()).map(|_| &PERIODIC))
            .chain(ability.into_iter().flat_map(|ability| &ability.tags))
            .chain(stages.filter_map(|(_, stage)| stage.tag.as_ref()))
    }

    /// Whether `tag`, or one below it, is among its [`tags`](Cause::tags).
    pub fn has_tag(&self, definitions: &Definitions, tag: &Tag) -> bool {
        self.has_tag_named(definitions, tag.as_str())
    }

    pub(crate) fn has_tag_named(&self, definitions: &Definitions, name: &str) -> bool {
        self.tags(definitions).any(|own| own.is_within_name(name))
    }
}
