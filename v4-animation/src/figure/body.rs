//! The figure's skeleton, from its proportions.

use glam::{Quat, Vec3};

use crate::{Skeleton, Transform};

pub(super) const SIDES: [(&str, f32); 2] = [("Left", 1.0), ("Right", -1.0)];
pub(super) const ANKLE_HEIGHT: f32 = 0.08;

/// In metres.
pub(super) struct Proportions {
    pub(super) thigh: f32,
    pub(super) shin: f32,
    pub(super) foot: f32,
    pub(super) spine: &'static [f32],
    pub(super) breadth: f32,
    /// The left upper arm at rest. The forearm is as long.
    pub(super) arm: Vec3,
}

pub(super) fn skeleton(build: &Proportions) -> Skeleton {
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
