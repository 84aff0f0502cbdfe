//! One module for each command that has more to it than a few lines.

mod anim;
mod board;
mod check;
mod content;
mod crowd;
mod feel;
mod gadgets;
mod identify;
mod modes;
mod online;
mod path;
mod replay;
mod roster;
mod run;
mod try_out;

use std::cell::LazyCell;
use std::process::ExitCode;

use v4_modes::WorldKind;
use v4_netcode::Strategy;

use crate::cli::{Anim, Cli, Command, Play, Run};
use crate::content::{Content, default_files};
use crate::exit::Stop;
use crate::host::Host;
use crate::output::{self, Style};
use crate::plugin::Plugin;
use crate::profile::{self, Profile};
use crate::window;

const SHOWCASE_PICTURE: &str = "v4.png";

pub(crate) fn dispatch(cli: Cli, plugins: &[Plugin], style: Style) -> Result<ExitCode, Stop> {
    output::check_distinct(cli.command.iter().flat_map(|it| [it.inputs(), it.outputs()].concat()))?;
    let content = LazyCell::new(|| Content::new(plugins, cli.content.as_deref()));
    let content = || match &*content {
        Ok(content) => Ok(Content { language: cli.language.clone(), ..content.clone() }),
        Err(Stop(cause)) => Err(Stop(cause.clone())),
    };
    for path in cli.command.iter().flat_map(Command::outputs) {
        if content()?.owns(path) {
            return Err(format!(
                "{}: this is a file of your content, and is not written over",
                path.display()
            )
            .into());
        }
        output::check_writable(path)?;
    }
    let saves = || profile::folder(cli.saves.clone());
    let profile = || Ok::<_, Stop>(Profile::open(saves()?, content()?.edition()));
    let host = || Host::new(&content()?);
    match cli.command {
        None => start(host()?, profile, style),
        Some(Command::Modes { mode: None }) => modes::list(&host()?, style),
        Some(Command::Modes { mode: Some(id) }) => modes::inventory(host()?, &id, style),
        Some(Command::Check { paths }) => check::check(content()?, &paths, style),
        Some(Command::Play(play)) => {
            let app = window::App::new(host()?, profile()?, &play)?;
            let display =
                window::connect().map_err(|why| format!("{why}; `v4 run` plays without one"))?;
            window::open(display, app, style)
        }
        Some(Command::Run(run)) => run::run(host()?, &run, style),
        Some(Command::Host(hosting)) => {
            let is_dedicated = hosting.strategy() == Strategy::DedicatedServer;
            let world =
                if is_dedicated { WorldKind::DedicatedServer } else { WorldKind::Standalone };
            online::host(
                Host::new(&Content { world, ..content()? })?,
                online::desk(&hosting.seated, profile)?,
                &hosting,
                style,
            )
        }
        Some(Command::Join(joining)) => {
            online::join(host()?, online::desk(&joining.seated, profile)?, &joining, style)
        }
        Some(Command::Replay(replay)) => replay::replay(host()?, &replay, style),
        Some(Command::Feel(feel)) => feel::feel(host()?, &feel, style),
        Some(Command::Board(board)) => board::board(host()?, &saves()?, &board, style),
        Some(Command::Anim(Anim::Pose(posing))) => anim::pose(&posing, style),
        Some(Command::Anim(Anim::Match(matching))) => {
            anim::course(&content()?.files, &matching, style)
        }
        Some(Command::Path(solve)) => path::solve(&content()?.files, &solve, style),
        Some(Command::Crowd(drill)) => crowd::crowd(&content()?.files, &drill, style),
        Some(Command::Roster(roll)) => roster::roster(&content()?, &roll, style),
        Some(Command::Gadgets(armoury)) => gadgets::gadgets(&content()?, &armoury, style),
        Some(Command::Content { folder }) => {
            content::write_out(&default_files(plugins), &folder, style)
        }
    }
}

fn start(
    host: Host,
    profile: impl Fn() -> Result<Profile, Stop>,
    style: Style,
) -> Result<ExitCode, Stop> {
    match window::connect() {
        Ok(display) => {
            window::open(display, window::App::new(host, profile()?, &Play::default())?, style)
        }
        Err(why) => {
            eprintln!(
                "{why}, so the bot plays the first stage and its last frame goes to {SHOWCASE_PICTURE}"
            );
            let showcase =
                Run::showcase(host.first_playlist()?.experience.clone(), SHOWCASE_PICTURE.into());
            run::run(host, &showcase, style)
        }
    }
}
