//! `use` trees and `extern crate`.

use std::ops::Range;

use super::lexer::Token::{Colons, Mark, Word};
use super::parser::{Parsed, Parser, Scope};
use super::tree::{Binding, Declaration, Import, Visibility};

impl<'a> Parser<'a> {
    /// Reads what follows `use`, and returns the index after its `;`.
    pub(super) fn use_tree(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
        visibility: Visibility,
    ) -> Parsed<usize> {
        let semicolon = scope.tokens.find(range.clone(), |token| token == Mark(b';'));
        self.branch(scope, range.start..semicolon, &mut Vec::new(), visibility)?;
        Ok(semicolon + 1)
    }

    fn branch(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
        path: &mut Vec<&'a str>,
        visibility: Visibility,
    ) -> Parsed<()> {
        let (outer, mut at) = (path.len(), range.start);
        while at < range.end {
            match *scope.tokens(at..range.end) {
                [Word("as"), Word(alias), ..] => {
                    self.import(scope, path, Some(alias), visibility);
                    break;
                }
                [Word(word), ref rest @ ..] => {
                    if path.is_empty()
                        && self.is_2015
                        && !matches!(word, "self" | "super" | "crate")
                    {
                        path.push("crate");
                    }
                    path.extend((word != "self" || path.is_empty()).then_some(word));
                    if rest.is_empty() {
                        self.import(scope, path, path.last().copied(), visibility);
                    }
                }
                [Colons, ..] if path.is_empty() && !self.is_2015 => path.push(""),
                [Mark(b'*'), ..] => self.import(scope, path, None, visibility),
                [Mark(b'{'), ..] => {
                    let Range { mut start, end } = scope.tokens.inside(at);
                    while start < end {
                        let comma = scope.tokens.find(start..end, |token| token == Mark(b','));
                        self.branch(scope.deeper(at)?, start..comma, path, visibility)?;
                        start = comma + 1;
                    }
                }
                _ => {}
            }
            at = scope.tokens.after(at);
        }
        path.truncate(outer);
        Ok(())
    }

    /// Reads what follows `extern crate`, and returns the index after its `;`.
    pub(super) fn extern_crate(
        &mut self,
        scope: Scope<'_, 'a>,
        range: Range<usize>,
        visibility: Visibility,
    ) -> usize {
        let (name, alias) = match *scope.tokens(range.clone()) {
            [Word(name), Word("as"), Word(alias), ..] => (name, alias),
            [Word(name), ..] => (name, name),
            _ => return range.end,
        };
        if self.tree.modules[scope.module].top.is_none() {
            self.tree.crate_aliases.insert(alias, name);
        }
        self.import(scope, &["", name], Some(alias), visibility);
        scope.tokens.find(range, |token| token == Mark(b';')) + 1
    }

    /// With no `name`, it is a glob.
    fn import(
        &mut self,
        scope: Scope<'_, 'a>,
        segments: &[&'a str],
        name: Option<&'a str>,
        visibility: Visibility,
    ) {
        if segments.last().is_none_or(|last| last.is_empty()) {
            return;
        }
        let (start, to) = (self.tree.segments.len(), Declaration::Import(self.tree.imports.len()));
        self.tree.segments.extend(segments);
        let path = self.path_since(scope, start);
        self.tree.imports.push(Import { path, is_glob: name.is_none() });
        match name {
            Some(name) => self.bind(scope, name, to, visibility),
            None => {
                let glob = Binding { to, visibility, is_test: scope.is_test };
                self.tree.modules[scope.module].globs.push(glob);
            }
        }
    }
}
