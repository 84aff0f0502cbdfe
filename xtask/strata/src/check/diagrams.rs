//! Diagrams in the docs, which must show the graph as it is.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;

use super::context::Check;
use crate::Error;
use crate::finding::{Finding, Rule};
use crate::graph::{Detail, Diagram};
use crate::rules::{Rules, Word};
use crate::text::Text;
use crate::workspace::Workspace;

/// The next code block after this line, under the same heading, is the one that is checked.
const MARKER: &str = "<!-- crate-graph -->";
const FENCE: &str = "```";
const UPDATE: &str = "run `graph --update`";

fn expected(workspace: &Workspace, detail: Detail) -> String {
    Diagram::of_crates(workspace).with_detail(detail).mermaid()
}

/// The page, and the span of the diagram in it.
fn find(rules: &Rules, word: &Word) -> Result<(Text, Range<usize>), Error> {
    let page = Text::read(&rules.file.path.with_file_name("").join(word.text.replace('\\', "/")))?;
    let span =
        block(&page.content).map_err(|fault| Error::new(format!("{} {fault}", word.text)))?;
    Ok((page, span))
}

/// The inside of the marked block. Nothing else may be overwritten, so whatever is in doubt is refused.
fn block(page: &str) -> Result<Range<usize>, String> {
    let absent = || format!("has no `mermaid` block after a line `{MARKER}`");
    let mut lines = page.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line.trim(), *end - line.len()..*end))
    });
    // How many backticks opened the code block that the line is in.
    let mut open = 0;
    let is_marker = |&(line, _): &(&str, Range<usize>)| {
        let ticks = line.len() - line.trim_start_matches('`').len();
        if open == 0 && ticks >= FENCE.len() {
            open = ticks;
        } else if ticks == line.len() && ticks >= open {
            open = 0;
        }
        open == 0 && line.contains(MARKER) && !line.contains('`')
    };
    lines.find(is_marker).ok_or_else(absent)?;
    let opening = lines.find(|(line, _)| line.starts_with(FENCE) || line.starts_with('#'));
    let (_, opening) = opening.filter(|(line, _)| *line == "```mermaid").ok_or_else(absent)?;
    let closing =
        lines.find(|(line, _)| line.starts_with(FENCE)).filter(|(line, _)| *line == FENCE);
    let span = opening.end..closing.ok_or("does not close its marked `mermaid` block")?.1.start;
    let is_ours = page[span.clone()]
        .split_whitespace()
        .next()
        .is_none_or(|it| ["flowchart", "graph"].contains(&it));
    if is_ours {
        Ok(span)
    } else {
        Err("has something other than a flowchart in its marked block".into())
    }
}

fn lines(diagram: &str) -> BTreeSet<&str> {
    diagram.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
}

impl Check<'_> {
    pub(super) fn diagrams(&mut self) {
        for word in &self.rules.diagrams {
            let (page, span) = match find(self.rules, word) {
                Ok(found) => found,
                Err(error) => {
                    let help = format!(
                        "write `{MARKER}` and an empty `mermaid` block there, and {UPDATE}"
                    );
                    let message = error
                        .to_string()
                        .replace(&format!("{}/", self.workspace.root.display()), "");
                    self.findings.push(Finding::new(
                        Rule::StaleDiagram,
                        self.rules.place(&word.span),
                        message,
                        help,
                    ));
                    continue;
                }
            };
            let drawn = lines(&page.content[span.clone()]);
            let both = [Detail::Reduced, Detail::AllEdges].map(|it| expected(self.workspace, it));
            let [reduced, whole] = both.each_ref().map(|diagram| lines(diagram));
            let expected = std::cmp::min_by_key(reduced, whole, |expected| {
                expected.symmetric_difference(&drawn).count()
            });
            let lacking = expected.difference(&drawn).map(|line| format!("it lacks `{line}`"));
            let extra =
                drawn.difference(&expected).map(|line| format!("it should not have `{line}`"));
            let notes: Vec<_> = lacking.chain(extra).take(6).collect();
            if !notes.is_empty() {
                let help = format!("once the graph is as it should be, {UPDATE}");
                let finding = Finding::new(
                    Rule::StaleDiagram,
                    page.place(span),
                    "this diagram no longer matches the workspace",
                    help,
                );
                self.findings.push(Finding { notes, ..finding });
            }
        }
    }
}

/// Redraws every diagram, or none if one cannot be found. Returns the pages that changed.
pub(crate) fn update(
    workspace: &Workspace,
    rules: &Rules,
    detail: Detail,
) -> Result<Vec<PathBuf>, Error> {
    let pages =
        rules.diagrams.iter().map(|word| find(rules, word)).collect::<Result<Vec<_>, _>>()?;
    let (diagram, mut changed) = (expected(workspace, detail), Vec::new());
    for (page, span) in pages
        .into_iter()
        .filter(|(page, span)| lines(&page.content[span.clone()]) != lines(&diagram))
    {
        let mut content = page.content.clone();
        content.replace_range(
            span,
            &diagram.replace('\n', if page.content.contains("\r\n") { "\r\n" } else { "\n" }),
        );
        page.write(&content)?;
        changed.push(page.path);
    }
    Ok(changed)
}
