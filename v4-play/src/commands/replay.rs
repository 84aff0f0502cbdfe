use std::process::ExitCode;

use serde::Serialize;
use v4_core::content::Files;
use v4_core::{Recording, RecordingFile, ReplayError};
use v4_present::{Pad, Setup};

use crate::capture::Capture;
use crate::cli::Replay;
use crate::exit::{DOES_NOT_HOLD, Stop};
use crate::host::Host;
use crate::output::Style;
use crate::session::Session;

#[derive(Serialize)]
struct Verdict<R> {
    #[serde(flatten)]
    result: R,
    passes: bool,
    reason: Option<String>,
}

pub(super) fn replay(mut host: Host, options: &Replay, style: Style) -> Result<ExitCode, Stop> {
    let name = options.file.display().to_string();
    let named = |error| format!("{name}: {error}");
    let file = RecordingFile::open(&Files::folder("").bytes(&name)?).map_err(named)?;
    let mut setup: Setup = file.setup().map_err(named)?;
    setup.stage = options.stage.clone().unwrap_or(setup.stage);
    host.load(&setup.mode)?;
    let mut capture = Capture::new(&options.pictures, &host)?;
    let mut session = Session::start(&mut host, setup)?;
    let has_cheats = session.recording.setup().cheats.iter().any(|it| it.after.is_some());
    let lacks_cheats = match has_cheats && !cfg!(feature = "cheats") {
        true => {
            Err(ReplayError::Refused { reason: "it used cheats, and this build has none".into() })
        }
        false => Ok(()),
    };
    if let Err(reason) = file.provenance().check(session.recording.provenance()).and(lacks_cheats) {
        let recorded = file.summary();
        let text = format!(
            "recorded as {} after {} ticks, hash {}",
            recorded.outcome, recorded.ticks, recorded.hash
        );
        return Ok(conclude(recorded, &text, Err(reason), style));
    }
    let verdict = play(&file.decode().map_err(named)?, &mut host, &mut session, &mut capture)?;
    capture.finish(&host, &session)?;
    let report = session.report();
    Ok(conclude(&report, &report.to_string(), verdict, style))
}

fn play(
    recording: &Recording<Setup, Pad>,
    host: &mut Host,
    session: &mut Session,
    capture: &mut Capture<'_>,
) -> Result<Result<(), ReplayError>, Stop> {
    let mut ticks = recording.inputs();
    loop {
        let here = session.recording.summary();
        capture.watch(host, session);
        let verdict = recording.check(here.ticks, here.hash, here.outcome);
        let Some(inputs) = ticks.next().filter(|_| verdict.is_ok()) else { return Ok(verdict) };
        session.turn_the_page(host)?;
        session.step(inputs);
    }
}

fn conclude(
    result: impl Serialize,
    text: &str,
    verdict: Result<(), ReplayError>,
    style: Style,
) -> ExitCode {
    let reason = verdict.err().map(|error| error.to_string());
    let text = format!(
        "{text}\n{}",
        reason.as_ref().map_or("verified".into(), |why| format!("not verified: {why}"))
    );
    let passes = reason.is_none();
    style.print(&Verdict { result, passes, reason }, &text);
    if passes { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() }
}
