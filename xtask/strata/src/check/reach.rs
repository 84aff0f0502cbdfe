//! `[[forbid]]` and `[[independent]]`: what a crate may not lead to, however indirectly.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::rules::{Among, Forbid, Independent, Reach, Word};
use crate::workspace::{CrateId, Edge, Kind};

/// Each crate that leads to a target, with its next step on the shortest way there.
type Ways = BTreeMap<CrateId, Option<CrateId>>;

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
        let from = self.selector.select(&rule.from, Among::Members);
        // Without the lock file, a crate that is only reached indirectly is not known to exist.
        let is_unsure = rule.may_be_absent || self.rules.looks_past(self.workspace);
        let to =
            self.selector.select(&rule.to, if is_unsure { Among::AllIfAny } else { Among::All });
        let ban = Ban {
            rule: Rule::Forbidden,
            span: &rule.span,
            reason: rule.reason.as_ref(),
            kinds: &rule.kinds,
            from: &from,
        };
        let users = self.users(&ban);
        for target in to {
            let ways = if rule.reach == Reach::Any {
                ways_to(target, &users)
            } else {
                [(target, None)].into()
            };
            self.report_ways(&ban, target, &ways, &users);
        }
    }

    pub(super) fn independent(&mut self, rule: &Independent) {
        let siblings = self.selector.select(&rule.crates, Among::Members);
        let ban = Ban {
            rule: Rule::Independence,
            span: &rule.span,
            reason: rule.reason.as_ref(),
            kinds: &rule.kinds,
            from: &siblings,
        };
        let users = self.users(&ban);
        for &target in &siblings {
            self.report_ways(&ban, target, &ways_to(target, &users), &users);
        }
    }

    fn report_ways(&mut self, ban: &Ban<'_>, target: CrateId, ways: &Ways, users: &Users<'_>) {
        let entries =
            ways.keys().flat_map(|id| &users.suspects[*id]).filter(|(from, _)| *from != target);
        for &(from, edge) in entries {
            let chain: Vec<_> = std::iter::successors(Some(edge.to), |id| ways[id]).collect();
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
            let reason = ban.reason.map(|reason| format!(": {}", reason.text)).unwrap_or_default();
            let finding: Finding = self.edge_finding(ban.rule, (from, edge), &chain, message, help);
            self.findings
                .push(finding.noting(format!("{} forbids it{reason}", self.rules.cite(ban.span))));
        }
    }
}

/// The graph turned round, and split in two. A way is reported at the last crate on it that the ban
/// is about, and not again at each crate above that one: mending the one edge mends them all.
struct Users<'w> {
    /// For each crate, the edges to it that would be findings if it led to a target.
    suspects: Vec<Vec<(CrateId, &'w Edge)>>,
    /// For each crate, the others that pass it on to their own users.
    carriers: Vec<Vec<CrateId>>,
}

impl<'w> Check<'w> {
    fn users(&self, ban: &Ban<'_>) -> Users<'w> {
        let crates = &self.workspace.crates;
        let mut users = Users {
            suspects: vec![Vec::new(); crates.len()],
            carriers: vec![Vec::new(); crates.len()],
        };
        for (from, edge) in crates
            .iter()
            .enumerate()
            .flat_map(|(from, it)| it.edges.iter().map(move |edge| (from, edge)))
        {
            if ban.from.contains(&from) && ban.kinds.contains(&edge.kind) {
                users.suspects[edge.to].push((from, edge));
            } else if edge.kind != Kind::Dev {
                users.carriers[edge.to].push(from);
            }
        }
        users
    }
}

fn ways_to(target: CrateId, users: &Users<'_>) -> Ways {
    let (mut ways, mut queue) = (Ways::from([(target, None)]), VecDeque::from([target]));
    while let Some(id) = queue.pop_front() {
        for &user in &users.carriers[id] {
            if let Entry::Vacant(entry) = ways.entry(user) {
                entry.insert(Some(id));
                queue.push_back(user);
            }
        }
    }
    ways
}
