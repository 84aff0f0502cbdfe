//! `v4 host` and `v4 join`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;

use winit::event_loop::EventLoop;

use crate::cli::{Choices, HostArgs, JoinArgs, SeatArgs};
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::online::{Change, Online};
use crate::profile::Profile;
use crate::records::Records;
use crate::resources::Loaded;
use crate::style::Style;
use crate::window::{self, App};
use v4_host::Host;
use v4_host::Session;

const PLAYERS: u8 = 2;
/// Between updates with no window.
const NAP: Duration = Duration::from_millis(1);

/// The display and the player's saves, unless it is headless.
type Screen = Option<(EventLoop<window::UserEvent>, Profile)>;

pub(super) fn screen(
    flags: &SeatArgs,
    profile: impl Fn() -> Result<Profile, CommandError>,
) -> Result<Screen, CommandError> {
    let open = || {
        Ok((
            window::connect().map_err(|why| format!("{why}; --headless plays without one"))?,
            profile()?,
        ))
    };
    (!flags.headless).then(open).transpose()
}

pub(super) fn host(
    mut loaded: Loaded,
    screen: Screen,
    options: &HostArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let choices =
        Choices { players: options.choices.players.or(Some(PLAYERS)), ..options.choices.clone() };
    let setup = loaded.resources.setup(&loaded.host, &options.mode, &choices)?;
    let (mut online, players) = (Online::host(options, setup.players)?, setup.players);
    loaded.host.load(&setup.mode)?;
    let session = online.propose(&mut loaded.host, setup)?;
    note!("listening on {}: {}, for {players}", online.address, options.strategy());
    online.code.into_iter().for_each(|code| note!("the join code is {code}"));
    match screen {
        Some((display, profile)) => {
            window::open(display, App::online(loaded, profile, online, session, choices)?, style)
        }
        None => headless(
            loaded.host,
            online,
            Some(session),
            (choices.record, options.max_stages),
            style,
        ),
    }
}

pub(super) fn join(
    mut loaded: Loaded,
    screen: Screen,
    options: &JoinArgs,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (mut online, mut offered) = (Online::join(options)?, None);
    let Some((display, profile)) = screen else {
        return headless(loaded.host, online, None, (options.record.clone(), u32::MAX), style);
    };
    // No window opens for a guest who is not let in.
    let session = loop {
        match (
            online.update(&mut loaded.host, &mut offered, &mut |_, game| Some(game.idle_input())),
            offered.take(),
        ) {
            (Err(stop), _) => return Ok(stop.report_as(DOES_NOT_HOLD, style)),
            (_, Some(session)) => break session,
            _ => sleep(NAP),
        }
    };
    let choices = Choices { record: options.record.clone(), ..Choices::default() };
    window::open(display, App::online(loaded, profile, online, session, choices)?, style)
}

fn headless(
    mut host: Host,
    mut online: Online,
    mut session: Option<Session>,
    (record, mut stages): (Option<PathBuf>, u32),
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (mut records, is_interrupted) = (Records::new(record), Arc::new(AtomicBool::new(false)));
    #[cfg(unix)]
    for signal in crate::exit::INTERRUPTIONS {
        // A second one ends the process at once.
        signal_hook::flag::register_conditional_default(signal, is_interrupted.clone())?;
        signal_hook::flag::register(signal, is_interrupted.clone())?;
    }
    while stages > 0 && !online.is_closed() {
        if is_interrupted.load(Ordering::Relaxed) {
            if !online.end_served_game(session.as_ref()) {
                keep_unfinished(&mut records, session.as_ref(), &online);
                break;
            }
            stages = 1;
        }
        match (
            online
                .update(&mut host, &mut session, &mut |_, game| Some(game.idle_input()))
                .map(|update| update.change),
            &session,
        ) {
            (Err(stop), session) => {
                // The recording of a game that broke is the one that a bug report needs.
                keep_unfinished(&mut records, session.as_ref(), &online);
                return Ok(stop.report_as(DOES_NOT_HOLD, style));
            }
            (Ok(Some(Change::Started)), _) => {
                online.seat.into_iter().for_each(|seat| note!("playing as player {seat}"))
            }
            (Ok(Some(Change::Ended)), Some(ended)) => {
                records.keep(ended, online.network.as_ref());
                stages -= 1;
                match ended.next_stage(&host).filter(|_| stages > 0 && !online.is_closed()) {
                    _ if !online.is_host() => {}
                    Some(next) => session = Some(online.propose(&mut host, next)?),
                    None => break,
                }
            }
            _ => {
                session.iter().for_each(|session| records.follow(session));
                sleep(NAP);
            }
        }
    }
    drop(online);
    let report = records.close()?.ok_or("it was stopped before a game began")?;
    style.print(&report, &report.to_string());
    Ok(ExitCode::SUCCESS)
}

/// Keeps the recording of a game that has begun and not ended.
fn keep_unfinished(records: &mut Records, session: Option<&Session>, online: &Online) {
    if let Some(session) = session.filter(|it| online.network.is_some() && !it.is_over()) {
        records.keep(session, online.network.as_ref());
    }
}
