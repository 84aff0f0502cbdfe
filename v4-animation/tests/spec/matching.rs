use std::sync::LazyLock;

use v4_animation::{
    Character, Clip, Database, Dataset, Filter, Handling, Motion, Placement, PoseId, Query, Rig,
    Seconds, Stick, Tag, Trial, Vec2, Vec3, figure,
};
use v4_core::{Rng, StateHash};

use crate::{captured, within};

const TICK: Seconds = Seconds(1.0 / 60.0);
const RUN: Tag = Tag::new("Gait.Run");

static WALKER: LazyLock<Database> = LazyLock::new(|| database(figure::walker()));

fn database(motion: Motion) -> Database {
    let rig = Rig::guess(&motion.skeleton).expect("it has legs");
    Database::new(&motion.in_meters(&rig), &rig, Dataset::default()).expect("valid")
}

/// A character after each tick of a stick that changes about once a second.
fn wander(database: &Database, ticks: u32) -> impl Iterator<Item = Character> {
    let (mut character, mut rng, mut stick) =
        (Character::new(database, Placement::default()), Rng::new(1), Stick::default());
    (0..ticks).map(move |_| {
        stick = if rng.chance(0.02) { Stick::new(within(&mut rng, 2.5).truncate()) } else { stick };
        character.step(database, &stick, TICK);
        character.clone()
    })
}

fn scan(candidates: &[(PoseId, [f32; 32])], query: &Query) -> Option<(PoseId, f32)> {
    let cost = |features: &[f32; 32]| {
        features.iter().zip(query.features()).fold(0.0, |sum, (a, b)| sum + (a - b) * (a - b))
    };
    candidates
        .iter()
        .map(|(pose, features)| (*pose, cost(features)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

#[test]
fn the_search_finds_what_a_scan_does_with_any_filter_size_or_tie() {
    let (mut doubled, mut tiny) = (figure::walker(), figure::walker());
    doubled.append(figure::walker()).unwrap();
    tiny.clips = vec![tiny.clips[1].part(Seconds(0.0), Seconds(0.1))];
    for database in [doubled, tiny].into_iter().chain(captured()).map(database) {
        let filters = [
            database.filter(&[RUN], &[]),
            database.filter(&[Tag::new("Gait")], &[RUN]),
            Ok(Filter::default()),
        ];
        for filter in filters.into_iter().flatten() {
            let candidates = Vec::from_iter(database.candidates(filter));
            for query in wander(&database, 2000).step_by(5).map(|it| it.query(&database)) {
                assert_eq!(
                    database.search(&query, filter).map(|it| (it.pose, it.cost)),
                    scan(&candidates, &query)
                );
            }
        }
    }
}

#[test]
fn a_filter_keeps_a_character_to_its_clips() {
    let (mut character, mut stick) =
        (Character::new(&WALKER, Placement::default()), Stick::new(Vec2::Y * 3.2));
    for (filter, runs) in [(Filter::default(), true), (WALKER.filter(&[], &[RUN]).unwrap(), false)]
    {
        stick.filter = filter;
        (0..180).for_each(|_| _ = character.step(&WALKER, &stick, TICK));
        assert_eq!(
            ["run", "hurry"].iter().any(|it| WALKER.source(character.playing()).0.starts_with(it)),
            runs
        );
    }
    assert_eq!(
        WALKER.filter(&[Tag::new("Gait.Rum")], &[]).unwrap_err().to_string(),
        "unknown tag `Gait.Rum`; did you mean `Gait.Run`?"
    );
    assert!(WALKER.filter(&[RUN], &[Tag::new("Gait")]).is_err());
}

fn assert_moves_well(database: &Database) {
    let run = |change: fn(&mut Handling)| {
        let mut handling = Handling::default();
        change(&mut handling);
        Trial::run(database, handling, |_, _| {})
    };
    let (locked, free, cut) =
        (run(|_| {}), run(|it| it.locks_feet = false), run(|it| it.blending = Seconds(0.0)));
    assert!(locked.path_error < 0.15 && locked.jumps > 10, "{locked:?}");
    assert!(locked.foot_slide < free.foot_slide / 2.0, "{locked:?} {free:?}");
    // A jump is no rougher than the clips themselves. With no blending, it is.
    assert!(
        locked.pop <= free.jolt && locked.jolt < 1.5 * free.jolt && cut.pop > 5.0 * locked.pop,
        "{locked:?} {free:?} {cut:?}"
    );
}

#[test]
fn the_walker_follows_the_course_and_neither_slides_nor_pops() {
    assert_moves_well(&WALKER);
}

#[test]
fn so_do_the_captured_clips() {
    let Some(motion) = captured() else { return };
    let rig = Rig::guess(&motion.skeleton).unwrap();
    assert_moves_well(&database(motion.in_meters(&rig).locomotion(&rig)));
}

#[test]
fn it_is_half_way_to_a_new_speed_after_its_response() {
    let mut character = Character::new(&WALKER, Placement::default());
    let mut step = |seconds| {
        character.step(&WALKER, &Stick::new(Vec2::Y * 2.0), Seconds(seconds));
        character.goal().position.z
    };
    let before = step(0.245);
    assert!(((step(0.01) - before) / 0.01 - 1.0).abs() < 0.01);
}

#[test]
fn a_saved_character_and_a_saved_database_go_on_the_same() {
    let (bytes, mut character) = (WALKER.to_bytes(), wander(&WALKER, 300).last().unwrap());
    let (loaded, mut restored): (_, Character) = (
        Database::from_bytes(&bytes).unwrap(),
        serde_json::from_str(&serde_json::to_string(&character).unwrap()).unwrap(),
    );
    for _ in 0..200 {
        character.step(&WALKER, &Stick::new(Vec2::NEG_X), TICK);
        restored.step(&loaded, &Stick::new(Vec2::NEG_X), TICK);
    }
    assert_eq!(StateHash::of(&character), StateHash::of(&restored));
    let refusal = |bytes: &[u8]| Database::from_bytes(bytes).unwrap_err().to_string();
    assert!(
        (4..bytes.len())
            .step_by(9973)
            .all(|length| refusal(&bytes[..length]).contains("damaged or cut off"))
    );
    assert!(
        refusal(&[&bytes[..99], &[!bytes[99]], &bytes[100..]].concat()).contains("damaged")
            && refusal(b"V4MM\x02").contains("has format 2")
    );
}

/// It was made of the first second of the figure's walk.
#[test]
fn a_database_of_the_first_format_opens_and_walks() {
    let database = Database::from_bytes(include_bytes!("../fixtures/format-1.v4mm")).unwrap();
    // At 30 a second, with both ends.
    assert_eq!(database.pose_count(), 31);
    let walker = wander(&database, 120).last().unwrap();
    assert_eq!(database.source(walker.playing()).0, "walk");
    let hips = database.skeleton().world(walker.pose())[database.rig().hips()];
    assert!((0.8..1.0).contains(&hips.translation.y), "{hips:?}");
}

#[test]
fn a_wall_a_teleport_and_nonsense_leave_it_whole() {
    let mut character = Character::new(&WALKER, Placement::default());
    for _ in 0..300 {
        character.step(&WALKER, &Stick::new(Vec2::Y * 1.3), TICK);
        character.set_position(character.goal().position.min(Vec3::Z * 2.0));
        assert!(character.placement().position.z < 2.0001);
    }
    assert_eq!(character.planted(&WALKER), [true; 2], "it has stopped walking");
    character.set_position(Vec3::new(500.0, 9.0, 0.0));
    for (velocity, seconds) in
        [(f32::NAN, 0.01), (1.0, f32::NAN), (1.0, -1.0), (0.0, 1e9), (f32::INFINITY, 0.01)]
    {
        character.step(&WALKER, &Stick::new(Vec2::splat(velocity)), Seconds(seconds));
    }
    assert!(character.placement().position.distance(Vec3::new(500.0, 9.0, 0.0)) < 1.0);
    assert!(
        WALKER
            .skeleton()
            .world(character.pose())
            .transforms()
            .iter()
            .all(|it| it.translation.length() < 2.0)
    );
}

#[test]
fn clips_in_centimetres_are_refused() {
    let motion = figure::walker().converted(100.0, Default::default());
    let refusal =
        Database::new(&motion, &Rig::guess(&motion.skeleton).unwrap(), Dataset::default())
            .unwrap_err();
    assert!(refusal.to_string().contains("not in metres"));
}

#[test]
fn it_strafes_pivots_and_reverses_with_its_toes_above_ground() {
    let cases = [
        (Vec2::X, Vec2::Y, "strafe-left"),
        (Vec2::ZERO, Vec2::NEG_X, "pivot-right"),
        (Vec2::X, Vec2::NEG_X, "back"),
        (Vec2::NEG_X * 1.4, Vec2::NEG_X, "walk"),
    ];
    let mut character = Character::new(&WALKER, Placement::default());
    for (velocity, facing, clip) in cases {
        let (mut stick, mut has_played) = (Stick::new(velocity * 0.9), false);
        stick.facing = Some(facing);
        for _ in 0..240 {
            character.step(&WALKER, &stick, TICK);
            has_played |= WALKER.source(character.playing()).0 == clip;
            assert!(WALKER.rig().legs().iter().all(|leg| {
                WALKER.skeleton().world_of(character.pose(), leg.toe).translation.y > 0.0
            }));
        }
        let off = character.placement().step_to(character.goal());
        assert!(
            has_played && off.position.length() < 0.2 && off.yaw.abs() < 0.25,
            "{clip}: {off:?}"
        );
    }
}

#[test]
fn locking_adds_no_jolt_even_to_a_lone_sprint() {
    let Some(mut motion) = captured() else { return };
    motion.clips.retain(|clip| clip.name().contains("dash"));
    assert!(Trial::run(&database(motion), Handling::default(), |_, _| {}).jolt < 0.15);
}

#[test]
fn the_walkers_loops_end_as_they_begin() {
    let Motion { skeleton, clips, .. } = figure::walker();
    for clip in clips.iter().filter(|clip| clip.is_looping()) {
        let [first, last] = [0.0, clip.duration().0 - 1e-4].map(|time| {
            skeleton.world(&clip.sample_in_place(&skeleton, WALKER.rig().hips(), Seconds(time)))
        });
        assert!(
            skeleton
                .joints()
                .all(|joint| first[joint].translation.distance(last[joint].translation) < 0.03),
            "{}",
            clip.name()
        );
    }
}

/// The hash is a release build's. When a change to how it moves is meant, take the new one from there.
#[test]
fn every_build_moves_a_character_alike() {
    assert_eq!(StateHash::of(&wander(&WALKER, 900).last()).to_string(), "381b266715f34384");
}

#[test]
fn the_rig_of_another_skeleton_is_refused() {
    let rig = Rig::guess(&figure::brute()).unwrap();
    let refusal = Database::new(&figure::walker(), &rig, Dataset::default()).unwrap_err();
    assert_eq!(refusal.to_string(), "the rig is of another skeleton");
}

#[test]
fn a_clip_of_a_day_is_refused_before_its_poses_are_made() {
    let mut motion = figure::walker();
    let (rig, rest) = (Rig::guess(&motion.skeleton).unwrap(), motion.skeleton.rest().transforms());
    motion.clips =
        vec![Clip::from_frames("day", &motion.skeleton, Seconds(86_400.0), [rest, rest]).unwrap()];
    let refusal = Database::new(&motion.locomotion(&rig), &rig, Dataset::default()).unwrap_err();
    assert!(refusal.to_string().contains("over the limit"));
}

#[test]
fn clips_that_cannot_serve_are_passed_over_and_change_nothing() {
    let (mut motion, brute) = (figure::walker(), figure::brute());
    let (rig, rest) = (Rig::guess(&motion.skeleton).unwrap(), motion.skeleton.rest().transforms());
    let mut far = rest.to_vec();
    far[0].translation.z = 1e8;
    let clip = |name, skeleton, frames: &[&[_]]| {
        Clip::from_frames(name, skeleton, Seconds(0.1), frames.iter().copied()).unwrap()
    };
    let unfit = vec![
        clip("still", &motion.skeleton, &[&far]),
        clip("brute", &brute, &[brute.rest().transforms(); 2]),
    ];
    let warp = clip("warp", &motion.skeleton, &[rest, &far]);
    motion.clips = [&unfit[..], &motion.clips, &[warp]].concat();
    let database = Database::new(&motion, &rig, Dataset::default()).unwrap();
    assert_eq!(
        Vec::from_iter(database.passed_over().iter().map(|it| (it.index(), it.to_string()))),
        [
            (0, "`still` is a single pose".into()),
            (1, "`brute` is of another skeleton".into()),
            (motion.clips.len() - 1, "`warp` moves too far or too fast".into()),
        ]
    );
    let plain = Database::new(&figure::walker(), &rig, Dataset::default()).unwrap();
    assert!(database.to_bytes() == plain.to_bytes());

    motion.clips = unfit;
    let refusal = Database::new(&motion, &rig, Dataset::default()).unwrap_err();
    assert_eq!(refusal.to_string(), "no clip can serve: `still` is a single pose");
}
