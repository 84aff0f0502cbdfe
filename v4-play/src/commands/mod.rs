//! One module for each command that has more to it than a few lines.

mod content;
mod replay;
mod run;

use std::process::ExitCode;

use serde_json::json;

use crate::cli::{Cli, Command, Play, Run};
use crate::exit::Stop;
use crate::host::Host;
use crate::output::{self, Style};
use crate::window;

const SHOWCASE_PICTURE: &str = "v4.png";

pub(crate) fn dispatch(cli: Cli, style: Style) -> Result<ExitCode, Stop> {
    output::check_distinct(cli.command.iter().flat_map(Command::files))?;
    let host = || Host::new(cli.content.as_deref());
    match cli.command {
        None => start(host()?, style),
        Some(Command::Modes) => modes(&host()?, style),
        Some(Command::Play(play)) => {
            let app = window::App::new(host()?, &play)?;
            let display =
                window::connect().map_err(|why| format!("{why}; `v4 run` plays without one"))?;
            window::open(display, app, style)
        }
        Some(Command::Run(run)) => run::run(host()?, &run, style),
        Some(Command::Replay(replay)) => replay::replay(host()?, &replay, style),
        Some(Command::Content { folder }) => content::write_out(&folder, style),
    }
}

fn start(host: Host, style: Style) -> Result<ExitCode, Stop> {
    match window::connect() {
        Ok(display) => window::open(display, window::App::new(host, &Play::default())?, style),
        Err(why) => {
            eprintln!(
                "{why}, so the bot plays the first stage and its last frame goes to {SHOWCASE_PICTURE}"
            );
            let showcase = Run::showcase(host.first_mode()?, SHOWCASE_PICTURE.into());
            run::run(host, &showcase, style)
        }
    }
}

fn modes(host: &Host, style: Style) -> Result<ExitCode, Stop> {
    let modes = host.modes();
    let listed: Vec<_> = modes
        .iter()
        .map(|(id, mode)| json!({ "id": id, "cell": mode.cell, "title": mode.title }))
        .collect();
    let lines: Vec<_> =
        modes.iter().map(|(id, mode)| format!("{id:<22}{:<12}{}", mode.cell, mode.title)).collect();
    style.print(&json!({ "modes": listed }), &lines.join("\n"));
    Ok(ExitCode::SUCCESS)
}
