//! Recordings on disk, and what is kept of games played one after another.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use v4_core::content::{ContentError, Files};
use v4_core::{RecordingFile, Tick};
use v4_host::{Session, Setup};

use crate::clock::now;
use crate::exit::CommandError;
use crate::output;
use crate::report::{NetworkState, Report};

/// The most of a game that is lost if the process is killed.
const WRITE_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Records {
    path: Option<PathBuf>,
    /// How many recordings have been begun.
    begun: u32,
    journal: Option<Journal>,
    last_report: Option<Report>,
    unsaved: Option<CommandError>,
}

/// The recording of the game under way, as far as it has been written.
struct Journal {
    due: Instant,
    /// How many ticks the game had when it was last written or, before that, first seen.
    ticks: Tick,
    /// `None` until the first write.
    path: Option<PathBuf>,
    /// `None` also if the path is a pipe or a device, or a write has failed.
    file: Option<File>,
    /// Whether the file has ticks that have since been undone.
    is_stale: bool,
}

impl Records {
    pub(crate) fn new(path: Option<PathBuf>) -> Records {
        Records { path, ..Records::default() }
    }

    /// Call this after each step. Once a second, it appends the new ticks to the game's file.
    pub(crate) fn follow(&mut self, session: &Session) {
        if self.path.is_none() || session.is_over() {
            return;
        }
        let (now, ticks) = (now(), session.ticks());
        let fresh =
            Journal { due: now + WRITE_EVERY, ticks, path: None, file: None, is_stale: false };
        let mut journal = self.journal.take().filter(|own| own.ticks <= ticks).unwrap_or(fresh);
        if now >= journal.due && ticks > journal.ticks {
            if let Err(CommandError(cause)) = self.write(&mut journal, session) {
                note!("warning: {cause}; the recording will be written when the game ends");
                journal.file = None;
            }
            (journal.due, journal.ticks) = (now + WRITE_EVERY, ticks);
        }
        self.journal = Some(journal);
    }

    /// The game has gone back in time, so its file is next written from the start.
    pub(crate) fn start_again(&mut self) {
        if let Some(journal) = &mut self.journal {
            (journal.ticks, journal.file, journal.is_stale) = (Tick(0), None, true);
        }
    }

    fn write(&mut self, journal: &mut Journal, session: &Session) -> Result<(), CommandError> {
        match (&journal.path, &mut journal.file) {
            (Some(path), Some(file)) => {
                let bytes = session.recording().bytes_since(journal.ticks)?;
                file.write_all(&bytes).map_err(|cause| output::unwritable(path, &cause))?;
            }
            (Some(_), None) if !journal.is_stale => {}
            (path, _) => {
                (journal.path, journal.is_stale) =
                    (path.clone().or_else(|| self.next_path()), false);
                // What goes down a pipe cannot be replaced by the whole recording later.
                let is_a_file = |path: &&Path| !path.exists() || path.is_file();
                if let Some(path) = journal.path.as_deref().filter(is_a_file) {
                    save(session, path)?;
                    let file = File::options().append(true).open(path);
                    journal.file = Some(file.map_err(|cause| output::unwritable(path, &cause))?);
                }
            }
        }
        Ok(())
    }

    /// Takes a game's result, and saves its recording whole.
    pub(crate) fn keep(&mut self, session: &Session, network: Option<&NetworkState>) {
        self.last_report = Some(Report::of(session, network));
        let begun = self.journal.take().and_then(|journal| journal.path);
        if let Some(path) = begun.or_else(|| self.next_path()) {
            self.unsaved = save(session, &path).err().or(self.unsaved.take());
        }
    }

    /// How the last game stood, or why a recording was not saved.
    pub(crate) fn close(&mut self) -> Result<Option<Report>, CommandError> {
        self.unsaved.take().map_or(Ok(self.last_report.take()), Err)
    }

    /// `best.v4r` for the first game, and then `best-2.v4r`, so that playing again loses nothing.
    fn next_path(&mut self) -> Option<PathBuf> {
        let path = self.path.as_ref()?;
        self.begun += 1;
        Some(if self.begun == 1 { path.clone() } else { output::numbered(path, self.begun) })
    }
}

fn save(session: &Session, path: &Path) -> Result<(), CommandError> {
    output::write(path, &session.recording().to_bytes()?)
}

/// Opens a recording, with its setup, and warns if its end is missing.
pub(crate) fn open(path: &Path) -> Result<(RecordingFile, Setup), ContentError> {
    let name = path.display().to_string();
    let named = |cause| ContentError::new(&name, cause);
    let file = RecordingFile::open(&Files::folder("").bytes(&name)?).map_err(named)?;
    if file.unread_bytes() > 0 {
        let (bytes, ticks) = (file.unread_bytes(), file.summary().ticks);
        note!("warning: {name}: its last {bytes} bytes cannot be read, so it ends at tick {ticks}");
    }
    let setup = file.setup().map_err(named)?;
    Ok((file, setup))
}
