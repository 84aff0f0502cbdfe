//! `[[forbid]]` with `unless-feature`: what a crate may reach only through one feature of its own.

use std::collections::BTreeSet;

use super::context::Check;
use crate::finding::Rule;
use crate::rules::{Forbid, Reach};
use crate::workspace::{Activation, Build, CrateId, Origin, Route, Workspace};

impl Check<'_> {
    pub(super) fn forbid_unless(
        &mut self,
        rule: &Forbid,
        feature: &str,
        from: &BTreeSet<CrateId>,
        to: &BTreeSet<CrateId>,
    ) {
        let workspace = self.workspace;
        let builds: Vec<_> = from
            .iter()
            .map(|&member| (member, Build::without(workspace, member, feature, &rule.kinds)))
            .filter(|(_, build)| build.dependencies().any(|id| to.contains(&id)))
            .collect();
        for &target in to {
            let builds = || builds.iter().filter(|(member, _)| *member != target);
            // A chain is reported at the last crate on it whose own build has the fault.
            let mut faults = BTreeSet::new();
            for (member, build) in builds() {
                let routes = build.routes_to(target, |_, _| false);
                faults.extend(routes.iter().map(|route| (*member, route.first)));
            }
            for (member, build) in builds() {
                let mut edges = BTreeSet::new();
                for route in build.routes_to(target, |id, request| faults.contains(&(id, request)))
                {
                    if edges.insert(route.first.edge) {
                        self.report_route(rule, feature, (*member, target), &route);
                    }
                }
            }
        }
    }

    fn report_route(
        &mut self,
        rule: &Forbid,
        feature: &str,
        (from, target): (CrateId, CrateId),
        route: &Route<'_>,
    ) {
        let workspace = self.workspace;
        let edge = &workspace.crates[from].edges[route.first.edge];
        if (rule.reach == Reach::Direct && edge.to != target)
            || self.exceptions.excuse((from, edge.to, edge.kind))
            || self.exceptions.excuse((from, target, edge.kind))
        {
            return;
        }
        let message = format!(
            "`{}` may reach `{}` only through its feature `{feature}`",
            workspace.name(from),
            workspace.name(target)
        );
        let help = help(workspace, from, feature, route);
        let mut finding = self.edge_finding(
            Rule::Forbidden,
            (from, edge),
            &chain(workspace, route),
            message,
            help,
        );
        let steps = route.activations.windows(2);
        finding.notes.extend(steps.filter_map(|step| explain(workspace, step[0], step[1])));
        self.findings.push(finding.with_note(self.rules.forbids(&rule.span, rule.reason.as_ref())));
    }
}

/// The crates on a route, after the first.
fn chain(workspace: &Workspace, route: &Route<'_>) -> Vec<CrateId> {
    let crossing = |step: &[Activation<'_>]| match *step {
        [Activation::Dependency(..), Activation::Dependency(..)] => None,
        [Activation::Dependency(unit, request), _] => {
            Some(workspace.crates[unit.id].edges[request.edge].to)
        }
        _ => None,
    };
    route.activations.windows(2).filter_map(crossing).collect()
}

/// A note on one step of a route, unless the note on the step before says it all.
fn explain(workspace: &Workspace, cause: Activation<'_>, effect: Activation<'_>) -> Option<String> {
    let (unit, request) = match (cause, effect) {
        (Activation::Feature(unit, own), Activation::Feature(_, other)) => {
            return Some(format!(
                "feature `{own}` of `{}` turns on `{other}`",
                workspace.name(unit.id)
            ));
        }
        (Activation::Crate(unit), Activation::Feature(..)) => {
            let name = workspace.name(unit.id);
            return Some(format!("`{name}` is not a member, so all its features count"));
        }
        (_, Activation::Dependency(unit, request)) => (unit, request),
        _ => return None,
    };
    let edge = &workspace.crates[unit.id].edges[request.edge];
    let (from, to) = (workspace.name(unit.id), workspace.name(edge.to));
    Some(match (cause, request.feature) {
        (Activation::Feature(_, own), None) => {
            format!("feature `{own}` of `{from}` turns on its dependency `{to}`")
        }
        (Activation::Feature(_, own), Some(other)) => {
            format!("feature `{own}` of `{from}` turns on feature `{other}` of `{to}`")
        }
        (_, Some(other)) if matches!(edge.origin, Origin::Locked) => {
            format!("`{from}` is not a member, so it may turn on feature `{other}` of `{to}`")
        }
        (_, Some("default")) => format!("`{from}` leaves the default features of `{to}` on"),
        (_, Some(other)) => format!("`{from}` lists `{other}` in the `features` of `{to}`"),
        _ if !edge.is_dependency() => format!("`{from}` uses a file of `{to}`"),
        _ if workspace.members.contains(&unit.id) => format!("`{from}` always depends on `{to}`"),
        _ => format!("`{from}` depends on `{to}` in Cargo.lock"),
    })
}

/// How to mend the first steps of a route, which are in the manifest of `from`.
fn help(workspace: &Workspace, from: CrateId, feature: &str, route: &Route<'_>) -> String {
    let owner = &workspace.crates[from];
    let Some(key) = owner.edges[route.first.edge].key() else {
        return format!("remove this, and use an optional dependency that `{feature}` turns on");
    };
    // Otherwise the feature only turns the dependency on, and the manifest's entry asks for more.
    let feature_makes_request = matches!(route.activations[1], Activation::Dependency(_, request) if request == route.first);
    match (route.activations[0], route.first.feature) {
        (Activation::Feature(_, own), None) if own == key => {
            format!("write `dep:{key}` in `{feature}`, and have no feature named `{key}`")
        }
        (Activation::Feature(_, own), _) if feature_makes_request => {
            format!("turn this on from `{feature}` and not from `{own}`, or have `{own}` turn on `{feature}`")
        }
        (_, None) => format!("make this optional, and turn it on from `{feature}` alone"),
        (_, Some("default")) => "set `default-features = false` on this (if it is inherited, in `[workspace.dependencies]`)".into(),
        (_, Some(other)) => format!("take `{other}` out of its `features`, and list `{key}/{other}` in `{feature}`"),
    }
}
