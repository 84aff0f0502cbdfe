//! IK and retargeting.

use v4_animation::{
    Limb, Manifest, Motion, Pose, Quat, Retargeter, Rig, Seconds, Skeleton, Vec3, figure, look_at,
};
use v4_core::Rng;

use crate::{assert_near, captured, within};

#[test]
fn a_limb_reaches_what_it_can_keeps_its_lengths_and_bends_toward_its_pole() {
    let (skeleton, mut rng) = (figure::brute(), Rng::new(1));
    let leg = Limb::new(&skeleton, ["LeftThigh", "LeftShin", "LeftFoot"]).unwrap();
    for case in 0..3000 {
        let mut pose = skeleton.rest().clone();
        skeleton
            .joints()
            .filter(|_| case % 3 > 0)
            .for_each(|joint| pose[joint].rotation = Quat::from_scaled_axis(within(&mut rng, 2.0)));
        let before = leg.joints().map(|joint| skeleton.world_of(&pose, joint));
        let (top, way, pole) = (
            before[0].translation,
            within(&mut rng, [0.0, 0.06, 0.4, 5.0][case % 4]),
            within(&mut rng, 3.0),
        );
        let short = leg.reach(&skeleton, &mut pose, top + way, pole);
        let [hip, knee, ankle] = leg.joints().map(|joint| skeleton.world(&pose)[joint].translation);
        // The thigh is 0.34 and the shin 0.26, so it reaches from 0.08 to 0.6.
        let span = way.length().clamp(0.08, 0.6);
        assert!(
            hip == top
                && (hip.distance(knee) - 0.34).abs() < 1e-5
                && (knee.distance(ankle) - 0.26).abs() < 1e-5
        );
        assert!(
            (ankle.distance(top + way) - short).abs() < 1e-4
                && (short - (way.length() - span).abs()).abs() < 1e-4,
            "case {case}"
        );
        assert!(
            skeleton.world_of(&pose, leg.joints()[2]).rotation.dot(before[2].rotation).abs()
                > 0.999_99
        );
        if (0.1..0.58).contains(&span) {
            assert!(
                (knee - hip)
                    .reject_from(way)
                    .normalize()
                    .dot((pole - hip).reject_from(way).normalize())
                    > 0.999
            );
        }
    }
}

#[test]
fn a_head_looks_at_its_target_as_far_as_its_neck_allows() {
    let skeleton = figure::brute();
    let (head, diagonal) = (skeleton.find("Head").unwrap(), Vec3::new(1.0, 0.0, 1.0).normalize());
    for (way, degrees, wanted) in [
        (diagonal, 90.0_f32, diagonal),
        (Vec3::X, 45.0, diagonal),
        (Vec3::NEG_Z, 180.0, Vec3::NEG_Z),
        (Vec3::ZERO, 90.0, Vec3::Z),
    ] {
        let mut pose = skeleton.rest().clone();
        let target = skeleton.world_of(&pose, head).translation + way;
        look_at(&skeleton, &mut pose, head, Vec3::Z, target, degrees.to_radians());
        assert_near(skeleton.world_of(&pose, head).rotation * Vec3::Z, wanted, 1e-5);
    }
}

/// The lower of a foot's heel and toe, above where it rests, and where the toe is over the ground.
fn feet(skeleton: &Skeleton, pose: &Pose) -> [(f32, Vec3); 2] {
    let (world, rest) = (skeleton.world(pose), skeleton.world(skeleton.rest()));
    Rig::guess(skeleton).expect("it has legs").legs().map(|leg| {
        let [heel, toe] = [leg.limb.joints()[2], leg.toe]
            .map(|joint| world[joint].translation.y - rest[joint].translation.y);
        (heel.min(toe), world[leg.toe].translation.with_y(0.0))
    })
}

/// Within 2 mm of as high as the source's, for its size, and as still.
fn assert_keeps_its_feet(motion: &Motion, clip: usize, retargeter: &Retargeter) {
    let (brute, clip, mut grounded) = (figure::brute(), &motion.clips[clip], 0);
    for pose in clip.frame_times().into_iter().map(|time| clip.sample(time)) {
        for (theirs, own) in
            feet(&motion.skeleton, &pose).into_iter().zip(feet(&brute, &retargeter.apply(&pose)))
        {
            assert!(
                (own.0 - theirs.0 * retargeter.scale()).abs() < 0.002,
                "{own:?} for {theirs:?}"
            );
            assert_near(own.1, theirs.1 * retargeter.scale(), 0.002);
            grounded += usize::from(own.0.abs() < 0.015);
        }
    }
    assert!(grounded >= clip.frame_times().len() * 9 / 10, "{grounded}");
}

#[test]
fn a_walk_on_short_legs_keeps_its_feet_on_the_ground_and_its_arms_down() {
    let (library, brute) = (figure::library(), figure::brute());
    let (walker, manifest) =
        (&library["Walker"], Manifest::read(&figure::manifest(), &library).unwrap());
    let retargeter = manifest.retargeter("WalkerToBrute").unwrap();
    assert!((retargeter.scale() - 0.6 / 0.87).abs() < 1e-6);
    assert_keeps_its_feet(walker, 3, retargeter);
    let pose = walker.clips[3].sample(Seconds(2.4));
    for bone in [["LeftArm", "LeftForearm"], ["RightForearm", "RightHand"], ["Spine", "Chest"]] {
        let way = |skeleton: &Skeleton, pose| {
            let [from, to] =
                bone.map(|name| skeleton.world_of(pose, skeleton.find(name).unwrap()).translation);
            (to - from).normalize()
        };
        assert_near(way(&brute, &retargeter.apply(&pose)), way(&walker.skeleton, &pose), 1e-3);
    }
}

#[test]
fn so_does_a_captured_walk_in_centimetres() {
    let (Some(mut motion), brute) = (captured(), figure::brute()) else { return };
    let (rig, own) = (Rig::guess(&motion.skeleton).unwrap(), Rig::guess(&brute).unwrap());
    assert!(
        Retargeter::new((&motion.skeleton, &rig), (&brute, &own))
            .unwrap_err()
            .to_string()
            .contains("does not rest standing")
    );
    motion.skeleton = motion.skeleton.resting_in(&motion.clips[0].sample(Seconds(0.0)));
    let walk = motion.clips.iter().position(|it| it.name() == "dataset-1_walk_normal_001").unwrap();
    assert_keeps_its_feet(
        &motion,
        walk,
        &Retargeter::new((&motion.skeleton, &rig), (&brute, &own)).unwrap(),
    );
}
