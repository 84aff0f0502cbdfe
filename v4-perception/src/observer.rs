//! Who looks, who is looked at, and what the one takes the other for.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Tag;

use crate::{Point, Senses};

/// One who perceives. To be seen by others, add a [`Target`] of the same id too.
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
}

impl Observer {
    /// At the origin, facing along x, with the default senses. All other factions are enemies.
    pub fn new(faction: Tag) -> Observer {
        Observer {
            position: Vec3::ZERO,
            facing: Vec3::X,
            senses: Senses::default(),
            faction,
            allies: Vec::new(),
            accepted: Vec::new(),
            is_enforcer: false,
        }
    }

    /// Sets where its eyes are.
    #[must_use]
    pub fn at(self, position: impl Point) -> Observer {
        Observer { position: position.in_space(), ..self }
    }

    /// Sets which way it looks.
    #[must_use]
    pub fn facing(self, direction: impl Point) -> Observer {
        Observer { facing: direction.in_space(), ..self }
    }

    /// Sets its senses.
    #[must_use]
    pub fn with_senses(self, senses: Senses) -> Observer {
        Observer { senses, ..self }
    }

    /// Has it take another faction for allies, such as civilians.
    #[must_use]
    pub fn allied_with(mut self, faction: Tag) -> Observer {
        self.allies.push(faction);
        self
    }

    /// Has it take the wearer of a disguise for an ally.
    #[must_use]
    pub fn accepting(mut self, disguise: Tag) -> Observer {
        self.accepted.push(disguise);
        self
    }

    /// Has it see through every disguise, and detect twice as fast.
    #[must_use]
    pub fn enforcer(self) -> Observer {
        Observer { is_enforcer: true, ..self }
    }

    /// What it takes `target` for.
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

/// One who can be seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(alias = "StimuliSource")]
pub struct Target {
    pub(crate) position: Vec3,
    faction: Tag,
    pub(crate) disguise: Option<Tag>,
}

impl Target {
    /// At the origin, with no disguise.
    pub fn new(faction: Tag) -> Target {
        Target { position: Vec3::ZERO, faction, disguise: None }
    }

    /// Sets the point that rays are cast to.
    #[must_use]
    pub fn at(self, position: impl Point) -> Target {
        Target { position: position.in_space(), ..self }
    }

    /// Sets what it wears.
    #[must_use]
    pub fn disguised(self, disguise: Tag) -> Target {
        Target { disguise: Some(disguise), ..self }
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.position
    }
}

/// What an observer takes a target for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Standing {
    /// An ally.
    Ally,
    /// An enemy whose disguise passes, and who is treated as an ally.
    Disguised,
    /// An enemy whose disguise would pass, were the observer no enforcer.
    SeenThrough,
    /// An enemy.
    Enemy,
}

impl Standing {
    /// Whether perceiving it raises suspicion.
    pub fn is_suspect(self) -> bool {
        matches!(self, Standing::SeenThrough | Standing::Enemy)
    }
}
