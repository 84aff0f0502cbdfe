//! `[[forbid]]` and `[[independent]]`: what a crate may not lead to, however indirectly.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use super::context::Check;
use crate::finding::Rule;
use crate::rules::{Forbid, Independent, Reach, Scope, Word};
use crate::workspace::{CrateId, Edge, Kind};

/// Each crate that leads to a target, with its next step on the shortest way there.
type NextSteps = BTreeMap<CrateId, Option<CrateId>>;

/// What a search is for.
struct Ban<'r> {
    rule: Rule,
    span: &'r Range<usize>,
    reason: Option<&'r Word>,
    kinds: &'r [Kind],
    from: &'r BTreeSet<CrateId>,
}

impl Check<'_> {
    pub(super) fn forbid(&mut self, rule: &Forbid) {
        let from = self.selector.select(&rule.from, Scope::Members);
        // Without the lock file, a crate that is only reached indirectly is not known to exist.
        let may_be_absent = rule.may_be_absent || self.rules.lacks_lockfile(self.workspace);
        let to = self
            .selector
            .select(&rule.to, if may_be_absent { Scope::AllIfAny } else { Scope::All });
        if let Some(feature) = &rule.unless_feature {
            return self.forbid_unless(rule, &feature.text, &from, &to);
        }
        let ban = Ban {
            rule: Rule::Forbidden,
            span: &rule.span,
            reason: rule.reason.as_ref(),
            kinds: &rule.kinds,
            from: &from,
        };
        let reverse_graph = self.reverse_graph(&ban);
        for target in to {
            let next_steps = if rule.reach == Reach::Any {
                next_steps_to(target, &reverse_graph)
            } else {
                [(target, None)].into()
            };
            self.report_chains(&ban, target, &next_steps, &reverse_graph);
        }
    }

    pub(super) fn independent(&mut self, rule: &Independent) {
        let siblings = self.selector.select(&rule.crates, Scope::Members);
        let ban = Ban {
            rule: Rule::Independence,
            span: &rule.span,
            reason: rule.reason.as_ref(),
            kinds: &rule.kinds,
            from: &siblings,
        };
        let reverse_graph = self.reverse_graph(&ban);
        for &target in &siblings {
            self.report_chains(
                &ban,
                target,
                &next_steps_to(target, &reverse_graph),
                &reverse_graph,
            );
        }
    }

    fn report_chains(
        &mut self,
        ban: &Ban<'_>,
        target: CrateId,
        next_steps: &NextSteps,
        reverse_graph: &ReverseGraph<'_>,
    ) {
        let entries = next_steps
            .keys()
            .flat_map(|id| &reverse_graph.banned_edges[*id])
            .filter(|(from, _)| *from != target);
        for &(from, edge) in entries {
            let chain: Vec<_> = std::iter::successors(Some(edge.to), |id| next_steps[id]).collect();
            if self.exceptions.excuse((from, edge.to, edge.kind))
                || self.exceptions.excuse((from, target, edge.kind))
            {
                continue;
            }
            let [name, next, banned] = [from, edge.to, target].map(|id| self.workspace.name(id));
            let (message, help) = match (ban.rule, chain.len()) {
                (Rule::Independence, _) => (
                    format!("`{name}` and `{banned}` must stay independent"),
                    "move what both need into a crate below them".into(),
                ),
                (_, 1) => (
                    format!("`{name}` may not depend on `{banned}`"),
                    "remove this, and move the code that needs it to a crate that may".into(),
                ),
                _ => (
                    format!("`{name}` may not reach `{banned}`"),
                    format!("remove this, or turn off the feature of `{next}` that leads there"),
                ),
            };
            let finding = self.edge_finding(ban.rule, (from, edge), &chain, message, help);
            self.findings.push(finding.with_note(self.rules.forbids(ban.span, ban.reason)));
        }
    }
}

/// The graph with its edges reversed, and split in two. A chain is reported at the last crate on
/// it that the ban is about, and not again at each crate above: mending the one edge mends them all.
struct ReverseGraph<'w> {
    /// For each crate, the edges to it that would be findings if it led to a target.
    banned_edges: Vec<Vec<(CrateId, &'w Edge)>>,
    /// For each crate, the others that pass it on to their own users.
    dependents: Vec<Vec<CrateId>>,
}

impl<'w> Check<'w> {
    fn reverse_graph(&self, ban: &Ban<'_>) -> ReverseGraph<'w> {
        let crates = &self.workspace.crates;
        let mut reverse_graph = ReverseGraph {
            banned_edges: vec![Vec::new(); crates.len()],
            dependents: vec![Vec::new(); crates.len()],
        };
        for (from, edge) in crates
            .iter()
            .enumerate()
            .flat_map(|(from, it)| it.edges.iter().map(move |edge| (from, edge)))
        {
            if ban.from.contains(&from) && ban.kinds.contains(&edge.kind) {
                reverse_graph.banned_edges[edge.to].push((from, edge));
            } else if edge.kind != Kind::Dev {
                reverse_graph.dependents[edge.to].push(from);
            }
        }
        reverse_graph
    }
}

fn next_steps_to(target: CrateId, reverse_graph: &ReverseGraph<'_>) -> NextSteps {
    let (mut next_steps, mut queue) = (NextSteps::from([(target, None)]), VecDeque::from([target]));
    while let Some(id) = queue.pop_front() {
        for &user in &reverse_graph.dependents[id] {
            if let Entry::Vacant(entry) = next_steps.entry(user) {
                entry.insert(Some(id));
                queue.push_back(user);
            }
        }
    }
    next_steps
}
