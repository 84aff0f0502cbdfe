//! Missions that 0.1.0 saved as JSON, each 600 ticks into its bot's game.

use v4_core::{Outcome, PlayerInput, Seat, Simulation, StateHash, Tick};
use v4_field::{GenreBot, Mission, Plan, Vec2, default_files};
use v4_host::Playable;

const LONGEST_GAME_TICKS: u32 = 36_000;

/// `actors` and `first_at` are what 0.1.0 reported of the mission as it saved it.
fn opens_and_can_be_won<G: GenreBot>(json: &str, actors: usize, first_at: Vec2) {
    let plan = Plan::<G>::standard(&default_files::<G>()).expect("it is built in");
    let saved: Mission<G> = serde_json::from_str(json).expect("it opens");
    let mut mission = saved.clone().restore(&plan).expect("it is adopted");
    assert_eq!(StateHash::of(&mission), StateHash::of(&saved));
    let world = mission.world(&plan);
    assert_eq!((world.now(), world.actors().len()), (Tick(600), actors));
    assert_eq!(world.actors()[0].at, first_at);

    let mut bot = mission.bot(&plan, None).expect("no route is named");
    for _ in 0..LONGEST_GAME_TICKS {
        if mission.outcome() != Outcome::Running {
            break;
        }
        let command = mission.bot_input(&plan, &mut bot, Seat::FIRST);
        mission.step(&plan, &[PlayerInput::Present(command)]);
    }
    assert_eq!(mission.outcome(), Outcome::Cleared);
}

#[test]
fn a_saved_contract_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/stealth.json");
    opens_and_can_be_won::<v4_stealth::Stealth>(json, 16, Vec2::new(8.351639, 18.268866));
}

#[test]
fn a_saved_breach_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/tactical.json");
    opens_and_can_be_won::<v4_tactical::Tactical>(json, 17, Vec2::new(15.5, 15.469104));
}

#[test]
fn a_saved_patrol_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/tactics.json");
    opens_and_can_be_won::<v4_tactics::Tactics>(json, 13, Vec2::new(17.353287, 14.170355));
}

#[test]
fn a_saved_duel_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/arpg.json");
    opens_and_can_be_won::<v4_arpg::ActionRpg>(json, 2, Vec2::new(15.3897295, 7.7968297));
}

#[test]
fn a_saved_skirmish_opens_and_can_be_won() {
    let json = include_str!("../release-0.1.0/rts.json");
    opens_and_can_be_won::<v4_rts::Rts>(json, 197, Vec2::new(9.5, 19.5));
}
