//! Position queries: finding somewhere to stand.

mod definition;
mod points;
mod run;
mod walkable;

pub(crate) use definition::BUILT_IN;
pub use definition::{Anchor, Generator, Measure, Query, Test};
pub(crate) use points::{STOREY, spiral};
pub(crate) use run::is_clear;
pub use run::{Budget, Progress, QueryRun, Situation};
pub use walkable::Walkable;
