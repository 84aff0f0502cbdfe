#![doc = include_str!("../README.md")]

mod animator;
mod chooser;
mod clip;
mod curve;
mod face;
mod feet;
pub mod figure;
mod find_chains;
mod find_legs;
mod graph;
mod ik;
mod import;
mod leg;
mod lip_sync;
mod manifest;
mod matching;
mod mirror;
mod model;
mod morph;
mod motion;
mod packed;
mod placement;
mod retarget;
mod rig;
mod rotation;
mod seam;
mod skeleton;
mod spring;
mod stride;
mod transform;
mod warp;

use v4_core::content::UnknownName;

pub use animator::{Animator, Ending, Event, Lookup, MontagePosition, Poser, Refusal};
pub use chooser::Chooser;
pub use clip::Clip;
pub use face::{Face, Speech};
pub use feet::{Feet, Ground, GroundHit};
pub use glam::{Affine3, Mat4, Quat, Vec2, Vec3};
pub use graph::{AnimGraph, Layer, Montage, Parameter, Section, State};
pub use ik::{Limb, look_at};
pub use leg::Leg;
pub use lip_sync::LipSync;
pub use manifest::{Graph, Library, Manifest, Plays};
pub use matching::{
    Character, Database, Dataset, FEATURES, Filter, Handling, Match, PassedOver, PoseId, Query,
    Stick, Trial, Weights,
};
pub use mirror::Mirror;
pub use model::{
    Influence, Material, Mesh, Model, MorphTarget, Primitive, Skin, Socket, Surface, Texture,
    Transparency,
};
pub use morph::Morph;
pub use motion::Motion;
pub use packed::{PackedClip, PackedPose, Vectors};
pub use placement::Placement;
pub use retarget::Retargeter;
pub use rig::Rig;
pub use skeleton::{Joint, Pose, Skeleton};
pub use stride::Stride;
pub use transform::Transform;
pub use v4_core::content::{ContentError, Document, Files, Findings};
pub use v4_core::{Cell, InvalidState, Key, Name, Seconds, Tag};
pub use warp::{Alignment, Warp, WarpContext, Warping};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};

/// Why a skeleton, a clip, a rig or other animation data was refused. The message names the part at
/// fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidAnimation(String);

impl From<UnknownName> for InvalidAnimation {
    fn from(error: UnknownName) -> Self {
        InvalidAnimation(error.into())
    }
}

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
