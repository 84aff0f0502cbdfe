//! Graphs that walk and run: the figure's clips, as they are and on a treadmill.

use std::sync::LazyLock;

use v4_animation::{
    AnimGraph, Animator, Cell, Clip, Database, Dataset, Handling, Manifest, Mirror, Motion,
    Placement, Poser, Refusal, Rig, Seconds, Trial, Vec2, Vec3, Vectors, figure,
};
use v4_core::save::edit_test;
use v4_core::{Rng, StateHash};

use crate::assert_near;
use crate::slider::{Player, TICK, read};

pub(crate) static TRAVELLING: LazyLock<Motion> =
    LazyLock::new(|| figure::library()["Walker"].clone());

/// The steady gaits with their travel taken out, and not marked as loops, as a pack has them. The
/// run begins at another point of its stride than the walk.
pub(crate) static IN_PLACE: LazyLock<Motion> = LazyLock::new(|| {
    let (skeleton, hips) =
        (&TRAVELLING.skeleton, TRAVELLING.skeleton.find("Hips").expect("it has hips"));
    let clips = ["idle", "walk", "run", "strafe-left", "strafe-right", "back"].map(|name| {
        let (clip, start) =
            (TRAVELLING.clip(name).expect("it has that"), if name == "run" { 7 } else { 0 });
        let frames = (start..=start + 120_u8).map(|frame| {
            let mut pose = clip.sample(Seconds(f32::from(frame) / 30.0));
            pose[hips].translation *= Vec3::Y;
            pose.transforms().to_vec()
        });
        Clip::from_frames(name, skeleton, Seconds(1.0 / 30.0), frames).expect("valid")
    });
    Motion::new(skeleton.clone(), clips.into())
});

pub(crate) const MOVE: &str = r#""parameters": { "x": 0, "speed": 0 }, "layers": [{ "name": "Body", "states": {
  "Move": { "blend": { "by": ["x", "speed"], "clips": ["idle", "walk", "run", "strafe-left", "strafe-right", "back"] } } } }]"#;

/// Over two seconds: the root's mean velocity, and the median speed of the slower toe while it is down.
pub(crate) fn measure(player: &mut Player, down: f32) -> (Vec3, f32) {
    let toes = player.graph.rig().expect("it has legs").legs().map(|leg| leg.toe.index());
    let (start, mut frames) = (player.animator.placement().position, Vec::new());
    for _ in 0..120 {
        player.ticks(1);
        let positions = player.positions();
        frames.push(toes.map(|toe| positions[toe]));
    }
    let floor = frames.iter().flatten().map(|toe| toe.y).fold(f32::MAX, f32::min) + down;
    let slide = |[from, to]: &[[Vec3; 2]; 2]| {
        let planted = from.iter().zip(to).filter(|(from, to)| from.y.max(to.y) < floor);
        planted.map(|(from, to)| (*to - *from).with_y(0.0).length() / TICK.0).reduce(f32::min)
    };
    let mut slides = Vec::from_iter(frames.array_windows().filter_map(slide));
    slides.sort_by(f32::total_cmp);
    assert!(slides.len() >= 8, "a foot is down in {} frames", slides.len());
    ((player.animator.placement().position - start) / 2.0, slides[slides.len() / 2])
}

#[test]
fn the_speed_of_a_clip_in_place_is_measured_from_its_feet() {
    let rig = Rig::guess(&IN_PLACE.skeleton).unwrap();
    let stride = |motion: &Motion, name| motion.clip(name).unwrap().stride(&motion.skeleton, &rig);
    // The velocities and the cadences that the figure's clips are made with, over four seconds.
    for (name, velocity, count) in [
        ("walk", [0.0, 0.0, 1.3], 5),
        ("run", [0.0, 0.0, 3.2], 6),
        ("strafe-left", [0.9, 0.0, 0.0], 5),
        ("back", [0.0, 0.0, -0.9], 5),
    ] {
        for (motion, is_in_place) in [(&*IN_PLACE, true), (&*TRAVELLING, false)] {
            let stride = stride(motion, name).unwrap();
            assert_near(stride.velocity, velocity, 0.03);
            assert_eq!((stride.count, stride.is_in_place), (count, is_in_place), "{name}");
        }
    }
    assert_eq!(["idle", "hit-light", "wake-slow"].map(|name| stride(&TRAVELLING, name)), [None; 3]);
}

#[test]
fn a_blend_space_goes_at_the_velocity_that_it_is_asked_for_with_its_feet_in_step() {
    for motion in [&*IN_PLACE, &*TRAVELLING] {
        let mut player = Player::of(read(MOVE, motion).unwrap());
        for (x, z) in
            [(0.0, 0.5), (0.0, 1.3), (0.0, 2.2), (0.0, 3.2), (0.0, 4.0), (0.4, 0.6), (-0.9, -0.9)]
        {
            player.set("x", x);
            player.set("speed", z);
            player.ticks(70);
            let (velocity, slide) = measure(&mut player, 0.02);
            println!("{x} {z}: {slide}");
            assert_near(velocity, [x, 0.0, z], 0.01);
            assert!(slide < 0.12 * velocity.length(), "{slide} at {velocity}");
        }
    }
}

#[test]
fn the_feet_stay_in_step_from_one_state_to_the_next() {
    let keys = r#""parameters": { "fast": false }, "layers": [{ "name": "Body", "entry": "Walk", "states": {
      "Walk": { "clip": "walk", "transitions": [{ "to": "Run", "when": "fast", "blend": 0 }] }, "Run": { "clip": "run" } } }]"#;
    let mut player = Player::of(read(keys, &IN_PLACE).unwrap());
    let [left, right] = player.graph.rig().unwrap().legs().map(|leg| leg.toe.index());
    for _ in 0..48 {
        player.ticks(1);
        let (walking, before) = (player.animator.clone(), player.positions());
        player.set("fast", true);
        player.step(1e-4);
        let [before, after] = [before, player.positions()].map(|it| it[left].z - it[right].z);
        assert!(before.abs() < 0.15 || before * after > 0.0, "{before} became {after}");
        player.animator = walking;
    }
}

#[test]
fn motion_matching_runs_on_clips_in_place() {
    let rig = Rig::guess(&IN_PLACE.skeleton).unwrap();
    let database = Database::new(&IN_PLACE, &rig, Dataset::default()).unwrap();
    assert!((database.speeds()[2] - 3.2).abs() < 0.1, "{:?}", database.speeds());
    // They do as well as the clips that they were made from.
    let same = IN_PLACE.clips.iter().map(|clip| TRAVELLING.clip(clip.name()).unwrap().clone());
    let original = Database::new(
        &Motion::new(IN_PLACE.skeleton.clone(), same.collect()),
        &rig,
        Dataset::default(),
    );
    let [trial, wanted] =
        [database, original.unwrap()].map(|it| Trial::run(&it, Handling::default(), |_, _| {}));
    assert!(
        trial.path_error < 1.2 * wanted.path_error && trial.foot_slide < 1.2 * wanted.foot_slide,
        "{trial:?}, {wanted:?}"
    );
}

#[test]
fn a_mirrored_clip_is_the_other_side_of_the_body() {
    let (skeleton, clip) = (&TRAVELLING.skeleton, TRAVELLING.clip("throw").unwrap());
    let mirrored = Mirror::new(skeleton).unwrap().clip(clip);
    for time in [0.0, 0.5, 0.9].map(Seconds) {
        let [own, other] = [clip, &mirrored].map(|clip| skeleton.world(&clip.sample(time)));
        for (name, twin) in [("LeftHand", "RightHand"), ("RightToe", "LeftToe"), ("Head", "Head")] {
            let [joint, twin] = [name, twin].map(|it| skeleton.find(it).unwrap());
            let flipped = |way: Vec3| way * Vec3::new(-1.0, 1.0, 1.0);
            assert_near(other[twin].translation, flipped(own[joint].translation), 1e-4);
            assert_near(
                other[twin].rotation * Vec3::Z,
                flipped(own[joint].rotation * Vec3::Z),
                1e-4,
            );
        }
    }
    let keys = r#""clips": { "right": { "source": "strafe-left", "mirror": true } }, "layers": [{ "name": "Body", "states": { "A": { "clip": "right" } } }]"#;
    assert_near(
        measure(&mut Player::of(read(keys, &IN_PLACE).unwrap()), 0.01).0,
        [-0.9, 0.0, 0.0],
        0.03,
    );
}

#[test]
fn each_cells_graph_in_the_manifest_runs() {
    let manifest = Manifest::read(&figure::manifest(), &figure::library()).unwrap();
    for cell in
        [Cell::TACTICAL, Cell::STEALTH, Cell::TACTICS, Cell::ACTION_RPG, Cell::RTS, Cell::ARCADE]
    {
        let mut player = Player::of(manifest.anim_graph(cell).unwrap());
        player.set("velocity-x", 1.3);
        player.ticks(240);
        assert!(player.animator.placement().position.x > 4.5, "{cell:?}");
        assert!(matches!(
            player.animator.play(&player.graph, "Wake"),
            Err(Refusal::NotFromHere(_))
        ));
        player.set("HitReactions", 50);
        player.play("Hit");
        assert_eq!(player.ticks(74), ["Hit begins hit-heavy", "Hit finishes"]);
        assert!(player.positions()[0].y < 0.4);
        player.play("Wake");
        assert_eq!(player.ticks(90), ["Wake begins wake-quick", "Wake finishes"]);
        assert!(player.positions()[0].y > 0.8);
    }
    let mut player = Player::of(manifest.anim_graph(Cell::TACTICAL).unwrap());
    player.play("Breach");
    player
        .animator
        .warp_to(
            &player.graph,
            "Breach",
            Placement::new(Vec3::new(1.0, 0.0, 3.0), std::f32::consts::PI),
        )
        .unwrap();
    assert!(player.ticks(100).contains(&"Breach lands at [1.00, 0.00, 2.15]".into()));
}

/// Every kind of node, layer and montage.
const BUSY: &str = r#""parameters": { "x": 0, "z": 0, "free": false, "arms": 0.5 },
  "layers": [
    { "name": "Body", "entry": "Blend", "states": {
      "Blend": { "blend": { "by": ["x", "z"], "clips": ["idle", "walk", "run", "strafe-left", "strafe-right", "back"] } },
      "Match": { "matching": { "by": ["x", "z"], "clips": ["idle", "walk", "walk-halts", "walk-left", "walk-right", "run"] } } },
      "transitions": [{ "to": "Match", "when": "free" }, { "to": "Blend", "when": "not free" }] },
    { "name": "Arms", "mask": { "Spine": 1 }, "mode": "model-space", "weight": "arms", "states": { "Hold": { "clip": "hit-light" } } },
    { "name": "Shake", "mode": "additive" }],
  "aim": { "by": ["x", "z"], "joints": { "Chest": 0.5, "Head": 0.5 } },
  "montages": {
    "Throw": { "slot": "Arms", "clip": "throw", "windows": { "Grip": [0.2, 0.9] } },
    "Flinch": { "slot": "Shake", "clip": "hit-medium" },
    "Kick": { "clip": "breach", "warp": { "window": ["Warp", "Sync"], "align": { "toward": 1 } } } }"#;

static BUSY_GRAPH: LazyLock<AnimGraph> = LazyLock::new(|| read(BUSY, &TRAVELLING).expect("valid"));

/// One tick of a restless player. Returns the number of events.
fn fidget(animator: &mut Animator, graph: &AnimGraph, rng: &mut Rng) -> usize {
    let roll = rng.below(120) as usize;
    let done = match roll {
        0..4 => animator.set(graph, ["x", "z"][roll % 2], rng.between(-2.0..2.0)),
        4 | 5 => animator.set(graph, "free", roll == 4),
        6..8 => animator.play(graph, ["Throw", "Flinch"][roll - 6]),
        8 if rng.below(3) == 0 => animator.play(graph, "Kick").and_then(|()| {
            animator.warp_to(
                graph,
                "Kick",
                animator.placement().then(Placement::new(Vec3::Z * 3.0, 0.0)),
            )
        }),
        _ => Ok(()),
    };
    done.expect("it has those");
    animator.step(graph, TICK).count()
}

#[test]
fn a_matching_node_follows_its_stick_and_hands_over_without_a_jolt() {
    let mut player = Player::of(BUSY_GRAPH.clone());
    player.set("x", 0);
    player.set("z", 1.3);
    let mut frames = Vec::new();
    for tick in 0..600 {
        player.set("free", (60..500).contains(&tick));
        if tick == 200 {
            player.set("x", 1.3);
            player.set("z", 0);
        }
        player.ticks(1);
        frames.push(player.positions());
        if tick == 480 {
            let velocity = (frames[480][0] - frames[420][0]).with_y(0.0);
            assert_near(velocity, [1.3, 0.0, 0.0], 0.1);
            assert!(Vec2::new(player.animator.placement().facing().x, 0.0).length() > 0.99);
        }
    }
    let jolts = frames
        .array_windows()
        .flat_map(|[a, b, c]| (0..a.len()).map(|at| (a[at] + c[at] - 2.0 * b[at]).length()));
    let worst = jolts.fold(0.0, f32::max);
    assert!(worst < 0.05, "{worst}");
}

#[test]
fn an_animator_is_small_rewinds_and_poses_alike_with_any_vectors() {
    let (graph, mut rng) = (&*BUSY_GRAPH, Rng::new(2));
    let (mut animator, mut posers) =
        (Animator::new(graph), [Vectors::Widest, Vectors::None].map(|it| Poser::using(graph, it)));
    let (mut largest, mut matrices) = (0, Vec::new());
    for _ in 0..1500 {
        let saved = serde_json::to_string(&animator).unwrap();
        let (mut again, mut same) = (
            serde_json::from_str::<Animator>(&saved).unwrap().restore(graph).unwrap(),
            rng.clone(),
        );
        assert_eq!(fidget(&mut animator, graph, &mut rng), fidget(&mut again, graph, &mut same));
        assert_eq!(again, animator);
        let [wide, scalar] = posers.each_mut().map(|poser| {
            poser.pose(graph, &animator);
            Vec::from_iter(
                poser.matrices(graph).iter().flat_map(|it| it.to_cols_array().map(f32::to_bits)),
            )
        });
        assert_eq!(wide, scalar);
        largest = largest.max(postcard::to_allocvec(&animator).unwrap().len());
        matrices = wide;
    }
    assert!(largest < 1400, "{largest}");
    // The hash is a release build's. When a change to how it moves is meant, take the new one from there.
    assert_eq!(StateHash::of(&(animator, matrices)).to_string(), "fe6b079d3e7b7a5e");
}

#[test]
fn a_step_and_a_pose_allocate_nothing() {
    let (graph, mut rng) = (&*BUSY_GRAPH, Rng::new(4));
    let (mut animator, mut poser, mut feet) =
        (Animator::new(graph), Poser::new(graph), v4_animation::Feet::default());
    let slope = |from: Vec3, _| {
        Some(v4_animation::GroundHit { height: from.x.fract() / 4.0, normal: Vec3::Y })
    };
    let mut run = |ticks| {
        let tick = |_| {
            let events = fidget(&mut animator, graph, &mut rng);
            let (pose, rig) = (poser.pose(graph, &animator), graph.rig().unwrap());
            feet.plant(graph.skeleton(), rig, pose, animator.placement(), &slope, TICK);
            poser.matrices(graph);
            events
        };
        (0..ticks).map(tick).sum::<usize>()
    };
    // Until its lists have been as long as they will be.
    run(3000);
    assert_eq!(allocation_counter::measure(|| assert!(run(2000) > 100)).count_total, 0);
}

#[test]
fn no_edit_of_a_saved_animator_makes_it_panic() {
    let (graph, mut rng) = (&*BUSY_GRAPH, Rng::new(6));
    let (mut animator, mut poser) = (Animator::new(graph), Poser::new(graph));
    animator.set(graph, "free", true).unwrap();
    animator.step(graph, TICK).for_each(drop);
    ["Throw", "Kick", "Throw"].iter().for_each(|montage| animator.play(graph, *montage).unwrap());
    animator.warp_to(graph, "Kick", Placement::default()).unwrap();
    let report = edit_test(&animator, 1, 1500, |edited: Animator| {
        let mut animator = edited.restore(graph)?;
        for _ in 0..12 {
            fidget(&mut animator, graph, &mut rng);
            poser.pose(graph, &animator);
        }
        Ok(())
    });
    assert!(report.unwrap().adopted > 100);
}

#[test]
fn an_animator_goes_on_in_a_graph_that_was_edited_unless_its_state_has_gone() {
    let mut player = Player::of(read(MOVE, &IN_PLACE).unwrap());
    player.set("speed", 2);
    player.ticks(60);
    let edited = read(&MOVE.replace(r#""x": 0,"#, r#""lean": 7, "x": 0,"#), &IN_PLACE).unwrap();
    let animator = player.animator.clone().restore(&edited).unwrap();
    assert_eq!(["lean", "speed"].map(|name| animator.get(name)), [Some(7.0), Some(2.0)]);
    let before = player.positions();
    assert_eq!(Player { animator, ..Player::of(edited) }.positions(), before);
    let renamed = read(&MOVE.replace("Move", "Go"), &IN_PLACE).unwrap();
    assert_eq!(player.animator.restore(&renamed).unwrap_err().field(), "layers[0].state");
}
