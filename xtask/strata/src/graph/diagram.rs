//! Nodes and arrows, with what the lint found.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::finding::{Finding, Rule};
use crate::kind::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Allowed,
    Excepted,
    Baselined,
    Violation,
    /// Required, and not there.
    Missing,
}

/// A crate or a module. Its figures count normal and build edges of the whole graph.
#[derive(Default, Serialize)]
pub(super) struct Node {
    pub name: String,
    /// `None` for an outside crate, which is drawn only if a finding leads to it.
    pub folder: Option<String>,
    /// The lines in its source files, without those of separate tests and examples.
    pub lines: usize,
    /// How many depend on it directly.
    pub fan_in: usize,
    /// How many it depends on directly.
    pub fan_out: usize,
    /// How many others are built again when it changes.
    pub rebuilds: usize,
    /// The lines of those, and its own.
    pub rebuilt_lines: usize,
}

#[derive(Serialize)]
pub(super) struct Arrow {
    pub from: String,
    pub to: String,
    pub kind: Kind,
    pub status: Status,
    /// The rules that it breaks.
    pub rules: BTreeSet<Rule>,
    /// Whether other arrows lead from the same start to the same end.
    pub implied: bool,
    /// The file and line that make it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
}

impl Arrow {
    pub(super) fn new(from: &str, to: &str, kind: Kind, status: Status) -> Arrow {
        let (from, to) = (from.into(), to.into());
        Arrow { from, to, kind, status, rules: BTreeSet::new(), implied: false, place: None }
    }

    /// Whether a change at its end has its start built again.
    pub(super) fn binds(&self) -> bool {
        self.kind != Kind::Dev && self.status != Status::Missing
    }
}

/// Which arrows to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// No dev edge, and none that others imply, unless it breaks a rule.
    Reduced,
    AllEdges,
}

#[derive(Serialize)]
pub(crate) struct Diagram {
    pub(super) crates: Vec<Node>,
    pub(super) edges: Vec<Arrow>,
}

impl Diagram {
    /// Of two arrows with the same ends and kind, the first is kept.
    pub(super) fn new(crates: Vec<Node>, arrows: impl IntoIterator<Item = Arrow>) -> Diagram {
        let mut edges: Vec<_> = arrows.into_iter().collect();
        edges.sort_by(|a, b| (&a.from, &a.to, a.kind).cmp(&(&b.from, &b.to, b.kind)));
        edges.dedup_by(|a, b| (&a.from, &a.to, a.kind) == (&b.from, &b.to, b.kind));
        Diagram { crates, edges }
    }

    /// Marks the arrow of each finding, and adds those that are not there.
    pub(super) fn marked<'f>(
        mut self,
        findings: impl Iterator<Item = (&'f Finding, Status)>,
    ) -> Diagram {
        let key = |arrow: &Arrow| (arrow.from.clone(), arrow.to.clone(), arrow.kind);
        let mut edges: BTreeMap<_, _> = self.edges.into_iter().map(|it| (key(&it), it)).collect();
        for (finding, status) in findings {
            let (Some(from), Some(to), Some(kind)) = (&finding.from, &finding.to, finding.kind)
            else {
                continue;
            };
            // A chain is marked at its first step, if that is drawn.
            let is_drawn = |name: &&String| {
                self.crates.iter().any(|node| node.name == **name && node.folder.is_some())
            };
            let to = finding.chain.get(1).filter(is_drawn).unwrap_or(to);
            let status = if finding.rule == Rule::MissingEdge { Status::Missing } else { status };
            let new = Arrow::new(from, to, kind, status);
            let arrow = edges.entry(key(&new)).or_insert(new);
            arrow.status = arrow.status.max(status);
            arrow.rules.insert(finding.rule);
            for name in [from, to] {
                if !self.crates.iter().any(|node| node.name == *name) {
                    self.crates.push(Node { name: name.clone(), ..Node::default() });
                }
            }
        }
        Diagram { crates: self.crates, edges: edges.into_values().collect() }
    }

    pub(crate) fn with_detail(mut self, detail: Detail) -> Diagram {
        if detail == Detail::Reduced {
            self.find_implied();
            self.edges.retain(|arrow| {
                !arrow.rules.is_empty()
                    || arrow.status != Status::Allowed
                    || (arrow.binds() && !arrow.implied)
            });
        }
        self
    }
}
