//! Holds a Cargo workspace to the dependency graph in its `architecture.toml`.
//!
//! This is the library behind `cargo strata`. It exposes the two commands, so that a project's own
//! `xtask` can offer them, and [`affected_since`] for running only what a change can break.

mod check;
mod commands;
mod error;
mod finding;
mod git;
mod history;
mod init;
mod report;
mod rules;
mod text;
mod workspace;

pub use commands::{Graph, Lint};
pub use error::Error;
pub use history::affected_since;
