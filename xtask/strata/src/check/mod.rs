//! A workspace against its rules. Every check runs, whatever the others find.

mod allowed;
mod cycles;
mod diagrams;
mod exceptions;
mod reach;

use std::collections::BTreeSet;

pub(crate) use self::diagrams::update as update_diagrams;
use crate::finding::{Finding, Rule};
use crate::rules::{Rules, Selector};
use crate::text::{Text, relative};
use crate::workspace::{CrateId, Edge, Kind, Link, Means, Workspace};

/// An edge between two crates, whichever way it is made.
pub(crate) type Pair = (CrateId, CrateId, Kind);

#[derive(Default)]
pub(crate) struct Verdict {
    pub findings: Vec<Finding>,
    /// The edges that an exception lets stand.
    pub excepted: BTreeSet<Pair>,
    /// What could not be checked.
    pub unchecked: Option<&'static str>,
}

struct Check<'a> {
    workspace: &'a Workspace,
    rules: &'a Rules,
    links: &'a [Link<'a>],
    selector: Selector<'a>,
    exceptions: exceptions::Exceptions,
    findings: Vec<Finding>,
}

pub(crate) fn run(workspace: &Workspace, rules: &Rules) -> Verdict {
    let (links, selector) = (&workspace.links(), Selector::new(workspace, rules));
    let mut check = Check {
        workspace,
        rules,
        links,
        selector,
        exceptions: Default::default(),
        findings: Vec::new(),
    };
    check.read_exceptions();
    let allowances = check.read_allowances();
    check.coverage(&allowances);
    check.rule_cycles(&allowances);
    check.edges(&allowances);
    check.required_edges(&allowances);
    check.real_cycles();
    rules.independent.iter().for_each(|rule| check.independent(rule));
    rules.forbid.iter().for_each(|rule| check.forbid(rule));
    check.strays();
    check.stale_exceptions();
    check.diagrams();
    check.selector.check_unused_groups();
    check.findings.append(&mut check.selector.findings);
    Verdict { findings: check.findings, excepted: check.exceptions.used(), unchecked: None }
}

/// Whether cargo would refuse the workspace for a cycle.
pub(crate) fn has_cycle(workspace: &Workspace) -> bool {
    !cycles::of_links(&workspace.links()).is_empty()
}

impl Check<'_> {
    /// A finding at the line that makes `edge`, the first step from `from` along `chain`.
    fn edge_finding(
        &self,
        rule: Rule,
        (from, edge): (CrateId, &Edge),
        chain: &[CrateId],
        message: String,
        help: String,
    ) -> Finding {
        let workspace = self.workspace;
        let finding = Finding::new(rule, workspace.place_of(from, edge), message, help);
        let how = match &edge.means {
            Means::Manifest { traits, .. } => traits
                .iter()
                .fold(format!("a {} dependency", edge.kind), |all, more| all + ", " + more),
            Means::TargetPath(file) => format!(
                "a {} edge: a target's path is {}",
                edge.kind,
                relative(file, &workspace.root)
            ),
            Means::Source { how, .. } => {
                format!("a {} edge: {how} reaches into `{}`", edge.kind, workspace.name(edge.to))
            }
            Means::Locked => format!("a {} dependency", edge.kind),
        };
        Finding { kind: Some(edge.kind), ..finding }
            .along(workspace.names([from].into_iter().chain(chain.iter().copied())))
            .noting(how)
    }

    fn strays(&mut self) {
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
                let place =
                    Text::read(&manifest).unwrap_or_else(|_| Text::new(&manifest, "")).place(0..0);
                let message = format!(
                    "`{folder}` holds a crate that is not a member, so no rule sees its edges"
                );
                let help = format!(
                    "add it to the workspace's `members`, or to `ignore` in {}",
                    rules.name()
                );
                self.findings.push(Finding::new(Rule::StrayCrate, place, message, help));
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

/// `a`, `b` and `c`, or the first few and a count.
fn listed(names: &[String]) -> String {
    const MOST: usize = 8;
    match names {
        [] => "no other member".into(),
        [only] => format!("`{only}`"),
        _ if names.len() > MOST => {
            format!("`{}` and {} more", names[..MOST].join("`, `"), names.len() - MOST)
        }
        [rest @ .., last] => format!("`{}` and `{last}`", rest.join("`, `")),
    }
}
