//! Findings for people, for scripts and for GitHub.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::paths::relative;
use crate::text::Location;
use crate::wording::strip_controls;

/// Of a group, people are shown this many. JSON and annotations have them all.
const MAX_ALSO: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

impl Severity {
    fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
        }
    }
}

/// Notes, with the chain where the message does not already show it.
fn notes(finding: &Finding) -> impl Iterator<Item = String> {
    let is_new = finding.chain.len() > 2
        && !matches!(finding.rule, Rule::Cycle | Rule::RuleCycle | Rule::ModuleCycle);
    is_new
        .then(|| format!("chain: {}", finding.chain.join(" → ")))
        .into_iter()
        .chain(finding.notes.iter().cloned())
}

/// As rustc shows an error. Paths are given from `base`.
pub(crate) fn human(finding: &Finding, severity: Severity, base: &Path) -> String {
    let Location { file, line, column, length, source_line } = &finding.place;
    let pad = " ".repeat(line.to_string().len());
    let mut text = format!(
        "{}[{}]: {}\n",
        severity.name(),
        finding.rule.name(),
        strip_controls(&finding.message)
    );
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
    for other in finding.also.iter().take(MAX_ALSO) {
        let line = format!("{}: {}", other.place.brief(base), gist(other));
        let _ = writeln!(text, "{pad} = also: {}", strip_controls(&line));
    }
    if let Some(more @ 1..) = finding.also.len().checked_sub(MAX_ALSO) {
        let _ = writeln!(text, "{pad} = also: {more} more, which `--json` lists");
    }
    text + &format!("{pad} = help: {}\n", strip_controls(&finding.help))
}

/// A finding of a group, in a few words.
pub(crate) fn gist(finding: &Finding) -> String {
    let chain = finding.chain.join(" → ");
    match (finding.kind, finding.notes.first()) {
        (_, Some(what)) if finding.rule == Rule::Leak || finding.within.is_some() => what.clone(),
        (Some(kind), _) if kind != Kind::Normal => format!("{chain} ({kind})"),
        _ => chain,
    }
}

/// A workflow command, which GitHub shows beside the line.
pub(crate) fn github(finding: &Finding, severity: Severity, base: &Path) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let Location { file, line, column, .. } = &finding.place;
    let file = data(&relative(file, base)).replace(':', "%3A").replace(',', "%2C");
    let lines = [finding.message.clone()]
        .into_iter()
        .chain(notes(finding))
        .chain([format!("help: {}", finding.help)]);
    format!(
        "::{} file={file},line={line},col={column},title={}::{}",
        severity.name(),
        finding.rule.name(),
        data(&lines.collect::<Vec<_>>().join("\n"))
    )
}

pub(crate) fn json(finding: &Finding, base: &Path) -> Value {
    let Finding {
        rule, place, message, from, to, kind, chain, notes, help, within, via, also, ..
    } = finding;
    json!({
        "rule": rule, "from": from, "to": to, "kind": kind,
        "file": relative(&place.file, base), "line": place.line, "column": place.column,
        "message": message, "chain": chain, "notes": notes, "help": help,
        "crate": within, "via": via, "also": Vec::from_iter(also.iter().map(|other| json(other, base))),
    })
}
