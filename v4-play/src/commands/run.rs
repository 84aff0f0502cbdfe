use std::process::ExitCode;

use v4_core::PlayerInput;
use v4_present::Seat;

use crate::capture::Capture;
use crate::cli::{Input, Run};
use crate::exit::{DOES_NOT_HOLD, Stop};
use crate::host::Host;
use crate::output::{self, Style};
use crate::pilot::Pilot;
use crate::session::Session;

/// As far as rollback goes.
const SYNC_DEPTH: usize = 8;

pub(super) fn run(mut host: Host, options: &Run, style: Style) -> Result<ExitCode, Stop> {
    let setup = host.setup(&options.mode, &options.choices)?;
    options.choices.record.iter().try_for_each(|path| output::check_writable(path))?;
    host.load(&setup.mode)?;
    let mut capture = Capture::new(&options.pictures, &host)?;
    let mut pilots = Vec::from_iter(
        Seat::all(setup.players).map(|seat| (seat, Pilot::new(options.input, setup.seed, seat))),
    );
    let mut session = Session::start(&host, setup)?;
    session.warn();
    #[cfg(feature = "cheats")]
    options.cheat.iter().try_for_each(|line| session.cheat(line))?;
    match (options.input, options.route.as_deref()) {
        (Input::Bot, route) => session.game.start_bot(route)?,
        (_, Some(_)) => return Err("--route is only for --input bot".into()),
        (_, None) => {}
    }
    capture.watch(&session);
    while session.ticks().0 < options.ticks && !session.is_over() {
        let pads = pilots
            .iter_mut()
            .map(|(seat, pilot)| pilot.pad().unwrap_or_else(|| session.game.bot_pad(*seat)));
        let pads = Vec::from_iter(pads.map(PlayerInput::Present));
        session.step(&pads);
        capture.watch(&session);
    }
    options.choices.record.iter().try_for_each(|path| session.save(path))?;
    capture.finish(&session)?;
    let (report, recording) = (session.report(), &session.recording);
    if options.sync_test {
        let fault = host
            .launch(recording.setup())?
            .sync_test(recording, SYNC_DEPTH)
            .err()
            .map(|it| it.to_string());
        let (mut json, verdict) =
            (serde_json::to_value(&report)?, fault.as_deref().unwrap_or("the sync test passes"));
        json["sync_fault"] = fault.as_deref().into();
        style.print(&json, &format!("{report}\n{verdict}"));
        return Ok(fault.map_or(ExitCode::SUCCESS, |_| DOES_NOT_HOLD.into()));
    }
    style.print(&report, &report.to_string());
    Ok(ExitCode::SUCCESS)
}
