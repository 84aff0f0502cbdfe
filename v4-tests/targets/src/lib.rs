//! Reports whose every line must be the same on every target. `cargo xtask targets` compares them.

mod house;
mod recordings;
mod scenario;
#[cfg(target_family = "wasm")]
mod wasm;

pub use recordings::{record_each_mode, replay};
pub use scenario::scenario;
pub use v4_host::BoxError;
