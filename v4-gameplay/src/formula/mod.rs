//! Amounts that are worked out when an effect or ability is used.

mod amount;
mod expr;
mod input;
mod parse;

pub use amount::Formula;
pub(crate) use expr::{Calculation, MAX_ARGUMENTS};
pub(crate) use input::{Input, Origin, Values, order_inputs};
pub use parse::InvalidFormula;
