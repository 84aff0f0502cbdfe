//! `cargo xtask`.

mod bench;
mod cargo;
mod ci;
mod junit;
mod outside;
mod spec;
mod spec_run;
mod steps;
mod table;
mod targets;

use std::process::ExitCode;

use cargo_strata::{Graph, Lint, Why};
use clap::Parser;

/// V4's own commands
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "Example:\n  cargo xtask spec v4-arcade\n\n\
    Exit status: 0 success, 1 the thing checked does not hold, 2 bad usage or unreadable input."
)]
enum Command {
    Lint(Lint),
    Graph(Graph),
    Why(Why),
    Spec(spec::Spec),
    Bench(bench::Bench),
    Outside(outside::Outside),
    /// Check the Bevy plugin and the C interface, and run their examples in Rust, C and C#
    #[command(after_help = "Example:\n  cargo xtask hosts")]
    Hosts,
    /// Check that a scenario and recordings give the same hashes here, in WebAssembly and on aarch64
    ///
    /// It needs node, qemu-aarch64 and aarch64-linux-gnu-gcc, and Rust's standard library for both targets or
    /// its source. V4_CROSS_TOOLCHAIN can name the folder of another toolchain that has those.
    #[command(after_help = "Example:\n  cargo xtask targets")]
    Targets,
    /// Run every test, of the workspace and of these commands
    #[command(after_help = "Example:\n  cargo xtask test")]
    Test,
    /// Run all that CI checks: tests, rustfmt, clippy, rustdoc, the lint and `outside --together`
    #[command(after_help = "Example:\n  cargo xtask ci --no-tests")]
    Ci {
        /// Leave out what `cargo xtask test` runs
        #[arg(long)]
        no_tests: bool,
        /// Add what is too slow for CI: whole wins and soaks, clippy and the tests of benches/, `outside --run`, the graph's page in Chromium, `hosts` and `targets`
        #[arg(long)]
        full: bool,
    },
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Lint(lint) => lint.run(),
        Command::Graph(graph) => graph.run(),
        Command::Why(why) => why.run(),
        Command::Spec(spec) => spec.run(),
        Command::Bench(bench) => bench.run().unwrap_or_else(|error| error.exit()),
        Command::Outside(outside) => outside.run().unwrap_or_else(|error| error.exit()),
        Command::Hosts => steps::run(ci::other_engines()),
        Command::Targets => targets::run().unwrap_or_else(|error| error.exit()),
        Command::Test => steps::run(ci::tests()),
        Command::Ci { no_tests, full } => {
            let tests = ci::tests().filter(|_| !no_tests);
            let slow = ci::slow_checks().filter(|_| full);
            steps::run(ci::checks(full).chain(tests).chain(slow))
        }
    }
}
