//! Finds the files that a Rust file names with `#[path]` or an `include` macro. It reads just enough
//! of the language to leave comments and strings alone, and only files that may have one.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use memchr::memmem;

use crate::text::{Location, Text};

const MAX_BYTES: u64 = 64 << 20;
const MAX_REFERENCE_BYTES: usize = 8192;
const MACROS: [(&str, &str); 3] = [
    ("include", "`include!`"),
    ("include_str", "`include_str!`"),
    ("include_bytes", "`include_bytes!`"),
];

#[derive(Clone, Debug)]
pub(super) struct Reference {
    pub place: Location,
    pub how: &'static str,
    /// What it may mean, the likeliest first. Those that are not absolute start at the crate's folder.
    pub candidates: Vec<PathBuf>,
    pub is_under_cfg_test: bool,
}

#[derive(Debug, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Text(Cow<'a, str>),
    Mark(u8),
}

pub(super) fn references(path: &Path, buffer: &mut Vec<u8>) -> Vec<Reference> {
    buffer.clear();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(buffer));
    let Some(last) = read.ok().and_then(|_| last_candidate(path, buffer)) else {
        return Vec::new();
    };
    buffer.truncate(last + MAX_REFERENCE_BYTES);
    let text = Text::new(path, &encoding_rs::UTF_8.decode(buffer).0);
    let (spans, tokens): (Vec<_>, Vec<_>) = lex(&text.content).into_iter().unzip();
    let (mut found, mut blocks, mut attribute, mut is_test_item) =
        (Vec::new(), Vec::<Block>::new(), 0_usize, false);
    let (mut parentheses, mut item_depth) = (0, 0);
    for at in 0..tokens.len() {
        let is_under_cfg_test = is_test_item || blocks.last().is_some_and(|block| block.is_test);
        let mut add = |how, candidates| {
            found.push(Reference {
                place: text.place(spans[at].clone()),
                how,
                candidates,
                is_under_cfg_test,
            })
        };
        match (&tokens[..at], &tokens[at..]) {
            ([.., Token::Mark(b'#' | b'!')], [Token::Mark(b'['), rest @ ..]) if attribute == 0 => {
                (attribute, item_depth) = (1, parentheses);
                is_test_item |= is_only_for_tests(rest);
            }
            (_, [Token::Mark(b'['), ..]) if attribute > 0 => attribute += 1,
            (_, [Token::Mark(b']'), ..]) if attribute > 0 => attribute -= 1,
            (
                [.., Token::Mark(b'[' | b',')],
                [Token::Word("path"), Token::Mark(b'='), Token::Text(named), ..],
            ) if attribute > 0 => {
                add("`#[path]`", module_paths(path, &blocks, named));
            }
            (_, [Token::Word(word), Token::Mark(b'!'), _, argument @ ..]) => {
                if let Some((_, how)) = MACROS.iter().find(|(name, _)| name == word) {
                    included_path(path, argument)
                        .into_iter()
                        .for_each(|named| add(how, vec![named]));
                }
            }
            (before, [Token::Mark(b'{'), ..]) => {
                let module = if let [.., Token::Word("mod"), Token::Word(name)] = before {
                    Some(*name)
                } else {
                    None
                };
                blocks.push(Block { module, is_test: is_under_cfg_test });
                is_test_item = false;
            }
            (_, [Token::Mark(b'}'), ..]) => {
                blocks.pop();
                is_test_item = false;
            }
            (_, [Token::Mark(b'('), ..]) => parentheses += 1,
            (_, [Token::Mark(b')'), ..]) => {
                parentheses -= 1;
                is_test_item &= parentheses >= item_depth;
            }
            // A field, a variant or a match arm ends here.
            (_, [Token::Mark(b','), ..]) if attribute == 0 && parentheses == item_depth => {
                is_test_item = false
            }
            (_, [Token::Mark(b';'), ..]) => is_test_item = false,
            _ => {}
        }
    }
    found
}

/// Of an attribute, after its `[`.
fn is_only_for_tests(attribute: &[Token<'_>]) -> bool {
    match attribute {
        [Token::Word("test"), Token::Mark(b']' | b')' | b','), ..] => true,
        [Token::Word("cfg" | "all"), Token::Mark(b'('), inside @ ..] => is_only_for_tests(inside),
        _ => false,
    }
}

/// Whether `file`, or a module around it, is declared as `#[cfg(test)] mod name;`.
pub(super) fn is_test_module(file: &Path, crate_folder: &Path) -> bool {
    let module = file.with_extension("");
    module.ancestors().take_while(|path| *path != crate_folder).any(|path| {
        let (Some(folder), Some(name)) =
            (path.parent(), path.file_name().and_then(|name| name.to_str()))
        else {
            return false;
        };
        let parents = ["lib.rs", "main.rs", "mod.rs"]
            .map(|parent| folder.join(parent))
            .into_iter()
            .chain([folder.with_extension("rs")]);
        parents.filter_map(|parent| Text::read(&parent).ok()).any(|parent| {
            let tokens: Vec<_> = lex(&parent.content).into_iter().map(|(_, token)| token).collect();
            let mut items = tokens.split(|token| matches!(token, Token::Mark(b';' | b'{' | b'}')));
            items.any(|item| {
                let has_attribute =
                    |at: usize| item[at] == Token::Mark(b'[') && is_only_for_tests(&item[at + 1..]);
                item.ends_with(&[Token::Word("mod"), Token::Word(name)])
                    && (0..item.len()).any(has_attribute)
            })
        })
    })
}

struct Block<'a> {
    module: Option<&'a str>,
    is_test: bool,
}

/// Where the last thing that looks like a reference begins. Nothing after it need be read.
fn last_candidate(file: &Path, source: &[u8]) -> Option<usize> {
    let after = |at: usize| source[at..].trim_ascii_start();
    let is_macro = |at: usize| {
        MACROS.iter().filter(|(name, _)| source[at..].starts_with(name.as_bytes())).any(
            |(name, _)| {
                let argument = after(at + name.len()).strip_prefix(b"!");
                argument.is_some_and(|argument| *name == "include" || !is_own_data(file, argument))
            },
        )
    };
    let is_attribute = |at: usize| {
        after(at + 4).starts_with(b"=")
            && matches!(source[..at].trim_ascii_end().last(), Some(b'[' | b','))
            && matches!(after(at + 4)[1..].trim_ascii_start(), [b'"', ..] | [b'r', b'"' | b'#', ..])
    };
    let macros = memmem::find_iter(source, "include").filter(|at| is_macro(*at));
    macros.chain(memmem::find_iter(source, "path").filter(|at| is_attribute(*at))).max()
}

/// Whether a macro's argument is a plain path that never crosses the border of a crate. Most are,
/// and a few looks at the disk cost less than reading a large file token by token.
fn is_own_data(file: &Path, argument: &[u8]) -> bool {
    let inside = argument
        .trim_ascii_start()
        .get(1..)
        .and_then(|rest| rest.trim_ascii_start().strip_prefix(b"\""));
    let named =
        inside.and_then(|rest| std::str::from_utf8(&rest[..memchr::memchr(b'"', rest)?]).ok());
    let Some(named) = named.filter(|named| !named.contains('\\')) else { return false };
    let (mut path, is_crate) =
        (file.to_owned(), |folder: &Path| folder.join("Cargo.toml").exists());
    path.pop();
    Path::new(named).components().all(|part| match part {
        Component::CurDir => true,
        Component::ParentDir => !is_crate(&path) && path.pop(),
        Component::Normal(name) => {
            path.push(name);
            path.symlink_metadata().map_or(true, |metadata| {
                metadata.is_file() || (metadata.is_dir() && !is_crate(&path))
            })
        }
        Component::RootDir | Component::Prefix(_) => false,
    })
}

/// Inside inline modules, a path starts in their folder, which is one deeper unless the file is a root.
fn module_paths(file: &Path, blocks: &[Block<'_>], named: &str) -> Vec<PathBuf> {
    let modules: PathBuf = blocks.iter().filter_map(|block| block.module).collect();
    let deeper = (!modules.as_os_str().is_empty()).then(|| file.with_extension(""));
    [file.with_file_name("")]
        .into_iter()
        .chain(deeper)
        .map(|base| base.join(&modules).join(named))
        .collect()
}

/// A string, or a `concat!` of strings that may begin with the crate's folder.
fn included_path(file: &Path, argument: &[Token<'_>]) -> Option<PathBuf> {
    let mut rest = match argument {
        [Token::Text(named), ..] => return Some(file.with_file_name("").join(&**named)),
        [Token::Word("concat"), Token::Mark(b'!'), _, parts @ ..] => parts,
        _ => return None,
    };
    let (mut named, mut is_from_crate) = (String::new(), false);
    loop {
        rest = match rest {
            [Token::Text(part), rest @ ..] => {
                named += part;
                rest
            }
            [Token::Word("env"), Token::Mark(b'!'), _, Token::Text(name), _, rest @ ..]
                if name == "CARGO_MANIFEST_DIR" =>
            {
                is_from_crate = true;
                rest
            }
            [Token::Mark(b','), rest @ ..] => rest,
            [Token::Mark(b')' | b']' | b'}'), ..] if is_from_crate => {
                return Some(named.trim_start_matches('/').into());
            }
            [Token::Mark(b')' | b']' | b'}'), ..] => {
                return Some(file.with_file_name("").join(named));
            }
            _ => return None,
        };
    }
}

fn lex(source: &str) -> Vec<(Range<usize>, Token<'_>)> {
    let (bytes, mut at, mut tokens) = (source.as_bytes(), 0, Vec::new());
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    while at < bytes.len() {
        let rest = &bytes[at..];
        let (length, token) = match rest {
            [b'/', b'/', ..] => (memchr::memchr(b'\n', rest).unwrap_or(rest.len()), None),
            [b'/', b'*', ..] => (block_comment(rest), None),
            [b'"', ..] => quoted(&source[at..]),
            [b'\'', b'\\', _, after @ ..] => {
                (memchr::memchr(b'\'', after).map_or(3, |end| end + 4), None)
            }
            [b'\'', _, b'\'', ..] => (3, None),
            [first, ..] if is_word(first) => {
                let word = &source[at..at + rest.iter().take_while(|byte| is_word(byte)).count()];
                let raw = matches!(word, "r" | "br" | "cr")
                    .then(|| raw(&source[at + word.len()..]))
                    .flatten();
                raw.map_or((word.len(), Some(Token::Word(word))), |(length, text)| {
                    (word.len() + length, Some(Token::Text(text.into())))
                })
            }
            [first, ..] if first.is_ascii_whitespace() => {
                (rest.len() - rest.trim_ascii_start().len(), None)
            }
            _ => (1, Some(Token::Mark(rest[0]))),
        };
        tokens.extend(token.map(|token| (at..at + length, token)));
        at = source.ceil_char_boundary(at + length);
    }
    tokens
}

fn block_comment(rest: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < rest.len() {
        (at, depth) = match rest[at..] {
            [b'/', b'*', ..] => (at + 2, depth + 1),
            [b'*', b'/', ..] => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    at
}

/// Of escapes, only `\\` can be meant in a path.
fn quoted(rest: &str) -> (usize, Option<Token<'_>>) {
    let (bytes, mut at, mut has_escapes) = (rest.as_bytes(), 1, false);
    while let Some(next) = bytes.get(at..).and_then(|tail| memchr::memchr2(b'"', b'\\', tail)) {
        at += next;
        if bytes[at] == b'"' {
            let text = &rest[1..at];
            let text = if has_escapes { text.replace("\\\\", "\\").into() } else { text.into() };
            return (at + 1, Some(Token::Text(text)));
        }
        has_escapes |= bytes.get(at + 1) == Some(&b'\\');
        at += 2;
    }
    (rest.len(), None)
}

/// A raw string after its `r`: its length, and its text.
fn raw(rest: &str) -> Option<(usize, &str)> {
    let hashes = &rest[..rest.len() - rest.trim_start_matches('#').len()];
    let body = rest[hashes.len()..].strip_prefix('"')?;
    let end = body.find(&format!("\"{hashes}")).unwrap_or(body.len());
    Some((2 * (hashes.len() + 1) + end, &body[..end]))
}
