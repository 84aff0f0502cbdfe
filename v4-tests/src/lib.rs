//! What the specs and benchmarks that span crates have in common.

mod campaign;
mod table;

pub use campaign::{endless, mission, mission_with, restless};
pub use table::Table;

// Here, since a crate that is packaged cannot read outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../docs/modes.md")]
struct GuideToModes;

#[cfg(doctest)]
#[doc = include_str!("../../docs/navigation.md")]
struct GuideToNavigation;
