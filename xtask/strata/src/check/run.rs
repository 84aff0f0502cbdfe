//! The checks, in order.

use super::context::Check;
use super::verdict::Verdict;
use crate::rules::{Rules, Selector};
use crate::workspace::Workspace;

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
    Verdict {
        findings: check.findings,
        excepted: check.exceptions.into_used_edges(),
        unchecked: None,
    }
}
