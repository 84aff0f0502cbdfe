use serde::{Deserialize, Serialize};
use v4_core::Key;

use crate::added_field::{hashed_if_set, hashed_if_some};
use crate::formula::Values;
use crate::hit_signal::HitSignal;
use crate::{Ability, Cause, Effect, EntityId, HitKind};

/// One effect on its way to one pawn, with what it captured from its source.
///
/// It is plain data, which [`Pawn::receive`](crate::Pawn::receive) applies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delivery<E> {
    pub(crate) effect: Key<Effect>,
    pub(crate) source: E,
    pub(crate) target: E,
    pub(crate) captured: Values,
    /// How many triggers led to it.
    pub(crate) depth: u8,
    #[serde(default, serialize_with = "hashed_if_some")]
    pub(crate) ability: Option<Key<Ability>>,
    /// The sender's part in the chances that the target rolls.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(crate) salt: u64,
    /// With this, the effect has hit already, and word of it is going back to whoever sent it.
    #[serde(default, serialize_with = "hashed_if_some")]
    pub(crate) report: Option<Report>,
}

/// What a hit did, for the triggers of its source.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub kind: HitKind,
    pub is_fatal: bool,
    pub stages: u32,
    pub amount: f32,
    pub absorbed: f32,
    pub excess: f32,
}

impl Report {
    /// `cause`, with the hit's amount and stages.
    #[inline]
    pub(crate) fn complete<E>(&self, cause: Cause<E>) -> Cause<E> {
        Cause { amount: self.amount, stages: self.stages, ..cause }
    }

    /// The signals for the pawn that took the hit, and for the one that dealt it.
    #[inline]
    pub(crate) fn signals(&self) -> (HitSignal, HitSignal) {
        match self.kind {
            HitKind::Damage => (HitSignal::DamageTaken, HitSignal::DamageDealt),
            HitKind::Healing => (HitSignal::HealingTaken, HitSignal::HealingDealt),
        }
    }
}

impl<E: EntityId> Delivery<E> {
    /// The effect to apply.
    pub fn effect(&self) -> Key<Effect> {
        self.effect
    }

    /// The ability that sent the effect, if one did.
    pub fn ability(&self) -> Option<Key<Ability>> {
        self.ability
    }

    /// Whether it applies nothing, and only tells its target of a hit that this dealt, for triggers
    /// such as lifesteal. Deliver it like any other.
    pub fn is_report(&self) -> bool {
        self.report.is_some()
    }

    /// The id of the pawn that sent the effect.
    pub fn source(&self) -> E {
        self.source
    }

    /// The id of the pawn that the effect is addressed to.
    pub fn target(&self) -> E {
        self.target
    }
}

/// The effects that a pawn sends to its targets, in order. Nothing happens to them until you
/// [`deliver`](Cast::deliver) it, so no pawn ever borrows another.
#[must_use = "its targets are not hit until it is delivered"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast<E>(pub(crate) Vec<Delivery<E>>);

impl<E: EntityId> Cast<E> {
    /// The cast's deliveries, in order: one for each effect and target.
    pub fn deliveries(&self) -> &[Delivery<E>] {
        &self.0
    }
}

impl<E> IntoIterator for Cast<E> {
    type Item = Delivery<E>;
    type IntoIter = std::vec::IntoIter<Delivery<E>>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
