//! Conditions, scores and parameters, such as `health < 0.3 and not sees(foe)`.

mod evaluate;
mod parse;

pub(crate) use evaluate::{Expression, Scope, Source};
pub(crate) use parse::{Variable, is_reserved, parse};
