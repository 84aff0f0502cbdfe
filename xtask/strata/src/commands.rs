use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde_json::json;

use crate::check::{self, Verdict};
use crate::history::{self, Changes};
use crate::report::{self, Picture};
use crate::rules::Rules;
use crate::workspace::{Network, Workspace, real};
use crate::{Error, init};

#[derive(Debug, Args)]
struct Inputs {
    /// The workspace's Cargo.toml [default: the one here or above]
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
    /// The rules [default: architecture.toml at the workspace's root]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Do not follow outside crates, and so never read or update Cargo.lock
    #[arg(long)]
    direct: bool,
}

impl Inputs {
    fn load(&self) -> Result<(Workspace, PathBuf), Error> {
        let workspace = Workspace::load(self.manifest_path.as_deref())?;
        let given = self.rules.as_ref().map(std::path::absolute).transpose().map_err(Error::new)?;
        let rules =
            given.map_or_else(|| workspace.root.join("architecture.toml"), |path| real(&path));
        Ok((workspace, rules))
    }

    /// Follows outside crates if a rule asks where they lead, or a patch may lead them back.
    /// Returns what went unchecked, if anything did.
    fn resolve(
        &self,
        workspace: &mut Workspace,
        rules: Option<&Rules>,
    ) -> Result<Option<&'static str>, Error> {
        let is_needed = rules.is_some_and(Rules::looks_far);
        if !is_needed && !workspace.is_patched {
            return Ok(None);
        } else if self.direct {
            return Ok(Some(
                "--direct: ways through outside crates, and the names of outside crates in rules, are not checked",
            ));
        }
        // Cargo cannot resolve a cycle, and the cycle is the thing to report.
        let is_hopeless = check::has_cycle(workspace);
        match workspace.resolve(if is_needed && !is_hopeless {
            Network::IfNeeded
        } else {
            Network::Never
        }) {
            Ok(()) => Ok(None),
            Err(_) if workspace.is_resolved => Ok(Some(
                "cargo cannot update Cargo.lock, so outside crates are followed as it last had them",
            )),
            Err(error) if is_needed && !is_hopeless => {
                Err(Error::new(format!("{error}\n(--direct checks the rest without it)")))
            }
            Err(_) => Ok(Some(
                "cargo cannot write Cargo.lock, so ways through outside crates are not checked",
            )),
        }
    }

    fn judge(
        &self,
        workspace: &mut Workspace,
        path: &std::path::Path,
    ) -> Result<(Rules, Verdict), Error> {
        let (rules, faults) = Rules::read(path)?;
        let unchecked = self.resolve(workspace, Some(&rules))?;
        let mut verdict = Verdict { unchecked, ..check::run(workspace, &rules) };
        verdict.findings.extend(faults);
        verdict.findings.sort();
        verdict.findings.dedup();
        Ok((rules, verdict))
    }
}

/// A reader that has gone, as `head` does, is no error.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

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
    /// Runs it, and prints the result.
    pub fn run(mut self) -> ExitCode {
        self.format = if self.json { LintFormat::Json } else { self.format };
        let result = if self.init { self.write_rules() } else { self.check() };
        result.unwrap_or_else(|error| error.exit(self.format == LintFormat::Json))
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
            self.inputs.judge(&mut workspace, &path)?;
        // So that an editor or GitHub finds the file.
        let here =
            std::env::current_dir().map_or_else(|_| workspace.root.clone(), |here| real(&here));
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum GraphFormat {
    Mermaid,
    Dot,
    Json,
}

/// Draw the crate graph, with violations marked
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  graph --format dot | dot -Tsvg > crates.svg")]
pub struct Graph {
    #[command(flatten)]
    inputs: Inputs,
    /// The language to draw in
    #[arg(long, value_enum, default_value_t = GraphFormat::Mermaid, ignore_case = true)]
    format: GraphFormat,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Redraw the diagrams that the rules list, in place of printing
    #[arg(long, conflicts_with_all = ["format", "json"])]
    update: bool,
}

impl Graph {
    /// Runs it, and prints the result.
    pub fn run(mut self) -> ExitCode {
        self.format = if self.json { GraphFormat::Json } else { self.format };
        self.draw().map(|text| print(&text)).map_or_else(
            |error| error.exit(self.format == GraphFormat::Json),
            |()| ExitCode::SUCCESS,
        )
    }

    fn draw(&self) -> Result<String, Error> {
        let (mut workspace, path) = self.inputs.load()?;
        // A workspace with no rules yet can still be drawn.
        let has_rules = path.exists() || self.inputs.rules.is_some() || self.update;
        let judged = has_rules.then(|| self.inputs.judge(&mut workspace, &path)).transpose()?;
        if let Some((rules, _)) = judged.as_ref().filter(|_| self.update) {
            let changed = check::update_diagrams(&workspace, rules)?;
            return Ok(format!(
                "redrew {} of {}\n",
                changed.len(),
                counted(rules.diagrams.len(), "diagram")
            ));
        }
        let picture =
            Picture::of(&workspace, &judged.map(|(_, verdict)| verdict).unwrap_or_default());
        Ok(match self.format {
            GraphFormat::Mermaid => picture.mermaid(),
            GraphFormat::Dot => picture.dot(),
            GraphFormat::Json => format!("{}\n", json!(picture)),
        })
    }
}
