use std::ops::Range;
use std::path::Path;

use toml::de::DeTable;

use super::fields::{Reader, Value};
use super::{CrateRule, Exception, Forbid, Independent, Patterns, Reach, Rules, Word};
use crate::Error;
use crate::finding::Finding;
use crate::text::Text;
use crate::workspace::Kind;

const VERSION: &str = "1";
const KINDS: [(&str, Kind); 3] =
    [("normal", Kind::Normal), ("build", Kind::Build), ("dev", Kind::Dev)];

type Section<'a> = (Range<usize>, &'a DeTable<'a>);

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
        let [version, ignore, diagrams, groups, layers, crates, independent, forbid, exceptions] =
            read.fields(
                &top,
                [
                    "version",
                    "ignore",
                    "diagrams",
                    "groups",
                    "layers",
                    "crates",
                    "independent",
                    "forbid",
                    "exceptions",
                ],
            );
        if let Some(version) =
            version.map(|it| &file.content[it.span()]).filter(|it| it.trim_matches('"') != VERSION)
        {
            return Err(Error::in_file(
                path,
                format!("it has version {version}, and this lint reads version {VERSION}"),
            ));
        }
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
    fn only(&self, mut words: Vec<Word>) -> Option<Word> {
        if let [_, second, ..] = &words[..] {
            self.fault(second.span.clone(), "this key takes one string", "remove the others");
        }
        words.pop()
    }

    /// A key that a section cannot do without.
    fn required(&self, section: &Range<usize>, key: &str, value: Option<Value<'a>>) -> Patterns {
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

    fn kinds(&self, value: Option<Value<'a>>, section: &Range<usize>) -> Vec<Kind> {
        value.map_or(Kind::ALL.into(), |_| {
            self.required(section, "kinds", value)
                .iter()
                .filter_map(|word| self.choice(word, &KINDS))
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
        let [all, build, dev, requires] =
            self.fields(table, ["depends-on", "build-depends-on", "dev-depends-on", "requires"]);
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
        let [from, to, reach, kinds, absent, unless, reason] = self.fields(
            table,
            ["from", "to", "reach", "kinds", "may-be-absent", "unless-feature", "reason"],
        );
        let reach = self
            .only(self.words(reach))
            .and_then(|word| self.choice(&word, &[("any", Reach::Any), ("direct", Reach::Direct)]));
        Forbid {
            from: self.required(&span, "from", from),
            to: self.required(&span, "to", to),
            reach: reach.unwrap_or(Reach::Any),
            kinds: self.kinds(kinds, &span),
            may_be_absent: self.flag(absent),
            unless_feature: unless.and_then(|value| self.feature(value)),
            reason: self.only(self.words(reason)),
            span,
        }
    }

    fn feature(&self, value: Value<'a>) -> Option<Word> {
        let word = self.word(value)?;
        if word.text.is_empty() {
            self.fault(word.span, "this names no feature", "name one, or remove the key");
            return None;
        }
        Some(word)
    }

    fn exception(&self, (span, table): Section<'a>) -> Option<Exception> {
        let [from, to, kind, reason] = self.fields(table, ["from", "to", "kind", "reason"]);
        let [from, to] = [("from", from), ("to", to)].map(|(key, value)| {
            match &self.required(&span, key, value)[..] {
                [name] if !name.text.contains(['*', '?', '[', '@', '!', '/']) => Some(name.clone()),
                [] => None,
                [first, ..] => {
                    self.fault(
                        first.span.clone(),
                        "an exception covers one edge",
                        "name one crate here, and write another exception for each other edge",
                    );
                    None
                }
            }
        });
        let kind = kind.map_or(Some(Kind::Normal), |kind| self.choice(&self.word(kind)?, &KINDS));
        let reason = self.only(self.required(&span, "reason", reason))?;
        Some(Exception { from: from?, to: to?, kind: kind?, reason })
    }
}
