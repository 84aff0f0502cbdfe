//! Writing a game's recording while it is played.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use v4_core::Tick;
use v4_host::{BoxError, Session};

/// The most ticks that are lost if the process is killed.
const WRITE_EVERY: u64 = 60;

pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    written: Tick,
}

/// Makes the folder, and refuses it before a match begins if it cannot be written to.
pub(crate) fn prepare(folder: &Path, stem: &str) -> Result<(), BoxError> {
    let trial = folder.join(stem).with_extension("part");
    std::fs::create_dir_all(folder)
        .and_then(|()| File::create_new(&trial))
        .and_then(|_| std::fs::remove_file(&trial))
        .map_err(|cause| unwritable(folder, &cause))
}

fn unwritable(path: &Path, cause: &std::io::Error) -> BoxError {
    format!("{}: cannot be written: {cause}", path.display()).into()
}

impl Recorder {
    /// Begins a file, which replaces no other.
    pub(crate) fn create(path: PathBuf, session: &Session) -> Result<Recorder, BoxError> {
        let bytes = session.recording().to_bytes()?;
        let file =
            File::create_new(&path).and_then(|mut file| file.write_all(&bytes).map(|()| file));
        let file = file.map_err(|cause| unwritable(&path, &cause))?;
        Ok(Recorder { path, file, written: session.ticks() })
    }

    /// Appends the new ticks, once there are enough of them.
    pub(crate) fn follow(&mut self, session: &Session) -> Result<(), BoxError> {
        if session.ticks().0 >= self.written.0 + WRITE_EVERY {
            let bytes = session.recording().bytes_since(self.written)?;
            self.file.write_all(&bytes).map_err(|cause| unwritable(&self.path, &cause))?;
            self.written = session.ticks();
        }
        Ok(())
    }
}

/// Puts the whole recording, which is smaller, in place of the one that was written piece by piece.
pub(crate) fn save(path: &Path, session: &Session) -> Result<(), BoxError> {
    let (draft, bytes) = (path.with_extension("part"), session.recording().to_bytes()?);
    File::create(&draft)
        .and_then(|mut file| file.write_all(&bytes).and_then(|()| file.sync_all()))
        .and_then(|()| std::fs::rename(&draft, path))
        .map_err(|cause| unwritable(path, &cause))
}
