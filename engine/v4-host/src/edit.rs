//! Changes to the content while a game runs, as a recording keeps them.

use diffy::{DiffOptions, Patch};
use serde::{Deserialize, Serialize};
use v4_core::content::Files;
use v4_core::{HashVersion, StateHash, Tick};

/// New content that a game took up between two steps. See [`Session::reload`](crate::Session::reload).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reload {
    /// How many steps came before it.
    pub after: Tick,
    /// One for each file that had changed.
    pub edits: Vec<Edit>,
}

/// How one file of the content changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    /// The file's path within the content.
    pub path: String,
    /// The hashes of its text, before and after.
    hashes: [StateHash; 2],
    /// The change as a unified diff; `None` if the file is not text.
    pub patch: Option<String>,
}

impl Edit {
    /// `None` if the file is the same in both, or differs only in its line ends or byte order mark.
    pub(crate) fn between(path: &str, old: &Files, new: &Files) -> Option<Edit> {
        let [before, after] = [old, new].map(|files| text_of(files, path));
        let Some((before, after)) = before.zip(after) else {
            let edit = Edit { path: path.into(), hashes: [hash_of(""); 2], patch: None };
            return (old.bytes(path).ok() != new.bytes(path).ok()).then_some(edit);
        };
        let patch = DiffOptions::new().set_context_len(0).create_patch(&before, &after).to_string();
        let hashes = [hash_of(&before), hash_of(&after)];
        (before != after).then(|| Edit { path: path.into(), hashes, patch: Some(patch) })
    }

    /// The file's text after the edit; `None` unless `files` has it as it was before.
    pub(crate) fn redo(&self, files: &Files) -> Option<String> {
        self.apply(files, &Patch::from_str(self.patch.as_ref()?).ok()?, self.hashes)
    }

    /// The file's text before the edit; `None` unless `files` has it as it was after.
    pub(crate) fn undo(&self, files: &Files) -> Option<String> {
        let ([before, after], patch) = (self.hashes, Patch::from_str(self.patch.as_ref()?).ok()?);
        self.apply(files, &patch.reverse(), [after, before])
    }

    fn apply(
        &self,
        files: &Files,
        patch: &Patch<'_, str>,
        [from, to]: [StateHash; 2],
    ) -> Option<String> {
        let text = text_of(files, &self.path).filter(|text| hash_of(text) == from)?;
        diffy::apply(&text, patch).ok().filter(|text| hash_of(text) == to)
    }
}

/// A file that is not there counts as empty.
fn text_of(files: &Files, path: &str) -> Option<String> {
    match files.document(path) {
        Ok(document) => Some(document.text().into()),
        Err(error) => error.is_absence().then(String::new),
    }
}

/// Recordings hold these, so they stay of one version.
fn hash_of(text: &str) -> StateHash {
    StateHash::with_version(&text, HashVersion::V2)
}
