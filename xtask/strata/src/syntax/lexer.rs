//! Rust source as tokens, without its comments.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    /// A name or a keyword.
    Word(&'a str),
    /// What stands between a string's quotes.
    Text(&'a str),
    /// A number, a character or a lifetime.
    Literal,
    /// `::`
    Colons,
    /// `->`
    Arrow,
    Mark(u8),
}

impl<'a> Token<'a> {
    pub(super) fn word(&self) -> Option<&'a str> {
        match self {
            Token::Word(word) => Some(word),
            _ => None,
        }
    }
}

pub(crate) struct Tokens<'a> {
    pub list: Vec<Token<'a>>,
    /// For each token, the index after it; for an opening bracket, the index after its partner.
    ends: Vec<u32>,
    /// The offset of the first bracket that has no partner.
    pub unmatched_bracket: Option<usize>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn of(source: &'a str) -> Tokens<'a> {
        let room = source.len() / 6;
        let (mut list, mut ends) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let (mut at, mut open, mut unmatched_bracket) = (0, Vec::new(), None);
        let bytes = source.as_bytes();
        while at < bytes.len() {
            if bytes[at].is_ascii_whitespace() {
                at += 1;
                continue;
            }
            let (length, token) = next(source, at);
            if let Some(token) = token {
                let end = list.len() as u32 + 1;
                match token {
                    Token::Mark(b'(') => open.push((list.len(), at, b')')),
                    Token::Mark(b'[') => open.push((list.len(), at, b']')),
                    Token::Mark(b'{') => open.push((list.len(), at, b'}')),
                    Token::Mark(mark @ (b')' | b']' | b'}')) => match open.pop() {
                        Some((index, _, partner)) if partner == mark => ends[index] = end,
                        _ => unmatched_bracket = unmatched_bracket.or(Some(at)),
                    },
                    _ => {}
                }
                list.push(token);
                ends.push(end);
            }
            at += length;
        }
        let unclosed = open.last().map(|&(_, offset, _)| offset);
        Tokens { list, ends, unmatched_bracket: unmatched_bracket.or(unclosed) }
    }

    /// The index after the token at `at`, or after all that it opens.
    pub(crate) fn after(&self, at: usize) -> usize {
        self.ends.get(at).map_or(at + 1, |end| *end as usize)
    }

    /// The tokens between the bracket at `at` and its partner.
    pub(crate) fn inside(&self, at: usize) -> Range<usize> {
        at + 1..(self.after(at) - 1).max(at + 1)
    }

    /// The first index in `range`, outside brackets, whose token is wanted; or else its end.
    pub(crate) fn find(&self, range: Range<usize>, is_wanted: impl Fn(Token<'a>) -> bool) -> usize {
        let mut at = range.start;
        while at < range.end && !is_wanted(self.list[at]) {
            at = self.after(at);
        }
        at.min(range.end)
    }

    /// The same for one of `marks`, where `<` and `>` are brackets too, as in a type.
    pub(crate) fn find_in_type(&self, range: Range<usize>, marks: &[u8]) -> usize {
        let (mut at, mut depth) = (range.start, 0_usize);
        while at < range.end {
            match self.list[at] {
                Token::Mark(mark) if (depth == 0 || mark == b';') && marks.contains(&mark) => break,
                Token::Mark(b'<') => depth += 1,
                Token::Mark(b'>') => depth = depth.saturating_sub(1),
                _ => {}
            }
            at = self.after(at);
        }
        at.min(range.end)
    }
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

fn word_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|byte| !is_word(*byte)).unwrap_or(bytes.len())
}

/// The length of what begins at `at`, and its token unless it is a comment.
fn next(source: &str, at: usize) -> (usize, Option<Token<'_>>) {
    let rest = &source.as_bytes()[at..];
    let (length, token) = match rest {
        [b'0'..=b'9', ..] => (word_length(rest), Token::Literal),
        [first, ..] if is_word(*first) => word(&source[at..]),
        [b'/', b'/', ..] => return (memchr::memchr(b'\n', rest).unwrap_or(rest.len()), None),
        [b'/', b'*', ..] => return (block_comment(rest), None),
        [b'"', ..] => quoted(&source[at..]),
        [b'\'', ..] => (character_or_lifetime(rest), Token::Literal),
        [b':', b':', ..] => (2, Token::Colons),
        [b'-', b'>', ..] => (2, Token::Arrow),
        _ => (1, Token::Mark(rest[0])),
    };
    (length, Some(token))
}

/// A word, a raw name such as `r#type`, or a raw string.
fn word(rest: &str) -> (usize, Token<'_>) {
    let (word, after) = rest.split_at(word_length(rest.as_bytes()));
    if !after.starts_with(['"', '#']) || !matches!(word, "r" | "br" | "cr") {
        return (word.len(), Token::Word(word));
    }
    let hashes = &after[..after.len() - after.trim_start_matches('#').len()];
    let Some(body) = after[hashes.len()..].strip_prefix('"') else {
        let length = word.len() + 1 + word_length(&after.as_bytes()[1..]);
        return (length, Token::Word(&rest[..length]));
    };
    let end = body.find(&format!("\"{hashes}")).unwrap_or(body.len());
    (word.len() + 2 * (hashes.len() + 1) + end, Token::Text(&body[..end]))
}

fn character_or_lifetime(rest: &[u8]) -> usize {
    match rest {
        [_, b'\\', _, after @ ..] => memchr::memchr(b'\'', after).map_or(rest.len(), |end| end + 4),
        [_, _, b'\'', ..] => 3,
        _ => {
            let length = 1 + word_length(&rest[1..]);
            length + usize::from(rest.get(length) == Some(&b'\''))
        }
    }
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

fn quoted(rest: &str) -> (usize, Token<'_>) {
    let (bytes, mut at) = (rest.as_bytes(), 1);
    while let Some(next) = bytes.get(at..).and_then(|tail| memchr::memchr2(b'"', b'\\', tail)) {
        at += next;
        if bytes[at] == b'"' {
            return (at + 1, Token::Text(&rest[1..at]));
        }
        at += 2;
    }
    (rest.len(), Token::Text(&rest[1..]))
}
