use std::fmt::Display;
use std::process::ExitCode;

use crate::style::Style;

/// The thing checked does not hold.
pub(crate) const DOES_NOT_HOLD: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Bad usage or unreadable input: why a command stopped without a result.
#[derive(Debug)]
pub(crate) struct CommandError(pub String);

impl<E: Display> From<E> for CommandError {
    fn from(error: E) -> CommandError {
        CommandError(error.to_string())
    }
}

impl CommandError {
    pub(crate) fn report(self, style: Style) -> ExitCode {
        self.report_as(BAD_INPUT, style)
    }

    pub(crate) fn report_as(self, status: u8, style: Style) -> ExitCode {
        note!("error: {}", self.0);
        if style == Style::Json {
            style.print(&serde_json::json!({ "error": self.0 }), "");
        }
        status.into()
    }
}

/// The signals at which a game under way is recorded before the process ends.
#[cfg(unix)]
pub(crate) const INTERRUPTIONS: [i32; 3] =
    [signal_hook::consts::SIGHUP, signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM];
