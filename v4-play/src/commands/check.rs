//! `v4 check`: reads content as the game would, and then starts every experience.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};
use v4_animation::{Manifest, figure};
use v4_core::content::{ContentError, Files, Findings};
use v4_core::roster::{Roster, Rules};
use v4_core::{Cell, gadgets, takedowns};
use v4_modes::Failure;
use v4_present::{Setup, SoundBank, StageChoice};

use super::identify::{standalone, take_in};
use super::try_out;
use crate::canvas::Canvas;
use crate::content::Content;
use crate::exit::{DOES_NOT_HOLD, Stop};
use crate::host::{self, Host};
use crate::output::Style;
use crate::{gallery, language};

pub(super) fn check(
    mut content: Content,
    paths: &[PathBuf],
    style: Style,
) -> Result<ExitCode, Stop> {
    let (mut maps, mut findings) = (Vec::new(), Findings::default());
    for path in paths {
        match standalone(path) {
            Some(checked) => _ = findings.take(checked),
            None => take_in(&mut content, &mut maps, path)?,
        }
    }
    let mut seen = Vec::new();
    content.experiences.retain(|path| {
        let real = path.canonicalize().ok();
        !seen.contains(&real) && {
            seen.push(real);
            true
        }
    });
    let is_all = paths.is_empty() && content.folder.is_none();
    let (found, started) =
        examine(&content, &maps, if is_all { Scope::All } else { Scope::Edited })?;
    findings.take(found.or(()));
    content.strays.into_iter().for_each(|stray| findings.push(stray));
    let otherwise = format!("no findings; {} load and start", started.join(", "));
    Ok(conclude(findings.or(()), json!({ "experiences": started }), &otherwise, style))
}

/// Prints what was found, among the other keys of `json`.
pub(super) fn conclude(
    found: Result<(), Findings>,
    mut json: Value,
    otherwise: &str,
    style: Style,
) -> ExitCode {
    let findings = found.err().unwrap_or_default();
    let listed = findings.iter().map(|it| json!({ "file": it.file(), "line": it.line(), "column": it.column(), "message": it.message() }));
    (json["findings"], json["passes"]) = (listed.collect(), (findings.iter().len() == 0).into());
    let text = match findings.iter().len() {
        0 => otherwise.into(),
        1 => format!("{findings}\n1 finding"),
        count => format!("{findings}\n{count} findings"),
    };
    style.print(&json, &text);
    if findings.iter().len() == 0 { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() }
}

/// Whose own content is checked. Trying every route of a campaign takes seconds.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    All,
    /// The features of which a file has been changed.
    Edited,
}

/// With the ids of the experiences that loaded and started.
fn examine(
    content: &Content,
    maps: &[String],
    scope: Scope,
) -> Result<(Findings, Vec<String>), Stop> {
    let (mut findings, files) = (Findings::default(), &content.files);
    let registry = host::registry(content, &mut findings);
    // What an unreadable file defines is missing, and each use of it would be reported too.
    if findings.iter().len() == 0 {
        findings.take(registry.validate());
        findings.take(registry.validate_assets(files));
    }
    findings.take(Canvas::new(files));
    if scope == Scope::All {
        findings.take(Manifest::read(&figure::manifest(), &figure::library()));
    }
    findings.take(SoundBank::load(files, "play/sounds.json"));
    let (roster, catalogue) =
        (catalogues(files, &mut findings), findings.take(language::catalogue(content)));
    let Some(catalogue) = roster.and(catalogue) else { return Ok((findings, Vec::new())) };
    findings.take(language::check(content, &catalogue));
    let due =
        content.plugins.iter().filter(|plugin| scope == Scope::All || plugin.is_edited_in(files));
    let faulty = due.filter(|plugin| findings.take((plugin.check)(files)).is_none()).count();
    let (mut host, mut started) = (Host::with(registry, content)?, Vec::new());
    let mut ids: Vec<_> =
        host.registry().experiences().iter().map(|(id, _)| id.to_string()).collect();
    ids.sort();
    for id in ids.into_iter().filter(|_| faulty == 0) {
        match host.load(&id) {
            Ok(()) if let Some(saga) = host.saga().cloned() => {
                started.extend(findings.take(host.survey(saga)).map(|_| id))
            }
            Ok(()) if findings.take(try_out::all(&host, &id)).is_some() => started.push(id),
            Err(error) if error.failure() == Failure::Activation => findings.push(error.into()),
            // Validation has reported the other failures.
            _ => {}
        }
    }
    maps.iter().for_each(|map| try_map(&mut host, map, &mut findings));
    Ok((findings, started))
}

/// Returns the roster, if a game could start with it.
fn catalogues(files: &Files, found: &mut Findings) -> Option<Roster> {
    let quotas = found.take(gadgets::Quotas::load(files)).unwrap_or_default();
    if let Some(file) = found.take(files.document(gadgets::FILE)) {
        found.take(gadgets::Library::check(&file, &quotas));
    }
    if let Some(file) = found.take(files.document(takedowns::FILE)) {
        found.take(takedowns::Library::read(&file));
    }
    let rules = found.take(Rules::load(files)).unwrap_or_default();
    let roster = found.take(Roster::check(files, &rules)).or_else(|| Roster::load(files).ok())?;
    found.take(gallery::check(files, &roster));
    Some(roster)
}

fn try_map(host: &mut Host, map: &str, findings: &mut Findings) {
    let arcade = host.modes().into_iter().filter(|(_, mode)| mode.cell == Cell::ARCADE);
    let first = arcade.min_by_key(|(id, _)| host.playlist_of(id.as_str()).map(|it| it.order));
    let id = first
        .map(|(id, _)| id.to_string())
        .ok_or(Stop::from("this build has no arcade mode to try it in"));
    let game = id.and_then(|id| {
        let mut setup = Setup::new(&id);
        setup.stage = StageChoice::File(map.into());
        host.load(&id)?;
        host.launch(&setup)
    });
    for cause in game.map_or_else(|Stop(cause)| vec![cause], |game| game.tally().warnings) {
        findings.push(ContentError::new(
            map,
            cause.trim_start_matches(map).trim_start_matches([':', ' ']),
        ));
    }
}
