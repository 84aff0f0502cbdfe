use serde::{Deserialize, Serialize};
use v4_core::content::Named;

use crate::Time;

/// Diminishing returns: each effect of a group that lands soon after another is shorter.
///
/// In JSON, an entry of the file's `diminishing`: `"Stuns": { "factors": [1, 0.5, 0], "resets": 15 }`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Diminishing {
    /// What the duration is multiplied by, for each application in a row.
    pub(crate) factors: Vec<f32>,
    /// The time after which the count begins again.
    pub(crate) resets: Time,
}

impl Named for Diminishing {
    const KIND: &'static str = "diminishing group";
}

impl Diminishing {
    /// `factors` multiply the durations of the first effect, the second and so on, and the last holds
    /// for all that follow. At 0 the effect is refused. The count starts again when `resets` has
    /// passed since the latest was due to end.
    pub fn new(factors: impl IntoIterator<Item = f32>, resets: impl Into<Time>) -> Diminishing {
        Diminishing { factors: factors.into_iter().collect(), resets: resets.into() }
    }
}
