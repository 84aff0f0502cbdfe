//! An open file, and checked access to its lists.

use std::collections::BTreeSet;
use std::fmt;

use gltf::json::root::Get;
use gltf::json::{Index, Root};
use v4_core::content::{ContentError, Files};

use crate::buffer::{self, Buffers};
use crate::{extensions, parse};

/// An open glTF 2 or GLB file. Each part is checked when it is asked for, so a fault in a part that
/// you never read, such as a missing texture, does not matter.
pub struct Gltf {
    pub(crate) files: Files,
    pub(crate) path: String,
    pub(crate) json: Root,
    pub(crate) buffers: Buffers,
    /// The accessors of primitives that are compressed with Draco.
    pub(crate) in_draco: BTreeSet<usize>,
}

impl Gltf {
    /// Opens a `.gltf` or `.glb` file, which is told from its first bytes. It is refused if it
    /// requires an extension that could change its nodes or accessors in a way that is not read.
    pub fn load(files: &Files, path: &str) -> Result<Gltf, ContentError> {
        let (json, blob) = parse::read(files, path)?;
        Ok(Gltf {
            files: files.clone(),
            path: path.into(),
            buffers: Buffers::new(json.buffers.len(), blob),
            in_draco: extensions::accessors_in_draco(&json),
            json,
        })
    }

    /// The paths of the other files that hold its buffers, for an engine that must fetch them first.
    pub fn buffer_files(&self) -> impl Iterator<Item = String> {
        let uris = self.json.buffers.iter().filter_map(|buffer| buffer.uri.as_deref());
        uris.filter(|uri| !uri.starts_with("data:")).map(|uri| buffer::path_of(uri, &self.path))
    }

    /// The file's JSON. It has not been validated: follow an index with [`get`](Self::get), and
    /// never `unwrap` a `Checked`.
    pub fn json(&self) -> &Root {
        &self.json
    }

    /// Follows an index into one of the file's lists. `kind`, such as `"mesh"`, names the item in
    /// the error if it is not there.
    pub fn get<T>(&self, kind: &str, index: Index<T>) -> Result<&T, ContentError>
    where
        Root: Get<T>,
    {
        self.json.get(index).ok_or_else(|| self.error(format!("there is no {kind} {index}")))
    }

    /// Makes an error that names this file.
    pub fn error(&self, cause: impl fmt::Display) -> ContentError {
        ContentError::new(&self.path, cause)
    }
}

impl fmt::Debug for Gltf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gltf").field("path", &self.path).finish_non_exhaustive()
    }
}
