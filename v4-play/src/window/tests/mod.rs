//! The menus, by their keys and by the words that they show.

mod cells;
mod debugger;
mod released;
mod reload;

use std::time::Duration;

use glam::Vec2;
use tempfile::TempDir;
use v4_core::PlayerInput;
use v4_core::Seat;
use v4_host::StageChoice;
use v4_input::KeyboardKey::{self, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Space};
use v4_input::{Button, Control, Pad};
use v4_present::Draw;

use super::App;
use super::page::{Item, Screen};
use crate::cli::Play;
use crate::content;
use crate::devices::GamepadState;
use crate::resources::Loaded;

use crate::profile::Profile;

const DUEL: &str = r#"{ "version": 1,
  "playlists": { "Duel": { "title": "Duel", "order": ORDER, "experience": "Duel", "map": "1", "max_players": 1 } },
  "experiences": { "Duel": { "features": ["Contra"], "action_sets": ["SharedInput"], "pawn": { "stat_block": "Arcade" },
                             "assets": { "client": ["duel.txt"] } } } }"#;

/// With a mode whose asset is not there yet, at that place in the menu.
fn folder(order: &str) -> TempDir {
    let folder = tempfile::tempdir().expect("a temporary folder");
    std::fs::create_dir(folder.path().join("modes")).expect("it can be written");
    std::fs::write(folder.path().join("modes/duel.json"), DUEL.replace("ORDER", order))
        .expect("it can be written");
    folder
}

fn started(folder: &TempDir, language: &str, play: &Play) -> App {
    let content = content::load(&content::built_in_plugins(), Some(folder.path())).expect("valid");
    App::new(
        Loaded::new(&content, language.parse().ok(), v4_modes::WorldKind::Standalone)
            .expect("valid"),
        Profile::open(folder.path().join("saves"), content.mod_name()),
        play,
    )
    .expect("valid")
}

/// At its title screen.
fn app(folder: &TempDir) -> App {
    let mut app = started(folder, "en", &Play::default());
    after(&mut app, &[]);
    app
}

fn texts(app: &App) -> Vec<String> {
    let text = |draw: &Draw<'_>| {
        if let Draw::Text { text, .. } = draw { Some(text.clone()) } else { None }
    };
    app.scene().draws().iter().filter_map(text).collect()
}

/// What it shows once it has stopped loading.
fn after(app: &mut App, keys: &[KeyboardKey]) -> String {
    for key in keys {
        app.press(*key);
        app.release(*key);
    }
    while matches!(app.screen(), Some(Screen::Loading)) || !app.guard.is_zero() {
        app.tick(Duration::from_millis(1));
        std::thread::sleep(Duration::from_millis(1));
    }
    texts(app).join(" ")
}

/// Goes down to a row, and presses `key` on it.
fn on(app: &mut App, item: Item, key: KeyboardKey) -> String {
    let (items, row) =
        app.pages.last().map(|page| (app.items(&page.screen), page.row)).expect("a menu");
    let wanted = items.iter().position(|it| *it == item).expect("the menu has that row");
    after(app, &[vec![ArrowDown; (wanted + items.len() - row) % items.len()], vec![key]].concat())
}

fn choose(app: &mut App, items: &[Item]) -> String {
    items.iter().map(|item| on(app, *item, Enter)).last().unwrap_or_default()
}

fn mode<'a>(app: &'a mut App, experience: &str) -> &'a mut App {
    let row = app
        .host
        .playlists()
        .iter()
        .position(|it| it.experience == experience)
        .expect("it has a row");
    choose(app, &[Item::Modes, Item::Playlist(row)]);
    app
}

fn win(app: &mut App) -> String {
    let session = app.session.as_mut().expect("a game");
    session.game_mut().start_bot(None).expect("no route is named");
    while !session.is_over() {
        let pads: Vec<_> = Seat::all(session.players())
            .map(|it| PlayerInput::Present(session.game_mut().bot_input(it)))
            .collect();
        session.step(&pads).expect("they are its own");
    }
    app.finish();
    // A last jump does not dismiss the result.
    after(app, &[Space])
}

/// By leaving the seat, which is the quickest way.
fn lose(app: &mut App) -> String {
    app.session.as_mut().expect("a game").step(&[PlayerInput::Dropped]).expect("any game takes it");
    app.finish();
    after(app, &[])
}

fn pads(app: &mut App, players: u8) -> Vec<Pad> {
    app.input.take_devices(&app.controls, players).iter().map(|devices| devices.pad).collect()
}

#[test]
fn the_menu_changes_mode_through_the_loader() {
    let folder = folder("9");
    let app = &mut app(&folder);
    assert!(after(app, &[]).starts_with("ARCADE CAMPAIGN"));
    choose(app, &[Item::Modes]);
    assert!(on(app, Item::Playlist(1), ArrowDown).contains("starts with the spread gun"));
    assert!(after(app, &[Enter]).starts_with("HEAVY ARMS"));
    assert_eq!(app.host.loader().experience(), Some("Arcade.HeavyArms"));
    assert!(after(app, &[Enter, Enter]).contains("SPREAD + RAPID"));
}

#[test]
fn a_failed_load_shows_its_reason_and_can_be_left_or_tried_again() {
    let (folder, to_duel) = (folder("9"), [Item::Modes, Item::Playlist(10)]);
    let app = &mut app(&folder);
    assert!(choose(app, &to_duel).contains("duel.txt: no such file"));
    assert_eq!(app.host.loader().experience(), Some("Arcade.Contra"));
    assert!(choose(app, &[Item::Back]).starts_with("ARCADE CAMPAIGN"));

    choose(app, &to_duel);
    std::fs::write(folder.path().join("duel.txt"), "").unwrap();
    let title = choose(app, &[Item::Reload]);
    assert!(
        title.starts_with("DUEL") && !title.contains("PLAYERS") && !title.contains("SHOOT"),
        "{title}"
    );
}

#[test]
fn with_no_mode_to_go_back_to_the_way_back_is_the_list() {
    for cancels in [true, false] {
        let folder = folder("0");
        let app = &mut started(&folder, "en", &Play::default());
        assert!(texts(app).join(" ").starts_with("DUEL LOADING ASSETS"));
        assert!(cancels || after(app, &[]).contains("CANNOT BE PLAYED"));
        assert!(after(app, &[Escape]).starts_with("CHOOSE A MODE"));
        assert!(after(app, &[ArrowDown, Enter]).starts_with("ARCADE CAMPAIGN"));
    }
}

#[test]
fn two_players_choose_different_operators() {
    let folder = folder("9");
    let app = &mut app(&folder);
    on(app, Item::Players, ArrowRight);
    assert!(choose(app, &[Item::Start]).starts_with("PLAYER 1, CHOOSE"));
    assert!(after(app, &[ArrowDown, Enter, ArrowLeft, Enter]).starts_with("PLAYER 2, CHOOSE"));
    assert!(after(app, &[ArrowDown]).contains("THORN It will grow back. You will not. CHAMPION"));
    after(app, &[Enter]);
    assert_eq!(app.session.as_ref().unwrap().recording().setup().operators, ["glass", "thorn"]);
}

#[test]
fn a_cleared_stage_is_saved_and_continued_and_a_game_over_keeps_it() {
    let folder = folder("9");
    let first = &mut app(&folder);
    assert!(
        !after(first, &[]).contains("STAGE")
            && after(first, &[Enter, Enter]).contains("JUNGLE APPROACH")
    );
    assert!(win(first).contains("NEXT STAGE"));
    let score = first.session.as_ref().unwrap().game().tally().score;

    let later = &mut app(&folder);
    assert!(after(later, &[]).contains("CONTINUE BASE INTERIOR"));
    assert!(on(later, Item::Stage, ArrowLeft).contains("< BASE INTERIOR >"));
    assert!(choose(later, &[Item::Continue]).contains(&format!("1P {score:06}")));
    assert!(lose(later).contains("GAME OVER"));
    assert!(choose(later, &[Item::Again]).starts_with("1P 000000"));
    assert!(after(&mut app(&folder), &[]).contains("CONTINUE BASE INTERIOR"));
}

#[test]
fn the_last_stage_leads_to_the_ending_and_opens_every_stage() {
    let (folder, mut play) =
        (folder("9"), Play { mode: Some("Arcade.Contra".into()), ..Play::default() });
    play.choices.stage = Some(StageChoice::Number(8));
    let app = &mut started(&folder, "en", &play);
    assert!(win(app).starts_with("MISSION COMPLETE"));
    assert!(!choose(app, &[Item::Title]).contains("CONTINUE") && app.stages_open() == 8);
}

#[test]
fn a_gauntlet_with_no_death_goes_on_the_board() {
    let (folder, mut play) = (folder("9"), Play::default());
    play.choices.week = Some(0);
    let app = &mut started(&folder, "en", &play);
    after(app, &[]);
    assert!(
        choose(app, &[Item::Modes, Item::Playlist(1), Item::Board]).contains("No one has made it")
    );
    after(app, &[Escape]);
    choose(app, &[Item::Start]);
    assert!(after(app, &[Enter]).contains("BOSS 1/5"));
    assert!(win(app).contains("NO LIFE LOST IN"));
    assert!(after(app, &[KeyboardKey::W, ArrowDown, Enter]).contains("LEADERBOARD WEEK 0 1 WZA"));
}

#[test]
fn options_take_effect_and_are_kept() {
    let folder = folder("9");
    let first = &mut app(&folder);
    // Another copy of the game, whose change the first does not know of and must not undo.
    choose(&mut app(&folder), &[Item::Options, Item::ExtraHit]);
    choose(first, &[Item::Options]);
    on(first, Item::Music, ArrowLeft);
    on(first, Item::Shake, ArrowLeft);
    assert!(on(first, Item::Language, ArrowRight).starts_with("OPÇÕES"));

    let later = &mut started(&folder, "", &Play::default());
    assert!(after(later, &[]).starts_with("CAMPANHA ARCADE"));
    assert!(after(later, &[Enter, Enter]).contains("METRALHADORA"));
    assert!(later.session.as_ref().unwrap().recording().setup().extra_hit);
    assert_eq!((later.take_audio().1.music, later.profile.options.shake.share()), (0.25, 0.9));
}

#[test]
fn a_key_that_is_taken_from_another_control_is_swapped() {
    let folder = folder("9");
    let app = &mut app(&folder);
    assert!(
        choose(app, &[Item::Options, Item::Keys, Item::Key(Seat::FIRST, Control::Secondary)])
            .contains("PRESS A KEY")
    );
    assert!(after(app, &[KeyboardKey::W]).contains("UP G DOWN S"));
    app.input.leave_menu();
    [KeyboardKey::W, Space].into_iter().for_each(|key| app.input.press(key));
    assert_eq!(pads(app, 2), [Pad::IDLE.with(Button::Secondary), Pad::IDLE]);
    assert!(choose(app, &[Item::ResetKeys]).contains("UP W DOWN S"));
}

#[test]
fn a_gamepad_works_the_menus_takes_the_last_seat_and_pauses_when_unplugged() {
    let (folder, rest) = (folder("9"), GamepadState::default());
    let app = &mut app(&folder);
    let [down, right, up] =
        [Vec2::NEG_Y, Vec2::X, Vec2::Y].map(|stick| GamepadState { stick, ..rest });
    let south = GamepadState { south: true, ..rest };
    for state in [down, right, up, south, south, south] {
        [state, state, rest].into_iter().for_each(|state| app.note_gamepad((7, Some(state))));
    }
    assert_eq!((app.screen().is_none(), pads(app, 2)), (true, vec![Pad::IDLE; 2]));
    app.note_gamepad((7, Some(GamepadState { west: true, ..rest })));
    app.note_gamepad((7, Some(right)));
    assert_eq!(pads(app, 2), [Pad::IDLE, Pad::IDLE.with_stick(Vec2::X).with(Button::Primary)]);
    app.note_gamepad((7, None));
    assert!(after(app, &[]).contains("PAUSED") && !app.is_moving());
}

#[test]
fn a_damaged_save_is_reported_and_does_not_stop_the_game() {
    let folder = folder("9");
    choose(&mut app(&folder), &[Item::Options, Item::ExtraHit, Item::Music]);
    std::fs::write(folder.path().join("saves/options.save"), "oops").unwrap();
    let app = &mut app(&folder);
    assert!(after(app, &[]).contains("A SAVE WAS DAMAGED") && app.profile.options.extra_hit);
}

/// In the pseudo-locale a message is in brackets, so any other words did not go through the catalogue.
#[test]
fn every_word_of_the_menus_is_a_message() {
    let folder = folder("9");
    let app = &mut started(&folder, "en-XA", &Play::default());
    let names = [
        "ARCADE CAMPAIGN",
        "COBRA",
        "Count them going in. Count them coming out.",
        "JUNGLE APPROACH",
        "MACHINE GUN",
        "SHOOT",
        "JUMP",
        "STAND AND AIM",
    ];
    let visits: [&[Item]; 5] =
        [&[], &[Item::Options], &[Item::Keys], &[Item::Back, Item::Back, Item::Start], &[]];
    for (visit, keys) in visits.into_iter().zip([&[][..], &[], &[], &[], &[Enter]]) {
        choose(app, visit);
        after(app, keys);
        for text in texts(app) {
            let is_word = |it: &str| it.chars().filter(char::is_ascii_alphabetic).count() > 1;
            let is_a_name = names.contains(&&*text) || !text.split([' ', ',']).any(is_word);
            assert!(is_a_name || text.contains(['[', ']']) || !text.is_ascii(), "{text}");
        }
    }
}

#[cfg(feature = "cheats")]
#[test]
fn the_console_uses_the_modes_cheats_and_the_mark_outlasts_the_stage() {
    use KeyboardKey::{Backquote, Tab};
    let folder = folder("9");
    let app = &mut app(&folder);
    assert!(after(app, &[Enter, Enter, Backquote]).contains("lives <count: 1..99>"));
    app.type_text("li");
    after(app, &[Tab]);
    app.type_text("100");
    assert!(after(app, &[Enter]).contains("`count` must be 1..99, not `100`"));
    for line in ["lives 30", "weapon laser", "win"] {
        app.type_text(line);
        after(app, &[Enter, Backquote]);
    }
    after(app, &[Escape]);
    (0..61).for_each(|_| app.tick(Duration::ZERO));
    after(app, &[]);
    let shown = choose(app, &[Item::NextStage]);
    assert!(["x30", "LASER", "CHEATS USED"].iter().all(|it| shown.contains(it)), "{shown}");
    assert_eq!((app.career().best_score, app.career().resume.unwrap().cheats.len()), (0, 3));
}
