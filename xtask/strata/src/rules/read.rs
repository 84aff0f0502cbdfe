use std::ops::Range;
use std::path::Path;

use toml::de::DeTable;

use super::fields::{Reader, TOP_KEYS, Value};
use super::{CrateRule, Exception, Forbid, Independent, Level, Patterns, Reach, Rules, Word};
use crate::Error;
use crate::finding::Finding;
use crate::kind::Kind;
use crate::text::Text;

const LEVELS: [(&str, Level); 3] =
    [("allow", Level::Allow), ("warn", Level::Warn), ("deny", Level::Deny)];
const CRATE_KEYS: [&str; 7] = [
    "depends-on",
    "build-depends-on",
    "dev-depends-on",
    "requires",
    "private-dependencies",
    "used-indirectly",
    "modules",
];
const FORBID_KEYS: [&str; 11] = [
    "from",
    "to",
    "reach",
    "kinds",
    "may-be-absent",
    "unless-feature",
    "features",
    "default-features",
    "to-features",
    "platforms",
    "reason",
];

pub(super) type Section<'a> = (Range<usize>, &'a DeTable<'a>);

impl Rules {
    /// The rules that could be read, and what is wrong with the rest.
    pub(crate) fn read(path: &Path) -> Result<(Rules, Vec<Finding>), Error> {
        if !path.exists() {
            return Err(Error::in_file(
                path,
                "no such file; the same command with `lint --init` writes one that describes the workspace as it is",
            ));
        }
        let file = Text::read(path)?;
        let top = file.toml()?;
        let read = Reader { file: &file, findings: Default::default() };
        let [
            version,
            ignore,
            diagrams,
            groups,
            layers,
            apart,
            allowances,
            dependencies,
            rules @ ..,
        ] = read.fields(&top, TOP_KEYS);
        let [crates, independent, forbid, exceptions] = rules;
        read.version(version)?;
        let level = |value: Option<_>| read.choice(&read.word(value?)?, &LEVELS);
        let (has_independent_layers, unused_allowances, unused_dependencies) = (
            read.flag(apart),
            level(allowances).unwrap_or(Level::Warn),
            level(dependencies).unwrap_or(Level::Allow),
        );
        let (ignore, diagrams) = (read.words(ignore), read.words(diagrams));
        let groups = read
            .entries(groups)
            .into_iter()
            .map(|(name, list)| (name, read.words(Some(list))))
            .collect();
        let layers = read.tables(layers).into_iter().filter_map(|it| read.layer(it)).collect();
        let crates = read
            .entries(crates)
            .into_iter()
            .filter_map(|(subject, rule)| read.crate_rule(subject, rule))
            .collect();
        let independent =
            read.tables(independent).into_iter().map(|it| read.independent(it)).collect();
        let forbid = read.tables(forbid).into_iter().map(|it| read.forbid(it)).collect();
        let exceptions =
            read.tables(exceptions).into_iter().filter_map(|it| read.exception(it)).collect();
        let findings = read.findings.into_inner();
        drop(top);
        Ok((
            Rules {
                file,
                ignore,
                diagrams,
                groups,
                layers,
                has_independent_layers,
                unused_allowances,
                unused_dependencies,
                crates,
                independent,
                forbid,
                exceptions,
            },
            findings,
        ))
    }
}

impl<'a> Reader<'a> {
    /// The value of a key that takes one string.
    pub(super) fn only(&self, mut words: Vec<Word>) -> Option<Word> {
        if let [_, second, ..] = &words[..] {
            self.fault(second.span.clone(), "this key takes one string", "remove the others");
        }
        words.pop()
    }

    /// A key that a section cannot do without.
    pub(super) fn required(
        &self,
        section: &Range<usize>,
        key: &str,
        value: Option<Value<'a>>,
    ) -> Patterns {
        let mut words = self.words(value);
        words.retain(|word| !word.text.is_empty());
        if words.is_empty() {
            self.fault(
                section.clone(),
                format!("this needs a `{key}`"),
                format!("add `{key} = …`, and do not leave it empty"),
            );
        }
        words
    }

    pub(super) fn kinds(&self, value: Option<Value<'a>>, section: &Range<usize>) -> Vec<Kind> {
        value.map_or(Kind::ALL.into(), |_| {
            self.required(section, "kinds", value)
                .iter()
                .filter_map(|word| self.choice(word, &Kind::NAMED))
                .collect()
        })
    }

    fn layer(&self, (span, table): Section<'a>) -> Option<(Word, Patterns)> {
        let [name, crates] = self.fields(table, ["name", "crates"]);
        let crates = self.required(&span, "crates", crates);
        Some((self.only(self.required(&span, "name", name))?, crates))
    }

    fn crate_rule(&self, subject: Word, rule: Value<'a>) -> Option<CrateRule> {
        let table = self.table(rule)?;
        let [all, build, dev, requires, private, indirect, modules] =
            self.fields(table, CRATE_KEYS);
        if table.is_empty() {
            self.fault(
                subject.span.clone(),
                "this rule says nothing",
                "write `depends-on = []` for a crate that may depend on no other",
            );
        }
        let depends_on = all.map(|_| self.words(all));
        Some(CrateRule {
            subject,
            depends_on,
            build_depends_on: self.words(build),
            dev_depends_on: self.words(dev),
            requires: self.words(requires),
            private_dependencies: self.words(private),
            used_indirectly: self.words(indirect),
            modules: modules.and_then(|modules| self.module_rules(modules)),
        })
    }

    fn independent(&self, (span, table): Section<'a>) -> Independent {
        let [crates, kinds, reason] = self.fields(table, ["crates", "kinds", "reason"]);
        Independent {
            crates: self.required(&span, "crates", crates),
            kinds: self.kinds(kinds, &span),
            reason: self.only(self.words(reason)),
            span,
        }
    }

    fn forbid(&self, (span, table): Section<'a>) -> Forbid {
        let [
            from,
            to,
            reach,
            kinds,
            absent,
            unless,
            features,
            default,
            to_features,
            platforms,
            reason,
        ] = self.fields(table, FORBID_KEYS);
        if let (Some(_), Some(other)) = (unless, features.or(default)) {
            let message =
                "`unless-feature` turns on all other features, so this cannot choose them";
            self.fault(other.span(), message, "remove one of the two keys");
        }
        let unless_empty = |key, value: Option<_>| {
            value.map(|_| self.required(&span, key, value)).unwrap_or_default()
        };
        Forbid {
            from: self.required(&span, "from", from),
            to: self.required(&span, "to", to),
            reach: self.reach(reach).unwrap_or(Reach::Any),
            kinds: self.kinds(kinds, &span),
            may_be_absent: self.flag(absent),
            unless_feature: unless.and_then(|value| self.feature(value)),
            features: features.map(|_| self.words(features)),
            has_default_features: default.map(|_| self.flag(default)),
            to_features: unless_empty("to-features", to_features),
            platforms: unless_empty("platforms", platforms),
            reason: self.only(self.words(reason)),
            span,
        }
    }

    pub(super) fn reach(&self, value: Option<Value<'a>>) -> Option<Reach> {
        let word = self.only(self.words(value))?;
        self.choice(&word, &[("any", Reach::Any), ("direct", Reach::Direct)])
    }

    fn feature(&self, value: Value<'a>) -> Option<Word> {
        let word = self.word(value)?;
        if word.text.is_empty() {
            self.fault(word.span, "this names no feature", "name one, or remove the key");
            return None;
        }
        Some(word)
    }

    pub(super) fn exception(&self, (span, table): Section<'a>) -> Option<Exception> {
        let [from, to, kind, reason] = self.fields(table, ["from", "to", "kind", "reason"]);
        let [from, to] = [("from", from), ("to", to)].map(|(key, value)| {
            match &self.required(&span, key, value)[..] {
                [name] if !name.text.contains(['*', '?', '[', '@', '!', '/']) => Some(name.clone()),
                [] => None,
                [first, ..] => {
                    self.fault(
                        first.span.clone(),
                        "an exception covers one edge",
                        "give one name here, and write another exception for each other edge",
                    );
                    None
                }
            }
        });
        let kind =
            kind.map_or(Some(Kind::Normal), |kind| self.choice(&self.word(kind)?, &Kind::NAMED));
        let reason = self.only(self.required(&span, "reason", reason))?;
        Some(Exception {
            parts: self.parts(&span, table),
            from: from?,
            to: to?,
            kind: kind?,
            reason,
        })
    }
}
