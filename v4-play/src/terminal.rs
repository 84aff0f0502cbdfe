//! The only way to standard output and standard error. Control characters are written as escapes,
//! so that no file can steer the terminal.

use std::io::{self, Write};

use v4_core::Printable;

/// Prints a line to standard error.
macro_rules! note {
    ($($format:tt)*) => {
        $crate::terminal::to_stderr(&format!($($format)*))
    };
}

pub(crate) fn to_stderr(text: &str) {
    write_lines(&mut io::stderr(), text);
}

pub(crate) fn to_stdout(text: &str) {
    write_lines(&mut io::stdout(), text);
}

/// JSON lets the control characters from U+007F up stand as they are.
pub(crate) fn json_to_stdout(json: &str) {
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        match character.is_control() {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    to_stdout(&line);
}

fn write_lines(stream: &mut dyn Write, text: &str) {
    let lines = String::from_iter(text.split('\n').map(|line| format!("{}\n", Printable(line))));
    // A reader that has gone, as `head` does, is no error.
    let _ = stream.write_all(lines.as_bytes());
}

/// Standard error, for the log. Each write is one whole event.
pub(crate) struct Log;

impl Write for Log {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        to_stderr(&Printable(String::from_utf8_lossy(event).trim_end()).to_string());
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
