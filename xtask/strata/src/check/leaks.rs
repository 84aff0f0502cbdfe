//! `private-dependencies`: crates that a library's public items may not name.

use std::collections::BTreeSet;

use super::sources::Outcome;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::rules::{CrateRule, Rules};
use crate::syntax::{self, Export, ModuleTree, Unreadable};
use crate::workspace::{CrateId, Workspace};

pub(super) fn check(
    workspace: &Workspace,
    rules: &Rules,
    (id, tree): (CrateId, &ModuleTree<'_>),
    (rule, private): (&CrateRule, &BTreeSet<CrateId>),
    outcome: &mut Outcome,
) -> Result<(), Box<Unreadable>> {
    let edges = workspace.crates[id].edges.iter();
    let edges = edges
        .filter(|it| it.kind == Kind::Normal && it.is_dependency() && private.contains(&it.to));
    let (exports, span) = (syntax::exports(tree)?, &rule.private_dependencies[0].span);
    for edge in edges {
        let (chain, name_in_code) = (workspace.names([id, edge.to]), workspace.name_in_code(edge));
        let (from, to) = (&chain[0], &chain[1]);
        let message = format!("`{from}` may not expose `{to}`");
        let finding = |place, help: &str| Finding {
            kind: Some(Kind::Normal),
            group: Some(span.start),
            ..Finding::new(Rule::Leak, place, &message, help).with_chain(chain.clone())
        };
        if !workspace.knows_name_in_code(edge) && !tree.names(&name_in_code) {
            let note = format!(
                "no path begins with `{name_in_code}`, so its library may have another name"
            );
            outcome
                .doubts
                .push(Finding { group: None, ..finding(rules.place(span), "") }.with_note(note));
        }
        for Export { item, site, .. } in exports.iter().filter(|it| it.from_crate == name_in_code) {
            let word = site.word;
            let (how, help) = match item {
                Some(item) => (
                    format!("the signature of `{item}` has its `{word}`"),
                    "wrap it in a type of this crate, or make the item private",
                ),
                None => (format!("`{word}` is re-exported"), "make this a private `use`"),
            };
            let via =
                Some(item.as_ref().map_or(format!("use {word}"), |item| format!("{item}: {word}")));
            let rule = format!("{} makes it a private dependency", rules.file_and_line(span));
            outcome.findings.push(
                Finding { via, ..finding(site.place(), help) }.with_note(how).with_note(rule),
            );
        }
    }
    Ok(())
}
