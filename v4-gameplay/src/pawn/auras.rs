//! Auras. The pawn under one keeps track of it, so nothing is left behind when its owner goes.

use v4_core::Key;

use super::pawn_mut::PawnMut;
use super::{ActiveEffect, Pawn};
use crate::cause::nothing;
use crate::formula::{Origin, Values};
use crate::values::marked;
use crate::{Cause, Definitions, Effect, Ending, EntityId, Keep, Per};

/// An aura that a pawn has around it now. Pass it to [`Pawn::set_auras`] of each pawn that it reaches.
#[derive(Clone, Debug, PartialEq)]
pub struct Aura<E> {
    source: E,
    carrier: Key<Effect>,
    given: Key<Effect>,
    radius: f32,
    captured: Values,
}

/// The effect whose aura gave this stack, if one did.
fn carrier_of<E>(active: &ActiveEffect<E>) -> Option<Key<Effect>> {
    marked(&active.captured, Origin::AuraOf)
}

impl<E: EntityId> Aura<E> {
    /// The id of the pawn at its centre.
    pub fn source(&self) -> E {
        self.source
    }

    /// The effect that it gives, by which the host knows whether it is for friends or foes.
    pub fn effect(&self) -> Key<Effect> {
        self.given
    }

    /// How far it reaches, in metres.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    fn gave(&self, active: &ActiveEffect<E>) -> bool {
        (active.source, active.effect) == (self.source, self.given)
            && carrier_of(active) == Some(self.carrier)
    }

    fn is_same(&self, other: &Aura<E>) -> bool {
        (self.source, self.carrier) == (other.source, other.carrier)
    }
}

impl<E: EntityId> Pawn<E> {
    /// The auras of this pawn's active effects. A dead pawn has none.
    pub fn auras(&self, definitions: &Definitions) -> impl Iterator<Item = Aura<E>> {
        let is_alive = !self.is_dead(definitions);
        let awake = self.effects.iter().filter(move |active| is_alive && active.is_awake);
        awake.filter_map(|active| {
            let rule = definitions.effects.get(active.effect)?.aura.as_ref()?;
            let given = definitions.effects.get(&rule.effect)?;
            Some(Aura {
                source: self.id,
                carrier: active.effect,
                given: rule.effect.key(),
                radius: self.own_amount(definitions, &rule.radius, &active.captured).ok()?,
                captured: self.capture(given, &active.captured).ok()?,
            })
        })
    }

    /// Says which auras reach this pawn now; call it each tick, or whenever that may have changed.
    /// The pawn gains the effect of each that is new, and loses those of any that is not listed.
    ///
    /// An effect with `stacking` takes auras up to its limit: those that it has, or with
    /// `"keep": "stronger"` the strongest. One that the pawn refuses is tried again in the next call.
    pub fn set_auras<'a>(
        &mut self,
        definitions: &Definitions,
        auras: impl IntoIterator<Item = &'a Aura<E>>,
    ) where
        E: 'a,
    {
        let chosen = self.choose_auras(definitions, auras.into_iter().collect());
        let is_left = |active: &ActiveEffect<E>| {
            carrier_of(active).is_some() && !chosen.iter().any(|aura| aura.gave(active))
        };
        if self.effects.iter().any(is_left) || !chosen.iter().all(|aura| self.is_under(aura)) {
            self.mutate(definitions, |this| {
                this.end_effects_where(Ending::Cancelled, |active, _| is_left(active));
                chosen.iter().for_each(|aura| this.enter(aura));
            });
        }
    }

    fn is_under(&self, aura: &Aura<E>) -> bool {
        self.effects.iter().any(|active| aura.gave(active))
    }

    /// Each once, and no more than there is room for among the stacks of its effect.
    fn choose_auras<'a>(
        &self,
        defs: &Definitions,
        mut auras: Vec<&'a Aura<E>>,
    ) -> Vec<&'a Aura<E>> {
        let stacking = |aura: &Aura<E>| {
            defs.effects
                .get(aura.given)
                .and_then(|effect| Some((effect, effect.stacking.as_ref()?)))
        };
        let strength = |aura: &Aura<E>| match stacking(aura) {
            Some((effect, rules)) if rules.keep == Keep::Stronger => {
                self.strength(defs, effect, &aura.captured)
            }
            _ => 0.0,
        };
        auras.sort_by(|one, other| {
            strength(other)
                .total_cmp(&strength(one))
                .then(self.is_under(other).cmp(&self.is_under(one)))
        });
        let mut chosen = Vec::<&Aura<E>>::new();
        for aura in auras {
            let has_room = stacking(aura).is_none_or(|(_, rules)| {
                let shares = |effect, source| {
                    effect == aura.given && (rules.per == Per::Target || source == aura.source)
                };
                let applied = self.effects.iter().filter(|active| {
                    shares(active.effect, active.source) && carrier_of(active).is_none()
                });
                let stacks = applied.count()
                    + chosen.iter().filter(|it| shares(it.given, it.source)).count();
                stacks
                    < rules.limit.value(|limit| self.amount(defs, limit, &aura.captured)) as usize
            });
            if has_room && !chosen.iter().any(|other| other.is_same(aura)) {
                chosen.push(aura);
            }
        }
        chosen
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    fn enter(&mut self, aura: &Aura<E>) {
        let given = self.defs.effects.get(aura.given).filter(|_| !self.pawn.is_under(aura));
        let Some(effect) = given else { return };
        let mut captured = aura.captured.clone();
        captured.push(((Origin::AuraOf, aura.carrier.cast()), 0.0));
        _ = self.apply_incoming(
            effect,
            Cause::new(aura.source, aura.given, nothing()),
            captured.into(),
        );
    }
}
