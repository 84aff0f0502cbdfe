//! Who looks, and what it takes others for.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Tag;

use crate::points::take_point;
use crate::{Point, Senses, Space, Target};

/// An entity that sees and hears, such as a guard. To be seen by others, add a [`Target`] of the
/// same id too.
///
/// Factions and disguises are tags, and a tag covers those below it: `Outfit` covers `Outfit.Chef`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(alias = "AIPerceptionComponent")]
pub struct Observer {
    pub(crate) position: Vec3,
    pub(crate) facing: Vec3,
    pub(crate) senses: Senses,
    pub(crate) faction: Tag,
    allies: Vec<Tag>,
    accepted: Vec<Tag>,
    pub(crate) is_enforcer: bool,
    /// That of its position and facing; `None` while they are the same in every space.
    #[serde(default)]
    pub(crate) space: Option<Space>,
}

impl Observer {
    /// An observer at the origin, facing along x, with the default senses. All other factions are
    /// enemies.
    pub fn new(faction: Tag) -> Observer {
        Observer {
            position: Vec3::ZERO,
            facing: Vec3::X,
            senses: Senses::default(),
            faction,
            allies: Vec::new(),
            accepted: Vec::new(),
            is_enforcer: false,
            space: None,
        }
    }

    /// Sets the position of the observer's eyes, in metres.
    #[must_use]
    pub fn at<P: Point>(mut self, position: P) -> Observer {
        self.position = take_point(&mut self.space, position.in_space(), P::SPACE);
        self
    }

    /// Sets the direction in which the observer looks.
    #[must_use]
    pub fn facing<P: Point>(mut self, direction: P) -> Observer {
        self.facing = take_point(&mut self.space, direction.in_space(), P::SPACE);
        self
    }

    /// Sets the observer's sight and hearing.
    #[must_use]
    pub fn with_senses(self, senses: Senses) -> Observer {
        Observer { senses, ..self }
    }

    /// Makes the observer treat another faction, such as civilians, as allies.
    #[must_use]
    pub fn allied_with(mut self, faction: Tag) -> Observer {
        self.allies.push(faction);
        self
    }

    /// Makes the observer treat the wearer of a disguise as an ally.
    #[must_use]
    pub fn accepting(mut self, disguise: Tag) -> Observer {
        self.accepted.push(disguise);
        self
    }

    /// Makes the observer see through every disguise, and detect twice as fast.
    #[must_use]
    pub fn enforcer(self) -> Observer {
        Observer { is_enforcer: true, ..self }
    }

    /// Whether the observer takes `target` for an ally or an enemy, given its faction and disguise.
    #[inline]
    pub fn standing(&self, target: &Target) -> Standing {
        match &target.disguise {
            _ if self.is_allied_with(&target.faction) => Standing::Ally,
            Some(worn) if self.accepted.iter().any(|accepted| worn.is_within(accepted)) => {
                if self.is_enforcer { Standing::SeenThrough } else { Standing::Disguised }
            }
            _ => Standing::Enemy,
        }
    }

    #[inline]
    pub(crate) fn is_allied_with(&self, faction: &Tag) -> bool {
        faction.is_within(&self.faction) || self.allies.iter().any(|ally| faction.is_within(ally))
    }
}

/// Whether an observer takes a target for an ally or an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Standing {
    /// Of the observer's own faction, or an allied one.
    Ally,
    /// An enemy whose disguise passes, and who is treated as an ally.
    Disguised,
    /// An enemy whose disguise would pass, but the observer is an enforcer.
    SeenThrough,
    /// An enemy with no disguise that the observer accepts.
    Enemy,
}

impl Standing {
    /// Whether perceiving a target of this standing raises suspicion.
    pub fn is_suspect(self) -> bool {
        matches!(self, Standing::SeenThrough | Standing::Enemy)
    }
}
