//! What is kept of games played one after another.

use std::path::{Path, PathBuf};

use crate::exit::CommandError;
use crate::output;
use crate::report::{NetworkState, Report};
use v4_host::Session;

#[derive(Default)]
pub(crate) struct Records {
    path: Option<PathBuf>,
    /// How many recordings have been written.
    saved: u32,
    last_report: Option<Report>,
    unsaved: Option<CommandError>,
}

impl Records {
    pub(crate) fn new(path: Option<PathBuf>) -> Records {
        Records { path, ..Records::default() }
    }

    /// Takes a game's result, and saves its recording.
    pub(crate) fn keep(&mut self, session: &Session, network: Option<&NetworkState>) {
        self.last_report = Some(Report::of(session, network));
        if let Some(path) = self.next_path() {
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
        self.saved += 1;
        let mut name = path.file_stem()?.to_owned();
        name.push(format!("-{}", self.saved));
        let numbered =
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
        Some(if self.saved == 1 { path.clone() } else { numbered })
    }
}

pub(crate) fn save(session: &Session, path: &Path) -> Result<(), CommandError> {
    output::write(path, &session.recording().to_bytes()?)
}
