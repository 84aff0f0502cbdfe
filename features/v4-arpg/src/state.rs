use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag, Tick};
use v4_field::v4_behavior::Brain;
use v4_field::{Actor, ActorId};

use crate::Move;
use crate::swing::Step;
use crate::tuning::Attack;

/// One whose posture is gone has this tag until it comes back.
const BROKEN: Tag = Tag::new("Held.Broken");
/// The master has this one while those whom he has summoned stand.
const WARDED: Tag = Tag::new("Held.Warded");

/// The action RPG cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ActionRpg {
    pub(crate) hero: ActorId,
    pub(crate) master: Fighter,
    #[serde(default)]
    pub(crate) lesser: Vec<Fighter>,
    /// How many of the level's `phases` have begun.
    #[serde(default)]
    pub(crate) phase: usize,
    #[serde(default)]
    pub(crate) lock: Lock,
    /// The hero's last blow.
    #[serde(default)]
    pub(crate) blow: Option<HeroSwing>,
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
        self.master.coming().map(|swing| swing.lands)
    }

    /// The foe that the hero is locked on to.
    pub fn locked_on(&self) -> Option<ActorId> {
        if let Lock::On(foe) = self.lock { Some(foe) } else { None }
    }

    /// How many of the master's later phases have begun.
    pub fn phase(&self) -> usize {
        self.phase
    }

    /// The master first.
    pub(crate) fn fighters(&self) -> impl Iterator<Item = &Fighter> + Clone {
        [&self.master].into_iter().chain(&self.lesser)
    }

    pub(crate) fn fighter(&self, id: ActorId) -> Option<&Fighter> {
        self.fighters().find(|fighter| fighter.id == id)
    }

    pub(crate) fn fighter_mut(&mut self, id: ActorId) -> Option<&mut Fighter> {
        [&mut self.master].into_iter().chain(&mut self.lesser).find(|fighter| fighter.id == id)
    }
}

pub(crate) fn is_broken(actor: &Actor) -> bool {
    actor.pawn().tags().has(&BROKEN)
}

pub(crate) fn is_warded(actor: &Actor) -> bool {
    actor.pawn().tags().has(&WARDED)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lock {
    /// It takes the next foe to come near.
    #[default]
    Seeking,
    On(ActorId),
    /// The player has let go.
    Off,
}

/// Which of the level's attacks a foe's ability is carrying out, and when its cue is due.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Swing {
    pub attack: Key<Attack>,
    pub began: Tick,
    pub lands: Tick,
    /// Whether it has hit or missed.
    #[serde(default)]
    pub is_spent: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HeroSwing {
    pub step: Step,
    pub began: Tick,
    pub lands: Tick,
    /// Each is struck once.
    pub struck: Vec<ActorId>,
}

/// The master, or a lesser foe.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fighter {
    pub id: ActorId,
    pub swing: Option<Swing>,
    /// It does not attack before this tick.
    pub resumes: Tick,
    /// `None` until it first thinks.
    pub brain: Option<Brain>,
    /// Whether it has noticed the hero.
    #[serde(default)]
    pub is_awake: bool,
}

impl Fighter {
    pub(crate) fn new(id: ActorId, resumes: Tick) -> Fighter {
        Fighter { id, swing: None, resumes, brain: None, is_awake: false }
    }

    /// Its swing, unless that has hit or missed.
    pub(crate) fn coming(&self) -> Option<Swing> {
        self.swing.filter(|swing| !swing.is_spent)
    }
}
