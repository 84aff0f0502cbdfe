//! All that can be loaded, as Rust and files describe it.

mod built_in;
mod feature;
mod file;
mod grant;
mod listing;
mod part;
mod registry;
#[cfg(feature = "schema")]
pub(crate) mod schema;

pub use built_in::CuePath;
pub use feature::Feature;
pub use grant::PawnData;
pub use listing::{Mode, Opposition, Playlist};
pub use part::Experience;
pub(crate) use part::{Part, Reference, Step, blame};
pub use registry::Registry;
pub use v4_gameplay::Grant;
