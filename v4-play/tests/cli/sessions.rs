//! What a session keeps: a quick save, and the campaign's pawn.

use v4_core::{Cell, Outcome, PlayerInput, Seat};
use v4_field::{ActorId, Mission, Plan, default_files};
use v4_host::v4_gameplay::Pawn;
use v4_host::{Content, Host, Session, Setup, StageChoice};
use v4_modes::WorldKind;

fn start(setup: Setup) -> (Host, Session) {
    let plugins = [
        v4_campaign::plugin(),
        v4_mode_contra::plugin(),
        v4_stealth::plugin(),
        v4_tactical::plugin(),
        v4_tactics::plugin(),
        v4_arpg::plugin(),
        v4_rts::plugin(),
    ];
    let mut host = Host::new(&Content::new(&plugins), WorldKind::DedicatedServer).expect("a host");
    host.load(&setup.mode).expect("it loads");
    let mut session = Session::start(&mut host, setup).expect("it starts");
    session.game_mut().start_bot(None).expect("no route is named");
    (host, session)
}

fn play(session: &mut Session, ticks: u32) {
    for _ in 0..ticks {
        if session.game().outcome() == Outcome::Running {
            let command = session.game_mut().bot_input(Seat::FIRST);
            session.step(&[PlayerInput::Present(command)]).expect("it steps");
        }
    }
}

#[test]
fn a_quick_load_goes_back_and_the_recording_with_it() {
    let (_, mut session) = start(Setup::new("Tactics.Patrol"));
    assert!(!session.quick_load());
    play(&mut session, 200);
    let saved = (session.ticks(), session.game().hash());
    assert!(session.quick_save());
    for _ in 0..2 {
        play(&mut session, 100);
        assert_ne!(session.game().hash(), saved.1);
        assert!(session.quick_load());
        assert_eq!((session.ticks(), session.game().hash()), saved);
    }
}

#[test]
fn the_pawn_that_wins_one_chapter_is_the_one_that_begins_the_next() {
    let mut setup = Setup::new("Campaign.ShadowWar");
    setup.stage = StageChoice::Number(4);
    let (host, mut session) = start(setup);
    play(&mut session, 36_000);
    let next = session.next_stage(&host).expect("the duel is won");
    let left: Pawn<ActorId> = serde_json::from_str(next.pawn.as_ref().unwrap()).unwrap();
    assert_eq!(left.cell(), Cell::ACTION_RPG);

    // The arcade knows its pawns by seat, and the other cells by actor.
    let mut last = Setup::new("Campaign.ShadowWar");
    (last.stage, last.pawn) = (StageChoice::Number(6), next.pawn.clone());
    assert_eq!(start(last).1.cells(), [Cell::ARCADE]);

    let mut setup = Setup::new("Tactics.Patrol");
    setup.pawn = next.pawn;
    let plan =
        Plan::<v4_tactics::Tactics>::standard(&default_files::<v4_tactics::Tactics>()).unwrap();
    let mission = <Mission<_> as v4_core::Simulation>::start(&plan, &setup).unwrap();
    let hero = mission.world(&plan).hero().unwrap();
    assert_eq!((hero.pawn().cell(), hero.get("ActionPoints")), (Cell::TACTICS, 8.0));
    assert!(hero.pawn().display(plan.gameplay()).to_string().contains("Campaign.Veteran"));
}
