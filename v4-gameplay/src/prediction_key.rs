//! The number that ties an event to the prediction that caused it.

use serde::{Deserialize, Serialize};

/// The sequence number of one of a client's predictions.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PredictionKey(pub(crate) u32);
