//! States that release 0.1.0 saved must still load and play on. Never edit the files that these
//! tests read. They go through the public API alone, so a later release may add fields or migrate.

use v4_schedules::{
    Activity, Character, Document, Event, Grid, Interruption, Routine, Routines, Tick, TickRate,
    Ticks, Vec2,
};

/// The chef left his smoke at (9.5, 1.5) with 6 s to go, and is 1 m along the way to a noise 4 m off.
fn saved() -> (Routine, Grid, Character) {
    let file = Document::new("routines.json", include_str!("../release-0.1.0/routines.json"));
    (
        Routines::read(&file, TickRate::DEFAULT).unwrap().find("Chef").unwrap().clone(),
        Grid::from_fn(10, 10, |_| true).unwrap(),
        serde_json::from_str(include_str!("../release-0.1.0/character.json")).unwrap(),
    )
}

#[test]
fn a_saved_character_is_still_on_its_way_to_investigate() {
    let (routine, _, chef) = saved();
    assert_eq!((chef.now(), chef.facing()), (Tick(33 * 60), Vec2::Y));
    assert_eq!(chef.position(), Vec2::new(9.5, 2.5));
    let interruption = Interruption::Investigating(Vec2::new(9.5, 5.5));
    assert_eq!(chef.activity(&routine), Activity::Interrupted(interruption));
}

#[test]
fn a_saved_character_resumes_what_was_left_of_its_task() {
    let (routine, grid, mut chef) = saved();
    // 3 s more to get there, 5 s of looking, and 4 s back.
    let events = chef.advance(&routine, &grid, Ticks(13 * 60));
    assert!(events.contains(&(Tick(41 * 60), Event::Resumed)));
    assert!(events.contains(&(Tick(45 * 60), Event::Began(1))));
    let smoking = Activity::Doing { node: 1, task: "Smoke", left: Ticks(5 * 60) };
    assert_eq!(chef.activity(&routine), smoking);
}
