//! The numbers that a formula reads.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Name};

use crate::Attribute;

/// Where a formula gets a number from. Saved pawns keep captured values in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Level,
    Caller,
    Source,
    Target,
    LiveSource,
    LiveTarget,
    SourceTag,
    TargetTag,
    SourceStacks,
    TargetStacks,
    Event,
    EventTag,
    /// Whether the event came from the effect or ability of that name.
    EventFrom,
    Hit,
    HitTag,
    HitRoll,
    /// No formula reads these two. A stack keeps among its captured values the key of the ability
    /// that sent it, or of the effect whose aura gives it. Other stacks then need no room for those.
    SentBy,
    AuraOf,
}

/// Whose number an [`Origin`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Caller,
    Source,
    Target,
    Event,
    Hit,
}

impl Origin {
    #[inline]
    pub(crate) fn owner(self) -> Owner {
        use Origin::*;
        match self {
            Level | Caller | SentBy | AuraOf => Owner::Caller,
            Source | LiveSource | SourceTag | SourceStacks => Owner::Source,
            Target | LiveTarget | TargetTag | TargetStacks => Owner::Target,
            Event | EventTag | EventFrom => Owner::Event,
            Hit | HitTag | HitRoll => Owner::Hit,
        }
    }

    pub(crate) fn is_attribute(self) -> bool {
        matches!(self, Origin::Source | Origin::Target | Origin::LiveSource | Origin::LiveTarget)
    }
}

/// What follows `event.` or `hit.`.
pub(crate) const AMOUNT: Key<Attribute> = Key::new("amount");
pub(crate) const ABSORBED: Key<Attribute> = Key::new("absorbed");
pub(crate) const EXCESS: Key<Attribute> = Key::new("excess");

/// A number that a formula reads, as definitions refer to it. The name is a tag's or an effect's
/// where the origin says so.
pub(crate) type NamedInput = (Origin, Name<Attribute>);

/// A number that a formula reads, as state refers to it.
pub(crate) type Input = (Origin, Key<Attribute>);

/// Puts inputs in the order that state keeps them in, each once.
pub(crate) fn order_inputs(inputs: &mut Vec<NamedInput>) {
    inputs.sort_by_key(|(origin, name)| (*origin as u8, name.key()));
    inputs.dedup();
}

/// Inputs with their values.
pub(crate) type Values = Vec<(Input, f32)>;
