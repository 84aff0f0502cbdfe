//! Looking inside any serializable state: its hash, where two differ, and what is wrong with one.

mod difference;
mod hash;
mod invalid;
mod unhashed;
mod walk;

pub use difference::{Difference, DivergedStates, first_difference};
pub use hash::{HashVersion, StateHash};
pub use invalid::InvalidState;
pub use unhashed::Unhashed;
