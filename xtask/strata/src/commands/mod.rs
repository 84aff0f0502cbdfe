//! The commands, and the inputs that they share.

mod graph;
mod inputs;
mod lint;
mod why;

use std::io::Write;

pub use self::graph::Graph;
pub use self::lint::Lint;
pub use self::why::Why;

/// A reader that has gone, as `head` does, is no error.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}
