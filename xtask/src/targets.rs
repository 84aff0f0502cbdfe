//! `targets`: the same hashes here, in WebAssembly under node, and on aarch64 under qemu.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use cargo_strata::Error;

use crate::cargo;
use crate::outside::output;
use crate::steps::root;

const PROJECT: &str = "v4-tests/targets";
const WASM: &str = "wasm32-unknown-unknown";
const ARM: &str = "aarch64-unknown-linux-gnu";
/// Names a folder with a `bin/cargo` and a `bin/rustc`, to build for other targets with.
const TOOLCHAIN: &str = "V4_CROSS_TOOLCHAIN";
/// The first has a whole mission of each cell.
const FIXTURES: [&str; 2] =
    ["v4-play/tests/fixtures/shadow-war.v4r", "v4-play/tests/fixtures/jungle.v4r"];
/// Each of these has a socket, a window or a GPU to look after. Every other crate must build for WebAssembly.
const NATIVE_ONLY: &str = "v4-play v4-server v4-render v4-tests herding";

fn cross_tool(name: &str) -> PathBuf {
    let folder = std::env::var_os(TOOLCHAIN).map(|folder| Path::new(&folder).join("bin"));
    folder.unwrap_or_default().join(name)
}

/// A cargo command for another target. With no standard library for that, it builds one from `rust-src`.
fn cross_cargo(folder: &Path, target: &str, words: &str) -> Result<Command, Error> {
    let mut rustc = Command::new(cross_tool("rustc"));
    let libraries = output(rustc.args(["--print", "target-libdir", "--target", target]))?;
    let mut cargo = Command::new(cross_tool("cargo"));
    cargo.current_dir(folder).env("RUSTC", cross_tool("rustc"));
    cargo.args(words.split_whitespace()).args(["--locked", "--target", target]);
    cargo.env("CARGO_TARGET_DIR", cross_folder());
    if !Path::new(libraries.trim()).is_dir() {
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort");
    }
    Ok(cargo)
}

fn cross_folder() -> PathBuf {
    root().join(PROJECT).join("target/cross")
}

fn build(mut cargo: Command, target: &str) -> Result<(), Error> {
    match cargo.status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(Error::new(format!(
            "the build for {target} failed; docs/targets.md lists what it needs"
        ))),
    }
}

/// Each of the three builders returns the words that run its program.
fn build_native() -> Result<Vec<OsString>, Error> {
    let (mut cargo, project) = (cargo::command(), root().join(PROJECT));
    cargo.args(["build", "--release", "--locked", "--target-dir", "target"]).current_dir(&project);
    build(cargo, "this machine")?;
    Ok(vec![project.join("target/release/v4-targets").into()])
}

fn build_wasm() -> Result<Vec<OsString>, Error> {
    let others = String::from_iter(NATIVE_ONLY.split(' ').map(|name| format!(" --exclude {name}")));
    build(cross_cargo(&root(), WASM, &format!("check --workspace{others}"))?, WASM)?;
    let project = root().join(PROJECT);
    build(cross_cargo(&project, WASM, "build --release --lib")?, WASM)?;
    let module = cross_folder().join(WASM).join("release/hashes.wasm");
    Ok(vec!["node".into(), project.join("run.mjs").into(), module.into()])
}

fn build_arm() -> Result<Vec<OsString>, Error> {
    let mut cargo = cross_cargo(&root().join(PROJECT), ARM, "build --release --bin v4-targets")?;
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    build(cargo, ARM)?;
    let program = cross_folder().join(ARM).join("release/v4-targets");
    Ok(vec!["qemu-aarch64".into(), "-L".into(), "/usr/aarch64-linux-gnu".into(), program.into()])
}

fn command(program: &[OsString]) -> Command {
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]);
    command
}

/// What a program prints for a recording, or with none for the scenario; `Err` if it fails.
fn report(program: &[OsString], recording: Option<&Path>) -> Result<String, String> {
    let ran = command(program).args(recording).output();
    let ran = ran.map_err(|error| format!("{} cannot be run: {error}\n", program[0].display()))?;
    let text = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    if ran.status.success() { Ok(text) } else { Err(format!("{}\n{text}", ran.status)) }
}

pub(crate) fn run() -> Result<ExitCode, Error> {
    let (native, others) = (build_native()?, [(WASM, build_wasm()?), (ARM, build_arm()?)]);
    let scratch = tempfile::tempdir().map_err(Error::new)?;
    output(command(&native).arg("--record").arg(scratch.path()))?;
    let recorded = std::fs::read_dir(scratch.path()).map_err(Error::new)?.flatten();
    let mut recordings = Vec::from_iter(recorded.map(|entry| entry.path()));
    recordings.sort();
    recordings.extend(FIXTURES.map(|path| root().join(path)));

    let mut status = ExitCode::SUCCESS;
    for recording in [None].into_iter().chain(recordings.iter().map(|path| Some(path.as_path()))) {
        let (here, theirs) = std::thread::scope(|scope| {
            let running = others
                .each_ref()
                .map(|(_, program)| scope.spawn(move || report(program, recording)));
            (report(&native, recording), running.map(|it| it.join().expect("it does not panic")))
        });
        let (Ok(text) | Err(text)) = &here;
        print!("{text}");
        for ((target, _), theirs) in others.iter().zip(theirs) {
            if here.is_ok() && theirs == here {
                println!("  the same on {target}");
            } else {
                print!("  FAILED on {target}:\n{}", theirs.unwrap_or_else(|text| text));
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
