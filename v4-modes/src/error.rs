use std::fmt;

use v4_core::content::{ContentError, Section};

use crate::Owner;

/// A file or an experience with more faults than this is reported by the first so many.
pub(crate) const MAX_FINDINGS: usize = 200;

/// The error that an action, or the subsystem that it added to, fails with.
pub type ActionError = Box<dyn std::error::Error + Send + Sync>;

/// The ways in which a load fails. Each leaves the world as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// No experience has the id, or an asset cannot be loaded.
    UnknownAsset,
    /// A feature is not registered, or cannot be reached for a cycle.
    MissingFeature,
    /// [`Loader::cancel`](crate::Loader::cancel) was called.
    Cancelled,
    /// An action returned an error.
    Activation,
    /// An action, or the experience that lists it, did not pass validation.
    Validation,
    /// Something that the load waited for timed out, or an asset's request was dropped.
    Incomplete,
    /// A [pauser](crate::Context::pause_deactivation) did not finish in time.
    Pauser,
}

impl Failure {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            Failure::UnknownAsset => "unknown-asset",
            Failure::MissingFeature => "missing-feature",
            Failure::Cancelled => "cancelled",
            Failure::Activation => "activation",
            Failure::Validation => "validation",
            Failure::Incomplete => "incomplete",
            Failure::Pauser => "pauser",
        }
    }
}

/// The asset, feature or action that caused a load to fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Culprit {
    /// The asset at this path.
    Asset(String),
    /// A feature, action set or experience, which may be one that does not exist.
    Part(Owner),
    /// An owner's action of this name.
    Action(Owner, String),
    /// The caller, who cancelled the load.
    Caller,
}

/// Why a load failed.
#[derive(Clone, PartialEq, thiserror::Error)]
pub struct LoadError(Box<Details>);

#[derive(Clone, PartialEq)]
struct Details {
    failure: Failure,
    culprit: Culprit,
    message: String,
    in_file: Option<ContentError>,
}

impl LoadError {
    pub(crate) fn new(failure: Failure, culprit: Culprit, message: impl fmt::Display) -> Self {
        LoadError(Box::new(Details {
            failure,
            culprit,
            message: message.to_string(),
            in_file: None,
        }))
    }

    pub(crate) fn of_action(
        failure: Failure,
        owner: &Owner,
        action: &str,
        cause: impl fmt::Display,
    ) -> Self {
        let message = format!("action `{action}` of {owner}: {cause}");
        LoadError::new(failure, Culprit::Action(owner.clone(), action.into()), message)
    }

    pub(crate) fn at(mut self, place: Option<&Section>) -> Self {
        self.0.in_file = place.map(|place| place.error(&self.0.message));
        self
    }

    /// The kind of failure.
    pub fn failure(&self) -> Failure {
        self.0.failure
    }

    /// The asset, feature or action at fault.
    pub fn culprit(&self) -> &Culprit {
        &self.0.culprit
    }

    /// The failure's stable name for logs and tests. See [`Failure::tag`].
    pub fn tag(&self) -> &'static str {
        self.0.failure.tag()
    }
}

/// The place given to what no file defines.
pub(crate) const IN_RUST: &str = "(defined in Rust)";

impl From<LoadError> for ContentError {
    fn from(LoadError(details): LoadError) -> ContentError {
        let Details { in_file, message, .. } = *details;
        in_file.unwrap_or_else(|| ContentError::new(IN_RUST, message))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.in_file {
            Some(placed) => placed.fmt(f),
            None => self.0.message.fmt(f),
        }
    }
}

/// As `Display`, because `unwrap` and a `main` that returns an error print this one.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}] {self}", self.tag())
    }
}
