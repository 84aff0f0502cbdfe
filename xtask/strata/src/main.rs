//! `cargo strata`.

use std::process::ExitCode;

use cargo_strata::{Graph, Lint, Why};
use clap::Parser;

/// Holds a Cargo workspace to the dependency graph in its architecture.toml
#[derive(Parser)]
#[command(name = "cargo-strata", bin_name = "cargo strata", version)]
#[command(after_help = "Example:\n  cargo strata lint --init && cargo strata lint")]
enum Command {
    Lint(Lint),
    Graph(Graph),
    Why(Why),
}

fn main() -> ExitCode {
    // Cargo passes a subcommand its own name first.
    let words = std::env::args_os().enumerate().filter(|(at, word)| *at != 1 || word != "strata");
    match Command::parse_from(words.map(|(_, word)| word)) {
        Command::Lint(lint) => lint.run(),
        Command::Graph(graph) => graph.run(),
        Command::Why(why) => why.run(),
    }
}
