//! Findings for people, for scripts and for GitHub; and the graph as a diagram.

mod diagram;

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

pub(crate) use self::diagram::Diagram;
use crate::finding::{Finding, Rule};
use crate::paths::relative;
use crate::text::Location;

/// Notes, with the chain where the message does not already show it.
fn notes(finding: &Finding) -> impl Iterator<Item = String> {
    let is_new = finding.chain.len() > 2 && !matches!(finding.rule, Rule::Cycle | Rule::RuleCycle);
    is_new
        .then(|| format!("chain: {}", finding.chain.join(" → ")))
        .into_iter()
        .chain(finding.notes.iter().cloned())
}

/// Text from a file must not move a terminal's cursor, or start a command of a CI runner.
fn strip_controls(text: &str) -> String {
    text.chars().map(|character| if character.is_control() { ' ' } else { character }).collect()
}

/// As rustc shows an error. Paths are given from `base`.
pub(crate) fn human(finding: &Finding, base: &Path) -> String {
    let Location { file, line, column, length, source_line } = &finding.place;
    let pad = " ".repeat(line.to_string().len());
    let mut text =
        format!("error[{}]: {}\n", finding.rule.name(), strip_controls(&finding.message));
    let _ = writeln!(text, "{pad}--> {}:{line}:{column}", strip_controls(&relative(file, base)));
    if !source_line.is_empty() {
        let marks = " ".repeat(column - 1) + &"^".repeat(*length);
        let _ = writeln!(
            text,
            "{pad} |\n{line} | {}\n{pad} | {marks}\n{pad} |",
            strip_controls(source_line)
        );
    }
    for note in notes(finding) {
        let _ = writeln!(text, "{pad} = note: {}", strip_controls(&note));
    }
    text + &format!("{pad} = help: {}\n", strip_controls(&finding.help))
}

/// A workflow command, which GitHub shows beside the line.
pub(crate) fn github(finding: &Finding, base: &Path) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let Location { file, line, column, .. } = &finding.place;
    let file = data(&relative(file, base)).replace(':', "%3A").replace(',', "%2C");
    let lines = [finding.message.clone()]
        .into_iter()
        .chain(notes(finding))
        .chain([format!("help: {}", finding.help)]);
    format!(
        "::error file={file},line={line},col={column},title={}::{}",
        finding.rule.name(),
        data(&lines.collect::<Vec<_>>().join("\n"))
    )
}

pub(crate) fn json(finding: &Finding, base: &Path) -> Value {
    let Finding { rule, place, message, from, to, kind, chain, notes, help } = finding;
    json!({
        "rule": rule, "from": from, "to": to, "kind": kind,
        "file": relative(&place.file, base), "line": place.line, "column": place.column,
        "message": message, "chain": chain, "notes": notes, "help": help,
    })
}
