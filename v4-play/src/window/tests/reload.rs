//! Saving content files while the game runs.

use v4_host::{Host, Session};
use v4_modes::WorldKind;

use super::*;

const TUNING: &str = "arcade/tuning.json";
const LEVEL: &str = "arpg/level.json";

/// A game of a mode, with a copy of one built-in file in its folder of content.
pub(super) fn playing(mode: &str, path: &str) -> (App, TempDir) {
    let (folder, plugins) = (tempfile::tempdir().expect("a folder"), content::built_in_plugins());
    let (file, built_in) =
        (folder.path().join(path), content::load(&plugins, None).expect("built in"));
    std::fs::create_dir(file.parent().expect("a folder")).expect("it can be written");
    std::fs::write(file, built_in.files.bytes(path).expect("built in")).expect("it can be written");
    let content = content::load_and_hold(&plugins, Some(folder.path())).expect("valid");
    let loaded = Loaded::new(&content, "en".parse().ok(), WorldKind::Standalone).expect("valid");
    let play = Play { mode: Some(mode.into()), ..Play::default() };
    let app = App::new(loaded, Profile::open(folder.path().join("saves"), None), &play);
    (app.expect("valid"), folder)
}

fn save(app: &mut App, folder: &TempDir, path: &str, from: &str, to: &str) -> bool {
    let text = std::fs::read_to_string(folder.path().join(path)).expect("it is there");
    assert!(text.contains(from), "{path} has no {from}");
    std::fs::write(folder.path().join(path), text.replacen(from, to, 1))
        .expect("it can be written");
    app.reload().is_some()
}

pub(super) fn wait(app: &mut App, ticks: u32) {
    (0..ticks).for_each(|_| app.tick(Duration::ZERO));
}

pub(super) fn session(app: &App) -> &Session {
    app.session.as_ref().expect("a game is running")
}

/// How far the hero runs in six ticks, once it has had ten to get up to speed.
fn stride(app: &mut App) -> i32 {
    let x = |app: &App| {
        let battle = session(app).game().running::<v4_arcade::Battle>().expect("the arcade");
        battle.state.heroes()[0].feet().x
    };
    wait(app, 10);
    let before = x(app);
    wait(app, 6);
    x(app) - before
}

/// Whether the game so far, saved and opened, verifies with a folder of content or with none.
pub(super) fn replays(app: &App, folder: Option<&TempDir>) -> bool {
    let bytes = session(app).recording().to_bytes().expect("it is small");
    let recording: v4_core::Recording<v4_host::Setup, _> =
        v4_core::RecordingFile::open(&bytes).and_then(|file| file.decode()).expect("a recording");
    let content =
        content::load(&content::built_in_plugins(), folder.map(TempDir::path)).expect("valid");
    let mut host = Host::new(&content, WorldKind::Standalone).expect("valid");
    host.load(&recording.setup().mode).expect("valid");
    let mut again = Session::start(&mut host, recording.setup().clone()).expect("valid");
    let verdict = again.replay(&mut host, &recording, |_, _| Ok::<_, v4_host::HostError>(()));
    verdict.expect("it loads").is_ok() && again.game().hash() == session(app).game().hash()
}

#[test]
fn a_saved_figure_takes_effect_and_the_recording_replays_with_any_version_of_the_file() {
    let (mut app, folder) = playing("Arcade.Contra", TUNING);
    app.press(KeyboardKey::D);
    // A tenth of a second at each speed.
    assert_eq!(stride(&mut app), 76);
    assert!(save(&mut app, &folder, TUNING, "\"run_speed\": 760", "\"run_speed\": 300"));
    assert!(texts(&app).contains(&"RELOADED ARCADE/TUNING.JSON".into()));
    assert_eq!(stride(&mut app), 30);
    assert!(save(&mut app, &folder, TUNING, "\"run_speed\": 300", "\r\n\"RUN_SPEED\": 120"));
    assert_eq!(stride(&mut app), 12);
    assert!(!save(&mut app, &folder, TUNING, "{", "\u{feff}{"), "a byte order mark is no change");

    let reloads = &session(&app).recording().setup().reloads;
    let noted =
        Vec::from_iter(reloads.iter().map(|reload| (reload.after.0, &*reload.edits[0].path)));
    assert_eq!(noted, [(16, TUNING), (32, TUNING)]);
    assert!(replays(&app, Some(&folder)) && replays(&app, None));
    std::fs::write(
        folder.path().join(TUNING),
        app.host.files().document(TUNING).unwrap().text().replace("120", "90"),
    )
    .unwrap();
    assert!(!replays(&app, Some(&folder)), "the game never had that version");
    assert_eq!(app.again().map(|setup| setup.reloads), Some(Vec::new()));
}

#[test]
fn a_bad_file_shows_its_error_and_changes_nothing_until_it_is_mended() {
    let (mut app, folder) = playing("Arcade.Contra", TUNING);
    app.press(KeyboardKey::D);
    assert!(!save(&mut app, &folder, TUNING, "\"run_speed\": 760", "\"run_sped\": 300"));
    let shown = texts(&app).join(" ");
    assert!(shown.contains("tuning.json:7:") && shown.contains("`run_speed`?"), "{shown}");
    assert_eq!(stride(&mut app), 76);
    // Not even a new game reads the bad file.
    app.play(app.again().unwrap()).unwrap();
    assert_eq!((stride(&mut app), session(&app).recording().setup().reloads.len()), (76, 0));

    assert!(save(&mut app, &folder, TUNING, "run_sped", "run_speed"));
    assert!(!texts(&app).join(" ").contains("Not reloaded"));
    assert_eq!(stride(&mut app), 30);
    std::fs::remove_file(folder.path().join(TUNING)).unwrap();
    assert!(app.reload().is_some());
    assert_eq!(stride(&mut app), 76);
}

#[test]
fn a_level_goes_on_with_new_figures_and_begins_again_with_new_walls() {
    let (mut app, folder) = playing("ActionRPG.Duel", LEVEL);
    wait(&mut app, 20);
    assert!(save(&mut app, &folder, LEVEL, "\"parry\": 20", "\"parry\": 30"));
    wait(&mut app, 5);
    assert!(session(&app).ticks().0 == 25 && replays(&app, Some(&folder)));
    // The game's rules accept this, and only its view does not.
    assert!(!save(&mut app, &folder, LEVEL, "\"color\": \"#", "\"color\": \"?"));
    assert!(app.content_fault.is_some() && session(&app).recording().setup().reloads.len() == 1);
    assert!(
        !save(&mut app, &folder, LEVEL, "\"color\": \"?", "\"color\": \"#")
            && app.content_fault.is_none()
    );

    assert!(save(&mut app, &folder, LEVEL, "\"is\": \"cover\"", "\"is\": \"wall\""));
    assert!(texts(&app).join(" ").contains("BEGAN THE STAGE AGAIN"));
    assert_eq!((session(&app).ticks().0, session(&app).recording().setup().reloads.len()), (0, 0));
}
