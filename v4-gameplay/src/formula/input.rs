//! The numbers that a formula reads.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Name};

use crate::Attribute;

/// Where a formula gets a number from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Level,
    Caller,
    Source,
    Target,
    LiveSource,
    LiveTarget,
}

/// A number that a formula reads, as state refers to it.
pub(crate) type Input = (Origin, Key<Attribute>);

/// Puts inputs in the order that state keeps them in, each once.
pub(crate) fn order_inputs(inputs: &mut Vec<(Origin, Name<Attribute>)>) {
    inputs.sort_by_key(|(origin, name)| (*origin as u8, name.key()));
    inputs.dedup();
}

/// Inputs with their values.
pub(crate) type Values = Vec<(Input, f32)>;
