use std::collections::{BTreeMap, BTreeSet};
use std::slice::from_ref;

use super::{Check, Pair};
use crate::finding::{Finding, Rule};
use crate::rules::Among;

/// For each edge with an exception: which one, and whether it has excused a finding. Then those
/// that repeat another.
#[derive(Default)]
pub(super) struct Exceptions(BTreeMap<Pair, (usize, bool)>, BTreeSet<usize>);

impl Exceptions {
    /// Whether an exception covers the edge. Ask only about one that breaks a rule.
    pub(super) fn excuse(&mut self, edge: Pair) -> bool {
        self.0.get_mut(&edge).map(|(_, is_used)| *is_used = true).is_some()
    }

    pub(super) fn used(&self) -> BTreeSet<Pair> {
        self.0.iter().filter(|(_, (_, is_used))| *is_used).map(|(edge, _)| *edge).collect()
    }
}

impl Check<'_> {
    pub(super) fn read_exceptions(&mut self) {
        for (at, exception) in self.rules.exceptions.iter().enumerate() {
            let [from, to] = [&exception.from, &exception.to]
                .map(|word| self.selector.select(from_ref(word), Among::AllIfAny));
            for edge in
                from.iter().flat_map(|from| to.iter().map(move |to| (*from, *to, exception.kind)))
            {
                if self.exceptions.0.entry(edge).or_insert((at, false)).0 != at {
                    let place = self.rules.place(&exception.from.span);
                    self.findings.push(Finding::new(
                        Rule::StaleException,
                        place,
                        "an earlier exception covers this edge",
                        "remove one",
                    ));
                    self.exceptions.1.insert(at);
                }
            }
        }
    }

    pub(super) fn stale_exceptions(&mut self) {
        let used: BTreeSet<_> =
            self.exceptions.0.values().filter(|(_, is_used)| *is_used).map(|(at, _)| *at).collect();
        let is_blind = self.rules.looks_past(self.workspace);
        for (_, exception) in self
            .rules
            .exceptions
            .iter()
            .enumerate()
            .filter(|(at, _)| !used.contains(at) && !self.exceptions.1.contains(at))
        {
            // One about an outside crate may be for a rule that could not be checked.
            let to = self.selector.select(from_ref(&exception.to), Among::AllIfAny);
            if is_blind && !to.iter().any(|id| self.workspace.members.contains(id)) {
                continue;
            }
            let (from, to, kind) = (&exception.from.text, &exception.to.text, exception.kind);
            let message = format!(
                "this exception excuses nothing: no {kind} edge from `{from}` to `{to}` breaks a rule"
            );
            let help = "remove it, or correct its `from`, `to` or `kind`";
            let finding = Finding::new(
                Rule::StaleException,
                self.rules.place(&exception.from.span),
                message,
                help,
            );
            self.findings.push(
                Finding { kind: Some(kind), ..finding }.along(vec![from.clone(), to.clone()]),
            );
        }
    }
}
