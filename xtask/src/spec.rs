//! `spec`: the named specs, which each crate lists in its manifest.
//!
//! ```toml
//! [package.metadata.specs]
//! LivesSpec = "spec::lives_spec" # a test target (or `lib`), and perhaps a module of it
//! ```

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cargo_metadata::Package;
use cargo_strata::Error;
use clap::Args;
use serde_json::json;

use crate::spec_run::{SpecRun, TestResult};
use crate::table::table;
use crate::{cargo, junit};

/// Run the named specs, each crate built alone
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  cargo xtask spec --changed main --junit specs.xml")]
pub(crate) struct Spec {
    /// Only the specs of this crate, or only this spec
    #[arg(value_name = "CRATE|SPEC")]
    only: Option<String>,
    /// Only crates affected, through the graph, by changes since the branch parted from this commit
    #[arg(long, value_name = "REF")]
    changed: Option<String>,
    /// Write the results to this file as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print one JSON object, and nothing else, on standard output
    #[arg(long)]
    json: bool,
    /// The workspace's Cargo.toml [default: the one here or above]
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
}

impl Spec {
    pub(crate) fn run(&self) -> ExitCode {
        match self.run_all() {
            Ok(runs) => {
                let _ = std::io::stdout()
                    .write_all(if self.json { as_json(&runs) } else { as_table(&runs) }.as_bytes());
                if runs.iter().all(SpecRun::succeeded) {
                    ExitCode::SUCCESS
                } else {
                    ExitCode::FAILURE
                }
            }
            Err(error) => {
                if self.json {
                    error.exit_as_json()
                } else {
                    error.exit()
                }
            }
        }
    }

    fn run_all(&self) -> Result<Vec<SpecRun>, Error> {
        let (members, _) = cargo::members(self.manifest_path.as_deref())?;
        let mut specs = Vec::new();
        for package in &members {
            specs.extend(
                listed_specs(package)?.into_iter().map(|(name, tests)| (package, name, tests)),
            );
        }
        let known: Vec<_> =
            specs.iter().map(|(package, name, _)| format!("{name} ({})", package.name)).collect();
        if let Some(only) = &self.only {
            specs.retain(|(package, name, _)| {
                only.eq_ignore_ascii_case(name) || only.eq_ignore_ascii_case(&package.name)
            });
        }
        if specs.is_empty() {
            let asked = self.only.as_ref().map_or("no crate lists a spec".into(), |only| {
                format!("`{only}` is no spec, and no crate that lists one")
            });
            return Err(Error::new(
                [asked].into_iter().chain(known).collect::<Vec<_>>().join("\n  "),
            ));
        }
        if let Some(reference) = &self.changed {
            let affected = cargo_strata::affected_since(self.manifest_path.as_deref(), reference)?;
            specs.retain(|(package, ..)| affected.contains(&**package.name));
        }
        let runs = specs
            .into_iter()
            .map(|(package, name, tests)| run_one(package, name, &tests))
            .collect::<Result<Vec<_>, _>>()?;
        if let Some(path) = &self.junit {
            std::fs::write(path, junit::document(&runs))
                .map_err(|error| Error::new(format!("{}: {error}", path.display())))?;
        }
        Ok(runs)
    }
}

fn listed_specs(package: &Package) -> Result<BTreeMap<String, String>, Error> {
    let fault = |_| {
        Error::new(format!(
            "{}: each entry of [package.metadata.specs] must be `Name = \"target::module\"`",
            package.manifest_path
        ))
    };
    package
        .metadata
        .get("specs")
        .map_or(Ok(BTreeMap::new()), |specs| serde_json::from_value(specs.clone()).map_err(fault))
}

fn run_one(package: &Package, name: String, tests: &str) -> Result<SpecRun, Error> {
    let (target, module) = tests
        .split_once("::")
        .map_or((tests, String::new()), |(target, module)| (target, format!("{module}::")));
    let mut words = if target == "lib" { vec!["--lib"] } else { vec!["--test", target] };
    words.extend(["--", "--format=pretty", "--color=never", &module]);
    let (succeeded, output) = cargo::run_on_package("test", package, &words)?;
    // The harness takes its filter as a substring, so it may have run the tests of another module.
    let all = test_results(&output);
    let any_failed = all.values().any(|outcome| matches!(outcome, TestResult::Failed(_)));
    let tests: BTreeMap<_, _> =
        all.into_iter().filter(|(test, _)| test.starts_with(&module)).collect();
    let summary = output.lines().rfind(|line| line.starts_with("test result: "));
    let error = match summary {
        None if !output.contains("running ") => Some("did not build"),
        _ if summary.is_none() || !(succeeded || any_failed) => Some("crashed"),
        _ if tests.values().all(|outcome| *outcome == TestResult::Ignored) => Some("ran no test"),
        _ => None,
    };
    let seconds = summary
        .and_then(|line| line.rsplit(' ').next()?.trim_end_matches('s').parse().ok())
        .unwrap_or(0.0);
    Ok(SpecRun { name, package: package.name.to_string(), tests, error, seconds })
}

/// Reads the standard test harness's output.
fn test_results(output: &str) -> BTreeMap<String, TestResult> {
    // What a failed test printed comes after the list, and may look like a line of it.
    let (list, details) = output.split_once("\nfailures:\n").unwrap_or((output, ""));
    let outcome = |line: &str| {
        let (name, result) = line.strip_prefix("test ")?.split_once(" ... ")?;
        let name = name.trim_end_matches(" - should panic");
        let printed =
            details.split_once(&format!("---- {name} stdout ----\n")).map(|(_, rest)| rest);
        let printed =
            printed.and_then(|rest| rest.split("\n---- ").next()?.split("\nfailures:\n").next());
        let outcome = match result {
            "ok" => TestResult::Passed,
            _ if result.starts_with("ignored") => TestResult::Ignored,
            _ => TestResult::Failed(printed.unwrap_or_default().trim().into()),
        };
        Some((name.into(), outcome))
    };
    list.lines().filter_map(outcome).collect()
}

fn as_json(runs: &[SpecRun]) -> String {
    let spec = |run: &SpecRun| json!({ "name": run.name, "crate": run.package, "passed": run.passed(), "failed": run.failed(), "error": run.error });
    format!("{}\n", json!({ "specs": runs.iter().map(spec).collect::<Vec<_>>() }))
}

fn as_table(runs: &[SpecRun]) -> String {
    if runs.is_empty() {
        return "no spec is affected\n".into();
    }
    let mut text = String::new();
    for (run, (test, outcome)) in
        runs.iter().flat_map(|run| run.tests.iter().map(move |test| (run, test)))
    {
        if let TestResult::Failed(printed) = outcome {
            text += &format!("---- {}: {test} ----\n{printed}\n\n", run.name);
        }
    }
    let row = |run: &SpecRun| {
        let result = run.error.unwrap_or(if run.succeeded() { "ok" } else { "FAILED" });
        [
            run.name.clone(),
            run.package.clone(),
            result.into(),
            run.passed().to_string(),
            run.failed().to_string(),
        ]
    };
    text + &table(["spec", "crate", "result", "passed", "failed"], 3, runs.iter().map(row))
}
