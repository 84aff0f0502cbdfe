#![cfg_attr(all(feature = "bake", feature = "behavior"), doc = include_str!("../README.md"))]
#![cfg_attr(
    not(all(feature = "bake", feature = "behavior")),
    doc = "V4's libraries as Bevy components."
)]
#![cfg_attr(
    not(all(feature = "animation", feature = "behavior", feature = "modes")),
    allow(dead_code, reason = "each library uses a part of what they share")
)]

mod actors;
#[cfg(feature = "animation")]
mod animation;
#[cfg(feature = "behavior")]
mod behavior;
mod convert;
#[cfg(feature = "crowd")]
mod crowd;
mod faults;
mod files;
#[cfg(feature = "gameplay")]
mod gameplay;
#[cfg(feature = "modes")]
mod modes;
#[cfg(feature = "navigation")]
mod navigation;
#[cfg(feature = "netcode")]
mod netcode;
#[cfg(feature = "perception")]
mod perception;
mod plugin;
#[cfg(feature = "schedules")]
mod routines;
mod sight;
mod snapshot;
mod space;
mod step;

/// All that a game usually names. Nothing in it clashes with Bevy's prelude.
pub mod prelude {
    pub use v4_core::{Seconds, Tag};

    pub use crate::actors::{ActorId, Actors, Dead};
    #[cfg(feature = "animation")]
    pub use crate::animation::{
        AnimGraphFile, AnimatedModel, Animator, AnimatorMessage, AnimatorState, PoseSystems,
        spawn_skeleton,
    };
    #[cfg(feature = "behavior")]
    pub use crate::behavior::{
        BehaviorTree, Brain, BrainExplanation, BrainMessage, BrainState, Squads,
    };
    pub use crate::convert::{ToBevy, ToV4};
    #[cfg(feature = "crowd")]
    pub use crate::crowd::{Agent, AgentMessage, AgentState, Crowd};
    pub use crate::faults::Fault;
    #[cfg(feature = "gameplay")]
    pub use crate::gameplay::{Abilities, AbilityFile, Pawn, PawnMessage, PawnState, Pawns};
    #[cfg(feature = "modes")]
    pub use crate::modes::{GameModes, InsertComponent, ModeActor, ModeFile, ModeWorld};
    #[cfg(feature = "navigation")]
    pub use crate::navigation::{BakedLevel, Navigation, NavigationFile};
    #[cfg(feature = "netcode")]
    pub use crate::netcode::{NetGame, NetMessage, NetcodePlugin, NetcodeSystems};
    #[cfg(feature = "perception")]
    pub use crate::perception::{AiObserver, AiTarget, Observers, Perception, PerceptionMessage};
    pub use crate::plugin::V4Plugin;
    #[cfg(feature = "schedules")]
    pub use crate::routines::{Routine, RoutineFile, RoutineMessage, RoutineState};
    pub use crate::sight::{RayCast, Sight};
    pub use crate::snapshot::{Snapshot, SnapshotApp, StaleSnapshot};
    pub use crate::step::{Clock, V4Step, V4Systems};
    #[cfg(feature = "crowd")]
    pub use v4_crowd::Goal;
    #[cfg(feature = "perception")]
    pub use v4_perception::{Alertness, Stimulus};
}

pub use prelude::*;
// So that a game needs no second dependency to name a type.
#[cfg(feature = "animation")]
pub use v4_animation;
#[cfg(feature = "behavior")]
pub use v4_behavior;
#[cfg(feature = "crowd")]
pub use v4_crowd;
#[cfg(feature = "gameplay")]
pub use v4_gameplay;
#[cfg(feature = "modes")]
pub use v4_modes;
#[cfg(feature = "navigation")]
pub use v4_navigation;
#[cfg(feature = "netcode")]
pub use v4_netcode;
#[cfg(feature = "perception")]
pub use v4_perception;
#[cfg(feature = "schedules")]
pub use v4_schedules;
pub use {glam, v4_core};
