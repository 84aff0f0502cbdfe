//! Which crates a pattern means.

use std::collections::{BTreeMap, BTreeSet};

use glob::{MatchOptions, Pattern};

use super::{Rules, Word};
use crate::finding::{Finding, Rule};
use crate::wording::nearest;
use crate::workspace::{CrateId, Workspace};

/// Groups may name groups, to this depth.
const MAX_GROUP_DEPTH: usize = 32;
/// How every glob in the rules is matched.
pub(crate) const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Members,
    /// Outside crates too.
    All,
    /// The same, where matching nothing is no fault.
    AllIfAny,
}

pub(crate) struct Selector<'a> {
    workspace: &'a Workspace,
    rules: &'a Rules,
    by_name: BTreeMap<String, Vec<CrateId>>,
    folders: Vec<Option<String>>,
    /// What each glob and group has come to, so that a thousand rules with one glob match it once.
    known: BTreeMap<(String, Scope), BTreeSet<CrateId>>,
    /// The groups that are being worked out.
    open: Vec<String>,
    pub findings: Vec<Finding>,
}

/// Cargo does not tell `-` from `_` in a package's name, nor upper case from lower.
pub(crate) fn normalize_name(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

impl<'a> Selector<'a> {
    pub(crate) fn new(workspace: &'a Workspace, rules: &'a Rules) -> Self {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        workspace
            .crates
            .iter()
            .enumerate()
            .for_each(|(id, it)| by_name.entry(normalize_name(&it.name)).or_default().push(id));
        let folders = (0..workspace.crates.len()).map(|id| workspace.folder(id)).collect();
        Selector {
            workspace,
            rules,
            by_name,
            folders,
            known: BTreeMap::new(),
            open: Vec::new(),
            findings: Vec::new(),
        }
    }

    pub(crate) fn select(&mut self, patterns: &[Word], scope: Scope) -> BTreeSet<CrateId> {
        let (taken_away, added): (Vec<_>, Vec<_>) =
            patterns.iter().partition(|word| word.text.starts_with('!'));
        let mut selected = BTreeSet::new();
        for word in &added {
            selected.extend(self.matches(word, &word.text, scope));
        }
        let had_any = !selected.is_empty();
        for word in &taken_away {
            let gone = self.matches(word, word.text[1..].trim(), scope);
            selected.retain(|id| !gone.contains(id));
        }
        if let Some(word) =
            taken_away.first().filter(|_| selected.is_empty() && (had_any || added.is_empty()))
        {
            self.report(
                Rule::UnmatchedPattern,
                word,
                "this leaves no crate in the list".into(),
                "put `\"*\"` first to mean all but these".into(),
            );
        }
        selected
    }

    /// Whether `patterns` could mean a crate that only the lock file knows of.
    pub(crate) fn may_mean_outside_crates(&self, patterns: &[Word]) -> bool {
        let (mut pending, mut seen) = (Vec::from_iter(patterns), BTreeSet::new());
        while let Some(word) = pending.pop() {
            let name = normalize_name(&word.text);
            if let Some(group) = name.strip_prefix('@') {
                let groups =
                    self.rules.groups.iter().filter(|(own, _)| normalize_name(&own.text) == group);
                pending.extend(
                    groups.filter(|(own, _)| seen.insert(own.span.start)).flat_map(|it| &it.1),
                );
            } else if !name.starts_with('!') && !name.contains(['/', '\\']) {
                let mut named = self.by_name.get(&name).into_iter().flatten();
                if !named.any(|id| self.folders[*id].is_some()) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether a folder, given from the root, is one that `word` names or lies in one.
    pub(crate) fn covers_folder(&mut self, word: &Word, folder: &str) -> bool {
        let parents = folder.match_indices('/').map(|(at, _)| &folder[..at]);
        self.glob(word, &normalize_folder(&word.text))
            .is_some_and(|glob| parents.chain([folder]).any(|it| glob.matches_with(it, MATCHING)))
    }

    fn matches(&mut self, word: &Word, pattern: &str, scope: Scope) -> BTreeSet<CrateId> {
        let is_in_scope =
            |id: &CrateId| scope != Scope::Members || self.workspace.members.contains(id);
        let found = if let Some(group) = pattern.strip_prefix('@') {
            return self.group(word, group, scope);
        } else if !pattern.contains(['*', '?', '[', '/', '\\']) {
            self.by_name
                .get(&normalize_name(pattern))
                .into_iter()
                .flatten()
                .copied()
                .filter(is_in_scope)
                .collect()
        } else if let Some(found) = self.known.get(&(pattern.into(), scope)) {
            found.clone()
        } else {
            let ids: Vec<_> = (0..self.workspace.crates.len()).filter(is_in_scope).collect();
            let by_folder = pattern.contains(['/', '\\']);
            let Some(glob) = self.glob(
                word,
                &if by_folder { normalize_folder(pattern) } else { normalize_name(pattern) },
            ) else {
                return BTreeSet::new();
            };
            let text = |id: CrateId| {
                if by_folder {
                    self.folders[id].clone()
                } else {
                    Some(normalize_name(self.workspace.name(id)))
                }
            };
            let found: BTreeSet<_> = ids
                .into_iter()
                .filter(|id| text(*id).is_some_and(|it| glob.matches_with(&it, MATCHING)))
                .collect();
            self.known.entry((pattern.into(), scope)).or_insert(found).clone()
        };
        if found.is_empty() && scope != Scope::AllIfAny {
            self.unmatched(word, pattern, scope);
        }
        found
    }

    fn unmatched(&mut self, word: &Word, pattern: &str, scope: Scope) {
        let candidates = if scope == Scope::Members {
            self.workspace.members.clone()
        } else {
            0..self.workspace.crates.len()
        };
        let (what, otherwise) = match scope {
            Scope::Members if self.by_name.contains_key(&normalize_name(pattern)) => {
                ("member", "outside crates are free unless a `[[forbid]]` names them; remove it")
            }
            Scope::Members => ("member", "remove it, or correct it"),
            _ => (
                "crate in the graph",
                "remove it; a `[[forbid]]` may set `may-be-absent = true` to ban a crate that nothing uses yet",
            ),
        };
        let help = nearest(pattern, candidates.map(|id| self.workspace.name(id)))
            .unwrap_or(otherwise.into());
        self.report(Rule::UnmatchedPattern, word, format!("`{pattern}` matches no {what}"), help);
    }

    fn group(&mut self, word: &Word, name: &str, scope: Scope) -> BTreeSet<CrateId> {
        let (rules, key) = (self.rules, (format!("@{}", normalize_name(name)), scope));
        let groups = || rules.groups.iter().chain(&rules.layers);
        let Some((_, patterns)) =
            groups().find(|(own, _)| normalize_name(&own.text) == normalize_name(name))
        else {
            let help = nearest(name, groups().map(|(own, _)| &*own.text))
                .unwrap_or("define it under `[groups]`".into());
            self.report(
                Rule::UnmatchedPattern,
                word,
                format!("there is no group or layer `{name}`"),
                help,
            );
            return BTreeSet::new();
        };
        if self.open.contains(&key.0) || self.open.len() > MAX_GROUP_DEPTH {
            let cycle: Vec<_> = self
                .open
                .iter()
                .skip_while(|open| **open != key.0)
                .chain([&key.0])
                .map(|it| &**it)
                .collect();
            self.report(
                Rule::RuleCycle,
                word,
                format!("groups hold each other: {}", cycle.join(" → ")),
                "take one out of the other".into(),
            );
            return BTreeSet::new();
        }
        if !self.known.contains_key(&key) {
            self.open.push(key.0.clone());
            let found = self.select(patterns, scope);
            self.open.pop();
            self.known.insert(key.clone(), found);
        }
        self.known[&key].clone()
    }

    /// Works out the groups that no rule has used, so that they are checked too.
    pub(crate) fn check_unused_groups(&mut self, scope: Scope) {
        let mut seen = BTreeSet::new();
        for (name, patterns) in self.rules.groups.iter().chain(&self.rules.layers) {
            let key = format!("@{}", normalize_name(&name.text));
            if !seen.insert(key.clone()) {
                self.report(
                    Rule::InvalidRule,
                    name,
                    format!("`{}` names two groups or layers", name.text),
                    "rename one".into(),
                );
            } else if patterns.is_empty() {
                self.report(
                    Rule::UnmatchedPattern,
                    name,
                    format!("`{}` is empty", name.text),
                    "remove it".into(),
                );
            } else if !self.known.keys().any(|(known, _)| *known == key) {
                self.group(name, &name.text, scope);
            }
        }
    }

    fn glob(&mut self, word: &Word, pattern: &str) -> Option<Pattern> {
        let fault = |error: glob::PatternError| {
            self.report(
                Rule::InvalidRule,
                word,
                format!("this is not a glob: {}", error.msg),
                "use `*`, `**`, `?` and `[ab]`".into(),
            )
        };
        Pattern::new(pattern).map_err(fault).ok()
    }

    fn report(&mut self, rule: Rule, word: &Word, message: String, help: String) {
        self.findings.push(Finding::new(rule, self.rules.place(&word.span), message, help));
    }
}

/// A folder as [`Workspace::folder`] would write it.
fn normalize_folder(folder: &str) -> String {
    let folder = folder.replace('\\', "/");
    let folder = folder.trim_end_matches('/');
    folder.strip_prefix("./").unwrap_or(folder).into()
}
