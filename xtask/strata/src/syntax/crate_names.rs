//! Whether source files name other crates.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use memchr::memmem;

use super::code::is_keyword;
use super::lexer::Token::{Colons, Mark, Text as Quoted, Word};
use super::lexer::Tokens;
use super::tree::plain;
use crate::text::Text;

/// The names of crates that no file so far has used.
pub(crate) struct CrateNames {
    unseen: BTreeSet<String>,
    files: BTreeSet<PathBuf>,
    has_seen_generated_code: bool,
}

impl CrateNames {
    pub(crate) fn new(names: impl IntoIterator<Item = String>) -> CrateNames {
        let unseen = names.into_iter().collect();
        CrateNames { unseen, files: BTreeSet::new(), has_seen_generated_code: false }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.unseen.is_empty()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.unseen.contains(name)
    }

    /// Whether a file includes what a build script writes.
    pub(crate) fn has_seen_generated_code(&self) -> bool {
        self.has_seen_generated_code
    }

    /// Takes off the list each name that the file uses: in code, in an attribute's string, or in an
    /// example or a link in its docs.
    pub(crate) fn strike(&mut self, path: &Path) {
        if self.is_empty() || !self.files.insert(path.into()) {
            return;
        }
        let Ok(file) = Text::load(path) else { return };
        let has = |word: &str| memmem::find(file.content.as_bytes(), word.as_bytes()).is_some();
        if !has("include") && !self.unseen.iter().any(|name| has(name)) {
            return;
        }
        self.strike_in_code(path, &Tokens::of(&file.content));
        if self.unseen.iter().any(|name| has(name)) {
            self.strike_in_docs(doc_lines(&file.content));
        }
    }

    fn strike_in_code(&mut self, path: &Path, tokens: &Tokens<'_>) {
        let (mut at, mut attribute_end, mut list_end) = (0, 0, 0);
        while at < tokens.list.len() {
            let is_in_attribute = at < attribute_end;
            match tokens.list.split_at(at) {
                // Only the first segment of a path can be a crate.
                ([.., Word(outer), Colons], _) if !is_keyword(outer) && *outer != "use" => {
                    at = tokens.after(at) - 1;
                }
                ([.., Mark(b'#')] | [.., Mark(b'#'), Mark(b'!')], [Mark(b'['), ..]) => {
                    attribute_end = attribute_end.max(tokens.after(at));
                }
                ([.., Word("use")] | [.., Word("use"), Colons], [Mark(b'{'), ..]) => {
                    list_end = tokens.after(at)
                }
                ([.., Word("include_str"), Mark(b'!'), _], [Quoted(named), ..])
                    if is_in_attribute =>
                {
                    if let Ok(page) = Text::load(&path.with_file_name(named)) {
                        self.strike_in_docs(page.content.lines());
                    }
                }
                (_, [Quoted("OUT_DIR"), ..]) => self.has_seen_generated_code = true,
                (_, [Quoted(text), ..]) if is_in_attribute => {
                    self.unseen.retain(|name| name != text && !starts_a_path(text, name));
                }
                ([.., Word("use" | "crate")] | [.., Word("use"), Colons], [Word(name), ..])
                | ([.., Word(_), Mark(b'!'), Mark(b'(')], [Word(name), Mark(b')' | b','), ..])
                | (_, [Word(name), Colons, ..]) => drop(self.unseen.remove(plain(name))),
                (_, [Word(name), ..]) if at < list_end => drop(self.unseen.remove(plain(name))),
                _ => {}
            }
            at += 1;
        }
    }

    /// The same for a build script, which may write code from its strings.
    pub(crate) fn strike_in_strings(&mut self, path: &Path) {
        if let Ok(file) = Text::load(path) {
            self.unseen.retain(|name| !starts_a_path(&file.content, name));
        }
    }

    fn strike_in_docs<'l>(&mut self, lines: impl Iterator<Item = &'l str>) {
        let mut is_code = false;
        for line in lines {
            is_code ^= line.trim_start().starts_with("```");
            if is_code || line.contains('[') || line.starts_with("    ") {
                let is_linked = |name| {
                    line.contains(&format!("[`{name}`]")) || line.contains(&format!("[{name}]"))
                };
                self.unseen.retain(|name| !starts_a_path(line, name) && !is_linked(name.clone()));
            }
        }
    }
}

/// The lines of doc comments, without their marks.
fn doc_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut is_in_block = false;
    source.lines().map(str::trim_start).filter_map(move |line| {
        if is_in_block || line.starts_with("/**") || line.starts_with("/*!") {
            is_in_block = !line.contains("*/");
            return Some(line.trim_start_matches(['/', '*', '!']));
        }
        line.strip_prefix("///").or(line.strip_prefix("//!"))
    })
}

/// Whether text that is not read as tokens has `name::`, `use name` or `extern crate name`.
fn starts_a_path(text: &str, name: &str) -> bool {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        !before.ends_with(is_word)
            && !after.starts_with(is_word)
            && (after.starts_with("::") || before.ends_with("use ") || before.ends_with("crate "))
    })
}
