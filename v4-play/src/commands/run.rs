use std::process::ExitCode;

use v4_core::PlayerInput;
use v4_present::{Seat, Setup};

use crate::capture::Capture;
use crate::cli::{Input, Run};
use crate::exit::{DOES_NOT_HOLD, Stop};
use crate::host::Host;
use crate::output::Style;
use crate::pilot::Pilot;
use crate::session::Session;

/// As far as rollback goes.
const SYNC_DEPTH: usize = 8;
const TEN_MINUTES: u64 = 36_000;

pub(super) fn run(mut host: Host, options: &Run, style: Style) -> Result<ExitCode, Stop> {
    let setup = host.setup(&options.mode, &options.choices)?;
    host.load(&setup.mode)?;
    let mut capture = Capture::new(&options.pictures, &host)?;
    let mut pilots = Vec::from_iter(
        Seat::all(setup.players).map(|seat| (seat, Pilot::new(options.input, setup.seed, seat))),
    );
    let mut session = Session::start(&mut host, setup)?;
    session.warn();
    #[cfg(feature = "cheats")]
    options.cheat.iter().try_for_each(|line| session.cheat(line))?;
    match (options.input, options.route.as_deref()) {
        (Input::Bot, route) => session.game.start_bot(route)?,
        (_, Some(_)) => return Err("--route is only for --input bot".into()),
        (_, None) => {}
    }
    capture.watch(&host, &session);
    let limit =
        options.ticks.unwrap_or(TEN_MINUTES * host.saga().map_or(1, |it| it.titles.len() as u64));
    // Each game that is played, with the ticks before it.
    let mut games = vec![(session.setup.clone(), 0)];
    while session.ticks().0 < limit {
        if session.turn_the_page(&mut host)? {
            games.push((session.setup.clone(), session.ticks().0 as usize));
            session.game.start_bot(None)?;
        } else if session.is_over() {
            break;
        }
        let pads = pilots
            .iter_mut()
            .map(|(seat, pilot)| pilot.pad().unwrap_or_else(|| session.game.bot_pad(*seat)));
        let pads = Vec::from_iter(pads.map(PlayerInput::Present));
        session.step(&pads);
        capture.watch(&host, &session);
    }
    options.choices.record.iter().try_for_each(|path| session.save(path))?;
    capture.finish(&host, &session)?;
    let report = session.report();
    if options.sync_test {
        let fault = sync_fault(&mut host, &session, &games)?;
        let (mut json, verdict) =
            (serde_json::to_value(&report)?, fault.as_deref().unwrap_or("the sync test passes"));
        (json["passes"], json["reason"]) = (fault.is_none().into(), fault.as_deref().into());
        style.print(&json, &format!("{report}\n{verdict}"));
        return Ok(fault.map_or(ExitCode::SUCCESS, |_| DOES_NOT_HOLD.into()));
    }
    style.print(&report, &report.to_string());
    Ok(ExitCode::SUCCESS)
}

fn sync_fault(
    host: &mut Host,
    session: &Session,
    games: &[(Setup, usize)],
) -> Result<Option<String>, Stop> {
    let mut inputs = Vec::from_iter(session.recording.inputs());
    for (setup, before) in games.iter().rev() {
        host.enter(setup)?;
        if let Err(fault) = host.launch(setup)?.sync_test(&inputs.split_off(*before), SYNC_DEPTH) {
            return Ok(Some(fault.to_string()));
        }
    }
    Ok(None)
}
