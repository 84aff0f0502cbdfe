use std::fmt::{self, Write};

/// Shows a value with its control characters as escapes, so that text from a file or the network
/// cannot move a terminal's cursor or pass for a line of the program's own.
///
/// ```
/// let title = "Jungle\u{1b}[2J\nverified";
/// assert_eq!(v4_core::Printable(title).to_string(), r"Jungle\u{1b}[2J\nverified");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Printable<T>(pub T);

impl<T: fmt::Display> fmt::Display for Printable<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&escaped(&self.0))
    }
}

fn escaped(value: &dyn fmt::Display) -> String {
    let mut text = String::new();
    for character in value.to_string().chars() {
        if character.is_control() {
            let _ = write!(text, "{}", character.escape_debug());
        } else {
            text.push(character);
        }
    }
    text
}
