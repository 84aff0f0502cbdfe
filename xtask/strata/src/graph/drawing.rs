//! The graph in Mermaid and in DOT.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::diagram::{Arrow, Diagram, Node, Status};
use crate::kind::Kind;

const RED: &str = "#d1242f";
const AMBER: &str = "#bf8700";

impl Diagram {
    pub(crate) fn mermaid(&self) -> String {
        // An id never is a keyword such as `end`, and two names never share one.
        let mut ids = BTreeMap::new();
        let mut taken = BTreeSet::new();
        let mut text = String::from("flowchart TD\n");
        for Node { name, folder, .. } in &self.crates {
            let mut id: String = format!("_{name}")
                .chars()
                .map(|c| if c.is_ascii_alphanumeric() { c } else { '_' })
                .collect();
            while !taken.insert(id.clone()) {
                id.push('_');
            }
            let escape = |c: char| {
                if c.is_alphanumeric() || "-_".contains(c) {
                    c.into()
                } else {
                    format!("#{};", u32::from(c))
                }
            };
            let (label, (open, close)): (String, _) = (
                name.chars().map(escape).collect(),
                if folder.is_some() { ("[", "]") } else { ("([", "])") },
            );
            let _ = writeln!(text, "    {id}{open}\"{label}\"{close}");
            ids.insert(name, id);
        }
        let mut styles = String::new();
        for (at, arrow) in self.edges.iter().enumerate() {
            let line = if arrow.is_dashed() { "-.->" } else { "-->" };
            let label = arrow.label().map(|label| format!("|\"{label}\"|")).unwrap_or_default();
            let _ = writeln!(text, "    {} {line}{label} {}", ids[&arrow.from], ids[&arrow.to]);
            styles.extend(
                arrow
                    .color()
                    .map(|color| format!("    linkStyle {at} stroke:{color},stroke-width:3px\n")),
            );
        }
        text + &styles
    }

    pub(crate) fn dot(&self) -> String {
        let quoted =
            |name: &str| format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""));
        let mut text = String::from(
            "digraph workspace {\n    node [shape=box, fontname=\"sans-serif\"]\n    edge [fontname=\"sans-serif\", fontsize=10]\n",
        );
        for Node { name, folder, .. } in &self.crates {
            let _ = writeln!(
                text,
                "    {}{}",
                quoted(name),
                if folder.is_some() { "" } else { " [shape=ellipse]" }
            );
        }
        for arrow in &self.edges {
            let mut looks =
                Vec::from_iter(arrow.label().map(|label| format!("label={}", quoted(&label))));
            looks.extend(arrow.is_dashed().then(|| "style=dashed".into()));
            looks.extend(
                arrow
                    .color()
                    .map(|color| format!("color=\"{color}\", fontcolor=\"{color}\", penwidth=2")),
            );
            let looks =
                if looks.is_empty() { String::new() } else { format!(" [{}]", looks.join(", ")) };
            let _ = writeln!(text, "    {} -> {}{looks}", quoted(&arrow.from), quoted(&arrow.to));
        }
        text + "}\n"
    }
}

impl Arrow {
    fn is_dashed(&self) -> bool {
        self.kind == Kind::Dev || self.status == Status::Missing
    }

    fn color(&self) -> Option<&'static str> {
        match self.status {
            Status::Allowed => None,
            Status::Excepted | Status::Baselined => Some(AMBER),
            Status::Violation | Status::Missing => Some(RED),
        }
    }

    /// In words too, for those who cannot tell the colours apart.
    fn label(&self) -> Option<String> {
        let mut words = Vec::from_iter((self.kind != Kind::Normal).then(|| self.kind.to_string()));
        words.extend((self.status == Status::Excepted).then(|| "excepted".into()));
        words.extend((self.status == Status::Baselined).then(|| "in the baseline".into()));
        words.extend(self.rules.iter().map(|rule| rule.name().into()));
        (!words.is_empty()).then(|| words.join(", "))
    }
}
