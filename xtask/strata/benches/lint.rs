//! The whole lint as a process, beside the `cargo metadata --no-deps` that it cannot do without.
//!
//! It measures generated workspaces, and any whose root folders are listed in `STRATA_BENCH` (as in
//! `PATH`). Those are only read: their rules are written elsewhere.

use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io};

const RUNS: usize = 21;
/// Of each generated crate or module.
const EDGES: usize = 5;
const FUNCTIONS_PER_FILE: usize = 200;
const MODULE_RULES: &str = "\n[crates.\"*\".modules]\nacyclic = true\n";

fn main() -> io::Result<()> {
    for (crates, modules) in [(100, 5), (1000, 5), (1, 500), (1, 5000)] {
        let folder = tempfile::tempdir()?;
        generate(folder.path(), crates, modules)?;
        measure(&format!("{crates} generated crates of {modules} modules"), folder.path())?;
    }
    for root in env::var_os("STRATA_BENCH").iter().flat_map(env::split_paths) {
        measure(&root.file_name().unwrap_or_default().display().to_string(), &root)?;
    }
    Ok(())
}

/// The earlier crates, or modules, that the one at `at` uses.
fn below(at: usize) -> impl Iterator<Item = usize> {
    (1..=EDGES).filter_map(move |step| at.checked_sub(step * step))
}

/// Modules meet by the slowest way: each imports all of the root, which re-exports all of each.
fn generate(root: &Path, crates: usize, modules: usize) -> io::Result<()> {
    fs::write(
        root.join("Cargo.toml"),
        "[workspace]\nresolver = \"3\"\nmembers = [\"crates/*\"]\n",
    )?;
    for at in 0..crates {
        let folder = root.join(format!("crates/c{at}"));
        fs::create_dir_all(folder.join("src"))?;
        let mut manifest = format!(
            "[package]\nname = \"c{at}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n[dependencies]\n"
        );
        manifest
            .extend(below(at).map(|other| format!("c{other} = {{ path = \"../c{other}\" }}\n")));
        fs::write(folder.join("Cargo.toml"), manifest)?;
        let mut library = String::new();
        for module in 0..modules {
            let _ = writeln!(library, "mod m{module};\npub use m{module}::*;");
            let fields = String::from_iter(below(module).map(|other| format!("T{other}, ")));
            let mut source = format!("use crate::*;\npub struct T{module}({fields});\n");
            source.extend(
                (0..FUNCTIONS_PER_FILE)
                    .map(|at| format!("fn f{at}(text: &str) -> usize {{ text.len() }}\n")),
            );
            fs::write(folder.join(format!("src/m{module}.rs")), source)?;
        }
        fs::write(folder.join("src/lib.rs"), library)?;
    }
    Ok(())
}

/// The three take turns, so that a busy moment slows them all.
fn measure(name: &str, root: &Path) -> io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let [crate_rules, module_rules] =
        ["crates.toml", "modules.toml"].map(|it| scratch.path().join(it));
    let lint = |rules: &Path, flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-strata"));
        time(command.args(["lint", "--direct", "--rules"]).arg(rules).args(flags).current_dir(root))
    };
    let metadata = || {
        let words = ["metadata", "--no-deps", "--format-version=1"];
        time(Command::new(env!("CARGO")).args(words).current_dir(root))
    };
    lint(&crate_rules, &["--init"])?;
    fs::write(&module_rules, fs::read_to_string(&crate_rules)? + MODULE_RULES)?;
    lint(&module_rules, &["--write-baseline"])?;
    let mut all = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        let turn = [lint(&crate_rules, &[])?, lint(&module_rules, &[])?, metadata()?];
        all.iter_mut().zip(turn).for_each(|(times, time)| times.push(time));
    }
    all.iter_mut().for_each(|times| times.sort());
    for (rules, ours) in [("crate rules", &all[0]), ("module rules", &all[1])] {
        for (runner, times) in [("v4", ours), ("cargo metadata --no-deps", &all[2])] {
            let (median, spread) = (times[RUNS / 2], times[RUNS * 3 / 4] - times[RUNS / 4]);
            let (median, spread) = (median.as_nanos(), spread.as_nanos());
            println!("test {rules}, {name}/{runner} ... bench: {median} ns/iter (+/- {spread})");
        }
    }
    Ok(())
}

fn time(command: &mut Command) -> io::Result<Duration> {
    let started = Instant::now();
    let status = command.env("CARGO", env!("CARGO")).stdout(Stdio::null()).status()?;
    if status.success() {
        Ok(started.elapsed())
    } else {
        Err(io::Error::other(format!("{command:?} failed")))
    }
}
