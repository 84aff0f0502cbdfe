//! `lint --fix`: deleting entries from a TOML file, and leaving every other byte as it is.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::Error;
use crate::finding::Finding;
use crate::text::Text;

/// Mends those of `findings` that are in `files`, and returns them. No file is written unless all
/// of them still parse.
pub(crate) fn apply<'f>(
    files: &[&Text],
    findings: &[&'f Finding],
) -> Result<Vec<&'f Finding>, Error> {
    let (mut mended, mut drafts) = (Vec::new(), Vec::new());
    for file in files {
        let own =
            findings.iter().filter(|it| it.place.file == file.path && !it.deletions.is_empty());
        let spans: BTreeSet<_> = own.clone().flat_map(|finding| &finding.deletions).collect();
        let mut content = file.content.clone();
        spans.iter().rev().for_each(|&&(start, end)| delete(&mut content, start..end));
        let draft = Text::new(&file.path, content);
        draft
            .toml()
            .map_err(|error| Error::new(format!("nothing is changed, since then {error}")))?;
        drafts.extend((!spans.is_empty()).then_some((file, draft)));
        mended.extend(own);
    }
    drafts.into_iter().try_for_each(|(file, draft)| file.write(&draft.content))?;
    Ok(mended)
}

/// Deletes an element of an array with its comma, or a heading, or a key with its value.
fn delete(text: &mut String, span: Range<usize>) {
    let is_blank = |character: char| character == ' ' || character == '\t';
    let line_start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let before = text[line_start..span.start].trim_end_matches(is_blank);
    // A list may have its commas at the starts of its lines.
    let has_leading_comma = before.trim_start_matches(is_blank) == ",";
    let before_end = line_start + before.len();
    // One value may stand for a list of one.
    if before.ends_with('=') {
        return text.replace_range(span, "[]");
    }
    let comma_before = before.ends_with(',').then_some(before_end.saturating_sub(1));
    let comma_after =
        next_mark(text, span.end).filter(|at| !has_leading_comma && text[*at..].starts_with(','));
    if let Some(comma) = comma_after {
        text.remove(comma);
    }
    let end = text.len() - text[span.end..].trim_start_matches(is_blank).len();
    let line_end = ["\r\n", "\n"].into_iter().find(|mark| text[end..].starts_with(mark));
    let is_last_of_line = line_end.is_some() || end == text.len();
    let gone = match (before_end == line_start || has_leading_comma, comma_after, comma_before) {
        (true, ..) if is_last_of_line => line_start..end + line_end.map_or(0, str::len),
        (_, None, Some(comma)) => comma..span.end,
        (false, ..) if is_last_of_line => before_end..end,
        _ => span.start..end,
    };
    text.replace_range(gone, "");
}

/// Where the next thing after `from` stands that is neither space nor a comment.
fn next_mark(text: &str, from: usize) -> Option<usize> {
    let mut rest = text[from..].trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n')?.1.trim_start();
    }
    Some(text.len() - rest.len())
}
