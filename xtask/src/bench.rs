//! `bench`: each benchmark beside its peers.
//!
//! A benchmark named `<group>/v4` is ours, and the others of its group are its peers. Times are read
//! from the lines that criterion prints with `--output-format bencher`.
//!
//! Benchmarks with peers are in a workspace of their own, `benches/`, whose manifest says which
//! crate each one measures:
//!
//! ```toml
//! [package.metadata.benches]
//! v4-crowd = ["crowd", "paths"]
//! ```

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cargo_metadata::Package;
use cargo_strata::Error;
use clap::Args;

use crate::cargo;
use crate::table::table;

const OWN_RUNNER: &str = "v4";
/// Workspaces beside the main one whose benchmarks also run, where they exist.
const OTHER_WORKSPACES: [&str; 5] = [
    "benches/Cargo.toml",
    "benches/landmass/Cargo.toml",
    "hosts/v4-bevy/Cargo.toml",
    "hosts/v4-ffi/Cargo.toml",
    "xtask/Cargo.toml",
];

/// Run the benchmarks beside their peers, and print the ratios
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  cargo xtask bench v4-core")]
pub(crate) struct Bench {
    /// Only the benchmarks of this crate
    #[arg(value_name = "CRATE")]
    only: Option<String>,
    /// The workspace's Cargo.toml [default: the one here or above]
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
}

struct Timing {
    group: String,
    runner: String,
    nanoseconds: f64,
}

/// A bench target, and the crate that it measures.
struct Benchmark {
    subject: String,
    package: Package,
    target: String,
}

/// The bench targets of `package`. Each measures `package` itself, unless its metadata says otherwise.
fn benchmarks_of(package: &Package) -> Result<Vec<Benchmark>, Error> {
    let fault = |what: &str| {
        Error::new(format!("{}: [package.metadata.benches] {what}", package.manifest_path))
    };
    let subjects: BTreeMap<String, Vec<String>> = match package.metadata.get("benches") {
        Some(table) => serde_json::from_value(table.clone())
            .map_err(|_| fault("must have only entries like `crate = [\"target\"]`"))?,
        None => BTreeMap::new(),
    };
    let targets = package.targets.iter().filter(|target| target.is_bench());
    let targets: Vec<_> = targets.map(|target| &target.name).collect();
    if let Some(unknown) = subjects.values().flatten().find(|name| !targets.contains(name)) {
        return Err(fault(&format!("names `{unknown}`, which is no bench target")));
    }
    let benchmark = |target: &String| {
        let subject = subjects.iter().find(|(_, listed)| listed.contains(target));
        Benchmark {
            subject: subject.map_or_else(|| package.name.to_string(), |(name, _)| name.clone()),
            package: package.clone(),
            target: target.clone(),
        }
    };
    Ok(targets.into_iter().map(benchmark).collect())
}

/// The benchmarks of a workspace and of those beside it, in order of the crate measured.
fn all_benchmarks(manifest: Option<&Path>) -> Result<Vec<Benchmark>, Error> {
    let (mut packages, root) = cargo::members(manifest)?;
    for manifest in OTHER_WORKSPACES.map(|path| root.join(path)) {
        let is_member = packages.iter().any(|package| package.manifest_path == manifest);
        if manifest.is_file() && !is_member {
            packages.extend(cargo::members(Some(&manifest))?.0);
        }
    }
    let mut benchmarks = Vec::new();
    for package in &packages {
        benchmarks.extend(benchmarks_of(package)?);
    }
    benchmarks.sort_by(|a, b| a.subject.cmp(&b.subject));
    Ok(benchmarks)
}

impl Bench {
    pub(crate) fn run(&self) -> Result<ExitCode, Error> {
        let mut benchmarks = all_benchmarks(self.manifest_path.as_deref())?;
        let mut known: Vec<_> = benchmarks.iter().map(|bench| bench.subject.clone()).collect();
        known.dedup();
        if let Some(only) = &self.only {
            benchmarks.retain(|bench| only.eq_ignore_ascii_case(&bench.subject));
        }
        if benchmarks.is_empty() {
            return Err(Error::new(format!(
                "there is nothing to run; the crates with benchmarks are: {}",
                known.join(", ")
            )));
        }
        let (mut rows, mut status) = (Vec::new(), ExitCode::SUCCESS);
        for Benchmark { subject, package, target } in &benchmarks {
            let (succeeded, output) = cargo::run_on_package(
                "bench",
                package,
                &["--bench", target, "--", "--output-format", "bencher"],
            )?;
            let timings: Vec<_> = output.lines().filter_map(timing).collect();
            // Anything else that it prints is a figure of another kind, such as a size.
            output
                .lines()
                .filter(|line| timing(line).is_none() && !line.trim().is_empty())
                .for_each(|line| println!("{line}"));
            if !succeeded || timings.is_empty() {
                eprintln!("error: benchmark `{target}` of {subject} failed, or measured nothing");
                status = ExitCode::FAILURE;
            }
            rows.extend(compare(subject, &timings));
        }
        print!(
            "{}",
            table(["crate", "benchmark", "peer", "ours", "theirs", "theirs ÷ ours"], 3, rows)
        );
        Ok(status)
    }
}

/// `test group/runner ... bench: 1,234 ns/iter (+/- 56)`
fn timing(line: &str) -> Option<Timing> {
    let (name, result) = line.strip_prefix("test ")?.split_once(" ... bench:")?;
    let (group, runner) = name.trim().rsplit_once('/').unwrap_or((name.trim(), OWN_RUNNER));
    let nanoseconds = result.split_whitespace().next()?.replace(',', "").parse().ok()?;
    Some(Timing { group: group.into(), runner: runner.into(), nanoseconds })
}

fn compare(package: &str, timings: &[Timing]) -> Vec<[String; 6]> {
    let mut rows = Vec::new();
    for ours in timings.iter().filter(|timing| timing.runner == OWN_RUNNER) {
        let peers: Vec<_> = timings
            .iter()
            .filter(|peer| peer.group == ours.group && peer.runner != OWN_RUNNER)
            .map(Some)
            .collect();
        for peer in if peers.is_empty() { vec![None] } else { peers } {
            let of_peer = |cell: &dyn Fn(&Timing) -> String| peer.map_or("-".into(), cell);
            let ratio = of_peer(&|peer| format!("{:.2}×", peer.nanoseconds / ours.nanoseconds));
            let (runner, theirs) =
                (of_peer(&|peer| peer.runner.clone()), of_peer(&|peer| time(peer.nanoseconds)));
            rows.push([
                package.into(),
                ours.group.clone(),
                runner,
                time(ours.nanoseconds),
                theirs,
                ratio,
            ]);
        }
    }
    rows
}

fn time(nanoseconds: f64) -> String {
    let (scale, unit) = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")]
        .into_iter()
        .find(|(scale, _)| nanoseconds >= *scale)
        .unwrap_or((1.0, "ns"));
    format!("{:.1} {unit}", nanoseconds / scale)
}
