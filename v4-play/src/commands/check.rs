//! `v4 check`: reads content as the game would, and then starts every experience.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Value, json};
use v4_animation::{Manifest, Motion, figure};
use v4_core::content::{ContentError, Document, Files, Findings, loosely};
use v4_core::roster::{Roster, Rules};
use v4_core::{gadgets, takedowns};
use v4_modes::Failure;
use v4_present::{Setup, SoundBank, StageChoice};
use v4_schedules::{Grid, Routines, TickRate};

use super::try_out;
use crate::canvas::Canvas;
use crate::content::{Content, MODES_FOLDER, default_files, folder_of};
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
    json["findings"] = listed.collect();
    let text = match findings.iter().len() {
        0 => otherwise.into(),
        1 => format!("{findings}\n1 finding"),
        count => format!("{findings}\n{count} findings"),
    };
    style.print(&json, &text);
    if findings.iter().len() == 0 { ExitCode::SUCCESS } else { DOES_NOT_HOLD.into() }
}

/// `None` unless it is a grid, a clip or a file of routines, which rest on no other content.
fn standalone(path: &Path) -> Option<Result<(), Findings>> {
    if path.is_file()
        && path.extension().is_some_and(|it| {
            ["bvh", "gltf", "glb"].iter().any(|kind| it.eq_ignore_ascii_case(kind))
        })
    {
        return Some(
            Motion::load(&Files::folder(""), &path.to_string_lossy())
                .map(drop)
                .map_err(Findings::from),
        );
    }
    let document = Files::folder("").document(&path.to_string_lossy()).ok()?;
    if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("map")) {
        return Some(Grid::read(&document).map(drop).map_err(Findings::from));
    }
    let has_routines = keys(Some(&document)).iter().any(|(key, _)| key == "routines");
    has_routines.then(|| Routines::read(&document, TickRate::DEFAULT).map(drop))
}

/// Works out what a path is: a folder of content, a map, a copy of a built-in file, or experiences.
fn take_in(content: &mut Content, maps: &mut Vec<String>, path: &Path) -> Result<(), Stop> {
    let built_in = default_files(&content.plugins);
    // A catalogue's files are held to one another, so they are checked together.
    let is_a_catalogue = |it: &&Path| {
        it.is_dir()
            && ["roster", "gadgets"]
                .iter()
                .any(|name| it.ends_with(name) && !it.join(name).exists())
    };
    if let Some(catalogue) = path
        .ancestors()
        .take(2)
        .find(is_a_catalogue)
        .filter(|_| path.is_dir() || built_in.embedded_paths().any(|it| path.ends_with(it)))
    {
        return content.lay_over(&std::path::absolute(catalogue)?.with_file_name(""));
    } else if path.is_dir() {
        return content.lay_over(path);
    }
    let (name, disk) = (path.to_string_lossy(), Files::folder(""));
    disk.bytes(&name)?;
    let document = disk.document(&name).ok();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "tmx"
        || extension == "tmj"
        || keys(document.as_ref()).iter().any(|(key, _)| key == "layers")
    {
        maps.push(name.into());
    } else if let Some(built_in) = replaced_by(&built_in, path, document.as_ref()) {
        content.files.fetch_as(&disk, &name, built_in)?;
    } else if extension == "ftl" {
        content.translations.push(path.into());
    } else if let Some(folder) = folder_of(&built_in, path) {
        content.lay_over(&folder)?;
    } else {
        let folder = path.parent().unwrap_or(Path::new(""));
        let is_in_content =
            folder.file_name().is_some_and(|it| it.eq_ignore_ascii_case(MODES_FOLDER));
        let assets = Files::folder(folder.parent().filter(|_| is_in_content).unwrap_or(folder));
        content.files = assets.under(content.files.clone());
        content.experiences.push(path.into());
    }
    Ok(())
}

/// The built-in file of the same name, unless this is JSON that has no definition in common with it.
fn replaced_by(files: &Files, path: &Path, document: Option<&Document>) -> Option<&'static str> {
    let own = keys(document);
    // A catalogue is known by its list, whatever its file is called.
    let lists = [
        ("operators", "roster/operators.json"),
        ("gadgets", gadgets::FILE),
        ("takedowns", takedowns::FILE),
    ];
    let is_listed = |name| own.iter().any(|(key, _)| key == name);
    let catalogue = lists.into_iter().find(|it| is_listed(it.0)).map(|it| it.1);
    // Of a level or a cell's abilities, many have the name. It is the one with the most keys in common.
    let likeness = |built_in: &'static str| {
        let is_its_name = |theirs: &std::ffi::OsStr| {
            path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(theirs))
        };
        let is_a_level = built_in.ends_with("/level.json") && is_listed("rows");
        (is_a_level || Path::new(built_in).file_name().is_some_and(is_its_name)).then_some(())?;
        let theirs = keys(files.document(built_in).ok().as_ref());
        let shared = own.iter().filter(|key| theirs.contains(key)).count();
        let is_plain = own.is_empty() && !built_in.ends_with(".ftl");
        (path.ends_with(built_in) || is_plain || shared > 0).then_some((
            path.ends_with(built_in),
            shared,
            Reverse(built_in),
        ))
    };
    let namesake = files.embedded_paths().filter_map(likeness).max().map(|it| it.2.0);
    namesake.or(catalogue)
}

/// A JSON object's keys but for its version, each with every key inside it or else with nothing.
fn keys(document: Option<&Document>) -> Vec<(String, String)> {
    let members = document.and_then(|it| it.section().ok()?.members().ok()).unwrap_or_default();
    let pairs = members.into_iter().flat_map(|(key, value)| {
        let inner =
            value.members().map(|it| it.into_iter().map(|(name, _)| loosely(&name)).collect());
        inner.unwrap_or(vec![String::new()]).into_iter().map(move |name| (loosely(&key), name))
    });
    pairs.filter(|(key, _)| key != "version").collect()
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
    let game = host.first_playlist().map(|it| it.experience.clone()).and_then(|id| {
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
