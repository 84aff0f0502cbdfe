//! Taking back saved states.

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_animation::{
    Alignment, Character, Database, Dataset, Motion, Placement, Rig, Seconds, Stick, Vec2, Vec3,
    Warp, Warping, figure,
};
use v4_core::save::edit_test;

const TICK: Seconds = Seconds(1.0 / 60.0);
const DOOR: Placement = Placement::new(Vec3::new(1.0, 0.0, 3.0), 2.0);

fn database(motion: &Motion) -> Database {
    let rig = Rig::guess(&motion.skeleton).expect("it has legs");
    Database::new(motion, &rig, Dataset::default()).expect("valid")
}

/// A character after each tick of a walk that turns, and meets a wall.
fn walk(database: &Database) -> impl Iterator<Item = Character> {
    let mut character = Character::new(database, Placement::default());
    (0..200).map(move |tick| {
        let way = if tick < 60 { Vec2::X } else { Vec2::ONE };
        character.step(database, &Stick::new(way), TICK);
        character.set_position(character.goal().position.min(Vec3::new(9.0, 0.0, 1.0)));
        character.clone()
    })
}

/// A warp along the first `seconds` of the figure's walk.
fn warp(seconds: f32) -> Warp {
    let Motion { skeleton, clips, .. } = figure::walker();
    let clip = clips[1].part(Seconds(0.0), Seconds(seconds));
    let clip = clip.marked("Warp", Seconds(0.0)).marked("Sync", Seconds(seconds * 0.9));
    let hips = skeleton.find("Hips").expect("it has hips");
    Warp::new(&skeleton, hips, &clip, ["Warp", "Sync"], Alignment::Toward(1.0)).expect("valid")
}

fn reloaded<T: Serialize + DeserializeOwned>(state: &T) -> T {
    serde_json::from_str(&serde_json::to_string(state).expect("plain data")).expect("just written")
}

fn assert_finite(placement: Placement) {
    assert!(placement.position.is_finite() && placement.yaw.is_finite());
}

#[test]
fn states_come_back_unchanged_at_every_tick() {
    let (database, warp) = (database(&figure::walker()), warp(1.0));
    let mut warping = Warping::new(Placement::default());
    for mut character in walk(&database) {
        assert_eq!(reloaded(&character).restore(&database).as_ref(), Ok(&character));
        (character.handling.leash, character.handling.searching) = (f32::MAX, Seconds(f32::MAX));
        character.step(&database, &Stick::default(), TICK);
        assert_eq!(reloaded(&character).restore(&database), Ok(character));
        assert_eq!(reloaded(&warping).restore(&warp), Ok(warping));
        warping.step(&warp, TICK, DOOR);
    }
}

#[test]
fn the_character_that_the_first_release_saved_comes_back_unchanged() {
    let database = Database::from_bytes(include_bytes!("../release-0.1.0/database.v4mm")).unwrap();
    let saved: Character =
        serde_json::from_str(include_str!("../release-0.1.0/character.json")).unwrap();
    assert_eq!(saved.clone().restore(&database), Ok(saved));
}

#[test]
fn an_edited_character_is_refused_or_plays_on() {
    let database = database(&figure::walker());
    for (seed, saved) in (0..).zip(walk(&database).skip(20).step_by(55)) {
        let report = edit_test(&saved, seed, usize::MAX, |character: Character| {
            let mut character = character.restore(&database)?;
            database.skeleton().world(character.pose());
            database.source(character.playing());
            for tick in 0..20 {
                character.step(&database, &Stick::new(Vec2::splat(tick as f32 / 9.0)), TICK);
                character.set_position(character.goal().position - Vec3::X * 0.01);
            }
            assert_finite(character.placement());
            let world = database.skeleton().world(character.pose());
            assert!(world.transforms().iter().all(|joint| joint.translation.is_finite()));
            Ok(())
        });
        let report = report.unwrap();
        assert!(report.adopted > 100 && report.refused > 50, "{report:?}");
    }
}

#[test]
fn an_edited_warping_is_refused_or_goes_on() {
    let (warp, mut saved) = (warp(1.0), Warping::new(Placement::default()));
    saved.step(&warp, Seconds(0.4), DOOR);
    let report = edit_test(&saved, 1, usize::MAX, |warping: Warping| {
        let mut warping = warping.restore(&warp)?;
        (0..61).for_each(|_| _ = warping.step(&warp, TICK, DOOR));
        assert_finite(warping.placement());
        assert_eq!(warping.time(), Seconds(1.0));
        Ok(())
    });
    let report = report.unwrap();
    assert!(report.adopted > 10 && report.refused > 10, "{report:?}");
}

#[test]
fn a_character_of_another_database_is_adopted_or_refused_with_the_reason() {
    let (whole, mut short) = (database(&figure::walker()), figure::walker());
    short.clips = vec![short.clips[1].part(Seconds(0.0), Seconds(0.1))];
    let (short, saved) = (database(&short), walk(&whole).nth(50).unwrap());
    let refusal = saved.clone().restore(&short).unwrap_err();
    assert!(refusal.field() == "playing" && refusal.to_string().ends_with("has 4 poses"));

    let other = database(&Motion::load(&crate::cases::files(), "rig-plain.bvh").unwrap());
    let refusal = saved.restore(&other).unwrap_err().to_string();
    assert!(refusal.ends_with("`pose` has 19 joints, and the database's skeleton has 9"));

    let mut adopted = Character::new(&short, Placement::default()).restore(&whole).unwrap();
    (0..240).for_each(|_| _ = adopted.step(&whole, &Stick::new(Vec2::X * 1.3), TICK));
    assert!(adopted.placement().position.x > 4.5);
}

#[test]
fn a_warping_of_another_clip_is_adopted_or_refused_with_the_reason() {
    let mut saved = Warping::new(Placement::default());
    saved.step(&warp(1.0), Seconds(0.625), DOOR);
    let refusal = saved.restore(&warp(0.5)).unwrap_err().to_string();
    assert!(refusal.contains("`time` is 0.625 s") && refusal.ends_with("0 to 0.5 s"), "{refusal}");

    let other = warp(0.8);
    let landing = saved.restore(&other).unwrap().step(&other, Seconds(0.2), DOOR).unwrap();
    assert!((landing.position.distance(DOOR.position) - 1.0).abs() < 0.01);
}
