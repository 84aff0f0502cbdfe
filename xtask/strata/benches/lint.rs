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
/// Of each generated crate: its dependencies, and its source files.
const EDGES: usize = 5;
const FILES: usize = 5;

fn main() -> io::Result<()> {
    for crates in [100, 1000] {
        let folder = tempfile::tempdir()?;
        generate(folder.path(), crates)?;
        measure(&format!("lint {crates} generated crates"), folder.path())?;
    }
    for root in env::var_os("STRATA_BENCH").iter().flat_map(env::split_paths) {
        measure(&format!("lint {}", root.file_name().unwrap_or_default().display()), &root)?;
    }
    Ok(())
}

fn generate(root: &Path, crates: usize) -> io::Result<()> {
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
        for below in (1..=EDGES).filter_map(|step| at.checked_sub(step * step)) {
            let _ = writeln!(manifest, "c{below} = {{ path = \"../c{below}\" }}");
        }
        fs::write(folder.join("Cargo.toml"), manifest)?;
        for file in 0..FILES {
            let name = if file == 0 { "lib".into() } else { format!("m{file}") };
            fs::write(
                folder.join(format!("src/{name}.rs")),
                "pub fn f(path: &str) -> usize { path.len() }\n".repeat(200),
            )?;
        }
    }
    Ok(())
}

/// The two take turns, so that a busy moment slows both.
fn measure(name: &str, root: &Path) -> io::Result<()> {
    let scratch = tempfile::tempdir()?;
    let lint = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-strata"));
        time(
            command
                .arg("lint")
                .args(flags)
                .arg("--rules")
                .arg(scratch.path().join("rules.toml"))
                .current_dir(root),
        )
    };
    let metadata = || {
        time(
            Command::new(env!("CARGO"))
                .args(["metadata", "--no-deps", "--format-version=1"])
                .current_dir(root),
        )
    };
    lint(&["--init"])?;
    let runs = (0..RUNS)
        .map(|_| Ok((lint(&["--direct"])?, metadata()?)))
        .collect::<io::Result<Vec<_>>>()?;
    let (ours, theirs): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
    for (runner, mut times) in [("v4", ours), ("cargo metadata --no-deps", theirs)] {
        times.sort();
        let spread = times[RUNS * 3 / 4] - times[RUNS / 4];
        println!(
            "test {name}/{runner} ... bench: {} ns/iter (+/- {})",
            times[RUNS / 2].as_nanos(),
            spread.as_nanos()
        );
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
