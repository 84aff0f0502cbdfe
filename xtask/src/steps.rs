//! Lists of commands, all of which run whatever fails.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use crate::cargo;

/// A command, under the name by which it is reported.
pub(crate) struct Step {
    name: String,
    pub command: Command,
}

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

impl Step {
    pub(crate) fn new(name: String, command: Command) -> Step {
        Step { name, command }
    }

    /// `words` are split at spaces.
    pub(crate) fn cargo(folder: &Path, words: &str) -> Step {
        let mut command = cargo::command();
        command.args(words.split_whitespace()).current_dir(folder);
        command.env("RUSTDOCFLAGS", "-D warnings");
        Step::new(format!("cargo {}", words.trim()), command)
    }

    /// Adds `note` to the name, in brackets.
    pub(crate) fn with_note(self, note: &str) -> Step {
        Step { name: format!("{} ({note})", self.name), ..self }
    }
}

pub(crate) fn run(steps: impl IntoIterator<Item = Step>) -> ExitCode {
    let run = |Step { name, mut command }| {
        eprintln!("\n$ {name}");
        let started = Instant::now();
        (command.status().is_ok_and(|status| status.success()), started.elapsed().as_secs(), name)
    };
    let results: Vec<_> = steps.into_iter().map(run).collect();
    eprintln!();
    for (passed, seconds, name) in &results {
        eprintln!("{:<6} {seconds:>4} s  {name}", if *passed { "ok" } else { "FAILED" });
    }
    if results.iter().all(|(passed, ..)| *passed) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
