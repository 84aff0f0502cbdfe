use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use super::{ContentError, Document};

const MAX_BYTES: u64 = 32 << 20;

#[derive(Clone)]
enum Layer {
    Embedded(&'static [(&'static str, &'static [u8])]),
    /// By path, with the name to show in messages.
    Loaded(BTreeMap<String, (String, Arc<[u8]>)>),
    Folder(PathBuf),
}

/// Where content comes from: embedded defaults, with folders laid over them.
///
/// Paths use `/`. One that is not found as written is tried in any letter case, since content made
/// on Windows or macOS often relies on that. A file may hold up to 32 MiB.
#[derive(Clone, Default)]
pub struct Files {
    /// The last one wins.
    layers: Vec<Layer>,
}

impl Files {
    /// Files compiled into the program, by path. See [`embed!`](crate::embed).
    pub fn embedded(files: &'static [(&'static str, &'static [u8])]) -> Files {
        Files { layers: vec![Layer::Embedded(files)] }
    }

    /// The files on disk, with paths taken from `root`.
    pub fn folder(root: impl Into<PathBuf>) -> Files {
        Files { layers: vec![Layer::Folder(root.into())] }
    }

    /// Overlays `above` on these files: it replaces any that it also has.
    #[must_use]
    pub fn under(mut self, above: Files) -> Files {
        self.layers.extend(above.layers);
        self
    }

    /// Adds one file, held in memory.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Arc<[u8]>>) -> Files {
        self.insert_loaded(path, path.into(), bytes.into());
        self
    }

    /// Reads a file of `source` into memory here, so that reading it again does no I/O.
    pub fn fetch(&mut self, source: &Files, path: &str) -> Result<(), ContentError> {
        self.fetch_as(source, path, path)
    }

    /// Reads a file of `source` into memory, as [`fetch`](Self::fetch) does, but under the path
    /// `to`. Errors still give the file its original name.
    pub fn fetch_as(&mut self, source: &Files, path: &str, to: &str) -> Result<(), ContentError> {
        let (name, bytes) = source.find(path)?;
        self.insert_loaded(to, name, bytes);
        Ok(())
    }

    fn insert_loaded(&mut self, path: &str, name: String, bytes: Arc<[u8]>) {
        let entry = (normalize(path).to_lowercase(), (name, bytes));
        match self.layers.last_mut() {
            Some(Layer::Loaded(files)) => files.extend([entry]),
            _ => self.layers.push(Layer::Loaded([entry].into())),
        }
    }

    /// Reads a file's bytes.
    pub fn bytes(&self, path: &str) -> Result<Arc<[u8]>, ContentError> {
        self.find(path).map(|(_, bytes)| bytes)
    }

    /// Reads a file's text, from UTF-8 or, given a byte order mark, UTF-16.
    pub fn document(&self, path: &str) -> Result<Document, ContentError> {
        let (name, bytes) = self.find(path)?;
        Document::decode(name, &bytes)
    }

    /// Whether `other` has the same file at a path. Line ends, a byte order mark and a line that
    /// gives the `$schema` make no difference.
    pub fn has_same(&self, other: &Files, path: &str) -> bool {
        let counts = |line: &&str| {
            let value =
                line.trim().strip_prefix("\"$schema\":").and_then(|rest| rest.strip_suffix(','));
            value.is_none_or(|value| serde_json::from_str::<String>(value).is_err())
        };
        self.bytes(path) == other.bytes(path)
            || (self.document(path).ok().zip(other.document(path).ok())).is_some_and(
                |(one, other)| {
                    one.text().lines().filter(counts).eq(other.text().lines().filter(counts))
                },
            )
    }

    /// The paths of the embedded files, in order.
    pub fn embedded_paths(&self) -> impl Iterator<Item = &'static str> + use<> {
        let paths = self.layers.iter().flat_map(|layer| match layer {
            Layer::Embedded(files) => *files,
            _ => &[],
        });
        BTreeSet::from_iter(paths.map(|(path, _)| *path)).into_iter()
    }

    /// Resolves `reference`, a path written in the file at `from`, relative to that file.
    pub fn beside(from: &str, reference: &str) -> String {
        let (from, reference) = (from.replace('\\', "/"), reference.replace('\\', "/"));
        match from.rsplit_once('/') {
            Some((folder, _)) if !Path::new(&reference).has_root() => {
                format!("{folder}/{reference}")
            }
            _ => reference,
        }
    }

    fn find(&self, path: &str) -> Result<(String, Arc<[u8]>), ContentError> {
        let inside = normalize(path).to_lowercase();
        let mut name = path.to_owned();
        for layer in self.layers.iter().rev() {
            let found = match layer {
                Layer::Embedded(files) => files
                    .iter()
                    .find(|(own, _)| own.to_lowercase() == inside)
                    .map(|(own, bytes)| ((*own).into(), (*bytes).into())),
                Layer::Loaded(files) => files.get(&inside).cloned(),
                Layer::Folder(root) => {
                    let on_disk = in_any_case(&root.join(path.replace('\\', "/")));
                    name = on_disk.display().to_string();
                    match read_limited(&on_disk) {
                        Ok(bytes) => Some((name.clone(), bytes.into())),
                        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                        Err(error) => return Err(ContentError::new(name, error)),
                    }
                }
            };
            if let Some(found) = found {
                return Ok(found);
            }
        }
        Err(ContentError::new(name, super::error::NO_SUCH_FILE))
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Files({} layers)", self.layers.len())
    }
}

/// The path without `.` and `..` steps.
fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn in_any_case(path: &Path) -> PathBuf {
    let (Some(parent), Some(name), false) = (path.parent(), path.file_name(), path.exists()) else {
        return path.into();
    };
    let parent = in_any_case(parent);
    let entries = fs::read_dir(Path::new(".").join(&parent)).into_iter().flatten().flatten();
    let matches =
        entries.map(|entry| entry.file_name()).filter(|own| own.eq_ignore_ascii_case(name));
    parent.join(matches.min().as_deref().unwrap_or(name))
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    // Checked before opening, because opening a pipe waits for a writer.
    let about = fs::metadata(path)?;
    if !about.is_file() {
        return Err(io::Error::other("this is a folder or a device, not a file"));
    }
    if about.len() > MAX_BYTES {
        return Err(io::Error::other(format!(
            "the file is over the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Compiles files into the program as [`Files`](crate::content::Files). The folder is taken from
/// the calling crate's root, and the paths from the folder.
///
/// ```
/// let files = v4_core::embed!("src", ["lib.rs", "content/mod.rs"]);
/// assert!(files.bytes("content/mod.rs").is_ok());
/// ```
#[macro_export]
macro_rules! embed {
    ($folder:literal, [$($path:expr),* $(,)?]) => {
        $crate::content::Files::embedded(&[$(
            ($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $path))),
        )*])
    };
}
