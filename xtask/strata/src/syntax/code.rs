//! The paths in types, expressions and statements.

use std::ops::Range;

use super::lexer::Token::{self, Colons, Mark, Word};
use super::parser::{Parsed, Parser, Scope};
use super::tree::{Mention, Namespace, Role};

/// What these macros are given is not compiled where it stands.
pub(super) const QUOTING_MACROS: [&str; 5] =
    ["quote", "quote_spanned", "parse_quote", "parse_quote_spanned", "stringify"];

/// Whether the word may stand before a `::` or a `(` without being a path.
pub(super) fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "as" | "const" | "dyn" | "else" | "fn" | "for" | "if" | "impl" | "in" | "let" | "match"
    ) || matches!(word, "break" | "move" | "mut" | "pub" | "return" | "where" | "while")
}

/// Whether a statement that begins with these tokens is an item.
fn is_item(tokens: &[Token<'_>]) -> bool {
    matches!(
        tokens,
        [Word("use"), Word(_) | Colons | Mark(b'{'), ..]
            | [Word("mod" | "struct" | "enum" | "trait" | "type" | "fn" | "pub"), Word(_), ..]
            | [Word("const" | "static" | "extern"), Word(_), ..]
            | [Word("async" | "unsafe"), Word("fn" | "impl"), ..]
            | [Word("impl" | "macro_rules"), ..]
    )
}

impl<'a> Parser<'a> {
    pub(super) fn code(&mut self, scope: Scope<'_, 'a>, range: Range<usize>) -> Parsed<()> {
        let (mut at, end) = (range.start, range.end);
        let (list, mut is_statement) = (&scope.tokens.list, scope.is_in_block);
        while at < end {
            let after = match list[at] {
                Word(_) if is_statement && is_item(&list[at..end]) => {
                    self.item(scope.deeper(at)?, at..enclosing_end(scope, at, end), None)?
                }
                Word(_) => self.path(scope, at..end)?,
                Mark(b'#') if list.get(at + 1) == Some(&Mark(b'[')) => {
                    self.attributed(scope, at..end)?
                }
                // The length of an array is a value, which a signature does not show.
                Mark(b';') if scope.role != Role::Body => {
                    let close = scope.tokens.find(at..end, |token| token == Mark(b']'));
                    self.code(scope.with_role(Role::Body), at..close)?;
                    close
                }
                _ => at + 1,
            };
            at = after.clamp(at + 1, end);
            is_statement =
                scope.is_in_block && matches!(list[at - 1], Mark(b';' | b'{' | b'}' | b']'));
        }
        Ok(())
    }

    /// Attributes, with the statement, field or arm after them if they confine it to tests.
    fn attributed(&mut self, scope: Scope<'_, 'a>, range: Range<usize>) -> Parsed<usize> {
        let (attributes, start) = self.attributes(scope, range.clone());
        let is_module = matches!(scope.tokens(start..range.end), [Word("mod"), ..]);
        if is_module || (attributes.is_test && is_item(scope.tokens(start..range.end))) {
            let end = enclosing_end(scope, start, range.end);
            return self.item(scope.deeper(start)?, range.start..end, None);
        } else if !attributes.is_test {
            return Ok(start);
        }
        let is_let = matches!(scope.tokens(start..range.end), [Word("let"), ..]);
        let mut end = start;
        loop {
            let last = scope.tokens.find(end..range.end, |token| match token {
                Mark(b',' | b'{') => !is_let,
                _ => matches!(token, Mark(b';' | b')' | b']' | b'}')),
            });
            end = scope.tokens.after(last).min(range.end);
            // Braces may be only a pattern's, or the first block of several.
            let goes_on = matches!(
                scope.tokens(end..range.end),
                [Word("else") | Mark(b'=' | b'.' | b'|'), ..]
            );
            if !goes_on || scope.tokens.list[last] != Mark(b'{') {
                break;
            }
        }
        self.code(scope.deeper(start)?.for_tests_if(true), start..end)?;
        Ok(end)
    }

    /// Notes the path that `range` begins with, and returns the index after it.
    pub(super) fn path(&mut self, scope: Scope<'_, 'a>, range: Range<usize>) -> Parsed<usize> {
        let (before, after) = (scope.tokens(0..range.start), path_end(scope, range.clone()));
        let (Word(first), Word(last)) =
            (scope.tokens.list[range.start], scope.tokens.list[after - 1])
        else {
            return Ok(after);
        };
        if is_keyword(first) {
            return Ok(range.start + 1);
        }
        let rest = scope.tokens(after..range.end);
        let namespace = match *rest {
            [Mark(b'!'), Mark(b'(' | b'[' | b'{'), ..] if last == "include" => {
                self.include(scope, after + 2)?;
                return Ok(scope.tokens.after(after + 1));
            }
            [Mark(b'!'), Mark(b'(' | b'[' | b'{'), ..] if QUOTING_MACROS.contains(&last) => {
                return Ok(scope.tokens.after(after + 1));
            }
            [Mark(b'!'), Mark(b'(' | b'[' | b'{'), ..] => Namespace::Macro,
            _ => Namespace::TypeOrValue,
        };
        let is_global = before.last() == Some(&Colons);
        let is_path = match before {
            [.., Mark(b'.'), Mark(b'.')] => true,
            // A field or a method, or a member of `<T as Trait>`.
            [.., Mark(b'.')] | [.., Mark(b'>'), Colons] => false,
            [.., Mark(b'$')] => first == "crate",
            _ => true,
        };
        let is_alone = after == range.start + 1 && !is_global;
        if is_alone && may_bind(before, rest) && !self.tree.modules[scope.module].globs.is_empty() {
            self.variables.push(first);
        }
        if is_path
            && first != "Self"
            && (!is_alone || may_name_an_item(scope, before, first, rest))
            && (is_global || !self.type_parameters.contains(&first))
            && !(is_alone
                && scope.is_in_block
                && first.starts_with(char::is_lowercase)
                && self.variables.contains(&first))
        {
            self.mention(scope, range.start..after, namespace);
        }
        Ok(after)
    }

    /// Notes only the paths from `crate`, in tokens that a macro will read.
    pub(super) fn rooted_paths(&mut self, scope: Scope<'_, 'a>, range: Range<usize>) {
        for at in range.clone() {
            if let [Word("crate"), Colons, Word(_), ..] = scope.tokens(at..range.end) {
                let after = path_end(scope, at..range.end);
                self.mention(scope.with_role(Role::Body), at..after, Namespace::Any);
            }
        }
    }

    fn mention(&mut self, scope: Scope<'_, 'a>, range: Range<usize>, namespace: Namespace) {
        let start = self.tree.segments.len();
        if scope.tokens(0..range.start).last() == Some(&Colons) {
            self.tree.segments.push(if self.is_2015 { "crate" } else { "" });
        }
        self.tree.segments.extend(scope.tokens(range).iter().filter_map(Token::word));
        let path = self.path_since(scope, start);
        self.tree.mentions.push(Mention { path, namespace, role: scope.role });
    }
}

fn path_end(scope: Scope<'_, '_>, range: Range<usize>) -> usize {
    let mut after = range.start + 1;
    while let [Colons, Word(_), ..] = scope.tokens(after..range.end) {
        after += 2;
    }
    after
}

/// Where an item that begins at `at` must have ended: at its `;`, or with the block around it.
fn enclosing_end(scope: Scope<'_, '_>, at: usize, end: usize) -> usize {
    let is_end = |token| matches!(token, Mark(b';' | b')' | b']' | b'}'));
    let last = scope.tokens.find(at..end, is_end);
    last + usize::from(scope.tokens(last..end).first() == Some(&Mark(b';')))
}

/// Whether a word that stands alone may be a new variable: after `let`, or in a pattern.
fn may_bind(before: &[Token<'_>], after: &[Token<'_>]) -> bool {
    matches!(
        (before.last(), after.first()),
        (Some(Word("let" | "mut" | "for")), _)
            | (Some(Mark(b'|')), Some(Mark(b':')))
            | (Some(Mark(b'(' | b'{' | b',' | b'|')), Some(Mark(b')' | b'}' | b',' | b'|')))
    )
}

/// Whether a word that stands alone is more than a variable or a label.
fn may_name_an_item(
    scope: Scope<'_, '_>,
    before: &[Token<'_>],
    word: &str,
    after: &[Token<'_>],
) -> bool {
    match (before.last(), after) {
        (_, [Mark(b':'), ..]) => false,
        (_, [Mark(b'='), Mark(b'>' | b'='), ..]) => word.starts_with(char::is_uppercase),
        // As in `Iterator<Item = u8>`.
        (Some(Mark(b'<' | b',')), [Mark(b'='), ..]) => false,
        (_, [Mark(b'(') | Colons, ..] | [Mark(b'!'), Mark(b'(' | b'[' | b'{'), ..]) => true,
        _ => word.starts_with(char::is_uppercase) || (scope.role != Role::Body && word != "self"),
    }
}
