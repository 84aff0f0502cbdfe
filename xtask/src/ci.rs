//! What `test` and `ci` run.

use std::process::Command;

use crate::steps::{Step, root};

const WORKSPACES: [&str; 2] = ["Cargo.toml", "xtask/Cargo.toml"];
/// The benchmarks' peers take long to build, so only `ci --full` compiles these workspaces.
const BENCHES: &str = "benches/Cargo.toml";
const LANDMASS_BENCHES: &str = "benches/landmass/Cargo.toml";
/// These need Bevy, other compilers or other targets, so the same goes for them.
const BEVY: &str = "hosts/v4-bevy/Cargo.toml";
const BEVY_WINDOW: &str = "hosts/v4-bevy/window/Cargo.toml";
const BEVY_EXAMPLE: &str = "examples/bevy/Cargo.toml";
const FFI: &str = "hosts/v4-ffi/Cargo.toml";
const TARGETS: &str = "v4-tests/targets/Cargo.toml";
const BEVY_FEATURES: &str =
    "animation bake behavior crowd gameplay modes navigation netcode perception schedules";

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
            [BENCHES, LANDMASS_BENCHES, BEVY, BEVY_WINDOW, BEVY_EXAMPLE, FFI, TARGETS]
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
pub(crate) fn slow_checks() -> impl Iterator<Item = Step> {
    let own = [
        step(&format!("test --workspace{} --tests --no-fail-fast -- --ignored", features())),
        step(
            "test --manifest-path xtask/Cargo.toml --package cargo-strata --test lint -- --ignored",
        ),
        step(&format!(
            "clippy --manifest-path {BENCHES} --all-targets --all-features -- -D warnings"
        )),
        step(&format!("clippy --manifest-path {LANDMASS_BENCHES} --all-targets -- -D warnings")),
        step(&format!("test --manifest-path {BENCHES} --all-features --no-fail-fast")),
    ];
    own.into_iter().chain(other_engines()).chain([xtask_step("targets")])
}

/// The Bevy plugin and the C interface, with every example.
pub(crate) fn other_engines() -> Vec<Step> {
    let clippy = |manifest: &str, flags: &str| {
        step(&format!("clippy --manifest-path {manifest} --locked {flags} -- -D warnings"))
    };
    let mut steps = vec![clippy(TARGETS, "")];
    for manifest in [FFI, BEVY] {
        let flags = format!("--manifest-path {manifest} --all-features");
        steps.extend([
            clippy(manifest, "--all-features --all-targets"),
            step(&format!("test {flags} --no-fail-fast -- --include-ignored")),
            step(&format!("doc {flags} --no-deps")),
        ]);
    }
    let alone = |feature| clippy(BEVY, &format!("--no-default-features --features {feature}"));
    steps.extend(BEVY_FEATURES.split(' ').map(alone));

    // It shares the plugin's build of Bevy.
    let example =
        format!("--manifest-path {BEVY_EXAMPLE} --locked --target-dir hosts/v4-bevy/target");
    steps.push(step(&format!("run {example}")));
    // Bevy's renderer asks for a later Rust, and builds with ours.
    steps.push(clippy(BEVY_WINDOW, "--ignore-rust-version"));
    let window = format!("--manifest-path {BEVY_WINDOW} --ignore-rust-version");
    let mut picture = step(&format!("run {window} -- hosts/v4-bevy/target/window.png"));
    let host = format!("CARGO_TARGET_{}_UNKNOWN_LINUX_GNU_RUNNER", std::env::consts::ARCH);
    picture.command.env(host.to_uppercase(), "xvfb-run --auto-servernum timeout 600");
    steps.push(picture);
    steps
}
