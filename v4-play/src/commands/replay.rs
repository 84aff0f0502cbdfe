use std::process::ExitCode;

use serde::Serialize;
use v4_core::ReplayError;

use crate::capture::Capture;
use crate::cli::Replay;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::records;
use crate::report::Report;
use crate::resources::Loaded;
use crate::style::Style;
use v4_host::Session;

#[derive(Serialize)]
struct Verdict<R> {
    #[serde(flatten)]
    result: R,
    passes: bool,
    reason: Option<String>,
}

pub(super) fn replay(
    Loaded { mut host, mut resources }: Loaded,
    options: &Replay,
    style: Style,
) -> Result<ExitCode, CommandError> {
    let name = options.file.display().to_string();
    let named = |error| format!("{name}: {error}");
    let (file, mut setup) = records::open(&options.file)?;
    setup.validate().map_err(|cause| format!("{name}: {cause}"))?;
    setup.stage = options.stage.clone().unwrap_or(setup.stage);
    host.load(&setup.mode)?;
    let mut capture = Capture::new(&options.pictures, &host, &mut resources)?;
    let mut session = Session::start(&mut host, setup)?;
    let as_recorded = |reason| {
        let recorded = file.summary();
        let text = format!(
            "recorded as {} after {} ticks, hash {}",
            recorded.outcome, recorded.ticks, recorded.hash
        );
        Ok(conclude(recorded, &text, Err(reason), style))
    };
    if let Err(reason) = session.can_replay(file.provenance(), file.hash_version()) {
        return as_recorded(reason);
    }
    let verdict = session.replay(&mut host, &file.decode().map_err(named)?, |host, session| {
        capture.watch(host, session)
    })?;
    if let Err(reason @ ReplayError::OtherContent { .. }) = verdict {
        return as_recorded(reason);
    }
    capture.finish(&session)?;
    let report = Report::of(&session, None);
    let reloads = session.recording().setup().reloads.iter().map(|reload| {
        let paths = Vec::from_iter(reload.edits.iter().map(|edit| &*edit.path));
        format!("reloaded {} after tick {}\n", paths.join(", "), reload.after)
    });
    Ok(conclude(&report, &format!("{}{report}", String::from_iter(reloads)), verdict, style))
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
