//! Pieces of messages.

use std::borrow::Borrow;

/// Advice for a name that is not among those `known`.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let name: String = name.to_lowercase().chars().take(80).collect();
    let distances = known
        .into_iter()
        .map(|other| (strsim::damerau_levenshtein(&name, &other.to_lowercase()), other));
    let (_, near) = distances.min().filter(|(distance, _)| *distance <= name.len().div_ceil(3))?;
    Some(format!("did you mean `{near}`?"))
}

/// `a`, `b` and `c`, or the first `most` and a count.
pub(crate) fn listed(names: &[impl Borrow<str>], most: usize) -> String {
    match names {
        [] => "nothing".into(),
        [only] => format!("`{}`", only.borrow()),
        _ if names.len() > most => {
            format!("`{}` and {} more", names[..most].join("`, `"), names.len() - most)
        }
        [rest @ .., last] => format!("`{}` and `{}`", rest.join("`, `"), last.borrow()),
    }
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As a TOML or JSON string.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

/// Text from a file must not move a terminal's cursor, or start a command of a CI runner.
pub(crate) fn strip_controls(text: &str) -> String {
    text.chars().map(|character| if character.is_control() { ' ' } else { character }).collect()
}
