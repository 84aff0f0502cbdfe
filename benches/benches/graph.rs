//! A frame of 1,000 characters of 60 joints, each with a blend space, a masked layer and foot IK.
#![expect(clippy::disallowed_methods, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use v4_animation::{
    AnimGraph, Animator, Clip, Document, Feet, GroundHit, Mat4, Motion, Placement, Poser, Quat,
    Seconds, Skeleton, Transform, Vec3, figure,
};
use v4_core::Rng;

type Failure = Box<dyn std::error::Error>;

const CHARACTERS: usize = 1000;
const JOINTS: usize = 60;
const TICK: Seconds = Seconds(1.0 / 60.0);
const FRAMES: usize = 1200;
/// The characters are handed to the threads in so many batches.
const BATCHES: usize = 20;

const GRAPH: &str = r#"{ "version": 1,
  "parameters": { "x": 0, "z": 0, "crouching": false },
  "layers": [
    {
      "name": "Body",
      "entry": "Stand", "states": {
        "Stand": { "blend": { "by": ["x", "z"], "clips": ["idle", "walk", "run", "strafe-left", "strafe-right", "back"] } },
        "Crouch": { "blend": { "by": "z", "clips": ["crouch", "crouch-walk"] } } },
      "transitions": [{ "to": "Crouch", "when": "crouching" }, { "to": "Stand", "when": "not crouching" }] },
    { "name": "UpperBody", "mask": { "Spine": 1 }, "states": { "Aim": { "clip": "aim" } } }],
  "montages": { "Reload": { "slot": "UpperBody", "clip": "reload" } } }"#;

/// The figure, with fingers that move in every clip.
fn motion() -> Result<Motion, Failure> {
    let Motion { skeleton, clips, .. } = figure::library().remove("Walker").ok_or("no walker")?;
    let own = |joint| {
        (
            skeleton.name(joint).to_owned(),
            skeleton.parent(joint).map(|it| it.index()),
            skeleton.rest()[joint],
        )
    };
    let mut joints = Vec::from_iter(skeleton.joints().map(own));
    let hands = [skeleton.find("LeftHand")?.index(), skeleton.find("RightHand")?.index()];
    for finger in 0..JOINTS - joints.len() {
        let parent = if finger % 4 == 0 { hands[finger / 4 % 2] } else { joints.len() - 1 };
        joints.push((
            format!("Finger{finger}"),
            Some(parent),
            Transform::new(Vec3::NEG_Y * 0.03, Quat::IDENTITY),
        ));
    }
    let larger = Skeleton::new(joints)?;
    let with_fingers = |clip: &Clip| {
        let clip = clip.part(Seconds(0.0), clip.duration());
        let times = clip.frame_times();
        let frames = times.iter().map(|time| {
            let curl = Quat::from_rotation_x(
                (time.0 / clip.duration().0.max(0.1) * std::f32::consts::TAU).sin() * 0.3,
            );
            let mut pose = clip.sample(*time).transforms().to_vec();
            pose.resize(JOINTS, Transform::new(Vec3::NEG_Y * 0.03, curl));
            pose
        });
        Clip::from_frames(clip.name(), &larger, Seconds(1.0 / 30.0), frames)
    };
    let clips = clips.iter().map(with_fingers).collect::<Result<_, _>>()?;
    Ok(Motion::new(larger, clips))
}

/// Ridges 4 m apart, with a kerb on every other metre, so that no foot is ever on level ground.
fn ground(at: Vec3) -> GroundHit {
    let across = (at.z / 4.0).fract().abs() - 0.5;
    let kerb = if (at.x as i32) % 2 == 0 { 0.12 } else { 0.0 };
    let slope = 0.3 * across.signum() * at.z.signum();
    GroundHit { height: 1.2 * across.abs() + kerb, normal: Vec3::new(0.0, 1.0, -slope).normalize() }
}

struct Character {
    animator: Animator,
    feet: Feet,
    rng: Rng,
    /// What a renderer would be given.
    matrices: Vec<Mat4>,
}

impl Character {
    /// It changes its mind about once a second, and crouches, rises or reloads every few seconds.
    fn step(&mut self, graph: &AnimGraph) {
        let (animator, rng) = (&mut self.animator, &mut self.rng);
        let done = match rng.below(600) {
            0..5 => animator.set(graph, "x", rng.between(-0.6..0.6)),
            5..10 => animator.set(graph, "z", rng.between(0.3..3.0)),
            roll @ 10..14 => animator.set(graph, "crouching", roll == 10),
            14 => animator.play(graph, "Reload"),
            _ => Ok(()),
        };
        done.expect("the graph has those");
        black_box(animator.step(graph, TICK).count());
        let Placement { position, yaw } = animator.placement();
        animator.set_placement(Placement::new(position.with_y(ground(position).height), yaw));
    }

    fn pose(&mut self, graph: &AnimGraph, poser: &mut Poser) {
        let (pose, rig) = (poser.pose(graph, &self.animator), graph.rig().expect("it has legs"));
        let cast = |from: Vec3, _: f32| Some(ground(from));
        self.feet.plant(graph.skeleton(), rig, pose, self.animator.placement(), &cast, TICK);
        self.matrices.copy_from_slice(poser.matrices(graph));
    }
}

fn report(name: &str, mut frames: Vec<Duration>) {
    frames.sort();
    let mean = frames.iter().sum::<Duration>() / frames.len() as u32;
    let rows = [
        ("", mean),
        (", the slowest in 100", frames[frames.len() * 99 / 100]),
        (", the worst", frames[frames.len() - 1]),
    ];
    for (which, time) in rows {
        println!("test {name}{which}/v4 ... bench: {} ns/iter", time.as_nanos());
    }
}

fn main() -> Result<(), Failure> {
    let graph = AnimGraph::read(&Document::new("graph.json", GRAPH), &motion()?)?;
    let crowd = || {
        let character = |at: usize| {
            let (mut animator, mut rng) = (Animator::new(&graph), Rng::new(at as u64));
            animator.set(&graph, "x", rng.between(-0.6..0.6)).expect("the graph has that");
            animator.set(&graph, "z", rng.between(0.3..3.0)).expect("the graph has that");
            animator.step(&graph, Seconds(rng.between(1.0..9.0))).for_each(drop);
            Character {
                animator,
                feet: Feet::default(),
                rng,
                matrices: vec![Mat4::IDENTITY; JOINTS],
            }
        };
        Vec::from_iter((0..CHARACTERS).map(character))
    };
    let frame = |batch: &mut [Character], poser: &mut Poser| {
        for character in batch {
            character.step(&graph);
            character.pose(&graph, poser);
        }
    };
    let timed = |work: &mut dyn FnMut()| {
        Vec::from_iter((0..FRAMES).map(|_| {
            let start = Instant::now();
            work();
            start.elapsed()
        }))
    };
    let (mut all, mut posers) = (crowd(), vec![Poser::new(&graph); BATCHES]);
    report(
        "1,000 characters, with no pose",
        timed(&mut || all.iter_mut().for_each(|it| it.step(&graph))),
    );
    report("1,000 characters, one thread", timed(&mut || frame(&mut all, &mut posers[0])));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;
    let mut on_two = || {
        let batches = all.par_chunks_mut(CHARACTERS / BATCHES).zip(&mut posers);
        batches.for_each(|(batch, poser)| frame(batch, poser));
    };
    report("1,000 characters, two threads", pool.install(|| timed(&mut on_two)));
    Ok(())
}
