//! `[crates.name.modules]` as it is written.

use std::ops::Range;

use super::fields::{Reader, Value, items};
use super::read::Section;
use super::{Exception, Patterns, Reach, Word};
use crate::kind::Kind;

#[derive(Debug)]
pub(crate) struct ModuleRules {
    /// Where `acyclic = true` stands.
    pub acyclic: Option<Range<usize>>,
    /// The lowest first.
    pub layers: Vec<ModuleLayer>,
    pub forbid: Vec<ModuleBan>,
    pub exceptions: Vec<Exception>,
}

#[derive(Debug)]
pub(crate) struct ModuleLayer {
    pub span: Range<usize>,
    /// Its number, unless it is given one.
    pub name: String,
    pub modules: Patterns,
}

#[derive(Debug)]
pub(crate) struct ModuleBan {
    pub span: Range<usize>,
    pub from: Patterns,
    pub to: Patterns,
    pub reach: Reach,
    pub kinds: Vec<Kind>,
    pub reason: Option<Word>,
}

impl ModuleRules {
    /// Every name and glob in the layers and the bans.
    pub(crate) fn patterns(&self) -> impl Iterator<Item = &Word> {
        let banned = self.forbid.iter().flat_map(|ban| ban.from.iter().chain(&ban.to));
        self.layers.iter().flat_map(|layer| &layer.modules).chain(banned)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn module_rules(&self, value: Value<'a>) -> Option<ModuleRules> {
        let table = self.table(value)?;
        let [acyclic, layers, forbid, exceptions] =
            self.fields(table, ["acyclic", "layers", "forbid", "exceptions"]);
        if table.is_empty() {
            self.fault(
                value.span(),
                "this rule says nothing",
                "add `acyclic`, `layers` or `forbid`",
            );
        }
        Some(ModuleRules {
            acyclic: acyclic.filter(|_| self.flag(acyclic)).map(|value| value.span()),
            layers: items(layers)
                .zip(1..)
                .map(|(it, number)| self.module_layer(it, number))
                .collect(),
            forbid: self.tables(forbid).into_iter().map(|it| self.module_ban(it)).collect(),
            exceptions: self
                .tables(exceptions)
                .into_iter()
                .filter_map(|it| self.exception(it))
                .collect(),
        })
    }

    /// A name, a list of names, or a table with `name` and `modules`.
    fn module_layer(&self, value: Value<'a>, number: usize) -> ModuleLayer {
        let table = value.get_ref().as_table();
        let [name, modules] =
            table.map_or([None, Some(value)], |table| self.fields(table, ["name", "modules"]));
        ModuleLayer {
            span: value.span(),
            name: self.only(self.words(name)).map_or(number.to_string(), |name| name.text),
            modules: self.required(&value.span(), "modules", modules),
        }
    }

    fn module_ban(&self, (span, table): Section<'a>) -> ModuleBan {
        let [from, to, reach, kinds, reason] =
            self.fields(table, ["from", "to", "reach", "kinds", "reason"]);
        let kinds = kinds.map_or(vec![Kind::Normal], |_| self.kinds(kinds, &span));
        if kinds.contains(&Kind::Build) {
            self.fault(span.clone(), "modules have no build edges", "list `normal`, `dev` or both");
        }
        ModuleBan {
            from: self.required(&span, "from", from),
            to: self.required(&span, "to", to),
            reach: self.reach(reach).unwrap_or(Reach::Direct),
            kinds,
            reason: self.only(self.words(reason)),
            span,
        }
    }
}
