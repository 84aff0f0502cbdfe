//! The tactical cell on a server: what a client is sent, and what it predicts.

use std::time::Duration;

use v4_core::{PlayerInput, Replicated, Seat, Simulation, Viewer};
use v4_field::{
    Command, Event, Genre, GenreBot, Look, Mission, Plan, Setup, Side, Status, Vec2, default_files,
};
use v4_netcode::{Conditions, Strategy, Tuning};
use v4_tactical::{Action, Tactical};
use v4_tests::Table;

type Breach = Mission<Tactical>;

fn plan() -> Plan<Tactical> {
    Plan::standard(&default_files::<Tactical>()).expect("the built-in files")
}

fn setup(players: u8, seed: u64) -> Setup {
    let mut setup = Setup::new(Tactical::MODE);
    (setup.players, setup.seed) = (players, seed);
    setup
}

fn ammo(mission: &Breach, plan: &Plan<Tactical>) -> f32 {
    mission.world(plan).player(Seat::FIRST).expect("a player").get("Ammo")
}

fn fire() -> Command<Action> {
    Command::IDLE.looking(Look::along(Vec2::Y)).with(Action::Fire)
}

#[test]
fn a_view_is_the_same_whatever_the_seed_and_wherever_a_hidden_guard_is() {
    let plan = plan();
    let [one, mut other] = [1, 2].map(|seed| Breach::start(&plan, &setup(2, seed)).unwrap());
    let hidden = other.world(&plan).standing(Side::Foe).last().unwrap().id();
    other.edit(&plan, |sim| sim.shove(hidden, Vec2::X));
    let json = |mission: &Breach| serde_json::to_string(mission).unwrap();
    assert_ne!(json(&one), json(&other));
    for viewer in [Viewer::Player(Seat::FIRST), Viewer::Spectator] {
        assert_eq!(json(&one.view(&plan, viewer)), json(&other.view(&plan, viewer)));
        assert!(!other.shows(&plan, &Event::Alarmed(hidden), viewer));
    }
    other.edit(&plan, |sim| sim.add_status(hidden, Status::Revealed, v4_core::Seconds(1.0)));
    let view = other.view(&plan, Viewer::Spectator).restore(&plan).unwrap();
    assert!(view.world(&plan).actor(hidden).is_some());
}

#[test]
fn a_shot_costs_its_round_at_once_and_once_on_a_slow_link() {
    let plan = plan();
    let link = Conditions::default().with_round_trip(Duration::from_millis(200));
    let mut table =
        Table::<Breach>::new(Strategy::DedicatedServer, 1, link, &Tuning::default()).unwrap();
    table.propose(&plan, &setup(1, 1), 240).unwrap();
    let mut seen = Vec::new();
    let input = |_, index, shown: &Breach| {
        seen.push(ammo(shown, &plan));
        if index == 100 { fire() } else { Command::IDLE }
    };
    table.finish(&plan, input).unwrap();
    assert!(seen[..=100].iter().all(|rounds| *rounds == 24.0));
    assert!(seen[101..].iter().all(|rounds| *rounds == 23.0), "{:?}", &seen[101..]);
    assert_eq!(ammo(table.sessions[0].state(), &plan), 23.0);
}

#[test]
fn a_shot_that_the_server_refuses_gives_its_round_back() {
    let (plan, seat) = (plan(), Seat::FIRST);
    let mut server = Breach::start(&plan, &setup(1, 1)).unwrap();
    let mut client = server.view(&plan, Viewer::Player(seat));
    let command = client.prepare_input(&plan, seat, fire());
    let events = client.predict(&plan, seat, &command);
    assert!(events.iter().any(|event| matches!(event, Event::Shot { .. })));
    assert_eq!(ammo(&client, &plan), 23.0);

    // A snapshot from before the server has played it leaves the prediction standing.
    let id = server.world(&plan).player(seat).unwrap().id();
    server.edit(&plan, |sim| sim.add_status(id, Status::Hasted, v4_core::Seconds(1.0)));
    server.step_rewound(&plan, &[PlayerInput::Present(Command::IDLE)], &[]);
    let unplayed = [command.clone()];
    client.reconcile(&plan, seat, server.view(&plan, Viewer::Player(seat)), &unplayed);
    assert_eq!(ammo(&client, &plan), 23.0);

    server.edit(&plan, |sim| sim.add_status(id, Status::Stunned, v4_core::Seconds(1.0)));
    server.step_rewound(&plan, &[PlayerInput::Present(command)], &[]);
    client.reconcile(&plan, seat, server.view(&plan, Viewer::Player(seat)), &[]);
    assert_eq!(ammo(&client, &plan), 24.0);
}

#[test]
fn two_bots_fight_on_a_bad_link_and_every_snapshot_restores() {
    let plan = plan();
    let mut table =
        Table::<Breach>::new(Strategy::DedicatedServer, 2, Conditions::BAD, &Tuning::default())
            .unwrap();
    table.propose(&plan, &setup(2, 1), 1500).unwrap();
    table.finish(&plan, |seat, _, shown| Tactical::bot(shown, &plan, &mut (), seat, None)).unwrap();
    let fallen = table.sessions[0].state().world(&plan).actors().iter().filter(|it| !it.is_up());
    assert!(fallen.filter(|actor| actor.side() == Side::Foe).count() >= 3);
    assert!(table.sessions.iter().all(|session| session.stats().malformed == 0));
}
