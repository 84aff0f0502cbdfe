//! The saves of the first release, as a player left them.

use v4_core::Cell;

use super::*;

const SAVES: [(&str, &[u8]); 3] = [
    ("options.save", include_bytes!("../../../tests/fixtures/format-1/options.save")),
    ("progress.save", include_bytes!("../../../tests/fixtures/format-1/progress.save")),
    (
        "gauntlet-week-0.save",
        include_bytes!("../../../tests/fixtures/format-1/gauntlet-week-0.save"),
    ),
];

fn returning(folder: &TempDir) -> App {
    let saves = folder.path().join("saves");
    std::fs::create_dir_all(&saves).expect("it can be written");
    for (name, bytes) in SAVES {
        std::fs::write(saves.join(name), bytes).expect("it can be written");
    }
    let mut play = Play::default();
    play.choices.week = Some(0);
    let mut app = started(folder, "en", &play);
    after(&mut app, &[]);
    assert!(app.profile.trouble.is_none(), "{:?}", app.profile.trouble);
    app
}

#[test]
fn the_options_are_all_there() {
    let options = returning(&folder("9")).profile.options;
    let shares = [options.music, options.sounds, options.shake].map(|it| it.share());
    assert_eq!((shares, options.extra_hit), ([0.5, 0.8, 0.9], true));
    assert_eq!((options.language, &*options.initials), ("pt".parse().ok(), "WZA"));
    assert_eq!(options.operators, ["rook"]);
    let jump = options.keys[&Cell::ARCADE].iter().find(|it| it.control == Control::Secondary);
    assert_eq!(jump.map(|it| (it.seat, it.key)), Some((Seat::FIRST, KeyboardKey::W)));
}

#[test]
fn the_arcade_and_the_campaign_go_on_where_they_were_left() {
    let folder = folder("9");
    let app = &mut returning(&folder);
    assert!(after(app, &[]).contains("CONTINUE BASE INTERIOR"));
    assert!(choose(app, &[Item::Continue]).contains("1P 044900"));

    let app = &mut returning(&folder);
    assert!(after(mode(app, "Campaign.ShadowWar"), &[]).contains("CONTINUE THE SHIPMENT"));
    after(app, &[Enter, Enter]);
    let session = app.session.as_ref().unwrap();
    assert_eq!((&*session.setup().operators[0], session.tally().score), ("rook", 10_000));
}

#[test]
fn the_board_keeps_its_row() {
    let folder = folder("9");
    let app = &mut returning(&folder);
    let shown = choose(mode(app, "Arcade.BossGauntlet"), &[Item::Board]);
    assert!(shown.contains("LEADERBOARD WEEK 0 1 WZA"), "{shown}");
}

/// A player's save holds a setup and no state, so `Continue` starts a game, with all its checks.
#[test]
fn an_edited_save_starts_a_game_or_is_refused() {
    let folder = folder("9");
    for experience in ["Arcade.Contra", "Campaign.ShadowWar"] {
        let app = &mut returning(&folder);
        after(mode(app, experience), &[]);
        let saved = (app.career().resume.expect("a game was left"), app.profile.options.clone());
        let report = v4_core::save::edit_test(&saved, 1, 12, |(setup, options)| {
            app.profile.options = options;
            let started = app.brief(setup).and_then(|()| app.start_mission());
            started.map_err(|cause| v4_core::InvalidState::new("resume", cause.0))?;
            app.tick(Duration::from_millis(50));
            app.scene();
            Ok(())
        });
        assert!(report.expect("none panics").adopted > 0);
    }
}
