//! The checks, in order, and what becomes of their findings.

use std::collections::BTreeSet;

use super::context::Check;
use super::cycles::has_cycle;
use super::grouping::grouped;
use crate::Error;
use crate::baseline::{Baseline, Break};
use crate::finding::{Finding, Rule};
use crate::rules::{Level, Reach, Rules, Scope, Selector};
use crate::text::Location;
use crate::verdict::Verdict;
use crate::workspace::Workspace;

const FETCH: &str = "run `cargo fetch`, or pass `--fetch` to have the lint run it; \
    `--direct` checks the rest without outside crates";

/// Whether to look past the crates on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outside {
    Follow,
    Skip,
}

/// `faults` are those found in reading the rules and the baseline.
pub(crate) fn run(
    workspace: &mut Workspace,
    (rules, baseline): (&Rules, &Baseline),
    mut faults: Vec<Finding>,
    outside: Outside,
) -> Verdict {
    let mut unchecked = None;
    if let Some((what, place)) = need_for_lockfile(workspace, rules) {
        if outside == Outside::Skip {
            unchecked = Some(format!("--direct: {what} are not checked"));
        } else if has_cycle(workspace) {
            unchecked = Some(format!("cargo cannot resolve a cycle, so {what} are not checked"));
        } else if let Err(cause) = workspace.read_lockfile() {
            let message = format!("{what} are not checked: {cause}");
            faults.push(Finding::new(Rule::Unchecked, place, message, FETCH));
        }
    }
    let lacks_lockfile = unchecked.is_some() || faults.iter().any(|it| it.rule == Rule::Unchecked);
    let (mut verdict, mut doubts) = check_all(workspace, (rules, baseline), lacks_lockfile);
    // It has been said already that the bans are not checked.
    doubts.retain(|it| !lacks_lockfile || matches!(it.rule, Rule::Leak | Rule::UnusedDependency));
    if !doubts.is_empty() {
        match (outside == Outside::Follow).then(|| workspace.read_outside_manifests()) {
            Some(Ok(())) => verdict = check_all(workspace, (rules, baseline), lacks_lockfile).0,
            Some(Err(cause)) => {
                verdict.findings.extend(doubts.into_iter().map(|it| unsettled(it, &cause)))
            }
            None => {
                let (likely, unknown): (Vec<_>, Vec<_>) =
                    doubts.into_iter().partition(|it| it.rule == Rule::UnusedDependency);
                let cause = Error::new("--direct leaves outside crates unread");
                verdict.findings.extend(likely.into_iter().map(|it| unsettled(it, &cause)));
                let what =
                    "--direct: the features and library names of outside crates are not checked";
                unchecked = unchecked.or((!unknown.is_empty()).then(|| what.into()));
            }
        }
    }
    verdict.findings.extend(faults);
    let failed = verdict.findings.iter().filter(|it| it.rule == Rule::Unchecked);
    verdict.unchecked = unchecked.or_else(|| failed.map(|it| it.message.clone()).min());
    sort_out(verdict, rules, baseline)
}

/// What cannot be checked without `Cargo.lock`, if anything, and the line that asks for it.
fn need_for_lockfile(workspace: &Workspace, rules: &Rules) -> Option<(&'static str, Location)> {
    if !workspace.has_outside_crates() {
        return None;
    }
    let mut bans = rules.forbid.iter().filter(|rule| rule.reach == Reach::Any).peekable();
    let selector = bans.peek().map(|_| Selector::new(workspace, rules));
    match selector.and_then(|selector| bans.find(|ban| selector.may_mean_outside_crates(&ban.to))) {
        Some(ban) => Some(("bans on what outside crates lead to", rules.place(&ban.span))),
        None => workspace.is_patched.then(|| {
            let manifest = Location::start_of(&workspace.root.join("Cargo.toml"));
            ("ways back to a `[patch]` through outside crates", manifest)
        }),
    }
}

/// The findings as they come, and those that only the manifests of outside crates can settle.
fn check_all(
    workspace: &Workspace,
    (rules, baseline): (&Rules, &Baseline),
    lacks_lockfile: bool,
) -> (Verdict, Vec<Finding>) {
    let mut check = Check {
        workspace,
        rules,
        links: &workspace.links(),
        selector: Selector::new(workspace, rules),
        exceptions: Default::default(),
        findings: Vec::new(),
        doubts: Vec::new(),
        lacks_lockfile,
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
    check.unused_allowances();
    check.diagrams();
    let breaks = check.sources(baseline);
    check.unused_dependencies();
    check.selector.check_unused_groups(if lacks_lockfile { Scope::AllIfAny } else { Scope::All });
    check.findings.append(&mut check.selector.findings);
    let excepted = check.exceptions.into_used_edges();
    (Verdict { findings: check.findings, breaks, excepted, ..Verdict::default() }, check.doubts)
}

/// A doubt that could not be settled. An unused dependency nearly always is one, so it stays.
fn unsettled(doubt: Finding, cause: &Error) -> Finding {
    if doubt.rule == Rule::UnusedDependency {
        let message = format!("{}, as far as its own sources show", doubt.message);
        let note = format!("it may have another name in code, or a macro may need it: {cause}");
        return Finding { message, ..doubt }.with_note(note);
    }
    let message = format!("cannot tell whether this rule holds: {}", doubt.message);
    Finding { rule: Rule::Unchecked, message, help: FETCH.into(), ..doubt }
        .with_note(cause.to_string())
}

/// Parts the findings into errors, warnings and those in the baseline, and groups each.
fn sort_out(mut verdict: Verdict, rules: &Rules, baseline: &Baseline) -> Verdict {
    let all: BTreeSet<_> = std::mem::take(&mut verdict.findings).into_iter().collect();
    for finding in all {
        let level = match finding.rule {
            Rule::UnusedAllowance => rules.unused_allowances,
            Rule::UnusedDependency => rules.unused_dependencies,
            _ => Level::Deny,
        };
        let entry =
            (level == Level::Deny && finding.rule.suits_baseline()).then(|| Break::of(&finding));
        if entry.as_ref().is_some_and(|entry| baseline.has(entry)) {
            verdict.baselined.push(finding);
        } else if level == Level::Deny {
            verdict.findings.push(finding);
        } else {
            verdict.warnings.push(finding);
        }
        verdict.breaks.extend(entry);
    }
    if verdict.unchecked.is_none() && !verdict.findings.iter().any(|it| it.rule.is_of_rules()) {
        verdict.findings.extend(baseline.stale_entries(&verdict.breaks));
    }
    verdict.findings = grouped(verdict.findings);
    verdict
}
