//! The short lists of values that are passed to a formula, or captured for one.

use v4_core::Key;

use crate::Attribute;
use crate::formula::{Input, Origin, Values};

pub(crate) const LEVEL: Input = (Origin::Level, Key::new("level"));

/// What a step's or a launch's value of that name is to a formula.
pub(crate) fn input_named(name: Key<Attribute>) -> Input {
    if name == LEVEL.1 { LEVEL } else { (Origin::Caller, name) }
}

/// The first value of `input`.
#[inline]
pub(crate) fn lookup(values: &[(Input, f32)], input: Input) -> Option<f32> {
    values.iter().find(|(own, _)| *own == input).map(|(_, value)| *value)
}

pub(crate) fn set_value(values: &mut Values, input: Input, value: f32) {
    values.retain(|(other, _)| *other != input);
    values.push((input, value));
}

/// The key that a stack keeps under [`Origin::SentBy`] or [`Origin::AuraOf`].
#[inline]
pub(crate) fn marked<T>(values: &[(Input, f32)], mark: Origin) -> Option<Key<T>> {
    values.iter().find(|((origin, _), _)| *origin == mark).map(|((_, key), _)| key.cast())
}
