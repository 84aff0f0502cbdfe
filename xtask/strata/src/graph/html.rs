//! The graph as one page, which needs no other file and no network.

use std::path::Path;

use serde_json::json;

use super::diagram::Diagram;
use crate::report;
use crate::verdict::Verdict;

const STYLE: &str = include_str!("page/style.css");
const BODY: &str = include_str!("page/body.html");
const SCRIPTS: [&str; 5] = [
    include_str!("page/graph.js"),
    include_str!("page/layout.js"),
    include_str!("page/drawing.js"),
    include_str!("page/panel.js"),
    include_str!("page/main.js"),
];

impl Diagram {
    /// `within` is the crate whose modules the diagram shows, if it shows modules.
    pub(crate) fn html(&self, root: &Path, within: Option<&str>, verdict: &Verdict) -> String {
        let findings =
            verdict.findings.iter().filter(|it| within.is_none() || it.within.as_deref() == within);
        let data = json!({
            "title": within.map_or(root.file_name().unwrap_or_default().to_string_lossy(), Into::into),
            "noun": if within.is_some() { "module" } else { "crate" },
            "graph": self,
            "findings": Vec::from_iter(findings.map(|finding| report::json(finding, root))),
        });
        // With no `<` in it, no name can end the script or open a comment.
        let (data, scripts) = (data.to_string().replace('<', "\\u003c"), SCRIPTS.join("\n"));
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <title>Dependency graph</title>\n<style>\n{STYLE}</style>\n{BODY}\
            <script type=\"application/json\" id=\"data\">{data}</script>\n\
            <script>\n\"use strict\";\n{scripts}</script>\n</html>\n"
        )
    }
}
