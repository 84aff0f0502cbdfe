//! The scenario files of the pathfinding benchmarks, for grids and for meshes.

use v4_core::content::{ContentError, Document};

/// One query, with its coordinates as they are written.
pub(crate) struct Row<'a> {
    pub line: u32,
    pub size: [&'a str; 2],
    pub from: [&'a str; 2],
    pub to: [&'a str; 2],
    pub optimal: f64,
    /// Half a unit of the last decimal that `optimal` is written with.
    pub rounding: f64,
}

/// The lines that are not blank, trimmed, each with its number.
pub(crate) fn lines(document: &Document) -> impl Iterator<Item = (u32, &str)> {
    let lines = document.text().lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

pub(crate) fn fault(document: &Document, line: u32, cause: impl std::fmt::Display) -> ContentError {
    ContentError::new(document.name(), cause).at(line, 1)
}

/// No more of a user's text than fits in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}

/// Reads `version 1`, and gives each row after it to `read`.
pub(crate) fn read_rows<T>(
    scenario: &Document,
    read: impl Fn(Row<'_>) -> Result<T, String>,
) -> Result<Vec<T>, ContentError> {
    let mut lines = lines(scenario);
    let (line, first) = lines.next().ok_or_else(|| fault(scenario, 1, "the file is empty"))?;
    let words: Vec<_> = first.split_whitespace().take(3).collect();
    if !matches!(words[..], [key, number] if key.eq_ignore_ascii_case("version") && number.parse() == Ok(1.0))
    {
        return Err(fault(
            scenario,
            line,
            format!("expected `version 1`, not `{}`", excerpt(first)),
        ));
    }
    lines
        .map(|(line, text)| {
            row(line, text).and_then(&read).map_err(|cause| fault(scenario, line, cause))
        })
        .collect()
}

fn row(line: u32, text: &str) -> Result<Row<'_>, String> {
    // Counted from the end, since a map's name can hold spaces.
    let fields: Vec<_> = text.split_whitespace().collect();
    let [_bucket, _name, .., width, height, from_x, from_y, to_x, to_y, length] = fields[..] else {
        return Err(format!("a row has 9 fields, and this has {}", fields.len()));
    };
    let optimal = length.parse().ok().filter(|length: &f64| length.is_finite());
    let optimal =
        optimal.ok_or_else(|| format!("the length `{}` is not a number", excerpt(length)))?;
    let (size, from, to) = ([width, height], [from_x, from_y], [to_x, to_y]);
    Ok(Row { line, size, from, to, optimal, rounding: rounding(length) })
}

/// How far from a number the values that are written as `text` can be. Zero if it has no decimals.
fn rounding(text: &str) -> f64 {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    match (decimals as i64).saturating_sub(exponent.parse().unwrap_or(0)) {
        ..=0 => 0.0,
        decimals => format!("0.5e-{decimals}").parse().unwrap_or(0.0),
    }
}
