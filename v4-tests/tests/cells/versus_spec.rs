//! VersusSpec: rounds of five against five.

use v4_core::{Outcome, PlayerInput, Replicated, Seat, Simulation, Viewer, sync_test};
use v4_field::{Actor, Command, Life, Mission, Plan, Side, Vec2, default_files};
use v4_host::{Playable, Setup};
use v4_tactical::{Action, Tactical};

fn begin(players: u8) -> (Plan<Tactical>, Mission<Tactical>) {
    let plan =
        Plan::of_mode(&default_files::<Tactical>(), "Tactical.Versus").expect("it is built in");
    let mut setup = Setup::new("Tactical.Versus");
    setup.players = players;
    let mission = Mission::start(&plan, &setup).expect("it starts");
    (plan, mission)
}

fn idle(mission: &mut Mission<Tactical>, plan: &Plan<Tactical>, ticks: u32) {
    (0..ticks).for_each(|_| _ = mission.step(plan, &[]));
}

fn wipe_out(mission: &mut Mission<Tactical>, plan: &Plan<Tactical>, side: Side) {
    let victims = Vec::from_iter(mission.world(plan).standing(side).map(Actor::id));
    mission
        .edit(plan, |sim| victims.iter().for_each(|victim| _ = sim.hurt(*victim, *victim, 1000.0)));
}

#[test]
fn seats_take_turns_between_two_sides_of_five_and_there_is_no_director() {
    let (plan, mission) = begin(3);
    let world = mission.world(&plan);
    assert!(world.players().map(Actor::side).eq([Side::Friend, Side::Foe, Side::Friend]));
    assert_eq!([Side::Friend, Side::Foe].map(|side| world.standing(side).count()), [5, 5]);
    assert!(world.actors().iter().all(|actor| world.can(actor, "Tactical.Fire")));
    assert_eq!(mission.tally(&plan).difficulty, None);
}

#[test]
fn nobody_moves_for_two_seconds_and_then_bots_play_the_empty_seats() {
    let (plan, mut mission) = begin(1);
    let places = |mission: &Mission<Tactical>| {
        Vec::from_iter(mission.world(&plan).actors().iter().map(|actor| actor.at))
    };
    let start = places(&mission);
    (0..119).for_each(|_| {
        _ = mission.step(&plan, &[PlayerInput::Present(Command::<Action>::walking(Vec2::X))])
    });
    assert_eq!(places(&mission), start);
    idle(&mut mission, &plan, 60);
    let moved = Vec::from_iter(places(&mission).iter().zip(&start).map(|(now, then)| now != then));
    assert_eq!(moved, [[false].as_slice(), &[true; 9]].concat());
}

#[test]
fn each_round_begins_afresh_and_the_first_to_five_takes_the_match() {
    for (losers, outcome) in [(Side::Foe, Outcome::Cleared), (Side::Friend, Outcome::Failed)] {
        let (plan, mut mission) = begin(10);
        let door = mission
            .world(&plan)
            .level()
            .squares()
            .find(|square| mission.world(&plan).geometry().is_shut(*square))
            .unwrap();
        for _ in 0..5 {
            let world = mission.world(&plan);
            assert!(world.actors().iter().all(|actor| (
                actor.life(),
                actor.get("Health"),
                actor.get("Armor")
            ) == (Life::Up, 100.0, 80.0)));
            assert!(world.geometry().is_shut(door) && mission.outcome() == Outcome::Running);
            mission.edit(&plan, |sim| sim.open(door));
            wipe_out(&mut mission, &plan, losers);
            idle(&mut mission, &plan, 182);
        }
        assert_eq!(mission.outcome(), outcome);
    }
}

#[test]
fn a_player_is_sent_its_own_side_and_not_the_other() {
    let (plan, mission) = begin(2);
    for (seat, side) in Seat::all(2).zip([Side::Friend, Side::Foe]) {
        let view = mission.view(&plan, Viewer::Player(seat));
        assert!(view.world(&plan).actors().iter().map(Actor::side).eq([side; 5]));
    }
}

#[test]
fn a_shot_is_tested_against_what_its_player_saw() {
    let (plan, mut mission) = begin(10);
    idle(&mut mission, &plan, 120);
    let [shooter, target] =
        [0, 1].map(|seat| mission.world(&plan).players().nth(seat).unwrap().id());
    let put = |mission: &mut Mission<Tactical>, at: Vec2| {
        mission.edit(&plan, |sim| sim.actor_mut(target).unwrap().at = at)
    };
    put(&mut mission, Vec2::new(2.5, 24.5));
    let (seen, world) = (mission.clone(), mission.world(&plan));
    let look = v4_field::Look::toward(
        world.actor(shooter).unwrap().aim_at(world.actor(target).unwrap().chest()),
    );
    let shot =
        [PlayerInput::Present(Command::IDLE.looking(look).with(Action::Aim).with(Action::Fire))];
    put(&mut mission, Vec2::new(4.5, 24.5));
    let is_hit = |seen| {
        let mut mission = mission.clone();
        mission.step_rewound(&plan, &shot, &[seen]);
        mission.world(&plan).actor(target).unwrap().health() < 1.0
    };
    assert_eq!([None, Some(&seen)].map(is_hit), [false, true]);
}

#[test]
fn a_fight_passes_the_sync_test() {
    let (plan, mut mission) = begin(1);
    idle(&mut mission, &plan, 400);
    sync_test(mission, &plan, vec![vec![PlayerInput::Present(Command::IDLE)]; 150], 2).unwrap();
}
