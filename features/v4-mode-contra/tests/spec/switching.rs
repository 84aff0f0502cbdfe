//! Swapping the experience under a game that goes on.

use v4_arcade::{Battle, Event};
use v4_core::{PlayerInput, Recording, RecordingFile};
use v4_host::{AnyInput, Content, Host, HostError, Session, Setup};
use v4_input::{Button, Pad};
use v4_mode_contra::{ID, plugin};
use v4_modes::WorldKind;

const MODES: &str = r#"{ "version": 1, "experiences": {
  "Truce": { "features": ["Contra"], "pawn": { "stat_block": "Arcade" },
             "actions": [{ "to": "Player", "grant-abilities": ["Jump"] }] },
  "Broken": { "features": ["Contra"], "pawn": { "stat_block": "Arcade" }, "assets": { "shared": ["missing.txt"] } } } }"#;

fn start(setup: Setup) -> (Host, Session) {
    let (folder, mut content) = (tempfile::tempdir().expect("a folder"), Content::new(&[plugin()]));
    content.experiences.push(folder.path().join("modes.json"));
    std::fs::write(&content.experiences[0], MODES).expect("it can be written");
    let mut host = Host::new(&content, WorldKind::Standalone).expect("valid");
    host.load(ID).expect("built in");
    let session = Session::start(&mut host, setup).expect("it starts");
    (host, session)
}

/// Whether a shot is fired while the trigger is held for a second.
fn shoots(session: &mut Session) -> bool {
    let mut has_fired = false;
    for _ in 0..60 {
        session
            .step(&[PlayerInput::Present(AnyInput::new(&Pad::IDLE.with(Button::Primary)))])
            .expect("a pad");
        let events = &session.game().running::<Battle>().expect("a battle").events;
        has_fired |= events.iter().flatten().any(|event| matches!(event, Event::Fired { .. }));
    }
    has_fired
}

#[test]
fn a_switch_takes_a_verb_from_the_live_hero_gives_it_back_and_is_replayed() {
    let (mut host, mut session) = start(Setup::new(ID));
    assert!(shoots(&mut session));
    session.switch(&mut host, "Truce").unwrap();
    assert!(!shoots(&mut session));
    session.switch(&mut host, ID).unwrap();
    assert!(shoots(&mut session));

    let file = RecordingFile::open(&session.recording().to_bytes().unwrap()).unwrap();
    let recording: Recording<Setup, AnyInput> = file.decode().unwrap();
    let replay = |setup| {
        let (mut host, mut again) = start(setup);
        again.replay(&mut host, &recording, |_, _| Ok::<_, HostError>(())).unwrap()
    };
    assert_eq!(replay(recording.setup().clone()), Ok(()));
    assert_eq!(
        replay(Setup::new(ID)).unwrap_err().to_string(),
        "tick 61 differs from the recording"
    );
}

#[test]
fn a_switch_that_fails_leaves_the_game_as_it_was() {
    let (mut host, mut session) = start(Setup::new(ID));
    let before = session.game().hash();
    assert!(session.switch(&mut host, "Broken").unwrap_err().to_string().contains("missing.txt"));
    assert_eq!((session.game().hash(), session.recording().setup().switches.len()), (before, 0));
    assert!(shoots(&mut session));
}
