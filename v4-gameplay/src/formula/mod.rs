//! Amounts that are worked out when an effect or ability is used.

mod amount;
mod expr;
mod input;
mod measure;
mod parse;

pub use amount::Formula;
pub(crate) use expr::{Calculation, MAX_ARGUMENTS};
pub(crate) use input::{
    ABSORBED, AMOUNT, EXCESS, Input, NamedInput, Origin, Owner, Values, order_inputs,
};
pub use measure::{Count, Time};
pub use parse::InvalidFormula;
