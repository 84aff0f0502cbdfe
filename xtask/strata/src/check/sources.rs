//! The rules that look inside crates. Each crate is parsed once, and the cores share the crates.

use std::collections::{BTreeMap, BTreeSet};
use std::slice::from_ref;

use super::context::Check;
use super::exceptions::stale_exception;
use super::leaks;
use super::module_check::ModuleCheck;
use crate::baseline::{Baseline, Break};
use crate::finding::{Finding, Rule};
use crate::parallel;
use crate::rules::{CrateRule, Rules, Scope};
use crate::syntax::{self, Files, Unreadable};
use crate::wording::nearest;
use crate::workspace::{CrateId, Workspace};

/// What the rules found in one crate.
#[derive(Default)]
pub(super) struct Outcome {
    pub findings: Vec<Finding>,
    pub doubts: Vec<Finding>,
    /// The edges of module cycles, which are more than their findings show.
    pub breaks: BTreeSet<Break>,
    /// Where each pattern that matched a module, and each exception that excused a use, begins.
    pub used: BTreeSet<usize>,
    module_names: BTreeSet<String>,
}

/// A rule, with the crates that its `private-dependencies` mean.
type Task<'r> = (&'r CrateRule, BTreeSet<CrateId>);

impl Check<'_> {
    /// Returns the edges of module cycles, for the baseline.
    pub(super) fn sources(&mut self, baseline: &Baseline) -> BTreeSet<Break> {
        let (workspace, rules) = (self.workspace, self.rules);
        let mut tasks = BTreeMap::<CrateId, Vec<Task<'_>>>::new();
        for rule in rules.crates.iter().filter(|rule| rule.reads_sources()) {
            let private = self.selector.select(&rule.private_dependencies, Scope::All);
            for id in self.selector.select(from_ref(&rule.subject), Scope::Members) {
                tasks.entry(id).or_default().push((rule, private.clone()));
            }
        }
        let outcomes = parallel::map(&Vec::from_iter(tasks), |(id, tasks), ()| {
            check_crate(workspace, (rules, baseline), *id, tasks)
                .map_err(|fault| unreadable(workspace.name(*id), *fault))
        });
        let (mut all, mut is_whole) = (Outcome::default(), !outcomes.is_empty());
        for outcome in outcomes {
            match outcome {
                Ok(outcome) => {
                    self.findings.extend(outcome.findings);
                    self.doubts.extend(outcome.doubts);
                    all.breaks.extend(outcome.breaks);
                    all.used.extend(outcome.used);
                    all.module_names.extend(outcome.module_names);
                }
                Err(finding) => {
                    self.findings.push(*finding);
                    is_whole = false;
                }
            }
        }
        if is_whole {
            self.unused_module_rules(&all);
        }
        all.breaks
    }

    /// A rule for many crates may name a module that only some of them have.
    fn unused_module_rules(&mut self, all: &Outcome) {
        for rules in self.rules.crates.iter().filter_map(|rule| rule.modules.as_ref()) {
            for word in rules.patterns().filter(|word| !all.used.contains(&word.span.start)) {
                let name = word.text.trim_start_matches('!');
                let help = nearest(name, all.module_names.iter().map(String::as_str)).unwrap_or(
                    "name a module from the crate's root, as in `net` or `net::tcp`".into(),
                );
                let (place, message) =
                    (self.rules.place(&word.span), format!("`{name}` matches no module"));
                self.findings.push(Finding::new(Rule::UnmatchedPattern, place, message, help));
            }
            let stale =
                rules.exceptions.iter().filter(|it| !all.used.contains(&it.from.span.start));
            self.findings.extend(stale.map(|exception| stale_exception(self.rules, exception)));
        }
    }
}

fn check_crate(
    workspace: &Workspace,
    (rules, baseline): (&Rules, &Baseline),
    id: CrateId,
    tasks: &[Task<'_>],
) -> Result<Outcome, Box<Unreadable>> {
    let (files, mut outcome) = (Files::new(), Outcome::default());
    let tree = &syntax::parse(&workspace.crates[id].roots(), &files)?;
    let module_rules = Vec::from_iter(tasks.iter().filter_map(|(rule, _)| rule.modules.as_ref()));
    if !module_rules.is_empty() {
        let (uses, name) = (&syntax::module_uses(tree)?, workspace.name(id));
        outcome.module_names.extend(tree.modules.iter().map(|module| module.path.clone()));
        let root = &workspace.root;
        ModuleCheck {
            rules,
            baseline,
            root,
            name,
            tree,
            uses,
            own: &module_rules,
            outcome: &mut outcome,
        }
        .run();
    }
    for (rule, private) in tasks.iter().filter(|(_, private)| !private.is_empty()) {
        leaks::check(workspace, rules, (id, tree), (rule, private), &mut outcome)?;
    }
    Ok(outcome)
}

fn unreadable(name: &str, Unreadable { place, cause }: Unreadable) -> Box<Finding> {
    let message = format!("the sources of `{name}` are not checked: {cause}");
    Box::new(Finding::new(Rule::Unchecked, place, message, "mend the file").with_crate(name))
}
