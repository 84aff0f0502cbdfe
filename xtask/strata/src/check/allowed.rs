//! `[crates]` and `[[layers]]`: which member may depend on which, and which must.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::context::Check;
use super::cycles;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::rules::{Scope, Word};
use crate::wording::listed;
use crate::workspace::{CrateId, Link};

/// One list of one rule. All the crates that the rule is about share it.
#[derive(Clone)]
struct List {
    crates: Rc<BTreeSet<CrateId>>,
    rule: Range<usize>,
}

/// What the rules say of one member.
#[derive(Clone, Default)]
pub(super) struct Allowance {
    /// By [`Kind`]: `depends-on`, `build-depends-on` and `dev-depends-on`.
    lists: [Vec<List>; 3],
    requires: Vec<List>,
    layer: Option<usize>,
    /// Whether it may not use the other crates of its layer.
    is_apart: bool,
}

impl Allowance {
    fn lists(&self, kind: Kind, to: CrateId) -> bool {
        self.lists[kind as usize].iter().any(|list| list.crates.contains(&to))
    }

    fn has_a_list(&self) -> bool {
        !self.lists[Kind::Normal as usize].is_empty()
    }
}

/// The rule that an edge breaks. A crate that has both a list and a layer is held to both.
fn broken_rule(all: &[Allowance], from: CrateId, to: CrateId, kind: Kind) -> Option<Rule> {
    let own = &all[from];
    match (own.layer, all[to].layer) {
        _ if kind != Kind::Normal && own.lists(kind, to) => None,
        (Some(own), Some(other)) if other > own || (other == own && all[from].is_apart) => {
            Some(Rule::LayerOrder)
        }
        _ if own.has_a_list() => (!own.lists(Kind::Normal, to)).then_some(Rule::EdgeNotAllowed),
        (Some(_), None) => Some(Rule::LayerOrder),
        _ => None,
    }
}

impl Check<'_> {
    pub(super) fn read_allowances(&mut self) -> Vec<Allowance> {
        let rules = self.rules;
        let blank = Allowance { is_apart: rules.has_independent_layers, ..Allowance::default() };
        let mut all = vec![blank; self.workspace.members.len()];
        for rule in &rules.crates {
            let mut list = |patterns: &Vec<Word>| List {
                crates: self.selector.select(patterns, Scope::Members).into(),
                rule: rule.subject.span.clone(),
            };
            let lists = [
                rule.depends_on.as_ref().map(&mut list),
                Some(list(&rule.build_depends_on)),
                Some(list(&rule.dev_depends_on)),
            ];
            let requires = list(&rule.requires);
            for id in self.selector.select(std::slice::from_ref(&rule.subject), Scope::Members) {
                all[id]
                    .lists
                    .iter_mut()
                    .zip(&lists)
                    .for_each(|(own, list)| own.extend(list.clone()));
                all[id].requires.push(requires.clone());
            }
        }
        for (at, (name, patterns)) in rules.layers.iter().enumerate() {
            for id in self.selector.select(patterns, Scope::Members) {
                if let Some(first) = all[id].layer.replace(at) {
                    let (member, first) = (self.workspace.name(id), &rules.layers[first].0.text);
                    let message =
                        format!("`{member}` is in two layers, `{first}` and `{}`", name.text);
                    let help = format!("add `\"!{member}\"` to the crates of one of them");
                    self.findings.push(
                        Finding::new(Rule::InvalidRule, rules.place(&name.span), message, help)
                            .with_crate(member),
                    );
                }
            }
        }
        all
    }

    pub(super) fn coverage(&mut self, all: &[Allowance]) {
        if !self.rules.must_cover_members() {
            return;
        }
        for (id, _) in
            all.iter().enumerate().filter(|(_, own)| !own.has_a_list() && own.layer.is_none())
        {
            let (name, file) = (self.workspace.name(id), self.rules.name());
            let help = format!(
                "add `[crates.{name}]` with a `depends-on` list to {file}, or put it in a layer"
            );
            let finding = Finding::new(
                Rule::UncoveredCrate,
                self.workspace.place_of_crate(id),
                format!("no rule covers `{name}`"),
                help,
            );
            self.findings.push(finding.with_crate(name));
        }
    }

    /// Lists that allow a cycle, or that allow what the layers do not.
    pub(super) fn rule_cycles(&mut self, all: &[Allowance]) {
        let mut written = BTreeMap::new();
        for (from, own) in all.iter().enumerate() {
            for (kind, list) in [Kind::Normal, Kind::Build]
                .into_iter()
                .flat_map(|kind| own.lists[kind as usize].iter().map(move |it| (kind, it)))
            {
                for &to in list.crates.iter().filter(|to| **to != from) {
                    if broken_rule(all, from, to, kind).is_none() {
                        written.insert((from, to), &list.rule);
                    } else {
                        let chain = self.workspace.names([from, to]);
                        let message = format!(
                            "the rules let `{}` depend on `{}`, which the layers do not",
                            chain[0], chain[1]
                        );
                        let finding = Finding::new(
                            Rule::RuleCycle,
                            self.rules.place(&list.rule),
                            message,
                            "change the list or the layers",
                        );
                        self.findings.push(finding.with_chain(chain));
                    }
                }
            }
        }
        for cycle in cycles::shortest_cycles(written.keys().copied()) {
            let chain = self.workspace.names(cycle.iter().copied());
            let message = format!("the rules allow a cycle: {}", chain.join(" → "));
            let help = "take one of these edges out of its list; crates that may use each other freely belong in one layer";
            let finding = Finding::new(
                Rule::RuleCycle,
                self.rules.place(written[&(cycle[0], cycle[1])]),
                message,
                help,
            );
            let to = Some(chain[1].clone());
            self.findings.push(Finding { to, ..finding.with_chain(chain) });
        }
    }

    pub(super) fn edges(&mut self, all: &[Allowance]) {
        for link in self.links.iter().filter(|link| link.from != link.to()) {
            let (from, to, kind) = (link.from, link.to(), link.first.kind);
            if let Some(rule) = broken_rule(all, from, to, kind)
                .filter(|_| !self.exceptions.excuse((from, to, kind)))
            {
                let finding = self.refusal(rule, link, all);
                self.findings.push(finding);
            }
        }
    }

    fn refusal(&self, rule: Rule, link: &Link<'_>, all: &[Allowance]) -> Finding {
        let (own, kind, rules) = (&all[link.from], link.first.kind, self.rules);
        let (from, to) = (self.workspace.name(link.from), self.workspace.name(link.to()));
        let layer = |id: CrateId| {
            all[id]
                .layer
                .map_or("no layer".into(), |at| format!("layer `{}`", rules.layers[at].0.text))
        };
        let note = match own.lists[Kind::Normal as usize].first() {
            Some(first) if rule == Rule::EdgeNotAllowed => {
                let allowed = own.lists[Kind::Normal as usize]
                    .iter()
                    .flat_map(|list| list.crates.iter().copied());
                let allowed = allowed.filter(|id| *id != link.from).collect::<BTreeSet<_>>();
                let allowed = match &self.workspace.names(allowed)[..] {
                    [] => "no other member".into(),
                    names => listed(names, 8),
                };
                format!("{} lets it depend on {allowed}", rules.file_and_line(&first.rule))
            }
            _ => format!(
                "`{from}` is in {} and `{to}` in {}; a layer may use only {}those before it",
                layer(link.from),
                layer(link.to()),
                if own.is_apart { "" } else { "itself and " }
            ),
        };
        let key = ["depends-on", "build-depends-on", "dev-depends-on"][kind as usize];
        let is_upward = kind != Kind::Dev
            && (rule == Rule::LayerOrder
                || broken_rule(all, link.to(), link.from, Kind::Normal).is_none());
        let help = if rule == Rule::LayerOrder && all[link.to()].layer.is_none() {
            format!("remove this; or put `{to}` in a layer, no higher than that of `{from}`")
        } else if rule == Rule::LayerOrder && kind != Kind::Dev && own.layer == all[link.to()].layer
        {
            format!("remove this; or, if the design has changed, move `{from}` to a higher layer")
        } else if is_upward {
            format!(
                "`{to}` is above `{from}`: remove this, and move what `{from}` needs down into it, or have `{to}` pass it in through a trait"
            )
        } else {
            format!(
                "remove this; or, if the design has changed, add \"{to}\" to `{key}` under `[crates.{from}]` in {}",
                rules.name()
            )
        };
        self.edge_finding(
            rule,
            (link.from, link.first),
            &link.chain,
            format!("`{from}` may not depend on `{to}`"),
            help,
        )
        .with_note(note)
    }

    pub(super) fn required_edges(&mut self, all: &[Allowance]) {
        let declared = self.links.iter().filter(|link| {
            link.first.kind == Kind::Normal && link.first.is_dependency() && link.chain.len() == 1
        });
        let declared: BTreeSet<_> = declared.map(|link| (link.from, link.to())).collect();
        for (from, list) in all
            .iter()
            .enumerate()
            .flat_map(|(from, own)| own.requires.iter().map(move |list| (from, list)))
        {
            for &to in
                list.crates.iter().filter(|to| **to != from && !declared.contains(&(from, **to)))
            {
                let chain = self.workspace.names([from, to]);
                let message = format!("`{}` must depend on `{}`, and does not", chain[0], chain[1]);
                let mut help =
                    format!("add `{}` to its `[dependencies]`, and build on it", chain[1]);
                if broken_rule(all, from, to, Kind::Normal).is_some() {
                    help += "; the rules must allow that edge too, which they do not";
                }
                let finding = Finding::new(
                    Rule::MissingEdge,
                    self.workspace.place_of_crate(from),
                    message,
                    help,
                );
                let note = format!("{} requires it", self.rules.file_and_line(&list.rule));
                self.findings.push(
                    Finding { kind: Some(Kind::Normal), ..finding }
                        .with_chain(chain)
                        .with_note(note),
                );
            }
        }
    }
}
