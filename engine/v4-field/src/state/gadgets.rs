//! Gadgets on a belt, and out in the world.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::gadgets::Gadget;
use v4_core::{Key, Tick, Ticks};

use crate::{ActorId, Side, Square, at_height};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Belt {
    /// The first is in hand.
    pub pouches: Vec<GadgetSlot>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct GadgetSlot {
    pub gadget: Key<Gadget>,
    pub charges: u8,
    /// When it is ready, in a save of version 1. `restore` makes that a cooldown.
    #[serde(rename = "ready")]
    pub saved_ready: Option<Tick>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Device {
    pub gadget: Key<Gadget>,
    pub owner: ActorId,
    pub side: Side,
    pub at: Vec2,
    /// That of the floor which it lies on, or is flying to.
    #[serde(default)]
    pub height: f32,
    /// Whom it is stuck to.
    pub host: Option<ActorId>,
    pub phase: Phase,
    /// The cells that it has closed.
    pub walls: Vec<Square>,
}

impl Device {
    pub(crate) fn position(&self) -> Vec3 {
        at_height(self.at, self.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    FlyingTo(Vec2),
    Waiting,
    /// With what is left of the counterplay window.
    Priming(Ticks),
    /// With its age.
    Working(Ticks),
}
