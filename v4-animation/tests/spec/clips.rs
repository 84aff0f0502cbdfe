use std::f32::consts::{FRAC_PI_2, PI};

use v4_animation::{Clip, Motion, Quat, Rig, Seconds, Skeleton, Transform, Vec3, figure};

use crate::assert_near;

/// In a second, its root goes 2 ahead and 1 to the left, and turns left by a quarter.
fn corner() -> (Skeleton, Clip) {
    let skeleton = Skeleton::new([("Root", None, Transform::IDENTITY)]).expect("valid");
    let frames = [
        [Transform::new(Vec3::new(7.0, 1.0, 7.0), Quat::IDENTITY)],
        [Transform::new(Vec3::new(8.0, 1.0, 9.0), Quat::from_rotation_y(FRAC_PI_2))],
    ];
    let clip = Clip::from_frames("corner", &skeleton, Seconds(1.0), frames).expect("valid");
    (skeleton, clip)
}

#[test]
fn a_clip_holds_or_loops_and_its_root_motion_adds_up() {
    let (skeleton, once) = corner();
    let (root, looped) = (skeleton.find("Root").unwrap(), once.clone().looping());
    assert_eq!(
        (once.sample(Seconds(5.0)), looped.sample(Seconds(2.25))),
        (once.sample(Seconds(1.0)), once.sample(Seconds(0.25)))
    );
    let motion =
        |clip: &Clip, from, to| clip.root_motion(&skeleton, root, Seconds(from), Seconds(to));
    assert_near(motion(&once, 0.0, 9.0).position, [1.0, 0.0, 2.0], 1e-5);
    // The second lap's ahead is +X, and its left is −Z. Four make a square.
    assert_near(motion(&looped, 0.0, 2.0).position, [3.0, 0.0, 1.0], 1e-5);
    assert!((motion(&looped, 0.0, 2.0).yaw.abs() - PI).abs() < 1e-5);
    assert_near(motion(&looped, 0.5, 4.5).position, Vec3::ZERO, 1e-4);
    assert_near(motion(&looped, 1.0, 0.0).position, [2.0, 0.0, -1.0], 1e-5);
    assert_near(
        motion(&once.part(Seconds(0.5), Seconds(1.0)), 0.0, 0.5).position,
        motion(&once, 0.5, 1.0).position,
        1e-5,
    );
    assert_near(motion(&once.clone().beginning_at(PI), 0.0, 1.0).position, [-1.0, 0.0, -2.0], 1e-5);
    let still = once.sample_in_place(&skeleton, root, Seconds(0.7))[root];
    assert!(
        still.translation.distance(Vec3::Y) < 1e-5
            && still.rotation.angle_between(Quat::IDENTITY) < 1e-3
    );
}

#[test]
fn each_marker_is_passed_once_a_lap_whatever_the_steps() {
    let clip = corner().1.marked("right", Seconds(0.5)).marked("left", Seconds(0.0)).looping();
    let passed = (0..12).flat_map(|step| {
        clip.markers_passed(Seconds(step as f32 / 4.0), Seconds((step + 1) as f32 / 4.0))
    });
    assert!(passed.eq(clip.markers_passed(Seconds(0.0), Seconds(3.0))));
    assert_eq!(
        Vec::from_iter(clip.markers_passed(Seconds(0.4), Seconds(1.6))),
        ["right", "left", "right"]
    );
    assert_eq!(clip.part(Seconds(0.25), Seconds(1.0)).marker("RIGHT"), Some(Seconds(0.25)));
}

#[test]
fn blending_turns_as_glam_does() {
    let (skeleton, clip) = corner();
    let (root, mut pose) = (skeleton.find("Root").unwrap(), clip.sample(Seconds(0.0)));
    let far = Quat::from_axis_angle(Vec3::new(1.0, 2.0, 3.0).normalize(), 4.0);
    pose[root].rotation = far;
    pose.blend(&clip.sample(Seconds(1.0)), 0.3);
    assert!(
        pose[root].rotation.dot(far.slerp(Quat::from_rotation_y(FRAC_PI_2), 0.3)).abs() > 0.999_999
    );
}

#[test]
fn arrays_that_do_not_fit_are_refused() {
    let (skeleton, one) = (corner().0, Transform::IDENTITY);
    assert_eq!(
        Skeleton::new([("A", Some(0), one)]).unwrap_err().to_string(),
        "the joint `A` does not come after its parent"
    );
    let refusal = |frames: Vec<Vec<Transform>>| {
        Clip::from_frames("c", &skeleton, Seconds(1.0), frames).unwrap_err().to_string()
    };
    assert!(
        refusal(vec![vec![one], vec![one; 2]]).starts_with("frame 1 of `c`")
            && refusal(vec![]).contains("needs a frame")
    );
}

#[test]
fn centimetres_with_z_up_are_told_and_undone() {
    let walker = figure::walker();
    let rig = Rig::guess(&walker.skeleton).unwrap();
    let toe = |motion: &Motion| {
        motion.skeleton.world(&motion.clips[1].sample(Seconds(2.0)))[rig.legs()[0].toe].translation
    };
    assert_near(
        toe(&walker.clone().converted(100.0, Quat::from_rotation_x(FRAC_PI_2)).in_meters(&rig)),
        toe(&walker),
        1e-4,
    );
}

#[test]
fn a_marker_at_the_end_of_a_loop_is_passed_when_a_step_ends_on_it() {
    let clip = corner().1.marked("end", Seconds(1.0)).looping();
    let count = |step: u8| {
        clip.markers_passed(Seconds(f32::from(step) / 2.0), Seconds(f32::from(step + 1) / 2.0))
            .count()
    };
    assert_eq!([0, 1, 2, 3, 4].map(count), [0, 0, 1, 0, 1]);
}

#[test]
fn markers_are_passed_backward_with_the_last_first() {
    let clip =
        corner().1.marked("a", Seconds(0.2)).marked("b", Seconds(0.4)).marked("c", Seconds(0.9));
    let passed =
        |clip: &Clip, from, to| clip.markers_passed(Seconds(from), Seconds(to)).collect::<String>();
    assert_eq!(passed(&clip, 0.5, 0.1), "ba");
    assert_eq!([passed(&clip, 0.5, 0.4), passed(&clip, 0.4, 0.3)], ["", "b"]);
    assert_eq!(passed(&clip.looping(), 1.3, -0.7), "acbacb");
}

#[test]
fn a_wheel_that_is_keyed_one_frame_short_turns_evenly_across_the_seam() {
    let skeleton = corner().0;
    let root = skeleton.find("Root").unwrap();
    let wheel = |last: u16| {
        let frames = (0..=last).step_by(6).map(|degrees| {
            let mut pose = skeleton.rest().clone();
            pose[root].rotation = Quat::from_rotation_x(f32::from(degrees).to_radians());
            pose[root].translation = Vec3::Z * f32::from(degrees) / 360.0;
            pose.transforms().to_vec()
        });
        Clip::from_frames("wheel", &skeleton, Seconds(1.0 / 60.0), frames).unwrap().looping()
    };
    for clip in [wheel(354), wheel(360), wheel(354).looping()] {
        assert!((clip.duration().0 - 1.0).abs() < 1e-5);
        for time in (0..500_u16).map(|step| f32::from(step) * 0.004) {
            let wanted = Quat::from_rotation_x(time * 2.0 * PI);
            assert!(
                clip.sample(Seconds(time))[root].rotation.dot(wanted).abs() > 0.999_999,
                "{time}"
            );
        }
        assert_near(
            clip.root_motion(&skeleton, root, Seconds(0.0), Seconds(3.0)).position,
            [0.0, 0.0, 3.0],
            1e-3,
        );
    }
}
