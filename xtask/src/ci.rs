//! What `test` and `ci` run.

use std::process::Command;

use crate::steps::{Step, root};

const WORKSPACES: [&str; 2] = ["Cargo.toml", "xtask/Cargo.toml"];
/// The benchmarks' peers take long to build, so only `ci --full` compiles these workspaces.
const BENCHES: &str = "benches/Cargo.toml";
const LANDMASS_BENCHES: &str = "benches/landmass/Cargo.toml";

fn step(words: &str) -> Step {
    Step::cargo(&root(), words)
}

/// Another command of this program. Through cargo, it would be built again for each target folder.
fn xtask_step(words: &str) -> Step {
    let own = |program| {
        let mut command = Command::new(program);
        command.args(words.split(' ')).current_dir(root());
        Step::new(format!("cargo xtask {words}"), command)
    };
    std::env::current_exe().map_or_else(|_| step(&format!("xtask {words}")), own)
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
    let features = features();
    // A plain `cargo test` would also link each example, which `outside` compiles anyway.
    let [tests, docs] = ["tests", "doc"]
        .map(|it| step(&format!("test --workspace{features} --{it} --no-fail-fast")));
    [own, tests, docs].into_iter()
}

/// On Linux, sound and gamepads need headers. The workspace's members and `cheats` turn on every other feature.
fn features() -> &'static str {
    let found = Command::new("pkg-config").args(["--exists", "alsa", "libudev"]).status();
    let has_headers = !cfg!(target_os = "linux") || found.is_ok_and(|status| status.success());
    if has_headers { " --all-features" } else { " --features v4-play/cheats" }
}

/// With `is_full`, `outside` links each crate alone, and runs what it compiles.
pub(crate) fn checks(is_full: bool) -> impl Iterator<Item = Step> {
    // `outside` keeps only one core busy, so it comes early, when tests may be using the rest.
    in_both("fmt", "--all --check")
        .chain(
            [BENCHES, LANDMASS_BENCHES]
                .map(|path| step(&format!("fmt --manifest-path {path} --check"))),
        )
        // The lint downloads nothing, and may need the manifests of other platforms' crates.
        .chain(in_both("fetch", "--locked"))
        .chain(
            [
                "lint",
                "lint --manifest-path xtask",
                if is_full { "outside --run" } else { "outside --together" },
            ]
            .map(xtask_step),
        )
        .chain(in_both(
            "clippy",
            "--locked --workspace --all-targets --all-features -- -D warnings",
        ))
        .chain(in_both("doc", "--workspace --all-features --no-deps"))
}

/// What `ci --full` adds: the slow tests, the one in a browser, and the workspaces with heavy dependencies.
pub(crate) fn slow_checks() -> [Step; 6] {
    [
        step(&format!("test --workspace{} --tests --no-fail-fast -- --ignored", features())),
        step(
            "test --manifest-path xtask/Cargo.toml --package cargo-strata --test lint -- --ignored",
        ),
        step(&format!(
            "clippy --manifest-path {BENCHES} --all-targets --all-features -- -D warnings"
        )),
        step(&format!("clippy --manifest-path {LANDMASS_BENCHES} --all-targets -- -D warnings")),
        step(&format!("test --manifest-path {BENCHES} --all-features --no-fail-fast")),
        step("run --manifest-path examples/bevy/Cargo.toml"),
    ]
}
