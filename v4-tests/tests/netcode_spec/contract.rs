//! The stealth cell on a server.

use v4_core::{Replicated, Seat, Simulation, Viewer};
use v4_field::{Command, Genre, Mission, Plan, Setup, Side, Vec2, default_files};
use v4_netcode::{Conditions, Strategy, Tuning};
use v4_stealth::Stealth;
use v4_tests::Table;

fn contract(seed: u64) -> (Plan<Stealth>, Setup) {
    let mut setup = Setup::new(Stealth::MODE);
    (setup.players, setup.seed) = (2, seed);
    (Plan::standard(&default_files::<Stealth>()).expect("the built-in files"), setup)
}

#[test]
fn a_client_is_sent_the_target_but_not_the_guards_indoors() {
    let (plan, setup) = contract(1);
    let server = Mission::start(&plan, &setup).unwrap();
    let view = server.view(&plan, Viewer::Player(Seat::FIRST)).restore(&plan).unwrap();
    let foes = |mission: &Mission<Stealth>| mission.world(&plan).standing(Side::Foe).count();
    assert!(view.world(&plan).actor(server.genre().target()).is_some());
    assert!(foes(&view) < foes(&server) / 2, "{} of {}", foes(&view), foes(&server));
}

#[test]
fn two_agents_walk_their_own_ways_on_a_bad_link() {
    let (plan, setup) = contract(1);
    let start = Mission::start(&plan, &setup).unwrap();
    let (strategy, tuning) = (Strategy::DedicatedServer, Tuning::default());
    let mut table = Table::<Mission<Stealth>>::new(strategy, 2, Conditions::BAD, &tuning).unwrap();
    table.propose(&plan, &setup, 90).unwrap();
    let way = |seat| if seat == Seat::FIRST { Vec2::NEG_X } else { Vec2::X };
    table.finish(&plan, |seat, _, _| Command::walking(way(seat))).unwrap();
    for seat in Seat::all(2) {
        let at = |mission: &Mission<Stealth>| mission.world(&plan).player(seat).unwrap().at;
        assert!((at(table.sessions[0].state()) - at(&start)).dot(way(seat)) > 0.5);
    }
    assert!(table.sessions.iter().all(|session| session.stats().malformed == 0));
}
