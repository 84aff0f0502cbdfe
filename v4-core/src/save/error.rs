use std::path::PathBuf;

pub(super) const MAX_BYTES: u64 = 64 << 20;

/// Why a save was not read or written. Nothing on disk is lost by any of these.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum SaveError {
    #[error(
        "`{0}` cannot name a slot: use 1 to 64 letters, digits, `-` and `_`, and no name of a device"
    )]
    BadName(String),
    #[error("{}: the save is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{}: a newer version wrote this save ({part} {found}; this one reads up to {newest})", path.display())]
    Newer { path: PathBuf, part: &'static str, found: u32, newest: u32 },
    #[error("{}: the payload does not fit its type: {cause}", path.display())]
    Mismatched { path: PathBuf, cause: String },
    #[error("{}: the save would be over the limit of {} MiB", .0.display(), MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    #[error("{}: another program has held the save for too long", .0.display())]
    Busy(PathBuf),
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: std::io::Error },
}

impl SaveError {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            SaveError::BadName(_) => "save-bad-name",
            SaveError::Damaged { .. } => "save-damaged",
            SaveError::Newer { .. } => "save-newer",
            SaveError::Mismatched { .. } => "save-mismatched",
            SaveError::TooLarge(_) => "save-too-large",
            SaveError::Busy(_) => "save-busy",
            SaveError::Io { .. } => "save-io",
        }
    }
}
