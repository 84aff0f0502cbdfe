//! The breaks of the rules that a team has agreed to live with for now.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use crate::Error;
use crate::finding::{Finding, Rule};
use crate::rules::Reader;
use crate::text::Text;
use crate::wording::quoted;

const KEYS: [&str; 6] = ["rule", "crate", "from", "to", "kind", "via"];
const HEADER: &str = "\
# Breaks of the rules that may stand for now. Any other fails the lint.
# `lint --fix` removes those that have been mended, and `lint --write-baseline` writes it anew.
version = 1
";

/// One break, by the values of [`KEYS`]. It has no line number, so it outlasts edits around it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Break([Option<String>; 6]);

impl Break {
    pub(crate) fn of(finding: &Finding) -> Break {
        let Finding { rule, within, from, to, kind, via, .. } = finding;
        let (rule, kind) = (Some(rule.name().into()), kind.map(|kind| kind.to_string()));
        Break([rule, within.clone(), from.clone(), to.clone(), kind, via.clone()])
    }

    /// One edge of a cycle among the modules of the crate `within`.
    pub(crate) fn of_module_cycle(within: &str, from: &str, to: &str) -> Break {
        let values = [Rule::ModuleCycle.name(), within, from, to, "normal", ""];
        Break(values.map(|value| (!value.is_empty()).then(|| value.into())))
    }

    fn folded(&self) -> Break {
        Break(self.0.each_ref().map(|value| value.as_ref().map(|value| value.to_lowercase())))
    }
}

#[derive(Default)]
pub(crate) struct Baseline {
    pub file: Option<Text>,
    /// In lower case, each with the parts of the file that write it.
    entries: BTreeMap<Break, Vec<Range<usize>>>,
}

impl Baseline {
    /// The entries that could be read, and what is wrong with the rest.
    pub(crate) fn read(path: &Path) -> Result<(Baseline, Vec<Finding>), Error> {
        let file = Text::read(path)?;
        let top = file.toml()?;
        let read = Reader { file: &file, findings: Default::default() };
        let [version, breaks] = read.fields(&top, ["version", "breaks"]);
        read.version(version)?;
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        for (span, table) in read.tables(breaks) {
            let values = read.fields(table, KEYS).map(|value| Some(read.word(value?)?.text));
            entries.entry(Break(values).folded()).or_default().extend(read.parts(&span, table));
        }
        let findings = read.findings.into_inner();
        drop(top);
        Ok((Baseline { file: Some(file), entries }, findings))
    }

    pub(crate) fn has(&self, entry: &Break) -> bool {
        !self.entries.is_empty() && self.entries.contains_key(&entry.folded())
    }

    /// How many of `breaks` it allows.
    pub(crate) fn count_among(&self, breaks: &BTreeSet<Break>) -> usize {
        breaks.iter().filter(|entry| self.has(entry)).count()
    }

    /// A finding for each entry that is not among today's `breaks`.
    pub(crate) fn stale_entries(&self, breaks: &BTreeSet<Break>) -> Vec<Finding> {
        let Some(file) = &self.file else { return Vec::new() };
        let breaks: BTreeSet<_> = breaks.iter().map(Break::folded).collect();
        let stale = |(entry, parts): (&Break, &Vec<Range<usize>>)| {
            let message = "this break is gone, so the baseline need not allow it";
            let help = "remove it, as `lint --fix` does, so that it cannot come back";
            let finding =
                Finding::new(Rule::StaleBaseline, file.place(parts[0].clone()), message, help);
            let [_, within, from, to, ..] = entry.0.clone();
            Finding { within, from, to, ..finding }.with_deletions(parts)
        };
        self.entries.iter().filter(|(entry, _)| !breaks.contains(entry)).map(stale).collect()
    }

    /// A file that allows exactly `breaks`, one to a line.
    pub(crate) fn text(breaks: &BTreeSet<Break>) -> String {
        let mut text = format!("{HEADER}\nbreaks = [\n");
        for Break(values) in breaks {
            let pairs = KEYS.iter().zip(values);
            let pairs = pairs
                .filter_map(|(key, value)| Some(format!("{key} = {}", quoted(value.as_ref()?))));
            let _ = writeln!(text, "    {{ {} }},", Vec::from_iter(pairs).join(", "));
        }
        text + "]\n"
    }
}
