//! Enemies, arenas and the boss.

use v4_arcade::{Battle, Event, SetupRefusal};
use v4_core::{Outcome, Simulation};
use v4_host::Setup;
use v4_input::{Button, Pad};

use crate::range::{Range, START, block, fire, floor, point, stick, thing};

fn enemy_shots(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::EnemyFired { .. })).count()
}

#[test]
fn every_armed_enemy_kills_a_hero_who_stands_still() {
    for (enemy, y) in [
        ("runner", 100),
        ("sniper", 100),
        ("diver", 100),
        ("turret", 100),
        ("cannon", 100),
        ("hornet", 350),
    ] {
        let mut range = Range::new(&[floor(), point(enemy, 1000, y)]);
        range.hold(Pad::IDLE, 200);
        assert_eq!(range.hero().deaths(), 1, "{enemy}");
    }
}

#[test]
fn lying_down_gets_under_a_cannons_volley() {
    let mut range = Range::new(&[floor(), point("cannon", 1000, 100)]);
    assert!(enemy_shots(&range.hold(stick(0, -1), 400)) >= 6);
    assert_eq!(range.hero().deaths(), 0);
}

#[test]
fn nothing_fires_from_off_the_screen() {
    let mut range = Range::new(&[floor(), point("sniper", 1340, 100)]);
    assert_eq!(enemy_shots(&range.hold(Pad::IDLE, 400)), 0);
    assert_eq!(range.healths(), [1]);
}

#[test]
fn nothing_appears_on_top_of_a_hero() {
    let mut range = Range::new(&[floor(), point("sniper", START.x + 30, 100)]);
    range.hold(Pad::IDLE, 60);
    assert_eq!(range.healths(), [0_u32; 0]);
    range.hold(stick(-1, 0), 20);
    assert_eq!(range.healths(), [1]);
}

#[test]
fn a_spawner_sends_runners_only_while_a_hero_is_in_it() {
    for (left, expected) in [(0, 3), (400, 0)] {
        let mut range =
            Range::new(&[floor(), thing("spawner", [left, 0, 900, 900], &[("every", "0.5")])]);
        range.hold(Pad::IDLE, 100);
        assert_eq!(range.healths().len(), expected);
    }
}

#[test]
fn a_capsule_drops_its_weapon() {
    let mut range =
        Range::new(&[floor(), thing("capsule", [900, 200, 900, 200], &[("drop", "Laser")])]);
    range.hold(fire(), 120);
    range.until(stick(1, 0), |hero| hero.weapon() == Some("laser".into()));
    assert_eq!(range.hero().score(), 100 + 200);
}

#[test]
fn an_arena_holds_the_hero_until_its_guards_are_gone() {
    let arena = [floor(), block("arena", [1000, 0, 2280, 1000]), point("cannon", 2200, 300)];
    let mut range = Range::new(&arena);
    assert!(range.hold(stick(1, 0), 240).contains(&Event::ArenaLocked));
    assert_eq!((range.feet().x, range.battle.view_center().x.round()), (2280 - 18, 1640.0));
    range.hold(stick(-1, 0), 240);
    assert_eq!(range.feet().x, 1000 + 18);
    range.until(stick(1, 0), |hero| hero.feet().x > 2175);
    assert!(range.hold(stick(0, 1).with(Button::Primary), 90).contains(&Event::ArenaCleared));
    range.hold(stick(1, 0), 600);
    assert_eq!(range.battle.outcome(), Outcome::Cleared);
}

#[test]
fn the_hydras_core_takes_no_damage_while_a_head_is_left() {
    let mut range =
        Range::new(&[floor(), point("barrier", START.x, 140), point("iron-hydra", 1100, 100)]);
    let events = range.hold(fire(), 300);
    assert!(events.iter().any(|event| matches!(event, Event::Deflected { at } if at.x > 1000.0)));
    assert_eq!((range.healths().len(), range.healths()[3]), (4, 150));
}

#[test]
fn a_fifth_player_is_refused() {
    let mut setup = Setup::new("Range");
    setup.players = 5;
    assert_eq!(
        Battle::start(&Range::new(&[floor()]).mission, &setup),
        Err(SetupRefusal::Players(5))
    );
}

#[test]
fn a_stage_with_an_exit_ends_there_and_not_at_its_far_edge() {
    let mut range = Range::new(&[floor(), block("exit", [0, 100, 50, 200])]);
    range.hold(stick(1, 0), 720);
    assert_eq!(range.battle.outcome(), Outcome::Running);
    range.hold(stick(-1, 0), 720);
    assert_eq!(range.battle.outcome(), Outcome::Cleared);
}

#[test]
fn markers_that_cannot_work_get_a_warning() {
    let odd = [
        point("snipper", 900, 100),
        point("sniper", 1000, 0),
        point("turret", 9000, 100),
        block("arena", [2000, 0, 5000, 900]),
    ];
    let range = Range::new(&[floor(), odd.concat(), point("signpost", 600, 100)]);
    let warnings: Vec<_> = range.mission.stage().warnings().iter().map(|it| it.message()).collect();
    insta::assert_snapshot!(warnings.join("\n"));
}
