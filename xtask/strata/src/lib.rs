#![doc = include_str!("../README.md")]

mod check;
mod commands;
mod error;
mod finding;
mod git;
mod history;
mod init;
mod paths;
mod process;
mod report;
mod rules;
mod text;
mod workspace;

pub use commands::{Graph, Lint};
pub use error::Error;
pub use history::affected_since;

// The commands are its `Args`.
pub use clap;
