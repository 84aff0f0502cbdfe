//! `[[exceptions]]`: reading them, and reporting those that excuse nothing.

use std::slice::from_ref;

use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::rules::{Exception, Rules, Scope};

impl Check<'_> {
    pub(super) fn read_exceptions(&mut self) {
        for (at, exception) in self.rules.exceptions.iter().enumerate() {
            let [from, to] = [&exception.from, &exception.to]
                .map(|word| self.selector.select(from_ref(word), Scope::AllIfAny));
            for edge in
                from.iter().flat_map(|from| to.iter().map(move |to| (*from, *to, exception.kind)))
            {
                if !self.exceptions.insert(edge, at) {
                    let place = self.rules.place(&exception.from.span);
                    let message = "an earlier exception covers this edge";
                    let finding = Finding::new(Rule::StaleException, place, message, "remove one");
                    self.findings.push(finding.with_deletions(&exception.parts));
                }
            }
        }
    }

    pub(super) fn stale_exceptions(&mut self) {
        for (_, exception) in self
            .rules
            .exceptions
            .iter()
            .enumerate()
            .filter(|(at, _)| self.exceptions.is_unused(*at))
        {
            // One about an outside crate may be for a rule that could not be checked.
            let to = self.selector.select(from_ref(&exception.to), Scope::AllIfAny);
            let is_unsure = self.lacks_lockfile || !self.doubts.is_empty();
            if is_unsure && !to.iter().any(|id| self.workspace.members.contains(id)) {
                continue;
            }
            self.findings.push(stale_exception(self.rules, exception));
        }
    }
}

pub(super) fn stale_exception(rules: &Rules, exception: &Exception) -> Finding {
    let (from, to, kind) = (&exception.from.text, &exception.to.text, exception.kind);
    let message = format!(
        "this exception excuses nothing: no {kind} edge from `{from}` to `{to}` breaks a rule"
    );
    let help = "remove it, as `lint --fix` does, or correct its `from`, `to` or `kind`";
    let finding =
        Finding::new(Rule::StaleException, rules.place(&exception.from.span), message, help);
    Finding { kind: Some(kind), ..finding }
        .with_note(format!("its reason: {}", exception.reason.text))
        .with_chain(vec![from.clone(), to.clone()])
        .with_deletions(&exception.parts)
}
