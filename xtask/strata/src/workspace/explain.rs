//! A route through a build, in words.

use super::build::{Activation, Route};
use super::graph::{CrateId, Origin, Workspace};

impl Route<'_> {
    /// The crates on it, after the first.
    pub(crate) fn chain(&self, workspace: &Workspace) -> Vec<CrateId> {
        let crossing = |step: &[Activation<'_>]| match *step {
            [Activation::Dependency(..), Activation::Dependency(..)] => None,
            [Activation::Dependency(unit, request), _] => {
                Some(workspace.crates[unit.id].edges[request.edge].to)
            }
            _ => None,
        };
        self.activations.windows(2).filter_map(crossing).collect()
    }

    /// Whether it follows an edge that only the lock file shows, and that this build may not have.
    pub(crate) fn is_assumed(&self, workspace: &Workspace) -> bool {
        self.activations.iter().any(|activation| {
            matches!(activation, Activation::Dependency(unit, _) if !workspace.crates[unit.id].is_described)
        })
    }

    /// A sentence for each step that a feature takes part in.
    pub(crate) fn notes(&self, workspace: &Workspace) -> Vec<String> {
        self.activations.windows(2).filter_map(|step| note(workspace, step[0], step[1])).collect()
    }
}

fn note(workspace: &Workspace, cause: Activation<'_>, effect: Activation<'_>) -> Option<String> {
    let (unit, request) = match (cause, effect) {
        (Activation::Feature(unit, own), Activation::Feature(_, other)) => {
            let name = workspace.name(unit.id);
            return Some(format!("feature `{own}` of `{name}` turns on `{other}`"));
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
        (_, Some(_)) if matches!(edge.origin, Origin::Locked) => return None,
        (_, Some("default")) => format!("`{from}` leaves the default features of `{to}` on"),
        (_, Some(other)) => format!("`{from}` lists `{other}` in the `features` of `{to}`"),
        (_, None) => return None,
    })
}
