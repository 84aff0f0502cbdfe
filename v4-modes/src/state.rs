use std::time::Duration;

use v4_core::content::ContentError;

use crate::Owner;

/// Where a [`Loader`](crate::Loader) stands. A loading screen needs nothing else.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LoadState {
    /// No experience is active.
    Unloaded,
    /// Waiting for the new features' files.
    LoadingAssets {
        /// How many have arrived.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// The next poll activates the new features.
    LoadingGameFeatures,
    /// The next poll runs the new action sets, and the experience's own actions.
    ExecutingActions,
    /// The next poll removes what only the old experience needed.
    Deactivating,
    /// The experience is active.
    Loaded,
    /// The last load failed, and the world is as it was before it.
    Failed(LoadError),
}

impl LoadState {
    /// Whether polling will change it.
    pub fn is_busy(&self) -> bool {
        !matches!(self, LoadState::Unloaded | LoadState::Loaded | LoadState::Failed(_))
    }

    /// From 0 to 1, for a progress bar.
    pub fn progress(&self) -> f32 {
        const ASSETS: f32 = 0.7;
        match self {
            LoadState::Unloaded | LoadState::Failed(_) => 0.0,
            LoadState::LoadingAssets { done, total } => {
                ASSETS * *done as f32 / (*total).max(1) as f32
            }
            LoadState::LoadingGameFeatures => ASSETS,
            LoadState::ExecutingActions | LoadState::Deactivating => ASSETS.midpoint(1.0),
            LoadState::Loaded => 1.0,
        }
    }
}

/// Why a load failed, and the asset, feature or action at fault.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum LoadError {
    #[error("{0}")]
    UnknownExperience(String),
    #[error("experience `{id}` is invalid: {cause}")]
    InvalidExperience { id: String, cause: String },
    #[error("{needed_by} needs an {cause}")]
    MissingFeature { needed_by: Owner, cause: String },
    #[error("features require each other: {}", .0.join(" → "))]
    FeatureCycle(Vec<String>),
    #[error("action `{action}` of {owner} is invalid: {cause}")]
    InvalidAction { owner: Owner, action: String, cause: String },
    #[error("an asset cannot be loaded: {0}")]
    Asset(ContentError),
    #[error("action `{action}` of {owner} failed: {cause}")]
    ActionFailed { owner: Owner, action: String, cause: String },
    #[error("only {done} of {total} assets arrived in {after:?}")]
    TimedOut { done: usize, total: usize, after: Duration },
    #[error("the load was cancelled")]
    Cancelled,
}

impl LoadError {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            LoadError::UnknownExperience(_) => "unknown-experience",
            LoadError::InvalidExperience { .. } => "invalid-experience",
            LoadError::MissingFeature { .. } => "missing-feature",
            LoadError::FeatureCycle(_) => "feature-cycle",
            LoadError::InvalidAction { .. } => "invalid-action",
            LoadError::Asset(_) => "asset",
            LoadError::ActionFailed { .. } => "action-failed",
            LoadError::TimedOut { .. } => "timed-out",
            LoadError::Cancelled => "cancelled",
        }
    }
}
