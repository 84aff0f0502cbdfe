use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag, Tick};
use v4_field::v4_behavior::Brain;
use v4_field::{Actor, ActorId, World};

use crate::Move;
use crate::tuning::Attack;

/// One whose posture is gone has this tag until it comes back.
const BROKEN: Tag = Tag::new("Held.Broken");

/// The action RPG cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ActionRpg {
    pub(crate) hero: ActorId,
    pub(crate) master: Master,
    /// In a save of version 1, when the hero's last move began, and what was pressed too early. The
    /// next step hands these to the pawn.
    #[serde(rename = "began")]
    pub(crate) saved_began: Option<Tick>,
    #[serde(rename = "buffered")]
    pub(crate) saved_press: Option<(Move, Tick)>,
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

pub(crate) fn is_broken(actor: &Actor) -> bool {
    actor.pawn().tags().has(&BROKEN)
}

/// Which of the level's attacks the master's ability is carrying out, and when its cue is due.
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
    /// He does not attack before this tick.
    pub(crate) resumes: Tick,
    /// `None` until he first thinks.
    pub(crate) brain: Option<Brain>,
}
