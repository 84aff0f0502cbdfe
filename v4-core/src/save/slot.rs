//! A slot's files: the lock, the backup, and writes that are whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::MAX_BYTES;
use super::{Payload, SaveError, Snapshot, envelope};
use crate::Cell;

const MAX_NAME_LEN: usize = 64;
/// Windows opens a device for a file of one of these names, with any extension and any last digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// About ten seconds in all.
const LOCK_TRIES: u32 = 5_000;
const LOCK_WAIT: Duration = Duration::from_millis(2);

/// One named save in a folder. Any number of threads and processes can use it at once.
#[derive(Clone, Debug)]
pub struct Slot {
    folder: PathBuf,
    name: String,
}

/// A good copy, and its bytes.
type Read<P> = (Snapshot<P>, Vec<u8>);

fn io_error_at<T>(path: &Path, result: io::Result<T>) -> Result<T, SaveError> {
    result.map_err(|cause| SaveError::Io { path: path.into(), cause })
}

impl Slot {
    /// The slot `name` in `folder`; no file is touched yet. Names match in any letter case, and
    /// none can lead out of `folder`.
    pub fn new(folder: impl AsRef<Path>, name: &str) -> Result<Slot, SaveError> {
        let lower = name.to_ascii_lowercase();
        let is_plain = lower.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        let is_device =
            DEVICES.contains(&lower.strip_suffix(|it: char| it.is_ascii_digit()).unwrap_or(&lower));
        if !is_plain || is_device || !(1..=MAX_NAME_LEN).contains(&lower.len()) {
            return Err(SaveError::BadName(name.chars().take(2 * MAX_NAME_LEN).collect()));
        }
        Ok(Slot { folder: folder.as_ref().into(), name: lower })
    }

    /// The file that holds the newest copy.
    pub fn path(&self) -> PathBuf {
        self.file("save")
    }

    /// Loads the newest good copy; `None` if the slot was never written. No file is changed.
    pub fn load<P: Payload>(&self) -> Result<Option<Snapshot<P>>, SaveError> {
        let damage = match self.read(&self.path()) {
            Ok(Some((snapshot, _))) => return Ok(Some(snapshot)),
            Ok(None) => None,
            Err(damage @ SaveError::Damaged { .. }) => Some(damage),
            Err(other) => return Err(other),
        };
        match (self.read(&self.file("backup")), damage) {
            (Ok(Some((snapshot, _))), damage) => {
                let missing =
                    || SaveError::Damaged { path: self.path(), cause: "it is missing".into() };
                Ok(Some(Snapshot { damage: Some(damage.unwrap_or_else(missing)), ..snapshot }))
            }
            (Ok(None) | Err(SaveError::Damaged { .. }), Some(damage)) => Err(damage),
            (other, _) => other.map(|_| None),
        }
    }

    /// Replaces the save. A good one becomes the backup, a damaged one is kept as `NAME.damaged`,
    /// and one that this version cannot read is refused and left alone.
    pub fn write<P: Payload>(&self, cell: Cell, payload: &P) -> Result<(), SaveError> {
        let _lock = self.lock()?;
        self.store(cell, payload)
    }

    /// Loads, changes and writes, with no other writer in between. An empty slot starts from the default.
    pub fn update<P: Payload + Default, T>(
        &self,
        cell: Cell,
        change: impl FnOnce(&mut P) -> T,
    ) -> Result<T, SaveError> {
        self.try_update(cell, |payload| Ok(change(payload)))
    }

    /// As [`update`](Self::update), but if `change` fails, nothing is written.
    pub fn try_update<P: Payload + Default, T, E: From<SaveError>>(
        &self,
        cell: Cell,
        change: impl FnOnce(&mut P) -> Result<T, E>,
    ) -> Result<T, E> {
        let _lock = self.lock()?;
        let mut payload = self.load()?.map(|snapshot| snapshot.payload).unwrap_or_default();
        let result = change(&mut payload)?;
        self.store(cell, &payload)?;
        Ok(result)
    }

    /// Empties a slot that has no good copy left, so that it can be updated again. Its files are kept
    /// as `NAME.damaged` and `NAME.damaged-backup`. Any other slot is left as it is.
    pub fn salvage<P: Payload>(&self) -> Result<(), SaveError> {
        let _lock = self.lock()?;
        let is_lost = matches!(self.load::<P>(), Err(SaveError::Damaged { .. }));
        let moves = [("backup", "damaged-backup"), ("save", "damaged")]
            .map(|it| (self.file(it.0), self.file(it.1)));
        let mut moves = moves.into_iter().filter(|(from, _)| is_lost && from.exists());
        moves.try_for_each(|(from, to)| io_error_at(&from, fs::rename(&from, to)))
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.name))
    }

    fn read<P: Payload>(&self, path: &Path) -> Result<Option<Read<P>>, SaveError> {
        // Checked before opening, because opening a pipe waits for a writer.
        match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(about) if !about.is_file() => {
                return io_error_at(path, Err(io::Error::other("this is not a file")));
            }
            Ok(about) if about.len() > MAX_BYTES => {
                return Err(SaveError::Damaged {
                    path: path.into(),
                    cause: format!("it is over {} MiB", MAX_BYTES >> 20),
                });
            }
            _ => {}
        }
        let bytes = io_error_at(path, fs::read(path))?;
        Ok(Some((envelope::open(path, &bytes)?, bytes)))
    }

    /// The system lets go of it when the file is closed, however the process ends.
    fn lock(&self) -> Result<File, SaveError> {
        io_error_at(&self.folder, fs::create_dir_all(&self.folder))?;
        let path = self.file("lock");
        let file = io_error_at(
            &path,
            File::options().create(true).truncate(false).write(true).open(&path),
        )?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_WAIT),
                Err(TryLockError::Error(cause)) => return io_error_at(&path, Err(cause)),
            }
        }
        Err(SaveError::Busy(self.path()))
    }

    fn store<P: Payload>(&self, cell: Cell, payload: &P) -> Result<(), SaveError> {
        let (path, backup) = (self.path(), self.file("backup"));
        let bytes = envelope::encode(&path, &self.name, cell, payload)?;
        match self.read::<P>(&path) {
            Ok(Some((_, good))) => self.replace(&backup, &good)?,
            Ok(None) | Err(SaveError::Damaged { .. }) => {
                // The backup is then the only good copy, and may be a newer version's.
                if let Err(newer @ SaveError::Newer { .. }) = self.read::<P>(&backup) {
                    return Err(newer);
                } else if path.exists() {
                    io_error_at(&path, fs::rename(&path, self.file("damaged")))?;
                }
            }
            Err(other) => return Err(other),
        }
        self.replace(&path, &bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        let draft = self.file("draft");
        let write = |mut file: File| file.write_all(bytes).and_then(|()| file.sync_all());
        let written = File::create(&draft).and_then(write).and_then(|()| fs::rename(&draft, path));
        io_error_at(path, written.inspect_err(|_| drop(fs::remove_file(&draft))))?;
        // So that the rename outlives a power cut. Not every system can open a folder.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
