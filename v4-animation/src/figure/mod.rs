//! A small two-legged figure with clips, all computed, so that nothing has to be downloaded.

mod actions;
mod gait;

use glam::{Quat, Vec3};
use v4_core::content::Document;

use crate::{Library, Motion, Rig, Skeleton, Transform};

const SIDES: [(&str, f32); 2] = [("Left", 1.0), ("Right", -1.0)];
const ANKLE_HEIGHT: f32 = 0.08;

/// In metres.
struct Build {
    thigh: f32,
    shin: f32,
    foot: f32,
    spine: &'static [f32],
    breadth: f32,
    /// The left upper arm at rest. The forearm is as long.
    arm: Vec3,
}

fn skeleton(build: &Build) -> Skeleton {
    let mut joints = Vec::new();
    let mut add = |name: String, parent: Option<usize>, offset: Vec3| {
        joints.push((name, parent, Transform::new(offset, Quat::IDENTITY)));
        Some(joints.len() - 1)
    };
    let hips = add("Hips".into(), None, Vec3::Y * (build.thigh + build.shin + ANKLE_HEIGHT));
    let names = ["Spine", "Spine2"][..build.spine.len() - 1].iter().chain(&["Chest"]);
    let chest = names
        .zip(build.spine)
        .fold(hips, |parent, (name, length)| add((*name).into(), parent, Vec3::Y * *length));
    let neck = add("Neck".into(), chest, Vec3::Y * 0.2);
    add("Head".into(), neck, Vec3::Y * 0.14);
    for (side, sign) in SIDES {
        let (arm, outward) =
            (build.arm * Vec3::new(sign, 1.0, 1.0), Vec3::X * sign * build.breadth);
        let arm = [("Arm", outward + Vec3::Y * 0.15), ("Forearm", arm), ("Hand", arm)];
        let toe = Vec3::new(0.0, 0.02 - ANKLE_HEIGHT, build.foot);
        let leg = [
            ("Thigh", outward / 2.0),
            ("Shin", Vec3::NEG_Y * build.thigh),
            ("Foot", Vec3::NEG_Y * build.shin),
            ("Toe", toe),
        ];
        for (top, limb) in [(chest, &arm[..]), (hips, &leg[..])] {
            limb.iter()
                .fold(top, |parent, (name, offset)| add(format!("{side}{name}"), parent, *offset));
        }
    }
    Skeleton::new(joints).expect("each joint follows its parent")
}

/// A person of 1.75 m, with its arms down. Its clips stand, walk, run, turn, start, stop, pivot and strafe.
pub fn walker() -> Motion {
    let skeleton = skeleton(&Build {
        thigh: 0.44,
        shin: 0.43,
        foot: 0.14,
        spine: &[0.13, 0.17],
        breadth: 0.19,
        arm: Vec3::NEG_Y * 0.28,
    });
    let clips = gait::strolls().map(|stroll| stroll.clip(&skeleton, &rig(&skeleton))).collect();
    Motion::new(skeleton, clips)
}

/// One with short legs, big feet, a longer spine of more joints, and its arms held out. It has no clips.
pub fn brute() -> Skeleton {
    skeleton(&Build {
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

/// Both, as `Walker` and `Brute`, with the walker's actions too: warps, hit reactions and wake-ups.
pub fn library() -> Library {
    let mut walker = walker();
    let rig = rig(&walker.skeleton);
    walker.clips.extend(actions::all(&walker.skeleton, &rig));
    Library::from([("Walker".into(), walker), ("Brute".into(), Motion::new(brute(), Vec::new()))])
}

/// The text of V4's own [`Manifest`](crate::Manifest), which is of that library.
pub fn manifest() -> Document {
    Document::new("animation/manifest.json", include_str!("../../content/animation/manifest.json"))
}
