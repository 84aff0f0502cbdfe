//! `graph`.

use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde_json::json;

use crate::Error;
use crate::check;
use crate::report::Picture;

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
    /// Runs it, and prints the result.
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
        let judged = has_rules.then(|| self.inputs.judge(&mut workspace, &path)).transpose()?;
        if let Some((rules, _)) = judged.as_ref().filter(|_| self.update) {
            let changed = check::update_diagrams(&workspace, rules)?;
            return Ok(format!(
                "redrew {} of {}\n",
                changed.len(),
                counted(rules.diagrams.len(), "diagram")
            ));
        }
        let picture =
            Picture::of(&workspace, &judged.map(|(_, verdict)| verdict).unwrap_or_default());
        Ok(match self.format {
            GraphFormat::Mermaid => picture.mermaid(),
            GraphFormat::Dot => picture.dot(),
            GraphFormat::Json => format!("{}\n", json!(picture)),
        })
    }
}
