//! The debugger's keys.

use v4_input::KeyboardKey::{F1, F2, F3, F4, F6};

use super::reload::{playing, replays, session, wait};
use super::*;

#[test]
fn keys_pause_step_and_rewind_a_game_whose_recording_still_verifies() {
    let (mut app, _folder) = playing("Arcade.Contra", "arcade/tuning.json");
    app.press(KeyboardKey::D);
    let hashes =
        Vec::from_iter((0..70).map(|_| (wait(&mut app, 1), session(&app).game().hash()).1));
    after(&mut app, &[F2, F3, F4]);
    assert_eq!(session(&app).ticks().0, 70, "the other keys need the overlay");

    assert!(after(&mut app, &[F1, F2]).contains("Paused at 70"));
    wait(&mut app, 5);
    assert!(session(&app).ticks().0 == 70 && !session(&app).has_cheated());
    after(&mut app, &[F3]);
    (0..10).for_each(|_| app.repeat(F3));
    assert_eq!((session(&app).ticks().0, session(&app).game().hash()), (29, hashes[28]));
    app.release(KeyboardKey::D);
    after(&mut app, &[F4, F4]);
    assert!(session(&app).ticks().0 == 31 && session(&app).game().hash() != hashes[30]);
    (0..20).for_each(|_| app.repeat(F3));
    after(&mut app, &[F2]);
    wait(&mut app, 3);
    assert!(session(&app).ticks().0 == 3 && session(&app).has_cheated() && replays(&app, None));
    assert_eq!(app.again().map(|setup| setup.cheats), Some(Vec::new()));
}

#[test]
fn the_overlay_shows_an_actor_and_goes_on_to_the_next() {
    let (mut app, _folder) = playing("ActionRPG.Duel", "arpg/level.json");
    wait(&mut app, 5);
    let (hash, plain) = (session(&app).game().hash(), texts(&app));
    let shown = after(&mut app, &[F1]);
    assert!(shown.contains("ATTRIBUTES") && !shown.contains("BEHAVIOR"), "{shown}");
    assert!((0..3).any(|_| after(&mut app, &[F6]).contains("Life: on its feet")
        && app.debugger.chosen != Some(v4_core::inspect::Handle(0))));
    after(&mut app, &[F1]);
    assert_eq!((session(&app).game().hash(), texts(&app)), (hash, plain));
}
