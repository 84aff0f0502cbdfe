//! Takes typed values out of a TOML table, and reports every fault in place of stopping at one.

use std::cell::RefCell;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Word;
use crate::Error;
use crate::finding::{Finding, Rule};
use crate::text::Text;
use crate::wording::nearest;

const VERSION: &str = "1";
pub(super) const TOP_KEYS: [&str; 12] = [
    "version",
    "ignore",
    "diagrams",
    "groups",
    "layers",
    "independent-layers",
    "unused-allowances",
    "unused-dependencies",
    "crates",
    "independent",
    "forbid",
    "exceptions",
];

pub(crate) type Value<'a> = &'a Spanned<DeValue<'a>>;

pub(crate) struct Reader<'a> {
    pub file: &'a Text,
    pub findings: RefCell<Vec<Finding>>,
}

/// Keys match in any letter case, and with `_` or a space for `-`.
fn normalize_key(word: &str) -> String {
    word.to_lowercase().replace(['-', '_', ' '], "")
}

impl<'a> Reader<'a> {
    pub(super) fn fault(
        &self,
        span: Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.findings.borrow_mut().push(Finding::new(
            Rule::InvalidRule,
            self.file.place(span),
            message,
            help,
        ));
    }

    /// The value of each of `keys`. Any other key is a finding.
    pub(crate) fn fields<const N: usize>(
        &self,
        table: &'a DeTable<'a>,
        keys: [&str; N],
    ) -> [Option<Value<'a>>; N] {
        let mut values = [None; N];
        for (key, value) in table {
            match keys.iter().position(|known| normalize_key(known) == normalize_key(key.get_ref()))
            {
                Some(at) if values[at].replace(value).is_some() => {
                    self.fault(key.span(), format!("`{}` is given twice", keys[at]), "keep one")
                }
                Some(_) => {}
                None => {
                    let is_of_top = TOP_KEYS
                        .iter()
                        .any(|top| normalize_key(top) == normalize_key(key.get_ref()));
                    let help = (is_of_top && !keys.contains(&"version"))
                        .then(|| {
                            "this key belongs at the top of the file, above every heading".into()
                        })
                        .or_else(|| nearest(key.get_ref(), keys))
                        .unwrap_or_else(|| format!("the keys here are `{}`", keys.join("`, `")));
                    let message = format!("unknown key `{}`", key.get_ref());
                    self.findings.borrow_mut().push(Finding::new(
                        Rule::UnknownKey,
                        self.file.place(key.span()),
                        message,
                        help,
                    ));
                }
            }
        }
        values
    }

    fn typed<T>(
        &self,
        value: Value<'a>,
        wanted: &str,
        example: &str,
        get: impl Fn(&'a DeValue<'a>) -> Option<T>,
    ) -> Option<T> {
        let typed = get(value.get_ref());
        if typed.is_none() {
            self.fault(
                value.span(),
                format!("expected {wanted}, found {}", value.get_ref().type_str()),
                format!("write it as {example}"),
            );
        }
        typed
    }

    pub(crate) fn word(&self, value: Value<'a>) -> Option<Word> {
        self.typed(value, "a string", "\"text\"", DeValue::as_str)
            .map(|text| Word { text: text.trim().into(), span: value.span() })
    }

    pub(super) fn flag(&self, value: Option<Value<'a>>) -> bool {
        value
            .and_then(|value| self.typed(value, "a boolean", "`true` or `false`", DeValue::as_bool))
            .unwrap_or(false)
    }

    /// Refuses a file of a later format. One that does not say is of the first.
    pub(crate) fn version(&self, value: Option<Value<'a>>) -> Result<(), Error> {
        match value.map(|value| &self.file.content[value.span()]) {
            Some(version) if version.trim_matches('"') != VERSION => Err(Error::in_file(
                &self.file.path,
                format!("it has version {version}, and this lint reads version {VERSION}"),
            )),
            _ => Ok(()),
        }
    }

    /// What to delete to be rid of a table in an array: itself if it is inline, or else its heading
    /// and each of its keys.
    pub(crate) fn parts(&self, span: &Range<usize>, table: &DeTable<'_>) -> Vec<Range<usize>> {
        let keys = table.iter().map(|(key, value)| key.span().start..value.span().end);
        [span.clone()].into_iter().chain(keys.filter(|key| !span.contains(&key.start))).collect()
    }

    /// A list of strings. One string is a list of one.
    pub(super) fn words(&self, value: Option<Value<'a>>) -> Vec<Word> {
        items(value).filter_map(|item| self.word(item)).collect()
    }

    /// The one of `options` that a word names.
    pub(super) fn choice<T: Copy>(&self, word: &Word, options: &[(&str, T)]) -> Option<T> {
        let found =
            options.iter().find(|(name, _)| normalize_key(name) == normalize_key(&word.text));
        if found.is_none() {
            let names: Vec<_> = options.iter().map(|(name, _)| *name).collect();
            self.fault(
                word.span.clone(),
                format!("unknown value `{}`", word.text),
                format!("use one of `{}`", names.join("`, `")),
            );
        }
        found.map(|(_, choice)| *choice)
    }

    pub(super) fn table(&self, value: Value<'a>) -> Option<&'a DeTable<'a>> {
        self.typed(value, "a table", "`key = value` lines under a `[heading]`", DeValue::as_table)
    }

    /// An array of tables, each with its span.
    pub(crate) fn tables(&self, value: Option<Value<'a>>) -> Vec<(Range<usize>, &'a DeTable<'a>)> {
        items(value).filter_map(|item| Some((item.span(), self.table(item)?))).collect()
    }

    /// A table whose keys are the user's own, in the order of the file.
    pub(super) fn entries(&self, value: Option<Value<'a>>) -> Vec<(Word, Value<'a>)> {
        let table = value.and_then(|value| self.table(value)).into_iter().flatten();
        let mut entries: Vec<_> = table
            .map(|(key, value)| {
                (Word { text: key.get_ref().trim().into(), span: key.span() }, value)
            })
            .collect();
        entries.sort_by_key(|(key, _)| key.span.start);
        entries
    }
}

pub(super) fn items(value: Option<Value<'_>>) -> impl Iterator<Item = Value<'_>> {
    value.into_iter().flat_map(|value| {
        value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| &items[..])
    })
}
