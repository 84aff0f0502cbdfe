use std::time::Duration;

use glam::Vec2;
use v4_arcade::{Battle, Mission, Rules, Stage, default_files};
use v4_core::{PlayerInput, Replicated, Seat, Simulation, Ticks, Viewer};
use v4_input::{Button, Pad};
use v4_netcode::{Conditions, Strategy, Tuning};
use v4_tests::{Table, endless, mission, restless};

use crate::offline;

const STAGES: [&str; 8] = ["jungle", "base", "falls", "snow", "runway", "lair", "city", "core"];

/// Up to an eighth on each stage, and round again for what early ends have left.
fn plays(strategy: Strategy, total: u64) {
    let mut table = Table::<Battle>::new(strategy, 2, Conditions::BAD, &Tuning::default())
        .expect("two can play");
    let (mut left, mut stages) = (total, (0..).zip(STAGES.iter().cycle()));
    while let Some((seed, stage)) = stages.next().filter(|_| left > 0) {
        let (mission, setup, ticks) = (mission(stage), endless(2, seed), left.min(total / 8));
        table.propose(&mission, &setup, ticks).expect("a small setup");
        let end =
            table.finish(&mission, |seat, index, _| restless(seat, index)).expect("no desync");
        if !strategy.has_server() {
            assert_eq!(
                end,
                offline(
                    Battle::start(&mission, &setup).expect("valid"),
                    &mission,
                    (2, ticks),
                    restless
                ),
                "{stage}"
            );
        }
        left -= end.0.0;
    }
    let stats = table.sessions[0].stats();
    assert_eq!(
        (stats.malformed, stats.rollbacks > total / 20),
        (0, strategy == Strategy::Rollback),
        "{stats:?}"
    );
}

const STRATEGIES: [Strategy; 3] =
    [Strategy::Rollback, Strategy::Lockstep, Strategy::DedicatedServer];

#[test]
fn the_campaign_rolls_back_keeps_lockstep_and_is_served() {
    STRATEGIES.into_iter().for_each(|strategy| plays(strategy, 4_000));
}

#[test]
#[ignore = "slow"]
fn the_campaign_does_so_for_100_000_ticks() {
    STRATEGIES.into_iter().for_each(|strategy| plays(strategy, 100_000));
}

#[test]
fn a_hero_is_predicted_as_it_is_stepped() {
    let (mission, seat) = (mission("jungle"), Seat::FIRST);
    let mut battle = Battle::start(&mission, &endless(1, 0)).unwrap();
    for index in 0..600 {
        let (mut predicted, pad) = (battle.clone(), restless(seat, index));
        let events = predicted.predict(&mission, seat, &pad);
        let real = battle.step(&mission, &[PlayerInput::Present(pad)]);
        assert!(events.iter().eq(real.iter().filter(|it| battle.is_predicted(it, seat))));
        assert_eq!(predicted.heroes()[0].feet(), battle.heroes()[0].feet());
    }
}

#[test]
fn a_seat_that_was_left_comes_back_beside_its_partner_with_its_lives() {
    let (mission, second) = (mission("jungle"), Seat::at(1));
    let mut battle = Battle::start(&mission, &endless(2, 0)).unwrap();
    battle.leave(&mission, second);
    (0..900).for_each(|index| {
        _ = battle.step(
            &mission,
            &[PlayerInput::Present(restless(Seat::FIRST, index)), PlayerInput::Dropped],
        )
    });
    battle.join(&mission, second);
    battle.step(&mission, &[PlayerInput::Present(Pad::IDLE); 2]);
    let [first, second] = battle.heroes() else { panic!("two seats") };
    assert!(
        first.feet().x > 1500
            && second.is_playing()
            && (first.feet().x - second.feet().x).abs() < 900
            && second.lives() == 99
    );
}

#[test]
fn a_peer_who_was_dropped_plays_again_once_its_inputs_are_back() {
    let (mission, idle) = (mission("jungle"), PlayerInput::Present(Pad::IDLE));
    let mut battle = Battle::start(&mission, &endless(2, 0)).unwrap();
    (0..60).for_each(|_| _ = battle.step(&mission, &[idle, PlayerInput::Dropped]));
    assert!(!battle.heroes()[1].is_playing());
    battle.step(&mission, &[idle; 2]);
    assert!(battle.heroes()[1].is_playing());
}

#[test]
fn a_view_says_nothing_of_the_seed() {
    let mission = mission("jungle");
    let games = [1, 2].map(|seed| Battle::start(&mission, &endless(2, seed)).unwrap());
    assert_ne!(games[0], games[1]);
    for viewer in [Viewer::Player(Seat::FIRST), Viewer::Spectator] {
        assert_eq!(games[0].view(&mission, viewer), games[1].view(&mission, viewer));
    }
}

/// A drone swings to and fro over a hero, who fires straight up just as the shot will meet it.
fn damage(most_rewind: Ticks) -> u32 {
    let pack = r#"{ "version": 1, "enemies": { "drone": { "health": 1000, "body": [-25, -10, 25, 10], "look": { "sprite": "hornet" },
        "motion": { "weave": { "sway": [400, 0], "every": 3 } } } } }"#;
    let map = r#"<map width="60" height="15" tilewidth="50" tileheight="50"><objectgroup><object type="start" x="600" y="700"/>
        <object type="ground" y="700" width="3000" height="50"/><object type="drone" x="850" y="560"/></objectgroup></map>"#;
    let files = (default_files()
        .with("arcade/own.json", pack.as_bytes())
        .with("own.tmx", map.as_bytes()))
    .with("arcade/packs.json", &br#"{ "version": 1, "packs": ["enemies.json", "own.json"] }"#[..]);
    let rules = Rules::load(&files).expect("valid");
    let stage = Stage::load(&files, "own.tmx", &rules).expect("valid");
    let (mission, mut tuning) =
        (Mission::new(rules, stage, "Arcade", ["Shoot"]), Tuning::default());
    tuning.most_rewind = most_rewind;
    let link = Conditions::default().with_round_trip(Duration::from_millis(200));
    let mut table =
        Table::<Battle>::new(Strategy::DedicatedServer, 1, link, &tuning).expect("one can play");
    table.propose(&mission, &endless(1, 0), 1000).expect("a small setup");
    let fire = |_, _, seen: &Battle| {
        let is_over_it =
            seen.enemies().any(|(at, _)| (at.x - seen.heroes()[0].feet().x as f32).abs() < 8.0);
        Some(Button::Primary)
            .filter(|_| is_over_it)
            .into_iter()
            .fold(Pad::IDLE.with_stick(Vec2::Y), Pad::with)
    };
    table.finish(&mission, fire).expect("it ends");
    1000 - table.sessions[0].state().enemies().next().expect("the drone").1
}

#[test]
fn a_shot_hits_the_enemy_that_its_player_saw() {
    // It crosses twice in 180 ticks.
    assert!((10..=12).contains(&damage(Tuning::default().most_rewind)), "{}", damage(Ticks(30)));
    assert_eq!(damage(Ticks::ZERO), 0);
}
