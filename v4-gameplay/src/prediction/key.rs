use serde::{Deserialize, Serialize};

/// Numbers a client's predictions in order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PredictionKey(pub(crate) u32);
