use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use crate::wording::{nearest, strip_controls};

/// Bad usage or unreadable input, which kept a command from checking anything.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// Creates an error that displays as `message`.
    pub fn new(message: impl Display) -> Error {
        Error(message.to_string())
    }

    /// `message`, followed by the one of `known` that `name` may be a misspelling of.
    pub(crate) fn unknown<'n>(
        message: String,
        name: &str,
        known: impl Iterator<Item = &'n str>,
    ) -> Error {
        Error(match nearest(name, known) {
            Some(advice) => format!("{message}; {advice}"),
            None => message,
        })
    }

    pub(crate) fn in_file(path: &Path, cause: impl Display) -> Error {
        Error(format!("{}: {cause}", path.display()))
    }

    /// Prints the error as `{"error": "…"}` on standard output and as text on standard error, and
    /// returns exit status 2.
    pub fn exit_as_json(&self) -> ExitCode {
        let _ = writeln!(std::io::stdout(), "{}", serde_json::json!({ "error": self.0 }));
        self.exit()
    }

    /// Prints the error on standard error, and returns exit status 2.
    pub fn exit(&self) -> ExitCode {
        let lines = Vec::from_iter(self.0.lines().map(strip_controls));
        eprintln!("error: {}", lines.join("\n"));
        ExitCode::from(2)
    }
}
