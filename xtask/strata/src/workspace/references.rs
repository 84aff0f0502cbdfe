//! Finds the files that a Rust file names with `#[path]` or an `include` macro. Only files that may
//! have one are read token by token.

use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use memchr::memmem;

use crate::syntax::{Token, Tokens, included_path, is_only_for_tests};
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

pub(super) fn references(path: &Path, buffer: &mut Vec<u8>) -> Vec<Reference> {
    buffer.clear();
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(buffer));
    let Some(last) = read.ok().and_then(|_| last_candidate(path, buffer)) else {
        return Vec::new();
    };
    buffer.truncate(last + MAX_REFERENCE_BYTES);
    let text = Text::new(path, encoding_rs::UTF_8.decode(buffer).0.into());
    let tokens = Tokens::of(&text.content).list;
    let (mut found, mut blocks, mut attribute, mut is_test_item) =
        (Vec::new(), Vec::<Block>::new(), 0_usize, false);
    let (mut parentheses, mut item_depth) = (0, 0);
    for at in 0..tokens.len() {
        let is_under_cfg_test = is_test_item || blocks.last().is_some_and(|block| block.is_test);
        let mut add = |word, how, candidates| {
            found.push(Reference { place: text.place_of(word), how, candidates, is_under_cfg_test })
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
                [Token::Word(word @ "path"), Token::Mark(b'='), Token::Text(named), ..],
            ) if attribute > 0 => {
                add(word, "`#[path]`", module_paths(path, &blocks, named));
            }
            (_, [Token::Word(word), Token::Mark(b'!'), _, argument @ ..]) => {
                if let Some((_, how)) = MACROS.iter().find(|(name, _)| name == word) {
                    included_path(path, argument)
                        .into_iter()
                        .for_each(|named| add(word, how, vec![named]));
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
            let tokens = Tokens::of(&parent.content).list;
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
