//! States that release 0.1.0 saved must still load and play on. Never edit the files that these
//! tests read. They go through the public API alone, so a later release may add fields or migrate.

use v4_animation::{
    Alignment, Character, Database, Motion, Placement, Seconds, Stick, Vec2, Vec3, Warp, Warping,
};

use crate::assert_near;

const TICK: Seconds = Seconds(1.0 / 60.0);

/// A character that sets off along +Z, three ticks into the blend from `idle` to `walk`.
fn saved() -> (Database, Character) {
    (
        Database::from_bytes(include_bytes!("../release-0.1.0/database.v4mm")).expect("a database"),
        serde_json::from_str(include_str!("../release-0.1.0/character.json")).expect("a character"),
    )
}

/// The hips and the two toes, within the character's placement.
fn joints(database: &Database, character: &Character) -> [Vec3; 3] {
    let world = database.skeleton().world(character.pose());
    let [left, right] = database.rig().legs();
    [database.rig().hips(), left.toe, right.toe].map(|joint| world[joint].translation)
}

#[test]
fn a_saved_character_has_its_place_its_pose_and_its_handling() {
    let (database, character) = saved();
    assert_near(character.placement().position, [1.9994, 0.0, 3.0106], 1e-3);
    assert_near(character.goal().position, [2.0, 0.0, 3.0819], 1e-3);
    assert_eq!((character.handling.leash, character.handling.blending), (0.25, Seconds(0.15)));
    let (clip, time) = database.source(character.playing());
    assert!(clip == "walk" && (time.0 - 2.0 / 3.0).abs() < 1e-3);
    assert_eq!(character.planted(&database), [false, true]);
    let [hips, left, right] = joints(&database, &character);
    assert_near(hips, [0.0, 0.9292, 0.0], 1e-3);
    assert_near(left, [0.0948, 0.02, 0.096], 1e-3);
    assert_near(right, [-0.0938, 0.0208, 0.1298], 1e-3);
}

#[test]
fn a_saved_character_finishes_its_blend_without_a_pop_and_walks_on() {
    let (database, mut character) = saved();
    let (stick, before) = (Stick::new(Vec2::new(0.0, 1.3)), joints(&database, &character));
    character.step(&database, &stick, TICK);
    // Without the blend's offsets, the hips would drop 6 cm to where `walk` has them.
    for (now, before) in joints(&database, &character).into_iter().zip(before) {
        assert_near(now, before, 0.02);
    }
    (1..120).for_each(|_| _ = character.step(&database, &stick, TICK));
    assert_near(character.placement().position, [2.0, 0.0, 5.56], 0.05);
}

#[test]
fn a_saved_warp_lands_on_its_target() {
    let kick = Motion::from_bvh("kick.bvh", include_str!("../release-0.1.0/kick.bvh")).unwrap();
    let clip = kick.clips[0].clone().marked("Warp", Seconds(0.1)).marked("Sync", Seconds(1.0));
    let hips = kick.skeleton.find("Hips").unwrap();
    let warp =
        Warp::new(&kick.skeleton, hips, &clip, ["Warp", "Sync"], Alignment::Toward(1.0)).unwrap();

    let mut warping: Warping =
        serde_json::from_str(include_str!("../release-0.1.0/warping.json")).unwrap();
    assert!((warping.time().0 - 0.5).abs() < 1e-3);
    assert_near(warping.placement().position, [2.1797, 0.0, 2.7987], 1e-3);
    assert!((warping.placement().yaw - 0.338).abs() < 1e-3);

    // It began at (1, 0, 1), so it must stop 4 m along a line of 5 m.
    let target = Placement::new(Vec3::new(4.0, 0.0, 5.0), 0.0);
    let landing = (0..31).find_map(|_| warping.step(&warp, TICK, target)).unwrap();
    assert_near(landing.position, [3.4, 0.0, 4.2], 0.01);
    assert_near(landing.facing(), [0.6, 0.0, 0.8], 0.01);
}
