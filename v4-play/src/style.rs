//! Text or JSON on standard output.

use std::io::{self, Write};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Text,
    Json,
}

impl Style {
    pub(crate) fn print(self, json: &impl Serialize, text: &str) {
        let line = match self {
            Style::Text => text.into(),
            Style::Json => serde_json::to_string(json).expect("reports have only string keys"),
        };
        // A reader that has gone, as `head` does, is no error.
        let _ = writeln!(io::stdout(), "{line}");
    }
}
