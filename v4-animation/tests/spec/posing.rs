//! IK and retargeting.

use v4_animation::{
    Clip, Limb, Manifest, Motion, Pose, Quat, Retargeter, Rig, Seconds, Skeleton, Vec3, figure,
    look_at,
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

/// The walker's left arm, which rests straight down, with its three joints.
fn arm() -> (Skeleton, Limb) {
    let skeleton = figure::walker().skeleton;
    let arm = Limb::new(&skeleton, ["LeftArm", "LeftForearm", "LeftHand"]).expect("it has an arm");
    (skeleton, arm)
}

#[test]
fn a_limb_that_reaches_for_one_point_stays_put_while_the_pose_under_it_straightens() {
    let (skeleton, arm) = arm();
    let [shoulder, elbow, _] = arm.joints();
    let top = skeleton.world_of(skeleton.rest(), shoulder).translation;
    for axis in [Vec3::NEG_X, Vec3::X, Vec3::Z, Vec3::NEG_Z] {
        let solved = (0..=120_u8).map(|degrees| {
            let mut pose = skeleton.rest().clone();
            pose[elbow].rotation = Quat::from_axis_angle(axis, f32::from(degrees).to_radians());
            arm.reach(&skeleton, &mut pose, top + Vec3::new(0.1, -0.2, 0.3), top + Vec3::X);
            [shoulder, elbow].map(|joint| skeleton.world_of(&pose, joint).rotation)
        });
        for (degrees, [from, to]) in Vec::from_iter(solved).array_windows().enumerate() {
            let step = from[0].angle_between(to[0]).max(from[1].angle_between(to[1])).to_degrees();
            // Past 20°, a pose that bends the wrong way takes the hinge round with it.
            assert!(
                step < if degrees < 20 { 0.2 } else { 6.0 },
                "{step}° at {degrees}° about {axis}"
            );
        }
    }
}

#[test]
fn an_elbow_keeps_its_hinge_while_the_hand_goes_round_a_circle() {
    let (skeleton, arm) = arm();
    let top = skeleton.world_of(skeleton.rest(), arm.joints()[0]).translation;
    for degrees in (0..360_u16).step_by(5) {
        let round = Quat::from_rotation_z(f32::from(degrees).to_radians()) * Vec3::X * 0.25;
        let mut pose = skeleton.rest().clone();
        arm.reach(
            &skeleton,
            &mut pose,
            top + round + Vec3::Z * 0.3,
            top + Vec3::new(1.0, -1.0, -0.5),
        );
        // A forearm that hangs down comes forward by turning about −X.
        assert_near(pose[arm.joints()[1]].rotation.to_scaled_axis().normalize(), Vec3::NEG_X, 1e-3);
    }
}

#[test]
fn a_hinge_can_be_given_or_taken_from_clips() {
    let (skeleton, arm) = arm();
    let (elbow, mut sideways) = (arm.joints()[1], skeleton.rest().clone());
    sideways[elbow].rotation = Quat::from_rotation_z(1.0);
    let clip = Clip::from_frames("flap", &skeleton, Seconds(1.0), [sideways.transforms()]).unwrap();
    for limb in [arm.fitted_to(&skeleton, [&clip]), arm.pointing(&skeleton, Vec3::NEG_X)] {
        let mut pose = skeleton.rest().clone();
        let hand = skeleton.world_of(&pose, arm.joints()[2]).translation;
        assert!(limb.reach_keeping_bend(&skeleton, &mut pose, hand + Vec3::Y * 0.2) < 1e-5);
        assert_near(pose[elbow].rotation.to_scaled_axis().normalize(), Vec3::Z, 1e-3);
    }
}
