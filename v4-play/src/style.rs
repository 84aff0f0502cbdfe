//! Text or JSON on standard output.

use serde::Serialize;
use v4_core::Printable;

use crate::terminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Text,
    Json,
}

impl Style {
    pub(crate) fn print(self, json: &impl Serialize, text: &str) {
        match self {
            Style::Text => terminal::to_stdout(text),
            Style::Json => terminal::json_to_stdout(
                &serde_json::to_string(json).expect("reports have only string keys"),
            ),
        }
    }

    /// For lines that hold text from a file, in which even a line break is shown as an escape.
    pub(crate) fn print_lines(
        self,
        json: &impl Serialize,
        lines: impl IntoIterator<Item = String>,
    ) {
        let lines = Vec::from_iter(lines.into_iter().map(|line| Printable(line).to_string()));
        self.print(json, &lines.join("\n"));
    }
}
