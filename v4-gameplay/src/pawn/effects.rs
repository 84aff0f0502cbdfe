//! What a host asks about effects.

use v4_core::{Key, Tag};

use super::{ActiveEffect, Impact, Pawn, Receipt};
use crate::cause::nothing;
use crate::{Call, Cast, Cause, Definitions, Delivery, Effect, EntityId, Refusal};

/// A receipt, if the effect lasts and the pawn had room for another stack.
pub(super) type ApplyResult<E> = Result<Option<Receipt<E>>, Refusal>;

impl<E: EntityId> Pawn<E> {
    /// Applies an effect to this pawn, with itself as the source. The receipt is `None` for an
    /// instant effect, and for an application past the stack limit, which renews a stack. So
    /// it is for one whose `chance` does not come up.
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
            let captured = this.pawn.capture(effect, &call.values)?;
            this.apply_incoming(
                effect,
                Cause::new(this.pawn.id, call.key, nothing()),
                captured.into(),
            )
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
        let captured = self.capture(call.find(&definitions.effects)?, &call.values)?;
        let to = |(nth, target)| Delivery {
            effect: call.key,
            source: self.id,
            target,
            captured: captured.clone(),
            depth: 0,
            ability: None,
            salt: self.salt(definitions, nth),
            report: None,
        };
        Ok(Cast(targets.into_iter().enumerate().map(to).collect()))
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

    /// As [`receive`](Pawn::receive), with what came of it and the reactions returned.
    #[inline]
    pub(crate) fn receive_and_answer(
        &mut self,
        definitions: &Definitions,
        delivery: &Delivery<E>,
    ) -> ((ApplyResult<E>, Impact<E>), Cast<E>) {
        self.mutate_and_cast(definitions, |this| {
            let first = this.pawn.outbox.len();
            (this.receive(delivery), Impact::among(&this.pawn.outbox[first..]))
        })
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
}
