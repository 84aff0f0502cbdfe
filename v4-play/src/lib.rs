#![doc = include_str!("../README.md")]
#![warn(clippy::print_stderr, clippy::print_stdout)]

#[macro_use]
mod terminal;

mod capture;
mod cli;
mod clock;
mod commands;
mod content;
mod devices;
mod exit;
mod formats;
mod graphics;
mod inspection;
mod language;
mod online;
mod output;
mod profile;
mod records;
mod report;
mod resources;
mod style;
#[cfg(test)]
mod tests;
mod view;
mod window;

use std::process::ExitCode;

use clap::Parser;
use tracing::Level;

pub use v4_host::Plugin;

// So that a game needs no second dependency to name a type.
pub use {v4_core, v4_host, v4_modes, v4_present};

/// Runs the `v4` command line, with the modes of the cargo features that are on and those of `plugins`.
pub fn run(plugins: &[Plugin]) -> ExitCode {
    let cli = cli::Cli::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() && std::env::args_os().any(|word| word == "--json") {
            style::Style::Json.print(&serde_json::json!({ "error": error.to_string() }), "");
        }
        error.exit()
    });
    let level = if cli.verbose { Level::INFO } else { Level::ERROR };
    tracing_subscriber::fmt()
        .with_writer(|| terminal::Log)
        .with_max_level(level)
        .without_time()
        .init();
    let style = if cli.json { style::Style::Json } else { style::Style::Text };
    commands::dispatch(cli, &[&content::built_in_plugins(), plugins].concat(), style)
        .unwrap_or_else(|exit| exit.report(style))
}
