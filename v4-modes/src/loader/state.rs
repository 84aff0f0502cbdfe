use std::fmt;

use crate::LoadError;

/// Where a [`Loader`](crate::Loader) stands. It rests in a busy state only while something that it
/// [can name](crate::Loader::waiting_for) is not over.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LoadState {
    /// No experience is active.
    Unloaded,
    /// Until the new parts' assets have arrived.
    LoadingAssets,
    /// Until the new features' actions have run.
    LoadingGameFeatures,
    /// Until the new action sets and the experience's own actions have run.
    ExecutingActions,
    /// Until the pausers of what is going have finished.
    Deactivating,
    /// The experience is active.
    Loaded,
    /// The last load of an experience failed, and the world is as it was before it.
    Failed(LoadError),
}

impl LoadState {
    /// Whether a load is under way.
    pub fn is_busy(&self) -> bool {
        !matches!(self, LoadState::Unloaded | LoadState::Loaded | LoadState::Failed(_))
    }
}

/// For a loading screen.
impl fmt::Display for LoadState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoadState::Unloaded => f.pad("unloaded"),
            LoadState::LoadingAssets => f.pad("loading assets"),
            LoadState::LoadingGameFeatures => f.pad("activating features"),
            LoadState::ExecutingActions => f.pad("running actions"),
            LoadState::Deactivating => f.pad("deactivating"),
            LoadState::Loaded => f.pad("loaded"),
            LoadState::Failed(error) => write!(f, "failed: {error}"),
        }
    }
}
