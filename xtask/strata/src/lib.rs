#![doc = include_str!("../README.md")]

mod baseline;
mod check;
mod commands;
mod error;
mod finding;
mod fix;
mod git;
mod graph;
mod history;
mod init;
mod kind;
mod parallel;
mod paths;
mod process;
mod report;
mod rules;
mod syntax;
mod text;
mod verdict;
mod ways;
mod wording;
mod workspace;

pub use commands::{Graph, Lint, Why};
pub use error::Error;
pub use history::affected_since;

// The commands are its `Args`.
pub use clap;
