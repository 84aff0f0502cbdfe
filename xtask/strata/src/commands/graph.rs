//! `graph`.

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde_json::json;

use crate::Error;
use crate::check;
use crate::report::Diagram;

use super::{Inputs, counted, print};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum GraphFormat {
    Mermaid,
    Dot,
    Json,
}

/// Draw the crate graph, with violations marked
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  graph --format dot | dot -Tsvg > crates.svg")]
pub struct Graph {
    #[command(flatten)]
    inputs: Inputs,
    /// The language to draw in
    #[arg(long, value_enum, default_value_t = GraphFormat::Mermaid, ignore_case = true)]
    format: GraphFormat,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Redraw the diagrams that the rules list, in place of printing
    #[arg(long, conflicts_with_all = ["format", "json"])]
    update: bool,
}

impl Graph {
    /// Prints the crate graph, or with `--update` redraws the diagrams that the rules list.
    ///
    /// Returns exit status 0, even if the graph breaks a rule, or 2 for unreadable input.
    pub fn run(mut self) -> ExitCode {
        self.format = if self.json { GraphFormat::Json } else { self.format };
        self.draw().map(|text| print(&text)).map_or_else(
            |error| {
                if self.format == GraphFormat::Json { error.exit_as_json() } else { error.exit() }
            },
            |()| ExitCode::SUCCESS,
        )
    }

    fn draw(&self) -> Result<String, Error> {
        let (mut workspace, path) = self.inputs.load()?;
        // A workspace with no rules yet can still be drawn.
        let has_rules = path.exists() || self.inputs.rules.is_some() || self.update;
        let checked =
            has_rules.then(|| self.inputs.check_rules(&mut workspace, &path)).transpose()?;
        if let Some((rules, _)) = checked.as_ref().filter(|_| self.update) {
            let changed = check::update_diagrams(&workspace, rules)?;
            return Ok(format!(
                "redrew {} of {}\n",
                changed.len(),
                counted(rules.diagrams.len(), "diagram")
            ));
        }
        let diagram =
            Diagram::of(&workspace, &checked.map(|(_, verdict)| verdict).unwrap_or_default());
        Ok(match self.format {
            GraphFormat::Mermaid => diagram.mermaid(),
            GraphFormat::Dot => diagram.dot(),
            GraphFormat::Json => format!("{}\n", json!(diagram)),
        })
    }
}
