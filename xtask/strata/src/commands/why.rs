//! `why`.

use std::fmt::Write;
use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::inputs::{WorkspaceFlags, member};
use super::print;
use crate::Error;
use crate::check::Outside;
use crate::kind::Kind;
use crate::rules::normalize_name;
use crate::ways::{self, Way};
use crate::wording::{counted, strip_controls};
use crate::workspace::Workspace;

/// Show how one crate comes to depend on another, or one module on another
#[derive(Debug, Args)]
#[command(
    after_help = "Example:\n  why my-server openssl\n  why my-server::model my-server::web\n\n\
    Exit status: 0 it does, 1 it does not, 2 bad usage or unreadable input."
)]
pub struct Why {
    /// A member, or a module of one as `crate::module`
    from: String,
    /// Any crate, or another module of the same member
    to: String,
    #[command(flatten)]
    workspace: WorkspaceFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Why {
    /// Prints the shortest way through each of the first crate's dependencies, with all its features on.
    ///
    /// Returns exit status 0 if there is a way, 1 if there is none, and 2 for unreadable input.
    pub fn run(self) -> ExitCode {
        match self.find() {
            Ok(ways) => {
                print(&if self.json {
                    format!("{}\n", json!({ "ways": ways }))
                } else {
                    self.describe(&ways)
                });
                if ways.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
            }
            Err(error) if self.json => error.exit_as_json(),
            Err(error) => error.exit(),
        }
    }

    fn find(&self) -> Result<Vec<Way>, Error> {
        let mut workspace = self.workspace.load()?;
        if let Some((name, from)) = self.from.split_once("::") {
            let to = self
                .to
                .split_once("::")
                .filter(|(own, _)| normalize_name(own) == normalize_name(name));
            let to = to.map_or(&*self.to, |(_, module)| module);
            return ways::between_modules(&workspace, member(&workspace, name)?, from, to);
        }
        let from = member(&workspace, &self.from)?;
        let is_on_disk =
            self.targets(&workspace).iter().any(|id| workspace.crates[*id].folder.is_some());
        let may_lead_there =
            workspace.has_outside_crates() && (!is_on_disk || workspace.is_patched);
        if may_lead_there && self.workspace.outside() == Outside::Follow {
            workspace.read_outside_manifests().map_err(|cause| {
                Error::new(format!("{cause}; run `cargo fetch`, or pass `--fetch` or `--direct`"))
            })?;
        }
        match &self.targets(&workspace)[..] {
            [] => Err(Error::unknown(
                format!("there is no crate `{}`", self.to),
                &self.to,
                workspace.crates.iter().map(|it| &*it.name),
            )),
            targets => Ok(ways::between_crates(&workspace, from, targets)),
        }
    }

    /// Every version of the crate.
    fn targets(&self, workspace: &Workspace) -> Vec<usize> {
        let wanted = normalize_name(&self.to);
        (0..workspace.crates.len())
            .filter(|id| normalize_name(workspace.name(*id)) == wanted)
            .collect()
    }

    fn describe(&self, ways: &[Way]) -> String {
        let (from, to) = (strip_controls(&self.from), strip_controls(&self.to));
        if ways.is_empty() {
            let limit =
                if from.contains("::") { " by any path; method calls are not seen" } else { "" };
            return format!("`{from}` does not depend on `{to}`{limit}\n");
        }
        let mut text = format!("`{from}` depends on `{to}` in {}:\n", counted(ways.len(), "way"));
        for way in ways {
            let kind =
                if way.kind == Kind::Normal { String::new() } else { format!(" ({})", way.kind) };
            let _ = writeln!(text, "\n{}{kind}", strip_controls(&way.chain.join(" → ")));
            // Each note on a way between modules has its own place.
            let place = (!from.contains("::")).then(|| format!("at {}:{}", way.file, way.line));
            for line in place.iter().chain(&way.notes) {
                let _ = writeln!(text, "    {}", strip_controls(line));
            }
        }
        text
    }
}
