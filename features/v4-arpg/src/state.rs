use serde::{Deserialize, Serialize};
use v4_core::{Key, Tick};
use v4_field::{Actor, ActorId, World};

use crate::Move;
use crate::tuning::Attack;

/// The action RPG cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ActionRpg {
    pub(crate) hero: ActorId,
    pub(crate) master: Master,
    /// What was pressed too early, and when.
    pub(crate) buffered: Option<(Move, Tick)>,
    /// When the hero's last move began.
    pub(crate) began: Tick,
}

impl ActionRpg {
    /// The tick on which the master's attack will land, if he has begun one.
    pub fn next_blow(&self) -> Option<Tick> {
        self.master.swing.map(|it| it.lands)
    }

    pub(crate) fn pair<'a>(&self, world: World<'a>) -> Option<(&'a Actor, &'a Actor)> {
        world.actor(self.hero).zip(world.actor(self.master.id))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Swing {
    pub(crate) attack: Key<Attack>,
    pub(crate) began: Tick,
    pub(crate) lands: Tick,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Master {
    pub(crate) id: ActorId,
    pub(crate) swing: Option<Swing>,
    /// When he can move again, and when he attacks again.
    pub(crate) recovers: Tick,
    pub(crate) resumes: Tick,
}
