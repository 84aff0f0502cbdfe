//! Small files that each hold one thing that a reader can get wrong.

use v4_animation::{Database, Dataset, Files, Motion, Rig, Seconds, Vec3};

use crate::assert_near;

pub(crate) fn files() -> Files {
    Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"))
}

fn load(name: &str) -> Motion {
    Motion::load(&files(), name).expect("valid")
}

fn position(motion: &Motion, clip: &str, joint: &str, time: f32) -> Vec3 {
    let pose = motion.clip(clip).expect("it has the clip").sample(Seconds(time));
    motion.skeleton.world(&pose)[motion.skeleton.find(joint).expect("it has the joint")].translation
}

fn database(name: &str) -> Database {
    let motion = load(name);
    let rig = Rig::guess(&motion.skeleton).expect("it has legs");
    Database::new(&motion.in_meters(&rig).locomotion(&rig), &rig, Dataset::default())
        .expect("a clip serves")
}

#[test]
fn a_bone_that_turns_into_a_stretched_axis_is_stretched() {
    assert_near(position(&load("uneven-scale.gltf"), "go", "tip", 1.0), [0.0, 3.0, 0.0], 1e-5);
}

#[test]
fn a_pointer_moves_its_node() {
    assert_near(position(&load("pointer.gltf"), "go", "box", 0.5), [2.0, 0.0, 0.0], 1e-6);
}

#[test]
fn sparse_keys_are_read() {
    assert_near(position(&load("sparse.gltf"), "go", "box", 0.5), [2.0, 0.0, 0.0], 1e-6);
}

#[test]
fn a_clip_lasts_as_long_as_its_morph() {
    let motion = load("morph-outlasts-joints.gltf");
    assert_near(position(&motion, "go", "box", 1.5), [4.0, 0.0, 0.0], 1e-6);
    assert_eq!(motion.clips[0].duration(), Seconds(2.0));
}

#[test]
fn an_exact_clip_name_wins_over_one_that_is_alike() {
    let motion = load("clips-alike.gltf");
    assert_eq!(position(&motion, "Walk 10", "box", 1.0), Vec3::ZERO);
    assert_eq!(position(&motion, "Walk 10", "lid", 1.0), Vec3::Y * 7.0);
    let found = ["Walk 1.0", "WALK 10", "walk_1_0"].map(|name| motion.clip(name).unwrap().name());
    assert_eq!(found, ["Walk 1.0", "Walk 10", "Walk 1.0"]);
    assert!(motion.clip("Walk 11").unwrap_err().to_string().contains("did you mean"));
}

#[test]
fn a_frame_past_the_count_is_left_with_a_warning() {
    let motion = load("extra-frame.bvh");
    assert_near(position(&motion, "extra-frame", "tip", 0.5), [5.0, 1.0, 0.0], 1e-6);
    assert_eq!(motion.clips[0].frame_times(), [Seconds(0.0), Seconds(0.5)]);
    assert_eq!(
        Vec::from_iter(motion.warnings.iter().map(|it| (it.line(), it.message()))),
        [(Some(17), "it says 2 frames, and has 3; those after line 20 are not read")]
    );
}

#[test]
fn a_clip_of_one_pose_is_passed_over() {
    let database = database("single-pose-clip.gltf");
    // The other lasts 3 s, at 30 poses a second with both ends.
    assert_eq!(database.pose_count(), 91);
    let passed_over = Vec::from_iter(database.passed_over().iter().map(ToString::to_string));
    assert_eq!(passed_over, ["`Rest` is a single pose"]);
}

#[test]
fn a_prefix_on_the_joints_changes_nothing() {
    let [plain, prefixed] = ["rig-plain.bvh", "rig-prefixed.bvh"].map(database);
    assert_eq!((prefixed.pose_count(), prefixed.rig()), (91, plain.rig()));
}
