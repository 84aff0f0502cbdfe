//! `test` and `ci`: lists of cargo commands, all of which run whatever fails.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use crate::cargo;

const WORKSPACES: [&str; 2] = ["Cargo.toml", "xtask/Cargo.toml"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn step(words: &str) -> (String, Command) {
    let mut command = cargo::command();
    command.args(words.split(' ')).current_dir(root()).env("RUSTDOCFLAGS", "-D warnings");
    (format!("cargo {words}"), command)
}

fn in_both(verb: &'static str, flags: &'static str) -> impl Iterator<Item = (String, Command)> {
    WORKSPACES
        .into_iter()
        .map(move |manifest| step(&format!("{verb} --manifest-path {manifest} {flags}")))
}

pub(crate) fn tests() -> impl Iterator<Item = (String, Command)> {
    // This program is running, and some systems will not let its file be built again.
    let own = step(
        "test --manifest-path xtask/Cargo.toml --target-dir target/xtask --workspace --no-fail-fast",
    );
    let features =
        if has_device_headers() { " --all-features" } else { " --features v4-play/cheats" };
    [own, step(&format!("test --workspace{features} --no-fail-fast"))].into_iter()
}

/// Sound and gamepads need them on Linux. The workspace's members and `cheats` turn on every other feature.
fn has_device_headers() -> bool {
    let found = Command::new("pkg-config").args(["--exists", "alsa", "libudev"]).status();
    !cfg!(target_os = "linux") || found.is_ok_and(|status| status.success())
}

pub(crate) fn checks() -> impl Iterator<Item = (String, Command)> {
    in_both("fmt", "--all --check")
        .chain(in_both(
            "clippy",
            "--locked --workspace --all-targets --all-features -- -D warnings",
        ))
        .chain(in_both("doc", "--workspace --all-features --no-deps"))
        .chain([step("xtask lint")])
        .chain(each_alone())
}

/// Each crate with no other's features, and `v4-play` with each mode alone. The tests have run the
/// specs, and building each crate's again would take a quarter of CI's time.
fn each_alone() -> impl Iterator<Item = (String, Command)> {
    let members =
        cargo::members(Some(&root().join(WORKSPACES[0]))).map(|it| it.0).unwrap_or_default();
    let builds = members.into_iter().flat_map(|package| {
        let modes = package.features.get("default").cloned().unwrap_or_default();
        let flags =
            modes.into_iter().map(|mode| format!(" --no-default-features --features {mode}"));
        let words = format!("check --locked --package {}", package.name);
        Vec::from_iter([String::new()].into_iter().chain(flags).map(|flags| words.clone() + &flags))
    });
    builds.map(|words| step(&words))
}

pub(crate) fn run(steps: impl Iterator<Item = (String, Command)>) -> ExitCode {
    let run = |(name, mut command): (String, Command)| {
        eprintln!("\n$ {name}");
        let started = Instant::now();
        (command.status().is_ok_and(|status| status.success()), started.elapsed().as_secs(), name)
    };
    let results: Vec<_> = steps.map(run).collect();
    eprintln!();
    for (passed, seconds, name) in &results {
        eprintln!("{:<6} {seconds:>4} s  {name}", if *passed { "ok" } else { "FAILED" });
    }
    if results.iter().all(|(passed, ..)| *passed) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
