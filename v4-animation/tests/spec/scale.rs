//! Uneven and mirrored scale, against products of glam's matrices.

use v4_animation::glam::Mat4;
use v4_animation::{
    Character, Clip, Database, Dataset, Handling, Joint, Limb, Motion, Placement, Pose, Quat,
    Retargeter, Rig, Seconds, Skeleton, Stick, Transform, Trial, Vec2, Vec3, figure, look_at,
};
use v4_core::Rng;

use crate::{assert_near, within};

const MIRROR: Vec3 = Vec3::new(-1.0, 1.0, 1.0);

fn exact(skeleton: &Skeleton, pose: &Pose, joint: Joint) -> Mat4 {
    let Transform { translation, rotation, scale } = pose[joint];
    let own = Mat4::from_scale_rotation_translation(scale, rotation, translation);
    skeleton.parent(joint).map_or(own, |parent| exact(skeleton, pose, parent) * own)
}

fn position(skeleton: &Skeleton, pose: &Pose, name: &str) -> Vec3 {
    exact(skeleton, pose, skeleton.find(name).expect("defined")).w_axis.truncate()
}

/// Any rotations, with mirrors on any axes. The sizes are uneven if asked for.
fn contorted(skeleton: &Skeleton, rng: &mut Rng, is_uneven: bool) -> Pose {
    let mut pose = skeleton.rest().clone();
    for joint in skeleton.joints() {
        let size = 1.0 + within(rng, 0.4);
        let size = if is_uneven { size } else { Vec3::splat(size.x) };
        pose[joint].scale = size * within(rng, 1.0).signum();
        pose[joint].rotation = Quat::from_scaled_axis(within(rng, 2.0));
    }
    pose
}

/// The motion under a new root that has this scale.
fn under(scale: Vec3, motion: &Motion) -> Motion {
    let (old, root) = (&motion.skeleton, Transform { scale, ..Transform::IDENTITY });
    let joints = old.joints().map(|joint| {
        (old.name(joint), Some(old.parent(joint).map_or(0, |it| it.index() + 1)), old.rest()[joint])
    });
    let skeleton = Skeleton::new([("Root", None, root)].into_iter().chain(joints)).expect("valid");
    let clips = motion.clips.iter().map(|clip| {
        let times = clip.frame_times();
        let once = clip.part(Seconds(0.0), clip.duration());
        let frames = times.iter().map(|time| [&[root], once.sample(*time).transforms()].concat());
        let new = Clip::from_frames(clip.name(), &skeleton, times[1], frames).expect("valid");
        if clip.is_looping() { new.looping() } else { new }
    });
    let clips = clips.collect();
    Motion::new(skeleton, clips)
}

#[test]
fn forward_kinematics_agrees_with_matrices() {
    let (skeleton, mut rng) = (figure::brute(), Rng::new(1));
    for is_uneven in [false, true].repeat(100) {
        let pose = contorted(&skeleton, &mut rng, is_uneven);
        let (world, matrices) = (skeleton.world(&pose), skeleton.world_matrices(&pose));
        for joint in skeleton.joints() {
            let wanted = exact(&skeleton, &pose, joint);
            assert!(matrices[joint.index()].abs_diff_eq(wanted, 1e-4));
            for found in [world[joint], skeleton.world_of(&pose, joint)] {
                assert_near(found.translation, wanted.w_axis.truncate(), 1e-4);
                let lengths = [0, 1, 2].map(|axis| wanted.col(axis).length());
                assert_near(found.scale.abs(), lengths, 1e-4);
                // With no shear, a transform holds all of it.
                assert!(is_uneven || Mat4::from(found.matrix()).abs_diff_eq(wanted, 1e-4));
            }
        }
    }
}

#[test]
fn a_child_turned_a_quarter_takes_its_parents_stretch_along_its_other_axis() {
    let parent = Transform { scale: Vec3::new(-1.0, 3.0, 1.0), ..Transform::IDENTITY };
    let child = Transform::new(Vec3::X, Quat::from_rotation_z(90_f32.to_radians()));
    let both = parent.then(&child);
    assert_near(both.point(Vec3::X), [-1.0, 3.0, 0.0], 1e-5);
    assert_near(both.point(Vec3::Y), [0.0; 3], 1e-5);
    assert!(parent.local(&both).matrix().abs_diff_eq(child.matrix(), 1e-5));
}

#[test]
fn a_limb_reaches_any_point_between_folded_and_straight() {
    let (skeleton, mut rng) = (figure::brute(), Rng::new(1));
    let names = ["LeftThigh", "LeftShin", "LeftFoot"];
    let (leg, mut tried) = (Limb::new(&skeleton, names).unwrap(), 0);
    for is_uneven in [false, true].repeat(300) {
        let before = contorted(&skeleton, &mut rng, is_uneven);
        let (mut pose, mut goal) = (before.clone(), before.clone());
        for joint in leg.joints() {
            goal[joint].rotation = Quat::from_scaled_axis(within(&mut rng, 2.0));
        }
        let [top, pole, target] = names.map(|name| position(&skeleton, &goal, name));
        let miss = leg.reach(&skeleton, &mut pose, target, pole);
        let [_, knee, ankle] = names.map(|name| position(&skeleton, &pose, name));
        assert!((ankle.distance(target) - miss).abs() < 1e-4);
        let kept = |pose: &Pose, joint: Joint| (pose[joint].translation, pose[joint].scale);
        assert!(skeleton.joints().all(|joint| kept(&pose, joint) == kept(&before, joint)));
        // Within the hips, the thigh of 0.34 and the shin of 0.26 lie along the thigh's Y.
        let [thigh, shin, _] = leg.joints().map(|joint| before[joint].scale.y.abs());
        let (upper, lower) = (0.34 * thigh, 0.26 * shin * thigh);
        let hips = exact(&skeleton, &before, skeleton.find("Hips").unwrap());
        let span = hips.inverse().transform_vector3(target - top).length();
        if ((upper - lower).abs() + 0.01..upper + lower - 0.01).contains(&span) {
            assert!(miss < 1e-4, "{miss}");
            let aside = |point: Vec3| (point - top).reject_from(target - top).normalize();
            assert_near(aside(knee), aside(pole), 1e-2);
            tried += 1;
        }
    }
    assert!(tried > 400, "{tried}");
}

#[test]
fn a_limb_that_is_scaled_to_nothing_stays_finite() {
    let skeleton = figure::brute();
    let leg = Limb::new(&skeleton, ["LeftThigh", "LeftShin", "LeftFoot"]).unwrap();
    for (joint, scale) in skeleton.joints().flat_map(|it| [(it, Vec3::ZERO), (it, Vec3::X)]) {
        let mut pose = skeleton.rest().clone();
        pose[joint].scale = scale;
        assert!(leg.reach(&skeleton, &mut pose, Vec3::ONE, Vec3::Z).is_finite());
        assert!(pose.transforms().iter().all(|joint| joint.rotation.is_normalized()));
    }
}

#[test]
fn a_head_looks_straight_at_its_target_or_turns_by_its_limit() {
    let (skeleton, mut rng) = (figure::brute(), Rng::new(1));
    let head = skeleton.find("Head").unwrap();
    let gaze = |pose: &Pose| {
        exact(&skeleton, pose, head).transform_vector3(Vec3::new(0.0, 0.6, 0.8)).normalize()
    };
    for is_uneven in [false, true].repeat(100) {
        let (before, target) = (contorted(&skeleton, &mut rng, is_uneven), within(&mut rng, 5.0));
        let [free, stiff] = [4.0, 0.01].map(|most| {
            let mut pose = before.clone();
            look_at(&skeleton, &mut pose, head, Vec3::new(0.0, 0.6, 0.8), target, most);
            gaze(&pose)
        });
        assert_near(free, (target - position(&skeleton, &before, "Head")).normalize(), 1e-3);
        assert!((stiff.distance(gaze(&before)) - 0.01).abs() < 1e-4);
    }
}

#[test]
fn root_motion_and_the_pose_in_place_add_up_to_the_clip() {
    for scale in [MIRROR, Vec3::new(1.3, 0.7, -1.1)] {
        let mut motion = under(Vec3::ONE, &figure::walker());
        // A turn between the scale and the hips, so that they are sheared.
        motion = under(scale, &motion.converted(1.0, Quat::from_rotation_y(0.7)));
        let (skeleton, hips) = (&motion.skeleton, motion.skeleton.find("Hips").unwrap());
        for clip in &motion.clips {
            let time = Seconds(clip.duration().0 * 0.7);
            let [first, now] = [Seconds(0.0), time].map(|time| clip.sample(time));
            let start = Placement::new(position(skeleton, &first, "Hips").with_y(0.0), 0.0);
            let root = start.then(clip.root_motion(skeleton, hips, Seconds(0.0), time));
            let in_place = position(skeleton, &clip.sample_in_place(skeleton, hips, time), "Hips");
            assert_near(root.transform().point(in_place), position(skeleton, &now, "Hips"), 1e-4);
        }
    }
}

fn rig_with_arms(skeleton: &Skeleton) -> Rig {
    ["Left", "Right"].iter().fold(Rig::guess(skeleton).expect("it has legs"), |rig, side| {
        let [arm, hand] = ["Arm", "Hand"].map(|part| format!("{side}{part}"));
        rig.with_chain(skeleton, &arm, [&arm, &hand]).expect("it has arms")
    })
}

#[test]
fn retargeted_arms_point_and_toes_stand_as_the_sources_do() {
    let (stretch, squash) = (Vec3::new(1.0, 1.5, 0.8), Vec3::new(1.2, 0.8, 1.3));
    let mut walker = figure::walker();
    walker.clips = vec![walker.clips[3].clone()];
    for (from, to) in
        [(stretch, squash), (MIRROR, MIRROR), (MIRROR, Vec3::ONE), (Vec3::ONE, MIRROR * squash)]
    {
        let Motion { skeleton: source, clips, .. } = under(from, &walker);
        let target = under(to, &Motion::new(figure::brute(), Vec::new())).skeleton;
        let rigs = [&source, &target].map(rig_with_arms);
        let retargeter = Retargeter::new((&source, &rigs[0]), (&target, &rigs[1])).unwrap();
        let leaders = if from.x * to.x > 0.0 { ["Left", "Right"] } else { ["Right", "Left"] };
        for time in clips[0].frame_times().into_iter().step_by(7) {
            let pose = clips[0].sample(time);
            let carried = retargeter.apply(&pose);
            for (own, theirs) in ["Left", "Right"].into_iter().zip(leaders) {
                let own = |part| position(&target, &carried, &format!("{own}{part}"));
                let theirs = |part| position(&source, &pose, &format!("{theirs}{part}"));
                for [a, b] in [["Arm", "Forearm"], ["Forearm", "Hand"]] {
                    let wanted = (theirs(b) - theirs(a)).normalize();
                    assert_near((own(b) - own(a)).normalize(), wanted, 1e-3);
                }
                let wanted = theirs("Toe").with_y(0.0) * retargeter.scale();
                assert_near(own("Toe").with_y(0.0), wanted, 0.002);
            }
        }
    }
}

#[test]
fn a_toe_follows_the_sources_though_its_foot_changes_shape_as_the_leg_bends() {
    let (walker, brute) = (figure::walker(), figure::brute());
    let mut rest = brute.rest().clone();
    for name in ["LeftThigh", "RightShin"] {
        rest[brute.find(name).unwrap()].scale = Vec3::new(0.8, 1.1, 1.4);
    }
    let brute = brute.resting_in(&rest);
    let rigs = [&walker.skeleton, &brute].map(rig_with_arms);
    let retargeter = Retargeter::new((&walker.skeleton, &rigs[0]), (&brute, &rigs[1])).unwrap();
    for pose in walker.clips[3].frame_times().into_iter().map(|time| walker.clips[3].sample(time)) {
        for toe in ["LeftToe", "RightToe"] {
            let wanted = position(&walker.skeleton, &pose, toe) * retargeter.scale();
            let found = position(&brute, &retargeter.apply(&pose), toe);
            assert_near(found.with_y(0.0), wanted.with_y(0.0), 0.002);
        }
    }
}

fn database(motion: &Motion) -> Database {
    let rig = Rig::guess(&motion.skeleton).expect("it has legs");
    Database::new(motion, &rig, Dataset::default()).expect("valid")
}

#[test]
fn a_mirrored_character_moves_as_the_reflection_of_a_plain_one() {
    let [plain, mirrored] = [Vec3::ONE, MIRROR].map(|it| database(&under(it, &figure::walker())));
    let [mut own, mut other] =
        [&plain, &mirrored].map(|it| Character::new(it, Placement::default()));
    for tick in 0..240 {
        let way = if tick < 90 { Vec2::new(0.3, 1.2) } else { Vec2::new(1.3, 0.1) };
        own.step(&plain, &Stick::new(way), Seconds(1.0 / 60.0));
        other.step(&mirrored, &Stick::new(way * Vec2::new(-1.0, 1.0)), Seconds(1.0 / 60.0));
        for name in ["LeftToe", "RightShin", "RightHand", "Head"] {
            let at = |character: &Character| {
                let within = position(plain.skeleton(), character.pose(), name);
                character.placement().transform().point(within)
            };
            assert_near(at(&other), at(&own) * MIRROR, 1e-3);
        }
    }
}

#[test]
fn a_mirror_that_puts_the_left_leg_on_the_left_does_not_turn_the_body_round() {
    let brute = figure::brute();
    let mut reflected = brute.rest().clone();
    brute.joints().for_each(|joint| reflected[joint].translation *= MIRROR);
    let left_handed = Motion::new(brute.resting_in(&reflected), Vec::new());
    let skeleton = under(MIRROR, &left_handed).skeleton;
    assert_eq!(Rig::guess(&skeleton).unwrap().yaw(&skeleton.world(skeleton.rest())), 0.0);
}

#[test]
fn a_squashed_character_plays_its_clips_and_holds_its_feet() {
    let motion = under(Vec3::new(1.2, 0.7, 1.2), &figure::walker());
    let database = database(&motion);
    let mut handling = Handling::default();
    (handling.locks_feet, handling.blending) = (false, Seconds(0.0));
    let mut character = Character::new(&database, Placement::default());
    character.handling = handling;
    for _ in 0..60 {
        character.step(&database, &Stick::new(Vec2::new(1.5, 0.3)), Seconds(1.0 / 30.0));
        let (clip, time) = database.source(character.playing());
        let clip = motion.clip(clip).unwrap();
        // Poses are spread evenly over a clip, whose length need not be a whole number of them.
        let duration = clip.duration().0;
        let wanted = clip.sample(Seconds(time.0 * 30.0 * duration / (duration * 30.0).round()));
        for name in ["LeftToe", "RightHand", "Head"] {
            let [found, wanted] =
                [character.pose(), &wanted].map(|pose| position(&motion.skeleton, pose, name).y);
            assert!((found - wanted).abs() < 1e-3, "{name} is at {found}, not {wanted}");
        }
    }
    let [free, locked] = [false, true].map(|locks_feet| {
        let mut handling = Handling::default();
        handling.locks_feet = locks_feet;
        Trial::run(&database, handling, |_, _| {})
    });
    assert!(locked.path_error < 0.15, "{locked:?}");
    assert!(locked.foot_slide < free.foot_slide / 2.0, "{locked:?} {free:?}");
}
