//! Text files as people save them, and places in them.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::de::{DeTable, DeValue};

use crate::Error;

const MAX_BYTES: u64 = 16 << 20;

/// Some bytes of a file, for a finding to point at.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    pub file: PathBuf,
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    /// In characters.
    pub length: usize,
    pub source_line: String,
}

#[derive(Debug)]
pub(crate) struct Text {
    pub path: PathBuf,
    /// Without a byte order mark.
    pub content: String,
    line_starts: Vec<usize>,
}

impl Text {
    /// Reads UTF-8 or, given a byte order mark, UTF-16.
    pub(crate) fn read(path: &Path) -> Result<Text, Error> {
        let read = || {
            let metadata = fs::metadata(path)?;
            if !metadata.is_file() || metadata.len() > MAX_BYTES {
                return Err(io::Error::other("this is not a file of at most 16 MiB"));
            }
            let bytes = fs::read(path)?;
            match encoding_rs::UTF_8.decode(&bytes) {
                (content, _, false) => Ok(Text::new(path, &content)),
                _ => Err(io::Error::other("this is not UTF-8 text; save it as UTF-8")),
            }
        };
        read().map_err(|cause| Error::in_file(path, cause))
    }

    pub(crate) fn new(path: &Path, content: &str) -> Text {
        let content = content.to_owned();
        let line_starts =
            [0].into_iter().chain(memchr::memchr_iter(b'\n', content.as_bytes()).map(|at| at + 1));
        Text { path: path.into(), line_starts: line_starts.collect(), content }
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Location {
        let start = self.content.floor_char_boundary(span.start);
        let line = self.line_starts.partition_point(|at| *at <= start);
        let from = self.line_starts[line - 1];
        let source_line = self.content[from..].lines().next().unwrap_or_default();
        let count =
            |to: usize| source_line[..source_line.floor_char_boundary(to - from)].chars().count();
        let length = count(span.end.max(start)) - count(start);
        Location {
            file: self.path.clone(),
            line,
            column: count(start) + 1,
            length: length.max(1),
            source_line: source_line.into(),
        }
    }

    pub(crate) fn toml(&self) -> Result<DeTable<'_>, Error> {
        DeTable::parse(&self.content).map(|table| table.into_inner()).map_err(|error| {
            let Location { line, column, .. } = self.place(error.span().unwrap_or_default());
            Error::new(format!(
                "{}:{line}:{column}: this is not valid TOML: {}",
                self.path.display(),
                error.message()
            ))
        })
    }
}

/// The value under `key`, with the span of the key.
pub(crate) fn entry<'t, 'i>(
    table: &'t DeTable<'i>,
    key: &str,
) -> Option<(Range<usize>, &'t DeValue<'i>)> {
    table.get_key_value(key).map(|(key, value)| (key.span(), value.get_ref()))
}

/// The table under `key`.
pub(crate) fn table<'t, 'i>(parent: &'t DeTable<'i>, key: &str) -> Option<&'t DeTable<'i>> {
    entry(parent, key)?.1.as_table()
}

/// The string under `key`.
pub(crate) fn string<'t>(table: &'t DeTable<'_>, key: &str) -> Option<&'t str> {
    entry(table, key)?.1.as_str()
}

/// Advice for a name that is not among those `known`.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let name: String = name.to_lowercase().chars().take(80).collect();
    let distances = known
        .into_iter()
        .map(|other| (strsim::damerau_levenshtein(&name, &other.to_lowercase()), other));
    let (_, near) = distances.min().filter(|(distance, _)| *distance <= name.len().div_ceil(3))?;
    Some(format!("did you mean `{near}`?"))
}
