//! Entries of a `depends-on` list that no edge uses.

use std::collections::BTreeSet;
use std::slice::from_ref;

use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::rules::{CrateRule, Level, Scope, Word};
use crate::workspace::CrateId;

impl Check<'_> {
    pub(super) fn unused_allowances(&mut self) {
        // An edge through an outside crate may be the one that uses an entry.
        let may_lack_edges = self.lacks_lockfile && self.workspace.is_patched;
        if self.rules.unused_allowances == Level::Allow || may_lack_edges {
            return;
        }
        let mut ends = vec![Vec::new(); self.workspace.members.len()];
        for link in self.links.iter().filter(|link| link.from != link.to()) {
            ends[link.from].push((link.to(), link.first.kind));
        }
        for rule in &self.rules.crates {
            let subjects = self.selector.select(from_ref(&rule.subject), Scope::Members);
            let required = self.selector.select(&rule.requires, Scope::Members);
            let lists = [
                (rule.depends_on.as_deref().unwrap_or_default(), &Kind::ALL[..]),
                (&rule.build_depends_on, &[Kind::Build]),
                (&rule.dev_depends_on, &[Kind::Dev]),
            ];
            for (list, kinds) in lists.into_iter().filter(|_| !subjects.is_empty()) {
                let edges = subjects.iter().flat_map(|id| &ends[*id]);
                let used = edges.filter(|(_, kind)| kinds.contains(kind)).map(|(to, _)| to);
                self.unused_entries(rule, list, used.chain(&required).copied().collect());
            }
        }
    }

    fn unused_entries(&mut self, rule: &CrateRule, list: &[Word], mut used: BTreeSet<CrateId>) {
        let (negations, entries): (Vec<_>, Vec<_>) =
            list.iter().partition(|word| word.text.starts_with('!'));
        if !negations.is_empty() {
            used = &used & &self.selector.select(list, Scope::Members);
        }
        let mut unused = entries.clone();
        unused.retain(|word| {
            // One that matches nothing is reported as that, and may be a misspelling.
            let meant = self.selector.select(from_ref(word), Scope::Members);
            !meant.is_empty() && meant.is_disjoint(&used)
        });
        let is_emptied = unused.len() == entries.len();
        for word in unused {
            let (from, to) = (&rule.subject.text, &word.text);
            let message = format!("`{from}` may depend on `{to}`, and does not");
            let help =
                "remove it, as `lint --fix` does, so that the edge cannot come back unnoticed";
            let gone = negations.iter().filter(|_| is_emptied).chain([&word]);
            let finding =
                Finding::new(Rule::UnusedAllowance, self.rules.place(&word.span), message, help)
                    .with_chain(vec![from.clone(), to.clone()])
                    .with_deletions(&Vec::from_iter(gone.map(|word| word.span.clone())));
            self.findings.push(finding);
        }
    }
}
