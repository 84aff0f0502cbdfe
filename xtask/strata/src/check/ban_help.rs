//! What to say of a route that breaks a ban, and how to mend it.

use super::bans::Ban;
use crate::finding::Rule;
use crate::workspace::{Activation, CrateId, Features, Route, Workspace};

pub(super) fn message(
    workspace: &Workspace,
    ban: &Ban<'_>,
    (from, target): (CrateId, CrateId),
    route: &Route<'_>,
) -> String {
    let is_direct = workspace.crates[from].edges[route.first.edge].to == target;
    let (from, to) = (workspace.name(from), workspace.name(target));
    match (ban.features, route.activations.last()) {
        _ if ban.rule == Rule::Independence => format!("`{from}` and `{to}` must stay independent"),
        (_, Some(Activation::Feature(_, name))) => {
            format!("`{from}` may not turn on feature `{name}` of `{to}`")
        }
        (Features::AllBut(name), _) => {
            format!("`{from}` may reach `{to}` only through its feature `{name}`")
        }
        _ if is_direct => format!("`{from}` may not depend on `{to}`"),
        _ => format!("`{from}` may not reach `{to}`"),
    }
}

/// How to mend the first steps of a route, which are in the manifest of `from`.
pub(super) fn help(
    workspace: &Workspace,
    ban: &Ban<'_>,
    from: CrateId,
    route: &Route<'_>,
) -> String {
    let edge = &workspace.crates[from].edges[route.first.edge];
    let next = workspace.name(edge.to);
    match (ban.features, route.first.feature) {
        _ if ban.rule == Rule::Independence => "move what both need into a crate below them".into(),
        (_, Some("default")) => {
            "set `default-features = false` on this (if it is inherited, in `[workspace.dependencies]`)".into()
        }
        (Features::AllBut(feature), _) => behind_feature(edge.key(), feature, route),
        (_, Some(feature)) => format!("stop asking for feature `{feature}` of `{next}`"),
        (_, None) => "remove this, and move the code that needs it to a crate that may".into(),
    }
}

fn behind_feature(key: Option<&str>, feature: &str, route: &Route<'_>) -> String {
    let Some(key) = key else {
        return format!("remove this, and use an optional dependency that `{feature}` turns on");
    };
    // Otherwise the feature only turns the dependency on, and the manifest's entry asks for more.
    let feature_makes_request = matches!(route.activations[1], Activation::Dependency(_, request) if request == route.first);
    match (route.activations[0], route.first.feature) {
        (Activation::Feature(_, own), None) if own == key => {
            format!("write `dep:{key}` in `{feature}`, and have no feature named `{key}`")
        }
        (Activation::Feature(_, own), _) if feature_makes_request => {
            format!(
                "turn this on from `{feature}` and not from `{own}`, or have `{own}` turn on `{feature}`"
            )
        }
        (_, None) => format!("make this optional, and turn it on from `{feature}` alone"),
        (_, Some(other)) => {
            format!("take `{other}` out of its `features`, and list `{key}/{other}` in `{feature}`")
        }
    }
}
