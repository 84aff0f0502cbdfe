//! `[[forbid]]` and `[[independent]]`: what a crate's own build may not lead to, however indirectly.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::ban_help;
use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::rules::{Forbid, Independent, Reach, Scope, Word};
use crate::wording::nearest;
use crate::workspace::{Build, BuildPlan, CrateId, Edge, Features, Platform, Route};

pub(super) struct Ban<'r> {
    pub rule: Rule,
    span: &'r Range<usize>,
    reason: Option<&'r Word>,
    from: &'r BTreeSet<CrateId>,
    to: &'r BTreeSet<CrateId>,
    to_features: &'r [&'r str],
    reach: Reach,
    kinds: &'r [Kind],
    pub features: Features<'r>,
    platform: Option<&'r Platform>,
}

impl Check<'_> {
    pub(super) fn forbid(&mut self, rule: &Forbid) {
        let from = &self.selector.select(&rule.from, Scope::Members);
        // Without the lock file, a crate that is only reached indirectly is not known to exist.
        let may_be_absent = rule.may_be_absent || self.lacks_lockfile;
        let to = &self
            .selector
            .select(&rule.to, if may_be_absent { Scope::AllIfAny } else { Scope::All });
        let listed = rule.features.as_deref().unwrap_or_default();
        self.expect_features(listed, from);
        self.expect_features(&rule.to_features, to);
        let mut named = Vec::from_iter(listed.iter().map(|word| &*word.text));
        named.extend(rule.has_default_features.unwrap_or(true).then_some("default"));
        let is_chosen = rule.features.is_some() || rule.has_default_features.is_some();
        let features = match &rule.unless_feature {
            Some(feature) => Features::AllBut(&feature.text),
            None if named.contains(&"*") || (rule.reach == Reach::Direct && !is_chosen) => {
                Features::All
            }
            None => Features::Named(&named),
        };
        let ban = Ban {
            rule: Rule::Forbidden,
            span: &rule.span,
            reason: rule.reason.as_ref(),
            from,
            to,
            to_features: &Vec::from_iter(rule.to_features.iter().map(|word| &*word.text)),
            reach: rule.reach,
            kinds: &rule.kinds,
            features,
            platform: None,
        };
        if rule.platforms.is_empty() {
            self.ban(&ban);
        }
        for word in &rule.platforms {
            if let Some(platform) = self.platform(word) {
                self.ban(&Ban { platform: Some(&platform), ..ban });
            }
        }
    }

    pub(super) fn independent(&mut self, rule: &Independent) {
        let siblings = &self.selector.select(&rule.crates, Scope::Members);
        self.ban(&Ban {
            rule: Rule::Independence,
            span: &rule.span,
            reason: rule.reason.as_ref(),
            from: siblings,
            to: siblings,
            to_features: &[],
            reach: Reach::Any,
            kinds: &rule.kinds,
            features: Features::All,
            platform: None,
        });
        self.shared_files(rule, siblings);
    }

    fn platform(&mut self, word: &Word) -> Option<Platform> {
        let fault = |error: crate::Error| {
            let message = format!("the compiler cannot describe the platform `{}`", word.text);
            let help = "name a target triple that `rustc --print target-list` shows";
            let finding =
                Finding::new(Rule::InvalidRule, self.rules.place(&word.span), message, help);
            self.findings
                .push(finding.with_note(error.to_string().lines().next().unwrap_or_default()));
        };
        Platform::named(&word.text).map_err(fault).ok()
    }

    /// Reports each of `features` that none of `crates` has.
    fn expect_features(&mut self, features: &[Word], crates: &BTreeSet<CrateId>) {
        let crates = || crates.iter().map(|id| &self.workspace.crates[*id]);
        let known = || crates().flat_map(|it| it.features.keys()).map(String::as_str);
        for word in features.iter().filter(|word| word.text != "*" && crates().next().is_some()) {
            if !known().any(|name| name == word.text) {
                let message = format!("none of these crates has a feature `{}`", word.text);
                let help =
                    nearest(&word.text, known()).unwrap_or("remove it, or correct it".into());
                let place = self.rules.place(&word.span);
                let finding = Finding::new(Rule::UnmatchedPattern, place, message, help);
                // An outside crate is first known by its name alone.
                let is_sure =
                    self.workspace.knows_outside_crates() || crates().all(|it| it.is_described);
                if is_sure { &mut self.findings } else { &mut self.doubts }.push(finding);
            }
        }
    }

    /// A chain is reported at the last crate on it whose own build has the fault, and not again at
    /// each crate above: mending the one edge mends them all.
    fn ban(&mut self, ban: &Ban<'_>) {
        let (workspace, leads_there) = (self.workspace, self.crates_that_lead_there(ban));
        let mut builds_by_target = BTreeMap::<_, Vec<_>>::new();
        let tests: Vec<_> = (ban.from.iter().copied())
            .map(|member| {
                let leads_there = &leads_there;
                let is_relevant = move |from: CrateId, edge: &Edge| {
                    leads_there[edge.to] && (from == member || is_passed_on(ban, from, edge))
                };
                (member, is_relevant)
            })
            .filter(|(id, test)| workspace.crates[*id].edges.iter().any(|edge| test(*id, edge)))
            .collect();
        let builds = tests.iter().map(|(member, is_relevant)| {
            let Ban { features, kinds, platform, .. } = *ban;
            (
                *member,
                Build::of(workspace, *member, BuildPlan { features, kinds, platform, is_relevant }),
            )
        });
        let builds: Vec<_> = builds.collect();
        for (member, build) in &builds {
            for target in build.dependencies().intersection(ban.to).filter(|id| *id != member) {
                builds_by_target.entry(*target).or_default().push((*member, build));
            }
        }
        for (target, builds) in builds_by_target {
            // Until its manifest is read, any of its features may be on.
            let features =
                if workspace.crates[target].is_described { ban.to_features } else { &[] };
            let mut faults = BTreeSet::new();
            for (member, build) in &builds {
                let routes = build.routes_to(target, features, |_, _| false);
                faults.extend(routes.iter().map(|route| (*member, route.first)));
            }
            for (member, build) in builds {
                let mut edges = BTreeSet::new();
                for route in build.routes_to(target, features, |id, it| faults.contains(&(id, it)))
                {
                    if edges.insert(route.first.edge) {
                        self.report_route(ban, (member, target), &route);
                    }
                }
            }
        }
    }

    /// By crate: whether it is banned or, with every feature on, leads to one that is.
    fn crates_that_lead_there(&self, ban: &Ban<'_>) -> Vec<bool> {
        let crates = &self.workspace.crates;
        let mut dependents = vec![Vec::new(); crates.len()];
        for (from, owner) in crates.iter().enumerate() {
            for edge in owner.edges.iter().filter(|edge| is_passed_on(ban, from, edge)) {
                dependents[edge.to].push(from);
            }
        }
        let (mut leads_there, mut pending) = (vec![false; crates.len()], Vec::from_iter(ban.to));
        while let Some(&id) = pending.pop() {
            if !std::mem::replace(&mut leads_there[id], true) {
                pending.extend(&dependents[id]);
            }
        }
        leads_there
    }

    fn report_route(
        &mut self,
        ban: &Ban<'_>,
        (from, target): (CrateId, CrateId),
        route: &Route<'_>,
    ) {
        let workspace = self.workspace;
        let edge = &workspace.crates[from].edges[route.first.edge];
        if self.exceptions.excuse((from, edge.to, edge.kind))
            || self.exceptions.excuse((from, target, edge.kind))
        {
            return;
        }
        let message = ban_help::message(workspace, ban, (from, target), route);
        let help = ban_help::help(workspace, ban, from, route);
        let mut finding =
            self.edge_finding(ban.rule, (from, edge), &route.chain(workspace), message, help);
        finding.via = (edge.to != target).then(|| workspace.name(edge.to).into());
        finding.group = (ban.rule == Rule::Forbidden).then_some(ban.span.start);
        finding.notes.extend(route.notes(workspace));
        finding.notes.extend(ban.platform.map(|it| format!("in a build for `{}`", it.triple())));
        finding.notes.push(self.rules.forbids(ban.span, ban.reason));
        let is_sure = !route.is_assumed(workspace)
            && (ban.to_features.is_empty() || workspace.crates[target].is_described);
        if is_sure { &mut self.findings } else { &mut self.doubts }.push(finding);
    }
}

/// Whether an edge can be part of a finding for a crate above `from`. One that breaks the ban in
/// every build of `from` cannot, since it is reported there.
fn is_passed_on(ban: &Ban<'_>, from: CrateId, edge: &Edge) -> bool {
    let is_own_fault = ban.from.contains(&from)
        && ban.to.contains(&edge.to)
        && ban.kinds.contains(&edge.kind)
        && ban.to_features.is_empty()
        && !edge.is_optional();
    ban.reach == Reach::Any && edge.kind != Kind::Dev && !is_own_fault
}
