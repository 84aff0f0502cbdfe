//! The macros that a crate calls and exports, and the crates that their output may name.

use std::collections::BTreeSet;
use std::path::Path;

use super::code::QUOTING_MACROS;
use super::lexer::Token::{self, Colons, Mark, Text as Quoted, Word};
use super::lexer::Tokens;
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Macros {
    /// Derives, attributes, and names before a `!`.
    pub called: BTreeSet<String>,
    pub exported: BTreeSet<String>,
    /// The first segments of paths in `quote!` and in exported `macro_rules!`.
    pub written: BTreeSet<String>,
    /// The first word of each string, from which a procedural macro may make a path.
    pub in_strings: BTreeSet<String>,
}

impl Macros {
    pub(crate) fn of(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Macros {
        let mut macros = Macros::default();
        for file in files.into_iter().filter_map(|path| Text::load(path.as_ref()).ok()) {
            macros.read(&Tokens::of(&file.content));
        }
        macros
    }

    fn read(&mut self, tokens: &Tokens<'_>) {
        let mut is_exported = false;
        for at in 0..tokens.list.len() {
            let inside =
                |offset: usize| tokens.list.get(tokens.inside(at + offset)).unwrap_or_default();
            match tokens.list[at..] {
                [Word("proc_macro_derive"), Mark(b'('), Word(name), ..] => {
                    self.exported.insert(name.into());
                }
                [
                    Word("macro_export" | "proc_macro" | "proc_macro_attribute"),
                    Mark(b']' | b'('),
                    ..,
                ] => {
                    is_exported = true;
                }
                [Word("fn"), Word(name), ..] if std::mem::take(&mut is_exported) => {
                    self.exported.insert(name.into());
                }
                [Word("macro_rules"), Mark(b'!'), Word(name), ..]
                    if std::mem::take(&mut is_exported) =>
                {
                    self.exported.insert(name.into());
                    self.written.extend(first_segments(inside(3)));
                }
                [Word(name), Mark(b'!'), Mark(b'(' | b'[' | b'{'), ..] => {
                    self.called.insert(name.into());
                    if QUOTING_MACROS.contains(&name) {
                        self.written.extend(first_segments(inside(2)));
                    }
                }
                [Mark(b'#'), Mark(b'['), ..] => {
                    self.called.extend(inside(1).iter().filter_map(Token::word).map(String::from));
                }
                [Quoted(text), ..] => {
                    let first = text.trim_start_matches("::").split("::").next().unwrap_or(text);
                    self.in_strings.extend((!first.contains(' ')).then(|| first.replace('-', "_")));
                }
                _ => {}
            }
        }
    }
}

fn first_segments(tokens: &[Token<'_>]) -> impl Iterator<Item = String> {
    (0..tokens.len()).filter_map(|at| match tokens.split_at(at) {
        ([.., Word("crate" | "self" | "super"), Colons] | [.., Mark(b'#' | b'$')], _) => None,
        (_, [Word(name), Colons, ..]) | ([.., Word("crate" | "use")], [Word(name), ..]) => {
            Some((*name).into())
        }
        _ => None,
    })
}
