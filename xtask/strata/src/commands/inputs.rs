//! The flags that say which workspace and which files to read.

use std::path::PathBuf;

use clap::Args;

use crate::Error;
use crate::baseline::Baseline;
use crate::check::{self, Outside};
use crate::paths::canonical;
use crate::rules::{Rules, normalize_name};
use crate::verdict::Verdict;
use crate::workspace::{CrateId, Workspace};

#[derive(Debug, Args)]
pub(super) struct WorkspaceFlags {
    /// The workspace's Cargo.toml [default: the one here or above]
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
    /// Do not follow outside crates, and so never read Cargo.lock
    #[arg(long)]
    direct: bool,
    /// First run `cargo fetch`, which may use the network and write Cargo.lock
    #[arg(long, conflicts_with = "direct")]
    fetch: bool,
}

impl WorkspaceFlags {
    pub(super) fn load(&self) -> Result<Workspace, Error> {
        let workspace = Workspace::load(self.manifest_path.as_deref())?;
        // Cargo cannot resolve a cycle, and the cycle is the thing to report.
        if self.fetch && !check::has_cycle(&workspace) {
            workspace.fetch()?;
        }
        Ok(workspace)
    }

    pub(super) fn outside(&self) -> Outside {
        if self.direct { Outside::Skip } else { Outside::Follow }
    }
}

#[derive(Debug, Args)]
pub(super) struct Inputs {
    #[command(flatten)]
    pub workspace: WorkspaceFlags,
    /// The rules [default: architecture.toml at the workspace's root]
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// The breaks that may stand [default: architecture.baseline.toml beside the rules, if it is there]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Report the breaks in the baseline too
    #[arg(long, conflicts_with = "baseline")]
    no_baseline: bool,
}

/// A workspace's rules and baseline, with what they found.
pub(super) struct Checked {
    pub rules: Rules,
    pub baseline: Baseline,
    pub verdict: Verdict,
}

fn absolute(path: &PathBuf) -> PathBuf {
    canonical(&std::path::absolute(path).unwrap_or_else(|_| path.into()))
}

impl Inputs {
    pub(super) fn rules_path(&self, workspace: &Workspace) -> PathBuf {
        self.rules.as_ref().map_or_else(|| workspace.root.join("architecture.toml"), absolute)
    }

    pub(super) fn baseline_path(&self, workspace: &Workspace) -> PathBuf {
        let usual = || self.rules_path(workspace).with_extension("baseline.toml");
        self.baseline.as_ref().map_or_else(usual, absolute)
    }

    pub(super) fn check(&self, workspace: &mut Workspace) -> Result<Checked, Error> {
        let path = self.baseline_path(workspace);
        let is_wanted = self.baseline.is_some() || (!self.no_baseline && path.exists());
        self.check_against(workspace, is_wanted.then_some(path))
    }

    pub(super) fn check_against(
        &self,
        workspace: &mut Workspace,
        baseline: Option<PathBuf>,
    ) -> Result<Checked, Error> {
        let (rules, mut faults) = Rules::read(&self.rules_path(workspace))?;
        let (baseline, more) =
            baseline.map(|path| Baseline::read(&path)).transpose()?.unwrap_or_default();
        faults.extend(more);
        let verdict = check::run(workspace, (&rules, &baseline), faults, self.workspace.outside());
        Ok(Checked { rules, baseline, verdict })
    }
}

/// The member that the user has named.
pub(super) fn member(workspace: &Workspace, name: &str) -> Result<CrateId, Error> {
    let names = || workspace.members.clone().map(|id| workspace.name(id));
    names()
        .position(|own| normalize_name(own) == normalize_name(name))
        .ok_or_else(|| Error::unknown(format!("there is no member `{name}`"), name, names()))
}
