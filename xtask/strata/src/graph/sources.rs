//! Making a diagram from a workspace, or from the sources of one member.

use std::collections::{BTreeMap, BTreeSet};

use super::diagram::{Arrow, Diagram, Node, Status};
use crate::finding::{Finding, Rule};
use crate::syntax::{self, Files, Unreadable};
use crate::verdict::Verdict;
use crate::workspace::{CrateId, Workspace};
use crate::{Error, parallel};

fn count_lines(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

/// The findings that are about an edge: between modules of the crate `within`, or else between crates.
fn marks<'v>(
    verdict: &'v Verdict,
    within: Option<&str>,
) -> impl Iterator<Item = (&'v Finding, Status)> {
    let failing = verdict.findings.iter().flat_map(Finding::each).map(|it| (it, Status::Violation));
    let all = failing.chain(verdict.baselined.iter().map(|it| (it, Status::Baselined)));
    all.filter(move |(it, _)| {
        it.within.as_deref() == within && (it.rule.suits_baseline() || it.rule == Rule::Cycle)
    })
}

impl Diagram {
    /// The members and the edges between them, and nothing else.
    pub(crate) fn of_crates(workspace: &Workspace) -> Diagram {
        let node = |id| Node {
            name: workspace.name(id).into(),
            folder: workspace.folder(id),
            ..Node::default()
        };
        let arrows = workspace.links().into_iter().map(|link| {
            Arrow::new(
                workspace.name(link.from),
                workspace.name(link.to()),
                link.first.kind,
                Status::Allowed,
            )
        });
        Diagram::new(workspace.members.clone().map(node).collect(), arrows)
    }

    /// The same, with each member's figures and with what the lint found.
    pub(crate) fn of_checked_crates(workspace: &Workspace, verdict: &Verdict) -> Diagram {
        let node = |(id, lines)| Node {
            name: workspace.name(id).into(),
            folder: workspace.folder(id),
            lines,
            ..Node::default()
        };
        let lines = parallel::map(&workspace.crates[workspace.members.clone()], |member, ()| {
            let files = BTreeSet::from_iter(syntax::files_of(&member.roots()));
            files.iter().flat_map(std::fs::read).map(|text| count_lines(&text)).sum()
        });
        let arrows = workspace.links().into_iter().map(|link| {
            let (from, to, kind) = (link.from, link.to(), link.first.kind);
            let is_excepted = verdict.excepted.contains(&(from, to, kind));
            let status = if is_excepted { Status::Excepted } else { Status::Allowed };
            let place = Some(workspace.place_of(from, link.first).brief(&workspace.root));
            Arrow { place, ..Arrow::new(workspace.name(from), workspace.name(to), kind, status) }
        });
        let nodes = lines.into_iter().enumerate().map(node).collect();
        let mut diagram = Diagram::new(nodes, arrows).measured().marked(marks(verdict, None));
        diagram.find_implied();
        diagram
    }

    /// The top-level modules of one member.
    pub(crate) fn of_modules(
        workspace: &Workspace,
        id: CrateId,
        verdict: &Verdict,
    ) -> Result<Diagram, Error> {
        let fault = |fault: Box<Unreadable>| fault.error(&workspace.root);
        let files = Files::new();
        let tree = syntax::parse(&workspace.crates[id].roots(), &files).map_err(fault)?;
        let top = |module: usize| tree.modules[module].top.map(|top| &tree.modules[top]);
        let (mut lines, mut counted) = (BTreeMap::<&str, usize>::new(), BTreeSet::new());
        for (id, module) in tree.modules.iter().enumerate() {
            if let Some(top) = top(id).filter(|top| !top.is_test) {
                // One file may be declared twice, for two builds.
                let file = module.file.filter(|file| counted.insert(&file.path));
                *lines.entry(&top.path).or_default() +=
                    file.map_or(0, |file| count_lines(file.content.as_bytes()));
            }
        }
        let mut arrows = Vec::new();
        for used in
            syntax::module_uses(&tree).map_err(fault)?.into_iter().filter(|it| !it.is_passing)
        {
            if let (Some(from), Some(to)) = (top(used.from), top(used.to))
                && from.path != to.path
                && !from.is_test
                && !to.is_test
            {
                let place = Some(used.site.place().brief(&workspace.root));
                arrows.push(Arrow {
                    place,
                    ..Arrow::new(&from.path, &to.path, used.kind, Status::Allowed)
                });
            }
        }
        let node = |(name, lines): (&str, usize)| Node {
            name: name.into(),
            folder: workspace.folder(id),
            lines,
            ..Node::default()
        };
        let diagram = Diagram::new(lines.into_iter().map(node).collect(), arrows).measured();
        let mut diagram = diagram.marked(marks(verdict, Some(workspace.name(id))));
        diagram.find_implied();
        Ok(diagram)
    }
}
