use serde::{Deserialize, Serialize};
use v4_core::Tick;

use crate::TargetId;

/// A claim that lapses unless it is renewed, so that one whose holder has vanished comes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lease {
    pub holder: TargetId,
    pub until: Tick,
}

impl Lease {
    /// Whether anyone but `who` holds it.
    pub(crate) fn bars(self, who: TargetId, now: Tick) -> bool {
        self.holder != who && now < self.until
    }
}
