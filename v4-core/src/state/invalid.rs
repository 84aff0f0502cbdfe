use std::fmt;

use serde::Serialize;

use super::difference::first_number;
use crate::Printable;

/// As ticks at 60 Hz, this is 148,000 years. A step can add to it, or multiply it by thousands.
const MAX_COUNT: u64 = 1 << 48;

/// Why a saved state cannot be played on: the field at fault, and the cause.
///
/// Every state that V4 says to serialize has a `restore` method, which takes the value that was
/// just deserialized and gives it back ready to step, or gives this.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved state cannot be resumed: `{}` {}", Printable(field), Printable(cause))]
pub struct InvalidState {
    field: String,
    cause: String,
}

impl InvalidState {
    /// A fault in `field`, such as `agents[3].radius`. `cause` finishes the sentence: "is below 0".
    #[cold]
    pub fn new(field: impl fmt::Display, cause: impl fmt::Display) -> InvalidState {
        InvalidState { field: field.to_string(), cause: cause.to_string() }
    }

    /// `Ok` if the condition holds, and otherwise a fault in `field`.
    #[inline]
    pub fn unless(holds: bool, field: &str, cause: &str) -> Result<(), InvalidState> {
        if holds { Ok(()) } else { Err(InvalidState::new(field, cause)) }
    }

    /// Refuses a clock or a counter that is past 2⁴⁸, which no game reaches, so that a step need
    /// not guard it against overflow.
    pub fn unless_countable(count: u64, field: &str) -> Result<(), InvalidState> {
        InvalidState::unless(count <= MAX_COUNT, field, "is further than any game can have counted")
    }

    /// Refuses a state that holds a NaN, or a floating-point number further from 0 than `limit`.
    pub fn unless_bounded(state: &impl Serialize, limit: f32) -> Result<(), InvalidState> {
        match first_number(state, &|number| number.is_nan() || number.abs() > limit.into()) {
            Some(field) => Err(InvalidState::new(field, format!("is not within ±{limit:e}"))),
            None => Ok(()),
        }
    }

    /// The same fault, for a state that is the field `outer` of a larger one.
    #[must_use]
    pub fn within(self, outer: impl fmt::Display) -> InvalidState {
        let dot = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        InvalidState { field: format!("{outer}{dot}{}", self.field), ..self }
    }

    /// Makes a fault into that of item `index` of the field `list`, for `map_err`.
    pub fn in_item(list: &str, index: usize) -> impl FnOnce(InvalidState) -> InvalidState {
        move |fault| fault.within(format_args!("{list}[{index}]"))
    }

    /// The path to the field at fault.
    pub fn field(&self) -> &str {
        &self.field
    }
}
