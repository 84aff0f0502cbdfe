//! What each path that is given to `v4 check` is.

use std::cmp::Reverse;
use std::fmt;
use std::path::{Path, PathBuf};

use v4_animation::Motion;
use v4_core::content::{Document, Files, Findings, Section, loosely};
use v4_core::{gadgets, takedowns};
use v4_schedules::{Grid, Routines, TickRate};

use crate::exit::CommandError;
use v4_host::{Content, MODES_FOLDER, is_named_by_a_neighbour};

/// The keys by which a file of experiences is known.
const OF_EXPERIENCES: [&str; 5] = ["experiences", "action_sets", "features", "modes", "playlists"];

/// What a path was taken for.
pub(super) enum Identity {
    Folder,
    Stage,
    /// Another version of this built-in file.
    InPlaceOf(&'static str),
    Translation,
    /// One of the files of this folder of content.
    PartOf(PathBuf),
    Experiences,
    Clips,
    Grid,
    Routines,
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Identity::Folder => f.write_str("a folder of content"),
            Identity::Stage => f.write_str("a stage of the arcade"),
            Identity::InPlaceOf(built_in) => f.write_str(built_in),
            Identity::Translation => f.write_str("a translation"),
            Identity::PartOf(folder) => write!(f, "part of {}", folder.display()),
            Identity::Experiences => f.write_str("experiences"),
            Identity::Clips => f.write_str("animation clips"),
            Identity::Grid => f.write_str("a grid"),
            Identity::Routines => f.write_str("routines"),
        }
    }
}

/// `None` unless it is a grid, a clip or a file of routines, which rest on no other content.
pub(super) fn standalone(path: &Path) -> Option<(Identity, Result<(), Findings>)> {
    if path.is_file()
        && path.extension().is_some_and(|it| {
            ["bvh", "gltf", "glb"].iter().any(|kind| it.eq_ignore_ascii_case(kind))
        })
    {
        let mut found = Findings::default();
        let motion = found.take(Motion::load(&Files::folder(""), &path.to_string_lossy()));
        motion.into_iter().flat_map(|it| it.warnings).for_each(|warning| found.push(warning));
        return Some((Identity::Clips, found.or(())));
    }
    let document = Files::folder("").document(&path.to_string_lossy()).ok()?;
    if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("map")) {
        return Some((Identity::Grid, Grid::read(&document).map(drop).map_err(Findings::from)));
    }
    let has_routines = keys(Some(&document)).iter().any(|(key, _)| key == "routines");
    has_routines
        .then(|| (Identity::Routines, Routines::read(&document, TickRate::DEFAULT).map(drop)))
}

/// A Tiled map has layers too, but none of them has states.
fn is_an_animation_graph(document: &Document) -> bool {
    let member = |section: Section, name: &str| {
        section.members().ok()?.into_iter().find(|(key, _)| loosely(key) == name).map(|(_, it)| it)
    };
    let layers = document.section().ok().and_then(|all| member(all, "layers")?.items().ok());
    layers.into_iter().flatten().any(|layer| member(layer, "states").is_some())
}

/// Works out what a path is: a folder of content, a map, a copy of a built-in file, or experiences.
pub(super) fn add_path(
    content: &mut Content,
    maps: &mut Vec<String>,
    path: &Path,
) -> Result<Identity, CommandError> {
    let built_in = content.built_in.clone();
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
        let folder = std::path::absolute(catalogue)?.with_file_name("");
        content.lay_over(&folder)?;
        return Ok(Identity::PartOf(folder));
    } else if path.is_dir() {
        content.lay_over(path)?;
        return Ok(Identity::Folder);
    }
    let (name, disk) = (path.to_string_lossy(), Files::folder(""));
    disk.bytes(&name)?;
    let document = disk.document(&name).ok();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if document.as_ref().is_some_and(is_an_animation_graph) {
        let advice =
            "an animation graph is checked with its character: `v4 anim play MODEL --graph FILE`";
        return Err(format!("{name}: {advice}").into());
    }
    if extension == "tmx"
        || extension == "tmj"
        || keys(document.as_ref()).iter().any(|(key, _)| key == "layers")
    {
        maps.push(name.into());
        Ok(Identity::Stage)
    } else if let Some(built_in) = replaced_by(&built_in, path, document.as_ref()) {
        content.files.fetch_as(&disk, &name, built_in)?;
        Ok(Identity::InPlaceOf(built_in))
    } else if extension == "ftl" {
        content.translations.push(path.into());
        Ok(Identity::Translation)
    } else if let Some(folder) = folder_of(&built_in, path) {
        content.lay_over(&folder)?;
        Ok(Identity::PartOf(folder))
    } else if let Some(original) = renamed_from(&built_in, path, document.as_ref())? {
        content.files.fetch_as(&disk, &name, original)?;
        Ok(Identity::InPlaceOf(original))
    } else {
        let folder = path.parent().unwrap_or(Path::new(""));
        let is_in_content =
            folder.file_name().is_some_and(|it| it.eq_ignore_ascii_case(MODES_FOLDER));
        let assets = Files::folder(folder.parent().filter(|_| is_in_content).unwrap_or(folder));
        content.files = assets.under(content.files.clone());
        content.experiences.push(path.into());
        Ok(Identity::Experiences)
    }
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

/// The built-in file that has most of its definitions. It is an error if one has only their kinds.
fn renamed_from(
    files: &Files,
    path: &Path,
    document: Option<&Document>,
) -> Result<Option<&'static str>, CommandError> {
    let own = keys(document);
    if own.iter().any(|(key, _)| OF_EXPERIENCES.iter().any(|it| loosely(it) == *key)) {
        return Ok(None);
    }
    let likeness = |built_in: &'static str| {
        let theirs = keys(files.document(built_in).ok().as_ref());
        let is_of_a_kind = own.iter().any(|(key, _)| theirs.iter().any(|it| it.0 == *key));
        is_of_a_kind
            .then(|| (own.iter().filter(|it| theirs.contains(it)).count(), Reverse(built_in)))
    };
    match files.embedded_paths().filter(|it| it.ends_with(".json")).filter_map(likeness).max() {
        Some((shared, Reverse(built_in))) if 2 * shared > own.len() => Ok(Some(built_in)),
        Some((_, Reverse(built_in))) => Err(format!(
            "{}: a file like `{built_in}` rests on others, and cannot be checked alone; \
            put it in a folder from `v4 content`, and check that",
            path.display()
        )
        .into()),
        None => Ok(None),
    }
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

/// The folder of content that `file` is a new part of, as a pack of enemies is.
fn folder_of(built_in: &Files, file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    let is_content =
        |folder: &&Path| built_in.embedded_paths().any(|path| folder.join(path).is_file());
    Some(file.ancestors().find(is_content).filter(|_| is_named_by_a_neighbour(&file))?.into())
}
