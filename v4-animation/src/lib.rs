#![doc = include_str!("../README.md")]

mod chooser;
mod clip;
mod curve;
pub mod figure;
mod ik;
mod import;
mod lips;
mod manifest;
mod matching;
mod placement;
mod retarget;
mod rig;
mod rotation;
mod skeleton;
mod spring;
mod transform;
mod warp;

pub use chooser::Chooser;
pub use clip::Clip;
pub use glam::{Quat, Vec2, Vec3};
pub use ik::{Limb, look_at};
pub use import::Motion;
pub use lips::{Face, Speech};
pub use manifest::{Graph, Library, Manifest, Plays};
pub use matching::{
    Character, Database, Dataset, FEATURES, Filter, Handling, Match, PoseId, Query, Stick, Trial,
    Weights,
};
pub use placement::Placement;
pub use retarget::Retargeter;
pub use rig::{Leg, Rig};
pub use skeleton::{Joint, Pose, Skeleton};
pub use transform::Transform;
pub use v4_core::{Cell, Seconds, Tag};
pub use warp::{Alignment, Warp, WarpContext, Warping};

/// Why something cannot be made of what was given. It names the part at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unusable(String);
