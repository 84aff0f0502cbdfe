use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_animation::{Placement, WarpContext, Warping};
use v4_core::takedowns::Takedown;
use v4_core::{Key, Ticks};

use crate::ActorId;

/// What has taken an actor over for a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Act {
    TakingDown {
        victim: ActorId,
        takedown: Key<Takedown>,
        left: Ticks,
        /// `None` in one that does not warp.
        #[serde(default)]
        pairing: Option<Pairing>,
    },
    HeldBy(ActorId),
    /// It follows the actor, if there is one, and otherwise keeps to the mark.
    Warp {
        context: WarpContext,
        warping: Warping,
        mark: Placement,
        actor: Option<ActorId>,
    },
    /// `time` is how far it is into the clip.
    Reeling {
        damage: f32,
        time: f32,
    },
    Rising {
        down_for: f32,
        time: f32,
    },
    /// On a ladder, bound for its other end.
    Climbing {
        to: Vec3,
    },
}

/// How an attacker is brought into place behind its victim, whose clip begins at the `mark`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub warping: Warping,
    pub mark: Placement,
}
