//! Each node's figures, as text.

use std::cmp::Reverse;
use std::fmt::Write;

use super::diagram::Diagram;
use crate::wording::strip_controls;

impl Diagram {
    /// Those whose change rebuilds the most come first.
    pub(crate) fn table(&self) -> String {
        let mut nodes = Vec::from_iter(self.crates.iter().filter(|node| node.folder.is_some()));
        nodes.sort_by_key(|node| (Reverse(node.rebuilt_lines), Reverse(node.rebuilds), &node.name));
        let width = nodes.iter().map(|node| node.name.chars().count()).fold(4, usize::max);
        let mut text =
            format!("{:width$}  fan-in  fan-out  rebuilds    lines  rebuilt lines\n", "name");
        for node in nodes {
            let _ = writeln!(
                text,
                "{:width$}  {:6}  {:7}  {:8}  {:7}  {:13}",
                strip_controls(&node.name),
                node.fan_in,
                node.fan_out,
                node.rebuilds,
                node.lines,
                node.rebuilt_lines
            );
        }
        text
    }
}
