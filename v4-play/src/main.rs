//! `v4`: the game in a window, or headless for scripts.

mod canvas;
mod capture;
mod cli;
mod clock;
mod commands;
mod content;
mod devices;
mod drill;
mod encode;
mod exit;
mod font;
mod gallery;
mod host;
mod language;
mod mixer;
mod online;
mod output;
mod pilot;
mod plan;
mod profile;
mod records;
mod session;
mod studio;
mod window;

use std::process::ExitCode;

use clap::Parser;
use tracing::Level;

fn main() -> ExitCode {
    let cli = cli::Cli::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() && std::env::args_os().any(|word| word == "--json") {
            output::Style::Json.print(&serde_json::json!({ "error": error.to_string() }), "");
        }
        error.exit()
    });
    let level = if cli.verbose { Level::INFO } else { Level::ERROR };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(level)
        .without_time()
        .init();
    let style = if cli.json { output::Style::Json } else { output::Style::Text };
    commands::dispatch(cli, style).unwrap_or_else(|exit| exit.report(style))
}
