//! One character's way through a tree.

mod choose;
mod describe;
mod explain;
mod leaves;
mod quick;
mod reload;
mod report;
mod run;
mod state;

pub use explain::{Branch, Explanation, Score};
pub use report::{Decision, Departure, Reason, Refusal, Runaway};
pub use state::Brain;
