//! A server with no screen: a bot plays the first stage, and half way the mode is swapped under it.

use v4_mode_contra::v4_host::{
    BoxError, Content, Host, Pilot, PilotKind, PlayerInput, Seat, Session,
};
use v4_mode_contra::v4_modes::WorldKind;

const LONGEST_RUN_TICKS: u64 = 14_400;
/// For these ticks the heroes have no gun.
const TRUCE: std::ops::Range<u64> = 600..780;

fn main() -> Result<(), BoxError> {
    let folder = tempfile::tempdir()?;
    std::fs::create_dir(folder.path().join("modes"))?;
    std::fs::write(folder.path().join("modes/truce.json"), TRUCE_MODE)?;
    let mut content = Content::new(&[v4_mode_contra::plugin()]);
    content.lay_over(folder.path())?;

    let mut host = Host::new(&content, WorldKind::DedicatedServer)?;
    host.load(v4_mode_contra::ID)?;
    let setup = host.setup(v4_mode_contra::ID)?;
    let (mut session, mut pilot) =
        (Session::start(&mut host, setup)?, Pilot::new(PilotKind::Bot, 0, Seat::FIRST));
    session.game_mut().start_bot(None)?;
    while !session.is_over() && session.ticks().0 < LONGEST_RUN_TICKS {
        let now = session.ticks().0;
        if now == TRUCE.start || now == TRUCE.end {
            let experience = if now == TRUCE.start { "Truce" } else { v4_mode_contra::ID };
            session.switch(&mut host, experience)?;
            println!("tick {now}: {experience}, with {} points", session.tally().score);
        }
        let input = pilot.input(session.game_mut());
        session.step(&[PlayerInput::Present(input)])?;
    }
    println!(
        "tick {}: {}, with {} points",
        session.ticks(),
        session.game().outcome(),
        session.tally().score
    );
    Ok(())
}

const TRUCE_MODE: &str = r#"{ "version": 1, "experiences": { "Truce": {
  "features": ["Contra"], "pawn": { "stat_block": "Arcade" },
  "actions": [{ "to": "Player", "grant-abilities": ["Jump", "DropPlatform"] }] } } }"#;
