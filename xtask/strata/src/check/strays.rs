//! Crate folders that are neither members nor ignored.

use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::paths::relative;
use crate::text::{Location, Text};

impl Check<'_> {
    pub(super) fn strays(&mut self) {
        let (workspace, rules) = (self.workspace, self.rules);
        let mut is_used = vec![false; rules.ignore.len()];
        for stray in &workspace.strays {
            let folder = relative(stray, &workspace.root);
            let ignoring: Vec<_> = (0..is_used.len())
                .filter(|at| self.selector.covers_folder(&rules.ignore[*at], &folder))
                .collect();
            ignoring.iter().for_each(|at| is_used[*at] = true);
            if ignoring.is_empty() {
                let manifest = stray.join("Cargo.toml");
                let place = Text::read(&manifest)
                    .map_or_else(|_| Location::start_of(&manifest), |text| text.place(0..0));
                let message = format!(
                    "`{folder}` holds a crate that is not a member, so no rule sees its edges"
                );
                let help = format!(
                    "add it to the workspace's `members`, or to `ignore` in {}",
                    rules.name()
                );
                self.findings
                    .push(Finding::new(Rule::StrayCrate, place, message, help).with_crate(&folder));
            }
        }
        for (word, _) in rules.ignore.iter().zip(is_used).filter(|(_, is_used)| !is_used) {
            let message = format!("`{}` matches no crate folder that is not a member", word.text);
            self.findings.push(Finding::new(
                Rule::UnmatchedPattern,
                rules.place(&word.span),
                message,
                "remove it from `ignore`",
            ));
        }
    }
}
