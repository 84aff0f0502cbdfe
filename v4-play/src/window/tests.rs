//! The menus, by their keys and by the words that they show.

use std::time::Duration;

use v4_present::Draw;
use v4_present::KeyboardKey::{self, ArrowDown, Enter, Escape};

use super::App;
use crate::cli::Play;
use crate::content::Content;
use crate::host::Host;

const DUEL: &str = r#"{ "version": 1,
  "playlists": { "Duel": { "title": "Duel", "order": ORDER, "experience": "Duel", "map": "1", "max_players": 1 } },
  "experiences": { "Duel": { "features": ["Contra"], "action_sets": ["SharedInput"], "pawn": { "stat_block": "Arcade" },
                             "assets": { "client": ["duel.txt"] } } } }"#;

/// With a mode whose asset is not there yet.
fn app(order: &str) -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    std::fs::create_dir(folder.path().join("modes")).expect("it can be written");
    std::fs::write(folder.path().join("modes/duel.json"), DUEL.replace("ORDER", order))
        .expect("it can be written");
    let host = Host::new(&Content::new(Some(folder.path())).expect("valid")).expect("valid");
    (App::new(host, &Play::default()).expect("valid"), folder)
}

fn words(app: &App) -> String {
    let text = |draw: &Draw<'_>| {
        if let Draw::Text { text, .. } = draw { Some(text.clone()) } else { None }
    };
    app.scene().draws().iter().filter_map(text).collect::<Vec<_>>().join(" ")
}

/// What it shows once it has stopped loading.
fn after(app: &mut App, keys: &[KeyboardKey]) -> String {
    keys.iter().for_each(|key| app.press(*key));
    while words(app).contains("ESCAPE CANCELS") {
        app.tick(Duration::from_millis(1));
        std::thread::sleep(Duration::from_millis(1));
    }
    words(app)
}

#[test]
fn the_menu_changes_mode_through_the_loader() {
    let (mut app, _folder) = app("9");
    assert!(after(&mut app, &[]).starts_with("ARCADE CAMPAIGN"));
    assert!(
        after(&mut app, &[ArrowDown, ArrowDown, Enter, ArrowDown])
            .contains("starts with the spread gun")
    );
    assert!(after(&mut app, &[Enter]).starts_with("HEAVY ARMS"));
    assert_eq!(app.host().loader().experience(), Some("Arcade.HeavyArms"));
    assert!(after(&mut app, &[Enter]).contains("SPREAD + RAPID"));
}

#[test]
fn a_failed_load_shows_its_reason_and_can_be_left_or_tried_again() {
    let (mut app, folder) = app("9");
    let to_duel = [ArrowDown, ArrowDown, Enter, ArrowDown, ArrowDown, Enter];
    after(&mut app, &[]);
    assert!(after(&mut app, &to_duel).contains("duel.txt: no such file"));
    assert_eq!(app.host().loader().experience(), Some("Arcade.Contra"));
    assert!(after(&mut app, &[Enter]).starts_with("ARCADE CAMPAIGN"));

    after(&mut app, &to_duel);
    std::fs::write(folder.path().join("duel.txt"), "").unwrap();
    let title = after(&mut app, &[ArrowDown, Enter]);
    assert!(
        title.starts_with("DUEL") && !title.contains("2 PLAYERS") && !title.contains("FIRE"),
        "{title}"
    );
}

#[test]
fn with_no_mode_to_go_back_to_the_way_back_is_the_list() {
    for cancels in [true, false] {
        let (mut app, _folder) = app("0");
        assert!(words(&app).starts_with("DUEL LOADING ASSETS"));
        assert!(cancels || after(&mut app, &[]).contains("CANNOT BE PLAYED"));
        assert!(after(&mut app, &[Escape]).starts_with("CHOOSE A MODE"));
        assert!(after(&mut app, &[ArrowDown, Enter]).starts_with("ARCADE CAMPAIGN"));
    }
}
