//! What the attributes on an item say about when it is compiled, and from which file.

use super::lexer::Token::{self, Colons, Mark, Text, Word};

/// Conditions nested deeper than this count as true outside tests.
const MAX_DEPTH: usize = 16;

/// Whether an attribute keeps its item out of every build but those of tests and docs.
/// The tokens begin after its `[`.
pub(crate) fn is_only_for_tests(attribute: &[Token<'_>]) -> bool {
    match attribute {
        [Word("cfg"), Mark(b'('), condition @ ..] => needs_tests(condition, 0),
        [Word(_), Colons, Word("test"), ..] => true,
        [Word("test" | "bench"), after @ ..] => after.first() != Some(&Colons),
        _ => false,
    }
}

fn needs_tests(condition: &[Token<'_>], depth: usize) -> bool {
    let needs = |part: &[Token<'_>]| depth < MAX_DEPTH && needs_tests(part, depth + 1);
    match condition {
        [Word("test" | "doctest" | "doc"), ..] => true,
        [Word("all"), Mark(b'('), list @ ..] => arguments(list).into_iter().any(needs),
        [Word("any"), Mark(b'('), list @ ..] => arguments(list).into_iter().all(needs),
        _ => false,
    }
}

/// The parts between commas, up to the closing parenthesis.
fn arguments<'t, 'a>(list: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in list.iter().enumerate() {
        match token {
            Mark(b'(') => depth += 1,
            Mark(b')') if depth > 0 => depth -= 1,
            Mark(mark @ (b',' | b')')) if depth == 0 => {
                parts.extend((at > start).then(|| &list[start..at]));
                start = at + 1;
                if *mark == b')' {
                    break;
                }
            }
            _ => {}
        }
    }
    parts
}

/// The attributes of one item.
#[derive(Default)]
pub(super) struct Attributes<'a> {
    pub is_test: bool,
    pub is_conditional: bool,
    pub is_exported_macro: bool,
    /// From `#[path]`.
    pub path: Option<&'a str>,
    /// From `#[cfg_attr(…, path = …)]`. Each is the module's file in some build.
    pub conditional_paths: Vec<&'a str>,
}

impl<'a> Attributes<'a> {
    /// Takes the tokens between one attribute's brackets.
    pub(super) fn add(&mut self, attribute: &[Token<'a>]) {
        self.is_test |= is_only_for_tests(attribute);
        self.is_conditional |= matches!(attribute, [Word("cfg" | "cfg_attr"), ..]);
        match attribute {
            [Word("macro_export"), ..] => self.is_exported_macro = true,
            [Word("path"), Mark(b'='), Text(path)] => self.path = Some(path),
            [Word("cfg_attr"), Mark(b'('), list @ ..] => {
                for part in arguments(list).into_iter().skip(1) {
                    if let [Word("path"), Mark(b'='), Text(path)] = part {
                        self.conditional_paths.push(path);
                    }
                }
            }
            _ => {}
        }
    }
}
