//! `bench`: each benchmark beside its peers.
//!
//! A benchmark named `<group>/v4` is ours, and the others of its group are its peers. Times are read
//! from the lines that criterion prints with `--output-format bencher`.

use std::path::PathBuf;
use std::process::ExitCode;

use cargo_metadata::Package;
use cargo_strata::Error;
use clap::Args;

use crate::cargo;
use crate::table::table;

const OWN_RUNNER: &str = "v4";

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

fn benches(package: &Package) -> impl Iterator<Item = &str> {
    package.targets.iter().filter(|target| target.is_bench()).map(|target| &*target.name)
}

impl Bench {
    pub(crate) fn run(&self) -> Result<ExitCode, Error> {
        let (mut packages, root) = cargo::members(self.manifest_path.as_deref())?;
        let tools = root.join("xtask/Cargo.toml");
        if tools.is_file() {
            packages.extend(cargo::members(Some(&tools))?.0);
        }
        packages.retain(|package| benches(package).next().is_some());
        packages.dedup_by(|a, b| a.id == b.id);
        let known: Vec<_> = packages.iter().map(|package| package.name.to_string()).collect();
        packages.retain(|package| {
            self.only.as_ref().is_none_or(|only| only.eq_ignore_ascii_case(&package.name))
        });
        if packages.is_empty() {
            return Err(Error::new(format!(
                "there is nothing to run; the crates with benchmarks are: {}",
                known.join(", ")
            )));
        }
        let (mut rows, mut status) = (Vec::new(), ExitCode::SUCCESS);
        for (package, bench) in
            packages.iter().flat_map(|package| benches(package).map(move |bench| (package, bench)))
        {
            let (succeeded, output) = cargo::run_on_package(
                "bench",
                package,
                &["--bench", bench, "--", "--output-format", "bencher"],
            )?;
            let timings: Vec<_> = output.lines().filter_map(timing).collect();
            // Anything else that it prints is a figure of another kind, such as a size.
            output
                .lines()
                .filter(|line| timing(line).is_none() && !line.trim().is_empty())
                .for_each(|line| println!("{line}"));
            if !succeeded || timings.is_empty() {
                eprintln!(
                    "error: benchmark `{bench}` of {} failed, or measured nothing",
                    package.name
                );
                status = ExitCode::FAILURE;
            }
            rows.extend(compare(&package.name, &timings));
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
