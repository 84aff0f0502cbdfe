use std::error::Error;
use std::path::PathBuf;

use v4_core::content::{ContentError, Findings, UnknownName};
use v4_modes::{ActorError, LoadError};

use crate::{InvalidSetup, UnknownStage};

/// Any error of a mode's own.
pub type BoxError = Box<dyn Error + Send + Sync>;

/// Why a host cannot load, start or step something.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and its fields are")]
pub enum HostError {
    #[error(transparent)]
    Content(#[from] Findings),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Actor(#[from] ActorError),
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
    #[error(transparent)]
    UnknownStage(#[from] UnknownStage),
    #[error(transparent)]
    InvalidSetup(#[from] InvalidSetup),
    /// The mode refused a setup, or could not read its stage.
    #[error(transparent)]
    Start(BoxError),
    #[error("{}: no such folder", .0.display())]
    NoSuchFolder(PathBuf),
    #[error("{}: it replaces no built-in file; lay it out as `v4 content` does, with new modes in `modes/*.json`", .0.display())]
    NotContent(PathBuf),
    #[error("none of the experience's features has a game to start")]
    NoGame,
    #[error("`{0}` has no gadgets")]
    NoGadgets(String),
    #[error("`{0}` has no view in this build")]
    NoView(String),
    #[error("`{0}` cannot be played online")]
    NotOnline(String),
    #[error("`{0}` is played among peers, and cannot have a server")]
    NoServer(String),
    #[error("only a game on one machine, outside a campaign of modes, can switch its experience")]
    CannotSwitch,
    #[error("a game across machines keeps the content that it began with")]
    CannotReload,
    #[error("an input is not one of this game's: {0}")]
    Input(#[from] serde_json::Error),
}

impl From<ContentError> for HostError {
    fn from(error: ContentError) -> HostError {
        HostError::Content(error.into())
    }
}
