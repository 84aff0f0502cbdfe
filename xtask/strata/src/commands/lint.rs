//! `lint`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::inputs::{Checked, Inputs};
use super::print;
use crate::baseline::Baseline;
use crate::check::{self, Outside};
use crate::finding::{Finding, Rule};
use crate::history::{self, Changes};
use crate::init::{self, Lists};
use crate::paths::{canonical, repository};
use crate::report::{self, Severity};
use crate::text::Text;
use crate::wording::{counted, strip_controls};
use crate::workspace::Workspace;
use crate::{Error, fix};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum LintFormat {
    /// In rustc's style
    Human,
    /// One JSON object
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// Check the crates, and the modules in them, against their rules
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  lint --manifest-path ../other/Cargo.toml --since main\n\n\
    Exit status: 0 the rules hold, 1 there are findings, 2 bad usage or unreadable input.")]
pub struct Lint {
    #[command(flatten)]
    inputs: Inputs,
    /// Write rules that describe the workspace as it is
    #[arg(long, conflicts_with = "since")]
    init: bool,
    /// With --init, list each crate's dependencies even if the rules then outgrow a screen
    #[arg(long, requires = "init")]
    lists: bool,
    /// Let today's breaks of the rules stand, and no others, by writing them to the baseline
    #[arg(long, conflicts_with_all = ["init", "since", "no_baseline"])]
    write_baseline: bool,
    /// Remove the allowances, exceptions and baseline entries that nothing uses
    #[arg(long, conflicts_with_all = ["init", "write_baseline"])]
    fix: bool,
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
        let result = self.inputs.workspace.load().and_then(|mut workspace| {
            if self.init { self.write_rules(&mut workspace) } else { self.check(&mut workspace) }
        });
        result.unwrap_or_else(|error| {
            if self.format == LintFormat::Json { error.exit_as_json() } else { error.exit() }
        })
    }

    fn write_rules(&self, workspace: &mut Workspace) -> Result<ExitCode, Error> {
        if check::has_cycle(workspace) {
            eprintln!(
                "warning: the workspace has a cycle, so the lint will fail with any rules until that is gone"
            );
        } else if workspace.is_patched
            && workspace.has_outside_crates()
            && self.inputs.workspace.outside() == Outside::Follow
            && let Err(cause) = workspace.read_lockfile()
        {
            eprintln!(
                "warning: ways back to a `[patch]` through outside crates are not seen: {cause}"
            );
        }
        let (path, crates) = (self.inputs.rules_path(workspace), workspace.members.len());
        let rules =
            init::rules(workspace, if self.lists { Lists::Always } else { Lists::IfTheyFit });
        let written = File::create_new(&path).and_then(|mut file| file.write_all(rules.as_bytes()));
        written.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Error::in_file(
                &path,
                "it exists already, and is left as it is; move it, or name another with --rules",
            ),
            _ => Error::in_file(&path, error),
        })?;
        print(&match self.format {
            LintFormat::Json => {
                format!("{}\n", json!({ "rules": path, "crates": crates, "findings": [] }))
            }
            _ => format!("wrote rules for {} to {}\n", counted(crates, "crate"), path.display()),
        });
        Ok(ExitCode::SUCCESS)
    }

    fn check(&self, workspace: &mut Workspace) -> Result<ExitCode, Error> {
        let changes =
            self.since.as_ref().map(|since| history::changes(workspace, since)).transpose()?;
        let edits = match (self.write_baseline, self.fix) {
            (true, _) => self.write_baseline(workspace)?,
            (_, true) => self.mend(workspace)?,
            _ => Vec::new(),
        };
        let checked = self.inputs.check(workspace)?;
        print(&match self.format {
            LintFormat::Json => {
                let Checked { verdict, baseline, .. } = &checked;
                let [findings, warnings] = [&verdict.findings, &verdict.warnings].map(|all| {
                    Vec::from_iter(all.iter().map(|it| report::json(it, &workspace.root)))
                });
                let report = json!({
                    "findings": findings, "warnings": warnings, "root": workspace.root, "changes": changes,
                    "unchecked": verdict.unchecked, "edits": edits,
                    "baselined": baseline.count_among(&verdict.breaks),
                });
                format!("{report}\n")
            }
            _ => {
                let mut text: String =
                    edits.iter().map(|edit| strip_controls(edit) + "\n").collect();
                text += &self.findings(workspace, &checked);
                text.extend(
                    changes
                        .iter()
                        .zip(&self.since)
                        .map(|(changes, since)| describe(changes, since)),
                );
                text + &summary(workspace, &checked)
            }
        });
        Ok(if checked.verdict.findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Returns what it did.
    fn write_baseline(&self, workspace: &mut Workspace) -> Result<Vec<String>, Error> {
        let Checked { verdict, .. } = self.inputs.check_against(workspace, None)?;
        let path = self.inputs.baseline_path(workspace);
        if let Some(fault) = verdict.reason_to_distrust() {
            let place = fault.place.brief(&workspace.root);
            return Err(Error::new(format!(
                "no baseline is written, since it could be wrong: {place}: {}",
                fault.message
            )));
        } else if path.exists() && !Baseline::read(&path)?.1.is_empty() {
            return Err(Error::in_file(
                &path,
                "this is not a baseline that can be read, and is left as it is",
            ));
        }
        Text::new(&path, String::new()).write(&Baseline::text(&verdict.breaks))?;
        Ok(vec![format!("wrote {} to {}", counted(verdict.breaks.len(), "break"), path.display())])
    }

    /// Returns what it did.
    fn mend(&self, workspace: &mut Workspace) -> Result<Vec<String>, Error> {
        let Checked { rules, baseline, verdict } = self.inputs.check(workspace)?;
        // A misspelt or unread rule makes good entries look unused.
        if verdict.reason_to_distrust().is_some() {
            eprintln!(
                "warning: --fix changes nothing while a rule has a fault or cannot be checked"
            );
            return Ok(Vec::new());
        }
        let files = Vec::from_iter([&rules.file].into_iter().chain(&baseline.file));
        let mended =
            fix::apply(&files, &Vec::from_iter(verdict.findings.iter().chain(&verdict.warnings)))?;
        let edit = |it: &Finding| {
            let ends = Vec::from_iter(it.from.iter().chain(&it.to).cloned()).join(" → ");
            format!("{}: removed {ends} ({})", it.place.brief(&workspace.root), it.rule.name())
        };
        Ok(mended.into_iter().map(edit).collect())
    }

    fn findings(&self, workspace: &Workspace, Checked { verdict, .. }: &Checked) -> String {
        let warnings = verdict.warnings.iter().map(|it| (it, Severity::Warning));
        let all = warnings.chain(verdict.findings.iter().map(|it| (it, Severity::Error)));
        if self.format == LintFormat::Github {
            let base = repository(&workspace.root).unwrap_or(&workspace.root);
            let each = all.flat_map(|(group, severity)| group.each().map(move |it| (it, severity)));
            return each.map(|(it, severity)| report::github(it, severity, base) + "\n").collect();
        }
        // So that a terminal or an editor finds the file.
        let here = std::env::current_dir()
            .map_or_else(|_| workspace.root.clone(), |here| canonical(&here));
        all.map(|(it, severity)| report::human(it, severity, &here) + "\n").collect()
    }
}

fn summary(workspace: &Workspace, Checked { rules, baseline, verdict }: &Checked) -> String {
    let is_told = verdict.findings.iter().any(|it| it.rule == Rule::Unchecked);
    let note =
        verdict.unchecked.as_ref().filter(|_| !is_told).map(|what| format!("note: {what}\n"));
    let crates = counted(workspace.members.len(), "crate");
    let mut parts = vec![match verdict.findings.len() {
        0 => format!("{} holds for {crates}", rules.name()),
        count => format!("{} in {crates}", counted(count, "finding")),
    }];
    parts
        .extend((!verdict.warnings.is_empty()).then(|| counted(verdict.warnings.len(), "warning")));
    let standing = baseline.count_among(&verdict.breaks);
    parts.extend((standing > 0).then(|| format!("{} in the baseline", counted(standing, "break"))));
    format!("{}{}\n", note.unwrap_or_default(), parts.join("; "))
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
