//! Source files outside every member, which tie together the crates that compile them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::paths::{canonical, relative};
use crate::rules::Independent;
use crate::syntax::{self, Root};
use crate::workspace::{CrateId, LooseFile};

type User<'w> = (CrateId, &'w LooseFile);

impl Check<'_> {
    pub(super) fn shared_files(&mut self, rule: &Independent, siblings: &BTreeSet<CrateId>) {
        let mut users = BTreeMap::<PathBuf, Vec<User<'_>>>::new();
        for &id in siblings {
            let loose = self.workspace.crates[id].loose_files.iter();
            for file in loose.filter(|file| rule.kinds.contains(&file.kind)) {
                let root = Root { file: &file.path, library_name: None, is_2015: false };
                let modules = syntax::files_of(&[root]).into_iter().map(|path| canonical(&path));
                for path in modules.chain([file.path.clone()]) {
                    users.entry(path).or_default().push((id, file));
                }
            }
        }
        let mut reported = BTreeSet::new();
        for (path, own) in &users {
            // A link to a folder brings all that is in it.
            let mut all = path.ancestors().filter_map(|path| users.get(path)).flatten();
            let first = own[0];
            for &other in all.by_ref().filter(|other| other.0 != first.0) {
                if reported.insert((other.0, first.0, &other.1.path)) {
                    self.report_shared(rule, &relative(path, &self.workspace.root), other, first);
                }
            }
        }
    }

    fn report_shared(&mut self, rule: &Independent, path: &str, user: User<'_>, other: User<'_>) {
        let (workspace, kind) = (self.workspace, user.1.kind);
        if self.exceptions.excuse((user.0, other.0, kind))
            || self.exceptions.excuse((other.0, user.0, other.1.kind))
        {
            return;
        }
        let [place, other_place] =
            [user, other].map(|(id, file)| workspace.place_of_origin(id, file.kind, &file.origin));
        let [from, to] = [user.0, other.0].map(|id| workspace.name(id));
        let message = format!("`{from}` and `{to}` must stay independent, and both compile {path}");
        let help = "move the file into a crate below them, on which both may depend";
        let finding = Finding::new(Rule::Independence, place, message, help)
            .with_chain(vec![from.into(), to.into()])
            .with_note(format!("`{to}` does at {}", other_place.brief(&workspace.root)))
            .with_note(self.rules.forbids(&rule.span, rule.reason.as_ref()));
        self.findings.push(Finding { kind: Some(kind), via: Some(path.into()), ..finding });
    }
}
