//! Text files as people save them, and places in them.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use toml::de::{DeTable, DeValue};

use crate::Error;
use crate::paths::{canonical, relative};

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

impl Location {
    /// `src/lib.rs:12`, from `root`.
    pub(crate) fn brief(&self, root: &Path) -> String {
        format!("{}:{}", relative(&self.file, root), self.line)
    }

    /// The start of a file that is not read.
    pub(crate) fn start_of(file: &Path) -> Location {
        Text::new(file, String::new()).place(0..0)
    }
}

#[derive(Debug)]
pub(crate) struct Text {
    pub path: PathBuf,
    /// Without a byte order mark.
    pub content: String,
    /// What the file's byte order mark said, if it had one.
    marked_as: Option<&'static Encoding>,
    line_starts: OnceLock<Vec<usize>>,
}

impl Text {
    /// Reads UTF-8 or, given a byte order mark, UTF-16.
    pub(crate) fn read(path: &Path) -> Result<Text, Error> {
        Text::load(path).map_err(|cause| Error::in_file(path, cause))
    }

    /// The same, with an error that does not name the file.
    pub(crate) fn load(path: &Path) -> Result<Text, String> {
        let metadata = fs::metadata(path).map_err(|error| error.to_string())?;
        if !metadata.is_file() || metadata.len() > MAX_BYTES {
            return Err("this is not a file of at most 16 MiB".into());
        }
        let bytes = fs::read(path).map_err(|error| error.to_string())?;
        let (content, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
            return Err("this is not UTF-8 text; save it as UTF-8".into());
        };
        let marked_as = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        Ok(Text { marked_as, ..Text::new(path, content.into()) })
    }

    pub(crate) fn new(path: &Path, content: String) -> Text {
        Text { path: path.into(), content, marked_as: None, line_starts: OnceLock::new() }
    }

    /// Replaces the file in one step, and keeps its encoding and its permissions.
    pub(crate) fn write(&self, content: &str) -> Result<(), Error> {
        let marked = format!("\u{feff}{content}");
        let bytes = match self.marked_as {
            None => content.into(),
            Some(it) if it == UTF_16LE => {
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(it) if it == UTF_16BE => {
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Some(_) => marked.into_bytes(),
        };
        let path = canonical(&self.path);
        let draft = path.with_added_extension("new");
        let write = || {
            fs::write(&draft, bytes)?;
            if let Ok(old) = fs::metadata(&path) {
                fs::set_permissions(&draft, old.permissions())?;
            }
            fs::rename(&draft, &path)
        };
        write().map_err(|error| Error::in_file(&path, error))
    }

    /// The place of `part`, which is a slice of the content.
    pub(crate) fn place_of(&self, part: &str) -> Location {
        let start = part.as_ptr().addr().saturating_sub(self.content.as_ptr().addr());
        self.place(start..start + part.len())
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Location {
        let start = self.content.floor_char_boundary(span.start);
        let line_starts = self.line_starts.get_or_init(|| {
            let ends = memchr::memchr_iter(b'\n', self.content.as_bytes());
            [0].into_iter().chain(ends.map(|at| at + 1)).collect()
        });
        let line = line_starts.partition_point(|at| *at <= start);
        let from = line_starts[line - 1];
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
