//! `lint`.

use std::io::Write;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde_json::json;

use crate::check::{self, Verdict};
use crate::history::{self, Changes};
use crate::paths::canonical;
use crate::report;
use crate::{Error, init};

use super::{Inputs, counted, print};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum LintFormat {
    /// In rustc's style
    Human,
    /// One JSON object
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// Check the crate graph against its rules
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  lint --manifest-path ../other/Cargo.toml --since main\n\n\
    Exit status: 0 the rules hold, 1 there are findings, 2 bad usage or unreadable input.")]
pub struct Lint {
    #[command(flatten)]
    inputs: Inputs,
    /// Write rules that describe the workspace as it is
    #[arg(long, conflicts_with = "since")]
    init: bool,
    /// Also list the edges added and removed since the branch parted from this commit
    #[arg(long, value_name = "REF")]
    since: Option<String>,
    /// How to print
    #[arg(long, value_enum, default_value_t = LintFormat::Human, ignore_case = true)]
    format: LintFormat,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl Lint {
    /// Checks the workspace and prints the findings, or with `--init` writes its rules.
    ///
    /// Returns exit status 0 if the rules hold, 1 with findings, and 2 for unreadable input.
    pub fn run(mut self) -> ExitCode {
        self.format = if self.json { LintFormat::Json } else { self.format };
        let result = if self.init { self.write_rules() } else { self.check() };
        result.unwrap_or_else(|error| {
            if self.format == LintFormat::Json { error.exit_as_json() } else { error.exit() }
        })
    }

    fn write_rules(&self) -> Result<ExitCode, Error> {
        let (mut workspace, path) = self.inputs.load()?;
        self.inputs.resolve(&mut workspace, None)?;
        if check::has_cycle(&workspace) {
            eprintln!(
                "warning: the workspace has a cycle, so the lint will fail with any rules until that is gone"
            );
        }
        let rules = init::rules(&workspace);
        std::fs::File::create_new(&path).and_then(|mut file| file.write_all(rules.as_bytes())).map_err(|error| match error.kind() {
            std::io::ErrorKind::AlreadyExists => Error::in_file(&path, "it exists already, and is left as it is; move it, or name another with --rules"),
            _ => Error::in_file(&path, error),
        })?;
        print(&match self.format {
            LintFormat::Json => format!(
                "{}\n",
                json!({ "rules": path, "crates": workspace.members.len(), "findings": [] })
            ),
            _ => format!(
                "wrote rules for {} to {}\n",
                counted(workspace.members.len(), "crate"),
                path.display()
            ),
        });
        Ok(ExitCode::SUCCESS)
    }

    fn check(&self) -> Result<ExitCode, Error> {
        let (mut workspace, path) = self.inputs.load()?;
        let changes =
            self.since.as_ref().map(|since| history::changes(&workspace, since)).transpose()?;
        let (rules, Verdict { findings, unchecked, .. }) =
            self.inputs.check_rules(&mut workspace, &path)?;
        // So that an editor or GitHub finds the file.
        let here = std::env::current_dir()
            .map_or_else(|_| workspace.root.clone(), |here| canonical(&here));
        let mut text = match self.format {
            LintFormat::Human => {
                findings.iter().map(|it| report::human(it, &here) + "\n").collect()
            }
            LintFormat::Github => {
                findings.iter().map(|it| report::github(it, &here) + "\n").collect()
            }
            LintFormat::Json => {
                let findings: Vec<_> =
                    findings.iter().map(|it| report::json(it, &workspace.root)).collect();
                format!(
                    "{}\n",
                    json!({ "findings": findings, "root": workspace.root, "changes": changes, "unchecked": unchecked })
                )
            }
        };
        if self.format != LintFormat::Json {
            text.extend(
                changes.iter().zip(&self.since).map(|(changes, since)| describe(changes, since)),
            );
            text.extend(unchecked.map(|what| format!("note: {what}\n")));
            let crates = counted(workspace.members.len(), "crate");
            text += &match findings.len() {
                0 => format!("{} holds for {crates}\n", rules.name()),
                count => format!("{} in {crates}\n", counted(count, "finding")),
            };
        }
        print(&text);
        Ok(if findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn describe(changes: &Changes, since: &str) -> String {
    let signed = changes
        .added
        .iter()
        .map(|edge| ('+', edge))
        .chain(changes.removed.iter().map(|edge| ('-', edge)));
    let line = |(sign, edge): (char, &history::NamedEdge)| {
        format!(
            "  {sign} {} → {} ({}{})\n",
            edge.from,
            edge.to,
            edge.kind,
            if edge.outside { ", outside" } else { "" }
        )
    };
    let (added, removed) = (counted(changes.added.len(), "edge"), changes.removed.len());
    format!(
        "since {since}: {added} added, {removed} removed\n{}",
        signed.map(line).collect::<String>()
    )
}
