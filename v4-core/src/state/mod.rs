//! Looking inside any serializable state: its hash, and where two differ.

mod difference;
mod hash;
mod walk;

pub use difference::{Difference, first_difference};
pub use hash::StateHash;
