//! The file that an `include` macro names.

use std::path::{Path, PathBuf};

use super::lexer::Token;

/// A string, or a `concat!` of strings that may begin with the crate's folder.
/// A result that is not absolute starts at that folder.
pub(crate) fn included_path(file: &Path, argument: &[Token<'_>]) -> Option<PathBuf> {
    let mut rest = match argument {
        [Token::Text(named), ..] => return Some(file.with_file_name("").join(named)),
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
                if *name == "CARGO_MANIFEST_DIR" =>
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
