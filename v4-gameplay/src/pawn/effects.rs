//! What a host asks about effects, and what an effect captures from its source.

use v4_core::{Key, Name, Tag};

use super::{ActiveEffect, Pawn, Receipt};
use crate::call::lookup;
use crate::formula::{Input, Origin, Values};
use crate::{Attribute, Call, Cast, Definitions, Delivery, Effect, EntityId, Formula, Refusal};

/// A receipt, if the effect lasts and the pawn had room for another stack.
pub(super) type ApplyResult<E> = Result<Option<Receipt<E>>, Refusal>;

impl<E: EntityId> Pawn<E> {
    /// Applies an effect to this pawn, with itself as the source. The receipt is `None` for an
    /// instant effect, and for an application past the stack limit, which renews a stack.
    #[inline]
    pub fn apply<'a>(
        &mut self,
        definitions: &Definitions,
        effect: impl Into<Call<'a, Effect>>,
    ) -> Result<Option<Receipt<E>>, Refusal> {
        let call = effect.into();
        let effect = call.find(&definitions.effects)?;
        match self.apply_plain(definitions, call.key, effect) {
            Some(receipt) => Ok(Some(receipt)),
            None => self.apply_any(definitions, &call, effect),
        }
    }

    #[inline(never)]
    fn apply_any<'d>(
        &mut self,
        definitions: &'d Definitions,
        call: &Call<'_, Effect>,
        effect: &'d Effect,
    ) -> ApplyResult<E> {
        self.mutate(definitions, |this| {
            let captured = this.pawn.capture(&effect.inputs, &call.values)?;
            this.apply_incoming(call.key, effect, this.pawn.id, captured)
        })
    }

    /// Sends an effect from this pawn to others, with no ability in between.
    pub fn send<'a>(
        &self,
        definitions: &Definitions,
        effect: impl Into<Call<'a, Effect>>,
        targets: impl IntoIterator<Item = E>,
    ) -> Result<Cast<E>, Refusal> {
        let call = effect.into();
        let captured = self.capture(&call.find(&definitions.effects)?.inputs, &call.values)?;
        let to = |target| Delivery {
            effect: call.key,
            source: self.id,
            target,
            captured: captured.clone(),
            depth: 0,
        };
        Ok(Cast(targets.into_iter().map(to).collect()))
    }

    /// Applies one delivery to this pawn, whichever pawn it was addressed to. Reactions that hit
    /// other pawns come out as [`Event::Cast`](crate::Event::Cast).
    pub fn receive(
        &mut self,
        definitions: &Definitions,
        delivery: &Delivery<E>,
    ) -> Result<Option<Receipt<E>>, Refusal> {
        self.mutate(definitions, |this| this.receive(delivery))
    }

    pub(crate) fn apply_incoming(
        &mut self,
        definitions: &Definitions,
        delivery: &Delivery<E>,
        react: impl FnOnce(Cast<E>),
    ) -> ApplyResult<E> {
        let (landed, reactions) = self.mutate_and_cast(definitions, |this| this.receive(delivery));
        react(reactions);
        landed
    }

    /// Ends every effect that has `kind` among its `tags`, and returns how many stacks that was.
    pub fn remove_effects(&mut self, definitions: &Definitions, kind: &Tag) -> usize {
        self.mutate(definitions, |this| {
            this.cancel_effects(|_, effect| effect.tags.iter().any(|tag| tag.is_within(kind)))
        })
    }

    /// The pawn's lasting effects, one entry for each stack, oldest first. A stack that is renewed
    /// with other values counts as new.
    pub fn effects(&self) -> &[ActiveEffect<E>] {
        &self.effects
    }

    /// How many stacks of an effect the pawn has, from all sources.
    pub fn stacks(&self, effect: impl Into<Key<Effect>>) -> usize {
        let effect = effect.into();
        self.effects.iter().filter(|active| active.effect == effect).count()
    }

    /// What an effect or ability reads from its caller and from this pawn as its source.
    #[inline]
    pub(super) fn capture(
        &self,
        inputs: &[(Origin, Name<Attribute>)],
        passed: &[(Input, f32)],
    ) -> Result<Values, Refusal> {
        let mut captured = Vec::new();
        for (origin, name) in inputs {
            let input = (*origin, name.key());
            let value = match origin {
                Origin::Level => lookup(passed, input).unwrap_or(1.0),
                Origin::Caller => {
                    lookup(passed, input).ok_or_else(|| Refusal::MissingValue(name.to_string()))?
                }
                Origin::Source | Origin::LiveSource => self.require(name)?,
                Origin::Target | Origin::LiveTarget => continue,
            };
            captured.push((input, value));
        }
        Ok(captured)
    }

    pub(super) fn require(&self, attribute: &Name<Attribute>) -> Result<f32, Refusal> {
        self.get(attribute).ok_or_else(|| Refusal::MissingAttribute(attribute.clone()))
    }

    #[inline]
    pub(super) fn amount(
        &self,
        definitions: &Definitions,
        formula: &Formula,
        captured: &[(Input, f32)],
    ) -> Option<f32> {
        formula.value(&definitions.calculations, &|input| match input {
            (Origin::LiveTarget, attribute) => self.get(attribute),
            _ => lookup(captured, input),
        })
    }
}
