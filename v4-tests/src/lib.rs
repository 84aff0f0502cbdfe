//! What the specs and benchmarks that span crates have in common.

mod campaign;
mod table;

pub use campaign::{endless, mission, mission_with, restless};
pub use table::Table;
