//! What `test` and `ci` run.

use std::process::Command;

use crate::steps::{Step, root};

const WORKSPACES: [&str; 2] = ["Cargo.toml", "xtask/Cargo.toml"];

fn step(words: &str) -> Step {
    Step::cargo(&root(), words)
}

/// Another command of this program. Through cargo, it would be built again for each target folder.
fn again(name: &str) -> Step {
    let own = |program| {
        let mut command = Command::new(program);
        command.arg(name).current_dir(root());
        Step::new(format!("cargo xtask {name}"), command)
    };
    std::env::current_exe().map_or_else(|_| step(&format!("xtask {name}")), own)
}

fn in_both(verb: &'static str, flags: &'static str) -> impl Iterator<Item = Step> {
    WORKSPACES
        .into_iter()
        .map(move |manifest| step(&format!("{verb} --manifest-path {manifest} {flags}")))
}

pub(crate) fn tests() -> impl Iterator<Item = Step> {
    // This program is running, and Windows will not let its file be built again.
    let apart = if cfg!(windows) { " --target-dir target/xtask" } else { "" };
    let own =
        step(&format!("test --manifest-path xtask/Cargo.toml{apart} --workspace --no-fail-fast"));
    let features =
        if has_device_headers() { " --all-features" } else { " --features v4-play/cheats" };
    // A plain `cargo test` would also link each example, which `outside` compiles anyway.
    let [tests, docs] = ["tests", "doc"]
        .map(|it| step(&format!("test --workspace{features} --{it} --no-fail-fast")));
    [own, tests, docs].into_iter()
}

/// Sound and gamepads need them on Linux. The workspace's members and `cheats` turn on every other feature.
fn has_device_headers() -> bool {
    let found = Command::new("pkg-config").args(["--exists", "alsa", "libudev"]).status();
    !cfg!(target_os = "linux") || found.is_ok_and(|status| status.success())
}

pub(crate) fn checks() -> impl Iterator<Item = Step> {
    // `outside` keeps only one core busy, so it comes early, when tests may be using the rest.
    in_both("fmt", "--all --check")
        .chain(["lint", "outside"].map(again))
        .chain(in_both(
            "clippy",
            "--locked --workspace --all-targets --all-features -- -D warnings",
        ))
        .chain(in_both("doc", "--workspace --all-features --no-deps"))
}
