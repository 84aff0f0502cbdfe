//! `v4 check`: reads content as the game would, and then starts every experience that it could affect.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::{Value, json};
use v4_animation::{AnimGraph, Manifest, figure};
use v4_core::content::{ContentError, Files, Findings};
use v4_core::roster::{Roster, Rules};
use v4_core::{Cell, Printable, gadgets, takedowns};
use v4_host::{Setup, StageChoice};
use v4_modes::Failure;
use v4_present::SoundBank;

use super::identify::{Identity, add_path, standalone};
use super::try_out;
use crate::exit::{CommandError, DOES_NOT_HOLD};
use crate::style::Style;
use crate::{language, terminal};
use v4_canvas::Canvas;
use v4_demos::gallery;
use v4_host::Content;
use v4_host::view::{Assets, GameView};
use v4_host::{Host, Plugin};
use v4_modes::WorldKind;

pub(super) fn check(
    mut content: Content,
    paths: &[PathBuf],
    style: Style,
) -> Result<ExitCode, CommandError> {
    let (mut maps, mut findings) = (Vec::new(), Findings::default());
    let mut checked = Vec::from_iter(content.folder.clone().map(|path| (path, Identity::Folder)));
    for path in paths {
        let identity = match standalone(path) {
            Some((identity, found)) => {
                findings.take(found);
                identity
            }
            None => add_path(&mut content, &mut maps, path)?,
        };
        checked.push((path.clone(), identity));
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
    let otherwise = match started.len() {
        0 => "no findings".into(),
        1 => format!("no findings; {} loads and starts", started[0]),
        _ => format!("no findings; {} load and start", started.join(", ")),
    };
    let mut files = Vec::new();
    for (path, identity) in checked {
        if style == Style::Text {
            terminal::to_stdout(&format!("checked {} as {identity}", Printable(path.display())));
        }
        files.push(json!({ "file": path.to_string_lossy(), "as": identity.to_string() }));
    }
    let json = json!({ "checked": files, "experiences": started });
    Ok(conclude(findings.or(()), json, &otherwise, style))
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
) -> Result<(Findings, Vec<String>), CommandError> {
    let (mut findings, files) = (Findings::default(), &content.files);
    let registry = Host::read_registry(content, &mut findings);
    // What an unreadable file defines is missing, and each use of it would be reported too.
    if findings.iter().len() == 0 {
        findings.take(registry.validate());
        findings.take(registry.validate_assets(files));
    }
    registry.warnings().for_each(|warning| findings.push(warning.clone()));
    findings.take(Canvas::new(files));
    if scope == Scope::All {
        let library = figure::library();
        findings.take(Manifest::read(&figure::manifest(), &library));
        findings.take(AnimGraph::read(&figure::graph(), &library["Walker"]));
    }
    findings.take(SoundBank::load(files, "play/sounds.json"));
    let (roster, catalogue) =
        (catalogues(files, &mut findings), findings.take(language::catalogue(content)));
    let Some(catalogue) = roster.and(catalogue) else { return Ok((findings, Vec::new())) };
    findings.take(language::check(content, &catalogue));
    let due = Vec::from_iter(
        content
            .plugins
            .iter()
            .copied()
            .filter(|plugin| scope == Scope::All || plugin.is_edited_in(files)),
    );
    let faulty = due.iter().filter(|plugin| findings.take(plugin.check(files)).is_none()).count();
    let (mut host, mut started) =
        (Host::with_registry(registry, content, WorldKind::Standalone)?, Vec::new());
    let mut ids: Vec<_> =
        host.registry().experiences().iter().map(|(id, _)| id.to_string()).collect();
    ids.sort();
    let affected = if scope == Scope::All { None } else { affected(content, &due) };
    let is_due = |id: &str| {
        affected.as_ref().is_none_or(|ids| ids.iter().any(|own| own.eq_ignore_ascii_case(id)))
    };
    // Only a campaign plays other experiences, and it is in no cell.
    for id in ids.into_iter().filter(|_| faulty == 0) {
        if !is_due(&id)
            && host.registry().modes().get(&*id).is_none_or(|mode| mode.cell != Cell::NONE)
        {
            continue;
        }
        match host.load(&id) {
            Ok(()) if host.campaign().is_some() => {
                let is_checked = is_due(&id) || has_broken_chapter(&mut host, &id, is_due);
                let starts = is_checked && findings.take(host.check_campaign()).is_some();
                started.extend(starts.then_some(id));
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

/// The experiences that the edited plugins define. `None` if something is changed that any experience may rest on.
fn affected(content: &Content, edited: &[Plugin]) -> Option<Vec<String>> {
    let own = Content::new(edited);
    let is_shared_and_edited = |path| {
        own.built_in.bytes(path).is_err() && !content.built_in.has_same(&content.files, path)
    };
    let shared = Content::new(&[]).built_in;
    let has_new_sets = shared.embedded_paths().any(|path| !shared.has_same(&content.files, path));
    if has_new_sets
        || !content.experiences.is_empty()
        || content.built_in.embedded_paths().any(is_shared_and_edited)
    {
        return None;
    }
    let registry =
        Host::read_registry(&own.with_files(content.files.clone()), &mut Findings::default());
    Some(registry.experiences().iter().map(|(id, _)| id.to_string()).collect())
}

/// Whether a chapter of the loaded campaign, among those whose experience `is_due`, does not start.
fn has_broken_chapter(host: &mut Host, id: &str, is_due: impl Fn(&str) -> bool) -> bool {
    let chapters = host.campaign().map_or(Vec::new(), |campaign| campaign.chapters().to_vec());
    (1..).zip(chapters).filter(|(_, chapter)| is_due(&chapter.experience)).any(|(number, _)| {
        let mut setup = Setup::new(id);
        setup.stage = StageChoice::Number(number);
        host.enter(&setup).and_then(|()| host.launch(&setup)).is_err()
    })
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
        .ok_or(CommandError::from("this build has no arcade mode to try it in"));
    let warnings = id.and_then(|id| {
        let mut setup = Setup::new(&id);
        setup.stage = StageChoice::File(map.into());
        host.load(&id)?;
        let game = host.launch(&setup)?;
        let view = GameView::open(host, &*game, &mut Assets::new(host.files().clone()))?;
        Ok(game
            .tally()
            .warnings
            .into_iter()
            .chain(view.warnings().iter().map(ToString::to_string))
            .collect())
    });
    for cause in warnings.unwrap_or_else(|CommandError(cause)| vec![cause]) {
        findings.push(ContentError::new(
            map,
            cause.trim_start_matches(map).trim_start_matches([':', ' ']),
        ));
    }
}
