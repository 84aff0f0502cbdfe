//! Layers and bans among the modules of one crate.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

use super::module_names::{is_within, select};
use super::sources::Outcome;
use crate::baseline::Baseline;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::rules::{ModuleBan, ModuleRules, Reach, Rules};
use crate::syntax::{ModuleId, ModuleTree, ModuleUse};

pub(super) struct ModuleCheck<'c, 'a> {
    pub rules: &'c Rules,
    pub baseline: &'c Baseline,
    /// The workspace's.
    pub root: &'c Path,
    /// The crate's.
    pub name: &'c str,
    pub tree: &'c ModuleTree<'a>,
    pub uses: &'c [ModuleUse<'a>],
    /// Those of the rules that are about this crate.
    pub own: &'c [&'c ModuleRules],
    pub outcome: &'c mut Outcome,
}

impl<'c> ModuleCheck<'c, '_> {
    pub(super) fn run(mut self) {
        for rules in self.own {
            self.layers(rules);
            rules.forbid.iter().for_each(|ban| self.ban(ban));
        }
        if let Some(span) = self.own.iter().find_map(|rules| rules.acyclic.as_ref()) {
            self.cycles(span);
        }
    }

    pub(super) fn path(&self, module: ModuleId) -> &'c str {
        &self.tree.modules[module].path
    }

    /// Whether an exception covers the use. Ask only about one that breaks a rule.
    pub(super) fn excuse(&mut self, used: &ModuleUse<'_>) -> bool {
        let covering = self.own.iter().flat_map(|rules| &rules.exceptions).find(|exception| {
            exception.kind == used.kind
                && is_within(self.tree, used.from, &exception.from.text)
                && is_within(self.tree, used.to, &exception.to.text)
        });
        self.outcome.used.extend(covering.map(|exception| exception.from.span.start));
        covering.is_some()
    }

    /// A finding at the first of `uses`, which make the first step along `chain`.
    pub(super) fn finding(
        &self,
        rule: Rule,
        uses: &[&ModuleUse<'_>],
        chain: &[ModuleId],
    ) -> Finding {
        let used = uses[0];
        let (from, to) = (self.path(chain[0]), self.path(chain[chain.len() - 1]));
        let message = format!("in `{}`, `{from}` may not use `{to}`", self.name);
        let help = format!(
            "move what `{from}` needs out of `{to}` to a module that it may use, or have it passed in"
        );
        Finding {
            kind: Some(used.kind),
            within: Some(self.name.into()),
            via: Some(format!("{}: {}", self.path(used.from), used.site.word)),
            ..Finding::new(rule, used.site.place(), message, help)
        }
        .with_chain(chain.iter().map(|module| self.path(*module).into()).collect())
        .with_note(self.tree.describe(uses))
    }

    /// A module is in the layer that names it most closely.
    fn layers(&mut self, rules: &ModuleRules) {
        let mut homes = vec![None::<(ModuleId, usize)>; self.tree.modules.len()];
        for (number, layer) in rules.layers.iter().enumerate() {
            let selected = select(self.tree, &layer.modules, &mut self.outcome.used);
            for (module, unit) in selected.into_iter().enumerate() {
                match (unit, homes[module]) {
                    (Some(unit), Some((other, first))) if unit == other && unit == module => {
                        let (name, first) = (self.path(unit), &rules.layers[first].name);
                        let message =
                            format!("`{name}` is in two layers, `{first}` and `{}`", layer.name);
                        let (place, help) =
                            (self.rules.place(&layer.span), format!("add `\"!{name}\"` to one"));
                        self.outcome.findings.push(Finding::new(
                            Rule::InvalidRule,
                            place,
                            message,
                            help,
                        ));
                    }
                    (Some(unit), home) if home.is_none_or(|(other, _)| other < unit) => {
                        homes[module] = Some((unit, number));
                    }
                    _ => {}
                }
            }
        }
        for used in self.uses.iter().filter(|used| used.kind == Kind::Normal) {
            if let (Some((from, low)), Some((to, high))) = (homes[used.from], homes[used.to])
                && low < high
                && !self.excuse(used)
            {
                let (low, high) = (&rules.layers[low], &rules.layers[high]);
                let note = format!(
                    "{} puts `{}` in layer `{}`, below `{}` in layer `{}`",
                    self.rules.file_and_line(&low.span),
                    self.path(from),
                    low.name,
                    self.path(to),
                    high.name
                );
                let finding =
                    self.finding(Rule::ModuleLayerOrder, &[used], &[from, to]).with_note(note);
                self.outcome.findings.push(Finding { group: Some(low.span.start), ..finding });
            }
        }
    }

    fn ban(&mut self, ban: &ModuleBan) {
        let [from, to] =
            [&ban.from, &ban.to].map(|list| select(self.tree, list, &mut self.outcome.used));
        let onward =
            if ban.reach == Reach::Any { self.ways_on(&from, &to) } else { BTreeMap::new() };
        for used in self.uses.iter().filter(|used| ban.kinds.contains(&used.kind)) {
            let Some(source) = from[used.from] else { continue };
            let first =
                to[used.to].or(self.tree.modules[used.to].top.filter(|it| onward.contains_key(it)));
            let rest = std::iter::successors(first, |at| onward.get(at).copied());
            let chain: Vec<_> = [source].into_iter().chain(rest).collect();
            let target = chain[chain.len() - 1];
            // A module that both lists name may still use itself.
            let inner =
                std::cmp::max_by_key(self.path(source), self.path(target), |path| path.len());
            let is_inside = [used.from, used.to].iter().all(|id| is_within(self.tree, *id, inner));
            if source != target && !is_inside && !self.excuse(used) {
                let finding = self.finding(Rule::ModuleForbidden, &[used], &chain);
                let note = self.rules.forbids(&ban.span, ban.reason.as_ref());
                self.outcome
                    .findings
                    .push(Finding { group: Some(ban.span.start), ..finding.with_note(note) });
            }
        }
    }

    /// For each top-level module that a ban does not name and that leads to one of `to`, its next step.
    fn ways_on(
        &self,
        from: &[Option<ModuleId>],
        to: &[Option<ModuleId>],
    ) -> BTreeMap<ModuleId, ModuleId> {
        let mut users = BTreeMap::<_, Vec<_>>::new();
        for used in self.uses.iter().filter(|used| used.kind == Kind::Normal && !used.is_passing) {
            let tops = [used.from, used.to].map(|id| self.tree.modules[id].top);
            if let [Some(user), Some(top)] = tops
                && from[user].or(to[user]).or(from[used.from]).is_none()
            {
                users.entry(to[used.to].unwrap_or(top)).or_default().push(user);
            }
        }
        let mut queue: VecDeque<_> = users.keys().copied().filter(|id| to[*id].is_some()).collect();
        let mut next = BTreeMap::new();
        while let Some(module) = queue.pop_front() {
            for &user in users.get(&module).into_iter().flatten() {
                next.entry(user).or_insert_with(|| {
                    queue.push_back(user);
                    module
                });
            }
        }
        next
    }
}
