//! The two commands, and the inputs that both take.

mod graph;
mod lint;

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

pub use self::graph::Graph;
pub use self::lint::Lint;
use crate::Error;
use crate::check::{self, Verdict};
use crate::paths::canonical;
use crate::rules::Rules;
use crate::workspace::{Network, Workspace};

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
            given.map_or_else(|| workspace.root.join("architecture.toml"), |path| canonical(&path));
        Ok((workspace, rules))
    }

    /// Follows outside crates if a rule asks where they lead, or a patch may lead them back.
    /// Returns what went unchecked, if anything did.
    fn resolve(
        &self,
        workspace: &mut Workspace,
        rules: Option<&Rules>,
    ) -> Result<Option<&'static str>, Error> {
        let is_needed = rules.is_some_and(Rules::needs_lockfile);
        if !is_needed && !workspace.is_patched {
            return Ok(None);
        } else if self.direct {
            return Ok(Some(
                "--direct: ways through outside crates, and the names of outside crates in rules, are not checked",
            ));
        }
        // Cargo cannot resolve a cycle, and the cycle is the thing to report.
        let has_cycle = check::has_cycle(workspace);
        match workspace.resolve(if is_needed && !has_cycle {
            Network::IfNeeded
        } else {
            Network::Never
        }) {
            Ok(()) => Ok(None),
            Err(_) if workspace.is_resolved => Ok(Some(
                "cargo cannot update Cargo.lock, so outside crates are followed as it last had them",
            )),
            Err(error) if is_needed && !has_cycle => {
                Err(Error::new(format!("{error}\n(--direct checks the rest without it)")))
            }
            Err(_) => Ok(Some(
                "cargo cannot write Cargo.lock, so ways through outside crates are not checked",
            )),
        }
    }

    fn check_rules(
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
