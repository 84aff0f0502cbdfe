use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

/// Bad usage or unreadable input: why nothing could be checked.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// An error with this message.
    pub fn new(message: impl Display) -> Error {
        Error(message.to_string())
    }

    pub(crate) fn in_file(path: &Path, cause: impl Display) -> Error {
        Error(format!("{}: {cause}", path.display()))
    }

    /// Prints it as JSON on standard output, and then does as [`exit`](Self::exit).
    pub fn exit_as_json(&self) -> ExitCode {
        let _ = writeln!(std::io::stdout(), "{}", serde_json::json!({ "error": self.0 }));
        self.exit()
    }

    /// Prints it, and gives exit status 2.
    pub fn exit(&self) -> ExitCode {
        eprintln!("error: {self}");
        ExitCode::from(2)
    }
}
