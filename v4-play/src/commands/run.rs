use std::process::ExitCode;

use v4_core::{PlayerInput, Seat, SyncError, Tick};
use v4_host::{Host, Pilot, Session, Setup};
use v4_inspect::Page;

use crate::capture::Capture;
use crate::cli::{Input, Run};
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::inspection::{self, Recorded};
use crate::records::Records;
use crate::report::Report;
use crate::resources::Loaded;
use crate::style::Style;

/// As far as rollback goes.
const SYNC_DEPTH: usize = 8;
const TEN_MINUTES: u64 = 36_000;

pub(super) fn run(
    Loaded { mut host, mut resources }: Loaded,
    options: &Run,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let setup = resources.setup(&host, &options.mode, &options.choices)?;
    host.load(&setup.mode)?;
    let mut capture = Capture::new(&options.pictures, &host, &mut resources)?;
    let mut pilots = Vec::from_iter(
        Seat::all(setup.players).map(|seat| Pilot::new(options.input.into(), setup.seed, seat)),
    );
    let mut session = Session::start(&mut host, setup)?;
    crate::report::warn(&session);
    #[cfg(feature = "cheats")]
    options.cheat.iter().try_for_each(|line| session.cheat(line))?;
    match (options.input, options.route.as_deref()) {
        (Input::Bot, route) => session.game_mut().start_bot(route)?,
        (_, Some(_)) => return Err("--route is only for --input bot".into()),
        (_, None) => {}
    }
    capture.watch(&host, &session)?;
    let limit = options
        .ticks
        .unwrap_or(TEN_MINUTES * host.campaign().map_or(1, |it| it.chapters().len() as u64));
    // Each game that is played, with the ticks before it.
    let mut games = vec![(session.setup().clone(), 0)];
    let mut records = Records::new(options.choices.record.clone());
    while session.ticks().0 < limit {
        if session.next_chapter(&mut host)? {
            games.push((session.setup().clone(), session.ticks().0 as usize));
            session.game_mut().start_bot(None)?;
        } else if session.is_over() {
            break;
        }
        let inputs =
            pilots.iter_mut().map(|pilot| PlayerInput::Present(pilot.input(session.game_mut())));
        let inputs = Vec::from_iter(inputs);
        session.step(&inputs)?;
        records.follow(&session);
        capture.watch(&host, &session)?;
    }
    records.keep(&session, None);
    records.close()?;
    capture.finish(&session)?;
    let report = Report::of(&session, None);
    if options.sync_test {
        let fault = sync_fault(&mut host, &session, &games)?;
        let reason = fault.as_ref().map(|(_, error)| error.to_string());
        let page = fault.as_ref().and_then(|(from, error)| {
            let page = Page::of_sync_error(&mut Recorded::of(&host, &session), *from, error);
            inspection::write_failure(page, &options.page)
        });
        let (mut json, verdict) =
            (serde_json::to_value(&report)?, reason.as_deref().unwrap_or("the sync test passes"));
        (json["passes"], json["reason"]) = (fault.is_none().into(), reason.as_deref().into());
        json["page"] = page.into();
        style.print(&json, &format!("{report}\n{verdict}"));
        return Ok(fault.map_or(ExitCode::SUCCESS, |_| DOES_NOT_HOLD.into()));
    }
    style.print(&report, &report.to_string());
    Ok(ExitCode::SUCCESS)
}

/// With the tick at which the game that has it began.
fn sync_fault(
    host: &mut Host,
    session: &Session,
    games: &[(Setup, usize)],
) -> Result<Option<(Tick, SyncError)>, CommandError> {
    let mut inputs = Vec::from_iter(session.recording().inputs());
    for (setup, before) in games.iter().rev() {
        host.enter(setup)?;
        if let Err(fault) = host.launch(setup)?.sync_test(&inputs.split_off(*before), SYNC_DEPTH)? {
            return Ok(Some((Tick(*before as u64), fault)));
        }
    }
    Ok(None)
}
