#![doc = include_str!("../README.md")]

mod agones;
mod metrics;
mod recorder;
mod server;
mod settings;

use std::process::ExitCode;

use clap::Parser;
pub use v4_host::Plugin;

use crate::server::Server;
use crate::settings::Settings;

/// The exit status for bad settings or content, as for a bad flag.
const CANNOT_START: u8 = 2;

/// Runs the `v4-server` command line with the modes of `plugins`, until its match ends or it is told to stop.
pub fn run(plugins: &[Plugin]) -> ExitCode {
    let settings = Settings::parse();
    let logs = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    // A program that has set up logs of its own keeps them.
    _ = logs.with_max_level(settings.log).with_writer(std::io::stderr).try_init();
    match Server::open(settings, plugins).map(Server::run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            tracing::error!(%error, "failed");
            ExitCode::FAILURE
        }
        Err(error) => {
            tracing::error!(%error, "cannot start");
            CANNOT_START.into()
        }
    }
}
