//! The ready-made skeletons, clips and manifest.

use glam::Vec3;
use v4_core::content::Document;

use super::body::{Proportions, skeleton};
use super::{actions, gait};
use crate::{Library, Motion, Rig, Skeleton};

/// A ready-made person of 1.75 m, with its arms down. Its clips stand, walk, run, turn, start,
/// stop, pivot and strafe.
pub fn walker() -> Motion {
    let skeleton = skeleton(&Proportions {
        thigh: 0.44,
        shin: 0.43,
        foot: 0.14,
        spine: &[0.13, 0.17],
        breadth: 0.19,
        arm: Vec3::NEG_Y * 0.28,
    });
    let clips = gait::gaits().map(|stroll| stroll.clip(&skeleton, &rig(&skeleton))).collect();
    Motion::new(skeleton, clips)
}

/// A ready-made skeleton with short legs, big feet, a longer spine of more joints, and its arms
/// held out. It has no clips.
pub fn brute() -> Skeleton {
    skeleton(&Proportions {
        thigh: 0.34,
        shin: 0.26,
        foot: 0.2,
        spine: &[0.16, 0.16, 0.16],
        breadth: 0.28,
        arm: Vec3::X * 0.36,
    })
}

fn rig(skeleton: &Skeleton) -> Rig {
    Rig::guess(skeleton).expect("its feet are named as usual")
}

/// Both figures, as `Walker` and `Brute`, with the walker's action clips too: warps, hit reactions
/// and wake-ups.
pub fn library() -> Library {
    let mut walker = walker();
    let rig = rig(&walker.skeleton);
    walker.clips.extend(actions::all(&walker.skeleton, &rig));
    Library::from([("Walker".into(), walker), ("Brute".into(), Motion::new(brute(), Vec::new()))])
}

/// The text of V4's own [`Manifest`](crate::Manifest), which refers to [`library`].
pub fn manifest() -> Document {
    Document::new("animation/manifest.json", include_str!("../../content/animation/manifest.json"))
}
