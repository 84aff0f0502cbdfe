use std::fmt;

use crate::LoadError;

/// The state of a [`Loader`](crate::Loader). The loader stays in a busy state only while it waits
/// for something that it [can name](crate::Loader::waiting_for).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LoadState {
    /// No experience is active.
    Unloaded,
    /// Waiting for the new parts' assets to arrive.
    LoadingAssets,
    /// Running the new features' actions.
    LoadingGameFeatures,
    /// Running the new action sets and the experience's own actions.
    ExecutingActions,
    /// Waiting for the pausers of the outgoing parts to finish.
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
