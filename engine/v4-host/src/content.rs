//! The built-in files, a player's own, and the plugins that give them meaning.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use v4_core::content::{ContentError, Document, Files, UnknownName};

use crate::{Edit, HostError, Plugin};

/// The folder of a player's content in which every JSON file is one of experiences.
pub const MODES_FOLDER: &str = "modes";
/// The folder, in each built-in part and in a player's content, whose files are `LOCALE.ftl`.
pub const TEXT_FOLDER: &str = "text";
/// The action sets that every mode may list.
pub(crate) const SHARED: &str = "play/shared.json";
const MODES_DEPTH: u8 = 4;
const HELD_DEPTH: u8 = 8;

/// What a [`Host`](crate::Host) is made from: plugins, their files, and a player's changes to those.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Content {
    /// The plugins whose modes can be loaded.
    pub plugins: Vec<Plugin>,
    /// The files as they were compiled in.
    pub built_in: Files,
    /// The files in use: the built-in ones, under any that replace them.
    pub files: Files,
    /// Files of experiences on disk, beside those that are built in.
    pub experiences: Vec<PathBuf>,
    /// Files of messages on disk, beside those that are built in.
    pub translations: Vec<PathBuf>,
    /// Files that replace nothing and that no other names, and so are likely misnamed. Tell the player.
    pub strays: Vec<ContentError>,
    /// The last folder that was laid over the built-in files.
    pub folder: Option<PathBuf>,
    /// The paths of that folder's files, once they are [held](Self::hold_folder).
    held: BTreeSet<String>,
}

impl Content {
    /// The built-in content of some plugins.
    pub fn new(plugins: &[Plugin]) -> Content {
        let shared = v4_core::embed!("content", ["play/shared.json"]);
        let built_in =
            plugins.iter().map(|plugin| (plugin.default_files)()).fold(shared, Files::under);
        Content {
            plugins: plugins.into(),
            files: built_in.clone(),
            built_in,
            experiences: Vec::new(),
            translations: Vec::new(),
            strays: Vec::new(),
            folder: None,
            held: BTreeSet::new(),
        }
    }

    /// This content with more built-in files, which belong to no plugin, such as a front end's font.
    #[must_use]
    pub fn with_built_in(self, files: Files) -> Content {
        Content {
            built_in: files.clone().under(self.built_in),
            files: files.under(self.files),
            ..self
        }
    }

    /// This content with `files` in place of any that have the same paths.
    #[must_use]
    pub fn with_files(self, files: Files) -> Content {
        Content { files: self.files.under(files), ..self }
    }

    /// The name of the player's folder, if that changes a built-in mode.
    pub fn mod_name(&self) -> Option<String> {
        let folder = self
            .folder
            .as_ref()
            .filter(|_| self.plugins.iter().any(|it| it.is_edited_in(&self.files)))?;
        Some(folder.canonicalize().ok()?.file_name()?.display().to_string())
    }

    /// Whether a file is there, and in one of the folder's own folders of content.
    pub fn owns(&self, file: &Path) -> bool {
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

    /// Takes a folder's files in place of built-in ones, and notes the modes and languages that it adds.
    pub fn lay_over(&mut self, folder: &Path) -> Result<(), HostError> {
        if !folder.is_dir() {
            return Err(HostError::NoSuchFolder(folder.into()));
        }
        let own = Files::folder(folder);
        let is_absent = |path| own.bytes(path).is_err_and(|error| error.is_absence());
        if files_in(folder, MODES_FOLDER, "json", MODES_DEPTH).is_empty()
            && files_in(folder, TEXT_FOLDER, "ftl", 1).is_empty()
            && self.built_in.embedded_paths().all(is_absent)
        {
            return Err(HostError::NotContent(folder.into()));
        }
        self.take_folder(folder);
        Ok(())
    }

    /// The built-in files under the folder as it is now, [held](Self::hold_folder).
    pub fn read_again(&self) -> Result<Content, ContentError> {
        let built_in = self.built_in.clone();
        let mut fresh = Content { files: built_in.clone(), built_in, ..Content::new(&[]) };
        fresh.plugins.clone_from(&self.plugins);
        self.folder.iter().for_each(|folder| fresh.take_folder(folder));
        fresh.hold_folder().map(|()| fresh)
    }

    fn take_folder(&mut self, folder: &Path) {
        let (built_in, own) = (self.built_in.clone(), Files::folder(folder));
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
        self.experiences.extend(files_in(folder, MODES_FOLDER, "json", MODES_DEPTH));
        self.translations.extend(files_in(folder, TEXT_FOLDER, "ftl", 1));
    }

    /// Reads the folder's files into memory, so that this content stays as it is while they are edited.
    pub fn hold_folder(&mut self) -> Result<(), ContentError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let own = Files::folder(folder);
        // The folder stays underneath, for a file that names one outside it.
        self.files = own.clone().under(self.built_in.clone());
        let known = self.built_in.embedded_paths().filter_map(|path| Some(path.split_once('/')?.0));
        for inner in BTreeSet::from_iter(known.chain([MODES_FOLDER, TEXT_FOLDER])) {
            for file in all_files_in(folder, inner, HELD_DEPTH) {
                let path =
                    file.strip_prefix(folder).unwrap_or(&file).to_string_lossy().replace('\\', "/");
                match self.files.fetch(&own, &path) {
                    // An editor's draft can be gone by now, and a file that is no built-in one's copy may be unused.
                    Err(error) if error.is_absence() || self.built_in.bytes(&path).is_err() => {}
                    fetched => _ = self.held.insert(fetched.map(|()| path)?),
                }
            }
        }
        Ok(())
    }

    /// How the files of `newer` differ from these. Both must be [held](Self::hold_folder).
    pub fn edits_to(&self, newer: &Content) -> Vec<Edit> {
        let paths = self.held.union(&newer.held);
        paths.filter_map(|path| Edit::between(path, &self.files, &newer.files)).collect()
    }

    /// Reads one of the [`experiences`](Self::experiences) or the [`translations`](Self::translations).
    pub fn document_at(&self, file: &Path) -> Result<Document, ContentError> {
        match self.folder.as_ref().and_then(|folder| file.strip_prefix(folder).ok()) {
            Some(inside) => self.files.document(&inside.to_string_lossy()),
            None => Files::folder("").document(&file.to_string_lossy()),
        }
    }

    /// Replaces a file's text. A file of experiences that is empty is one that is not there.
    pub(crate) fn set_text(&mut self, path: &str, text: &str) {
        self.files = std::mem::take(&mut self.files).with(path, text.as_bytes());
        let is_of_modes = path.to_lowercase().starts_with(&format!("{MODES_FOLDER}/"));
        if let Some(file) = self.folder.as_ref().filter(|_| is_of_modes).map(|it| it.join(path)) {
            self.experiences.retain(|own| *own != file);
            self.experiences.extend(
                (!text.is_empty() && path.to_lowercase().ends_with(".json")).then_some(file),
            );
            self.experiences.sort();
        }
    }
}

/// Whether a JSON file in the same folder as `file`, or in the one above, mentions it by name.
pub fn is_named_by_a_neighbour(file: &Path) -> bool {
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
    let mut files = all_files_in(folder, inner, depth);
    files.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)));
    files
}

fn all_files_in(folder: &Path, inner: &str, depth: u8) -> Vec<PathBuf> {
    let entries = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().flatten();
    let inside = entries(folder).filter(|entry| entry.file_name().eq_ignore_ascii_case(inner));
    let (mut level, mut files): (Vec<_>, Vec<_>) =
        (inside.map(|entry| entry.path()).collect(), Vec::new());
    for _ in 0..depth {
        let shown = level.iter().flat_map(|folder| entries(folder));
        let shown = shown.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let (folders, found): (Vec<_>, Vec<_>) =
            shown.map(|entry| entry.path()).partition(|path| path.is_dir());
        files.extend(found);
        level = folders;
    }
    files.sort();
    files
}
