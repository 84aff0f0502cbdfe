//! The built-in files, a player's own, and the feature crates that give them meaning.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use v4_core::content::{ContentError, Files, UnknownName};
use v4_core::text::Locale;
use v4_core::{gadgets, roster, takedowns};
use v4_modes::WorldKind;

use crate::exit::Stop;
use crate::plugin::Plugin;

/// The folder of a player's content in which every JSON file is one of experiences.
pub(crate) const MODES_FOLDER: &str = "modes";
/// The folder, in each built-in part and in a player's content, whose files are `LOCALE.ftl`.
pub(crate) const TEXT_FOLDER: &str = "text";
const MODES_DEPTH: u8 = 4;

pub(crate) fn default_files(plugins: &[Plugin]) -> Files {
    let own = v4_core::embed!(
        "content",
        [
            "play/font.png",
            "play/logo.png",
            "play/shared.json",
            "play/sounds.json",
            "play/text/en.ftl",
            "play/text/pt.ftl",
        ]
    );
    let catalogues =
        [roster::default_files(), gadgets::default_files(), takedowns::default_files()];
    catalogues
        .into_iter()
        .chain(plugins.iter().map(|it| (it.default_files)()))
        .fold(own, Files::under)
}

#[derive(Clone, Debug)]
pub(crate) struct Content {
    pub plugins: Vec<Plugin>,
    pub files: Files,
    /// Files of experiences on disk, beside those that are built in.
    pub experiences: Vec<PathBuf>,
    /// The same, of messages.
    pub translations: Vec<PathBuf>,
    /// Files that replace nothing and that no other names, and so are likely misnamed.
    pub strays: Vec<ContentError>,
    /// The last that has been laid over the built-in files.
    pub folder: Option<PathBuf>,
    /// What `--language` asks for.
    pub language: Option<Locale>,
    /// What it is loaded into.
    pub world: WorldKind,
}

impl Content {
    /// With the files in `folder`, if given, in place of built-in ones.
    pub(crate) fn new(plugins: &[Plugin], folder: Option<&Path>) -> Result<Content, Stop> {
        let mut content = Content {
            plugins: plugins.into(),
            files: default_files(plugins),
            experiences: Vec::new(),
            translations: Vec::new(),
            language: None,
            strays: Vec::new(),
            folder: None,
            world: WorldKind::Standalone,
        };
        folder.into_iter().try_for_each(|folder| content.lay_over(folder))?;
        content.strays.iter().for_each(|stray| eprintln!("warning: {stray}"));
        Ok(content)
    }

    /// The name of its folder, if that changes a built-in mode.
    pub(crate) fn edition(&self) -> Option<String> {
        let folder = self
            .folder
            .as_ref()
            .filter(|_| self.plugins.iter().any(|it| it.is_edited_in(&self.files)))?;
        Some(folder.canonicalize().ok()?.file_name()?.display().to_string())
    }

    /// Whether a file is there, and in one of the folder's own folders of content.
    pub(crate) fn owns(&self, file: &Path) -> bool {
        let inside = || {
            let (file, folder) =
                (file.canonicalize().ok()?, self.folder.as_ref()?.canonicalize().ok()?);
            Some(file.strip_prefix(folder).ok()?.parent()?.iter().next()?.to_ascii_lowercase())
        };
        let mut known = self
            .files
            .embedded_paths()
            .filter_map(|it| Some(it.split_once('/')?.0))
            .chain([MODES_FOLDER, TEXT_FOLDER]);
        inside().is_some_and(|inner| known.any(|it| inner == it))
    }

    pub(crate) fn lay_over(&mut self, folder: &Path) -> Result<(), Stop> {
        if !folder.is_dir() {
            return Err(format!("{}: no such folder", folder.display()).into());
        }
        let (built_in, own) = (default_files(&self.plugins), Files::folder(folder));
        let experiences = files_in(folder, MODES_FOLDER, "json", MODES_DEPTH);
        let translations = files_in(folder, TEXT_FOLDER, "ftl", 1);
        let is_absent = |path| own.bytes(path).is_err_and(|error| error.is_absence());
        if experiences.is_empty()
            && translations.is_empty()
            && built_in.embedded_paths().all(is_absent)
        {
            let advice = format!(
                "lay it out as `v4 content` does, with new modes in `{MODES_FOLDER}/*.json`"
            );
            return Err(
                format!("{}: it replaces no built-in file; {advice}", folder.display()).into()
            );
        }
        let known: BTreeSet<_> =
            built_in.embedded_paths().filter_map(|path| Some(path.split_once('/')?.0)).collect();
        for inner in known {
            for file in files_in(folder, inner, "json", 1) {
                let path = format!("{inner}/{}", file.file_name().unwrap_or_default().display());
                if built_in.bytes(&path).is_err() && !is_named_by_a_neighbour(&file) {
                    let cause = UnknownName::new("content file", &path, built_in.embedded_paths());
                    self.strays.push(ContentError::new(file.display(), cause));
                }
            }
        }
        (self.files, self.folder) = (self.files.clone().under(own), Some(folder.into()));
        self.experiences.extend(experiences);
        self.translations.extend(translations);
        Ok(())
    }
}

/// The folder of content that `file` is a new part of, as a pack of enemies is.
pub(crate) fn folder_of(built_in: &Files, file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    let is_content =
        |folder: &&Path| built_in.embedded_paths().any(|path| folder.join(path).is_file());
    Some(file.ancestors().find(is_content).filter(|_| is_named_by_a_neighbour(&file))?.into())
}

/// Whether a JSON file in its folder, or in the one above, mentions it.
fn is_named_by_a_neighbour(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let entries = file.ancestors().skip(1).take(2).flat_map(std::fs::read_dir).flatten().flatten();
    let mut neighbours = entries
        .map(|it| it.path())
        .filter(|it| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")));
    neighbours.any(|path| {
        Files::folder("")
            .document(&path.to_string_lossy())
            .is_ok_and(|it| it.text().to_lowercase().contains(&name))
    })
}

/// Those in or below `folder`'s own folder `inner`, in any letter case, in order and without hidden ones.
fn files_in(folder: &Path, inner: &str, extension: &str, depth: u8) -> Vec<PathBuf> {
    let entries = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().flatten();
    let inside = entries(folder).filter(|entry| entry.file_name().eq_ignore_ascii_case(inner));
    let (mut level, mut files): (Vec<_>, Vec<_>) =
        (inside.map(|entry| entry.path()).collect(), Vec::new());
    for _ in 0..depth {
        let shown = level.iter().flat_map(|folder| entries(folder));
        let shown = shown.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let (folders, found): (Vec<_>, Vec<_>) =
            shown.map(|entry| entry.path()).partition(|path| path.is_dir());
        files.extend(
            found.into_iter().filter(|path| {
                path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
            }),
        );
        level = folders;
    }
    files.sort();
    files
}
