//! One module for each command that has more to it than a few lines.

mod anim;
mod anim_play;
mod board;
mod check;
mod content;
mod crowd;
mod feel;
mod gadgets;
mod identify;
mod inspect;
mod modes;
mod nav;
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

use crate::cli::{Anim, Cli, Command, Nav, Play, Run};
use crate::exit::CommandError;
use crate::output;
use crate::profile::{self, Profile};
use crate::resources::Loaded;
use crate::style::Style;
use crate::window;
use v4_host::Plugin;

const SHOWCASE_PICTURE: &str = "v4.png";

pub(crate) fn dispatch(
    cli: Cli,
    plugins: &[Plugin],
    style: Style,
) -> Result<ExitCode, CommandError> {
    output::check_distinct(cli.command.iter().flat_map(|it| [it.inputs(), it.outputs()].concat()))?;
    let is_live = matches!(cli.command, None | Some(Command::Play(_)));
    let read = if is_live { crate::content::load_and_hold } else { crate::content::load };
    let content = LazyCell::new(|| read(plugins, cli.content.as_deref()));
    let content = || match &*content {
        Ok(content) => Ok(content.clone()),
        Err(CommandError(cause)) => Err(CommandError(cause.clone())),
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
    let profile = || Ok::<_, CommandError>(Profile::open(saves()?, content()?.mod_name()));
    let load = |kind| {
        let mut loaded = Loaded::new(&content()?, cli.language.clone(), kind)?;
        loaded.resources.looks = cli.looks.clone();
        Ok::<_, CommandError>(loaded)
    };
    let host = || load(WorldKind::Standalone);
    match cli.command {
        None => start(host()?, profile, style),
        Some(Command::Modes { mode: None }) => modes::list(&host()?.host, style),
        Some(Command::Modes { mode: Some(id) }) => modes::inventory(host()?.host, &id, style),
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
            online::host(load(world)?, online::screen(&hosting.seated, profile)?, &hosting, style)
        }
        Some(Command::Join(joining)) => {
            online::join(host()?, online::screen(&joining.seated, profile)?, &joining, style)
        }
        Some(Command::Replay(replay)) => replay::replay(host()?, &replay, style),
        Some(Command::Inspect(inspect)) => inspect::inspect(&content()?, &inspect, style),
        Some(Command::Feel(feel)) => feel::feel(host()?, &feel, style),
        Some(Command::Board(board)) => board::board(host()?.host, &saves()?, &board, style),
        Some(Command::Anim(Anim::Pose(posing))) => anim::pose(&posing, style),
        Some(Command::Anim(Anim::Match(matching))) => {
            anim::course(&content()?.files, &matching, style)
        }
        Some(Command::Anim(Anim::Play(playing))) => {
            anim_play::play(&content()?.files, &playing, style)
        }
        Some(Command::Path(solve)) => path::solve(&content()?.files, &solve, style),
        Some(Command::Nav(Nav::Bake(baking))) => nav::bake(&content()?.files, &baking, style),
        Some(Command::Nav(Nav::Path(trips))) => nav::paths(&content()?.files, &trips, style),
        Some(Command::Crowd(evacuation)) => crowd::crowd(&content()?.files, &evacuation, style),
        Some(Command::Roster(roll)) => {
            roster::roster(&content()?, cli.language.clone(), &roll, style)
        }
        Some(Command::Gadgets(armoury)) => gadgets::gadgets(&content()?, &armoury, style),
        Some(Command::Content { folder, parts }) => {
            content::write_out(&crate::content::load(plugins, None)?, &folder, &parts, style)
        }
        Some(Command::Schema { folder }) => {
            content::write_schemas(&crate::content::load(plugins, None)?, &folder, style)
        }
    }
}

fn start(
    loaded: Loaded,
    profile: impl Fn() -> Result<Profile, CommandError>,
    style: Style,
) -> Result<ExitCode, CommandError> {
    match window::connect() {
        Ok(display) => {
            window::open(display, window::App::new(loaded, profile()?, &Play::default())?, style)
        }
        Err(why) => {
            note!(
                "{why}, so the bot plays the first stage and its last frame goes to {SHOWCASE_PICTURE}"
            );
            let showcase =
                Run::showcase(loaded.first_playlist()?.experience.clone(), SHOWCASE_PICTURE.into());
            run::run(loaded, &showcase, style)
        }
    }
}
