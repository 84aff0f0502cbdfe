//! The ways from one crate to another, or from one module to another.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::Serialize;

use crate::Error;
use crate::kind::Kind;
use crate::paths::relative;
use crate::syntax::{self, Files, ModuleId, ModuleUse, Unreadable};
use crate::text::Location;
use crate::workspace::{Build, BuildPlan, CrateId, Features, Workspace};

#[derive(Serialize)]
pub(crate) struct Way {
    pub chain: Vec<String>,
    /// These three are of its first step.
    pub kind: Kind,
    pub file: String,
    pub line: usize,
    pub notes: Vec<String>,
}

impl Way {
    fn new(
        workspace: &Workspace,
        (kind, place): (Kind, Location),
        chain: Vec<String>,
        notes: Vec<String>,
    ) -> Way {
        Way { chain, kind, file: relative(&place.file, &workspace.root), line: place.line, notes }
    }
}

/// The shortest way through each edge of `from`, with all its features on.
pub(crate) fn between_crates(
    workspace: &Workspace,
    from: CrateId,
    targets: &[CrateId],
) -> Vec<Way> {
    let plan = BuildPlan {
        features: Features::All,
        kinds: &Kind::ALL,
        platform: None,
        is_relevant: &|_, _| true,
    };
    let (build, mut ways) = (Build::of(workspace, from, plan), Vec::new());
    for &target in targets {
        let mut edges = BTreeSet::new();
        for route in build.routes_to(target, &[], |_, _| false) {
            let (chain, mut notes) = (route.chain(workspace), route.notes(workspace));
            // A dev-dependency may lead back to `from`, which is news only if it turns on a feature.
            let is_news = !chain[..chain.len() - 1].contains(&from) || !notes.is_empty();
            if is_news && edges.insert(route.first.edge) {
                let edge = &workspace.crates[from].edges[route.first.edge];
                let chain = workspace.names([from].into_iter().chain(chain));
                notes.splice(..0, edge.platform().map(|platform| format!("only for `{platform}`")));
                ways.push(Way::new(
                    workspace,
                    (edge.kind, workspace.place_of(from, edge)),
                    chain,
                    notes,
                ));
            }
        }
    }
    ways.sort_by_key(|way| (way.kind, way.chain.len()));
    ways
}

/// Each thing of `to` that `from` names or, if there is none, the shortest way through other modules.
pub(crate) fn between_modules(
    workspace: &Workspace,
    id: CrateId,
    from: &str,
    to: &str,
) -> Result<Vec<Way>, Error> {
    let fault = |fault: Box<Unreadable>| fault.error(&workspace.root);
    let files = Files::new();
    let tree = syntax::parse(&workspace.crates[id].roots(), &files).map_err(fault)?;
    let paths = || tree.modules.iter().map(|module| &*module.path);
    let find = |name: &str| {
        paths().find(|path| !path.is_empty() && path.eq_ignore_ascii_case(name)).ok_or_else(|| {
            Error::unknown(
                format!("`{}` has no module `{name}`", workspace.name(id)),
                name,
                paths(),
            )
        })
    };
    let (from, to) = (find(from)?, find(to)?);
    // Each module stands for the nearest of the two that is around it, or else for its top-level one.
    let unit = |module: ModuleId| {
        let mut around = tree.ancestors(module).map(|id| &*tree.modules[id].path);
        let top = tree.modules[module].top.map_or("", |top| &tree.modules[top].path);
        around.find(|path| [from, to].contains(path)).unwrap_or(top)
    };
    let uses = syntax::module_uses(&tree).map_err(fault)?;
    let mut by_user = BTreeMap::<&str, Vec<&ModuleUse<'_>>>::new();
    uses.iter().for_each(|used| by_user.entry(unit(used.from)).or_default().push(used));
    let way = |steps: &[&ModuleUse<'_>], chain: Vec<&str>| {
        let note = |used: &&ModuleUse<'_>| {
            format!("{} at {}", tree.describe(&[used]), used.site.place().brief(&workspace.root))
        };
        let first = (steps[0].kind, steps[0].site.place());
        Way::new(
            workspace,
            first,
            chain.into_iter().map(Into::into).collect(),
            steps.iter().map(note).collect(),
        )
    };
    let direct =
        by_user.get(from).into_iter().flatten().filter(|used| unit(used.to) == to && from != to);
    let (mut normal, dev): (Vec<_>, Vec<_>) = direct.partition(|used| used.kind == Kind::Normal);
    let mut chain = vec![from, to];
    if normal.is_empty() {
        normal = shortest(from, to, |user| {
            let all = by_user.get(user).into_iter().flatten();
            let binding = all.filter(|used| used.kind == Kind::Normal && !used.is_passing);
            binding.map(|used| (unit(used.to), *used)).collect()
        });
        chain = [from].into_iter().chain(normal.iter().map(|used| unit(used.to))).collect();
    }
    let both = [(normal, chain), (dev, vec![from, to])].into_iter();
    Ok(both
        .filter(|(steps, _)| !steps.is_empty())
        .map(|(steps, chain)| way(&steps, chain))
        .collect())
}

/// The steps of a shortest way, or none. `steps_from` gives each step out of a node, after its end.
fn shortest<'n, S: Copy>(
    from: &'n str,
    to: &'n str,
    steps_from: impl Fn(&str) -> Vec<(&'n str, S)>,
) -> Vec<S> {
    let (mut came_by, mut queue) = (BTreeMap::from([(from, None)]), VecDeque::from([from]));
    while let Some(node) = queue.pop_front() {
        for (next, step) in steps_from(node) {
            if let Entry::Vacant(entry) = came_by.entry(next) {
                entry.insert(Some((node, step)));
                queue.push_back(next);
            }
        }
    }
    let back = std::iter::successors(came_by.get(to).copied().flatten(), |(node, _)| came_by[node]);
    let mut steps: Vec<_> = back.map(|(_, step)| step).collect();
    steps.reverse();
    steps
}
