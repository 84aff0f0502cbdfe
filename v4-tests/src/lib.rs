//! What the specs and benchmarks that span crates have in common.

mod campaign;
mod table;

pub use campaign::{endless, mission, restless};
pub use table::Table;
