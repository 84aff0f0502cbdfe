//! `graph`.

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::inputs::{Inputs, member};
use super::print;
use crate::graph::{Detail, Diagram};
use crate::wording::counted;
use crate::{Error, check};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum GraphFormat {
    Mermaid,
    Dot,
    Json,
    /// One page, to search and to focus in a browser
    Html,
    /// Each crate's fan-in, fan-out, and how much is built again when it changes
    Table,
}

/// Draw the crate graph, with violations marked
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  graph --format html > crates.html\n  \
    graph --reduce --focus my-crate --format dot | dot -Tsvg > crates.svg")]
pub struct Graph {
    #[command(flatten)]
    inputs: Inputs,
    /// The language to draw in
    #[arg(long, value_enum, default_value_t = GraphFormat::Mermaid, ignore_case = true)]
    format: GraphFormat,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Leave out dev edges, and edges that others imply. --update does unless told --all-edges
    #[arg(long)]
    reduce: bool,
    /// Draw every edge
    #[arg(long, conflicts_with = "reduce")]
    all_edges: bool,
    /// Draw only this crate, what it leads to and what leads to it. May be repeated
    #[arg(long, value_name = "CRATE")]
    focus: Vec<String>,
    /// Go no more than this many steps from the focus
    #[arg(long, value_name = "N", requires = "focus")]
    depth: Option<usize>,
    /// Draw the top-level modules of this member, in place of the crates
    #[arg(long, value_name = "CRATE")]
    modules: Option<String>,
    /// Redraw the diagrams that the rules list, in place of printing
    #[arg(long, conflicts_with_all = ["format", "json", "focus", "modules"])]
    update: bool,
}

impl Graph {
    /// Prints the crate graph, or with `--update` redraws the diagrams that the rules list.
    ///
    /// Returns exit status 0, even if the graph breaks a rule, or 2 for unreadable input.
    pub fn run(mut self) -> ExitCode {
        self.format = if self.json { GraphFormat::Json } else { self.format };
        match self.draw() {
            Ok(text) => {
                print(&text);
                ExitCode::SUCCESS
            }
            Err(error) if self.format == GraphFormat::Json => error.exit_as_json(),
            Err(error) => error.exit(),
        }
    }

    fn draw(&self) -> Result<String, Error> {
        let mut workspace = self.inputs.workspace.load()?;
        let is_reduced = self.reduce || (self.update && !self.all_edges);
        let detail = if is_reduced { Detail::Reduced } else { Detail::AllEdges };
        // A workspace with no rules yet can still be drawn.
        let has_rules = self.inputs.rules_path(&workspace).exists()
            || self.inputs.rules.is_some()
            || self.update;
        let checked = has_rules.then(|| self.inputs.check(&mut workspace)).transpose()?;
        if let Some(checked) = checked.as_ref().filter(|_| self.update) {
            let changed = check::update_diagrams(&workspace, &checked.rules, detail)?.len();
            return Ok(format!(
                "redrew {changed} of {}\n",
                counted(checked.rules.diagrams.len(), "diagram")
            ));
        }
        let verdict = checked.map(|checked| checked.verdict).unwrap_or_default();
        let within = self.modules.as_ref().map(|name| member(&workspace, name)).transpose()?;
        let diagram = match within {
            Some(id) => Diagram::of_modules(&workspace, id, &verdict)?,
            None => Diagram::of_checked_crates(&workspace, &verdict),
        };
        let diagram =
            diagram.focused(&self.focus, self.depth.unwrap_or(usize::MAX))?.with_detail(detail);
        Ok(match self.format {
            GraphFormat::Mermaid => diagram.mermaid(),
            GraphFormat::Dot => diagram.dot(),
            GraphFormat::Json => format!("{}\n", json!(diagram)),
            GraphFormat::Html => {
                diagram.html(&workspace.root, within.map(|id| workspace.name(id)), &verdict)
            }
            GraphFormat::Table => diagram.table(),
        })
    }
}
