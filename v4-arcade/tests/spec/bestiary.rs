//! The motions, attacks and natures that enemies are composed from.

use glam::Vec2;
use v4_arcade::{Event, Rules, default_files};
use v4_core::content::Files;
use v4_input::Pad;

use crate::range::{Range, VERBS, fire, floor, jump, point, stick, thing};

const SLOW: &str = r#""bullet": "pellet", "speed": 60, "warning": 0.5, "rest": 9"#;

/// With one more enemy, `it`, which has these keys, and two more bullets.
fn files(keys: &str) -> Files {
    let pack = format!(
        r#"{{ "version": 1,
        "bullets": {{ "ball": {{ "sprite": "enemy-shot", "radius": 6, "bounces": 1 }},
          "bomb": {{ "sprite": "enemy-shot", "radius": 6, "lasts": 0.5, "bursts": {{ "into": "pellet", "shots": 6, "speed": 60 }} }} }},
        "enemies": {{ "it": {{ "health": 4, "body": [-20, 0, 20, 80], "look": {{ "sprite": "runner" }}, {keys} }} }} }}"#
    );
    let index = r#"{ "version": 1, "packs": ["enemies.json", "own.json"] }"#;
    default_files()
        .with("arcade/own.json", pack.into_bytes())
        .with("arcade/packs.json", index.as_bytes())
}

fn range_with(keys: &str, objects: &[String]) -> Range {
    let rules = Rules::load(&files(keys)).expect("valid");
    Range::with(rules.into(), &VERBS, 1, &[&[floor()], objects].concat())
}

/// It stands 600 to the right of the hero.
fn facing(keys: &str) -> Range {
    range_with(keys, &[point("it", 900, 100)])
}

/// Where it is after each of so many ticks.
fn track(range: &mut Range, ticks: usize) -> Vec<Vec2> {
    let step = |_| {
        range.hold(Pad::IDLE, 1);
        range.battle.enemies().next().map(|(at, _)| at)
    };
    (0..ticks).map_while(step).collect()
}

fn until_it_fires(range: &mut Range) {
    let fires =
        |_| range.hold(Pad::IDLE, 1).iter().any(|it| matches!(it, Event::EnemyFired { .. }));
    assert!((0..120).any(fires));
}

#[test]
fn a_path_goes_round_its_points_at_its_speed_mirrored_by_its_facing() {
    let at = track(
        &mut facing(
            r#""motion": { "path": { "points": [[0, 0], [300, 0], [300, 300], [0, 300]], "speed": 300 } }"#,
        ),
        240,
    );
    assert_eq!(
        [29, 59, 119, 239].map(|tick| at[tick].round().to_array()),
        [[750.0, 100.0], [600.0, 100.0], [600.0, 400.0], [900.0, 100.0]]
    );
}

#[test]
fn a_hop_rises_to_its_height_and_goes_no_faster_than_its_speed() {
    let at = track(
        &mut facing(r#""motion": { "hop": { "speed": 200, "height": 275, "rest": 1 } }"#),
        170,
    );
    let peak = at.iter().map(|it| it.y).fold(0.0, f32::max);
    // It is in the air for 2 × √(2 × 275 / 2,200) = 1 s.
    assert!(
        (peak - 375.0).abs() < 12.0 && at[169].distance(Vec2::new(700.0, 100.0)) < 8.0,
        "{peak} {}",
        at[169]
    );
}

#[test]
fn a_patrol_never_leaves_its_ledge() {
    let objects = [thing("solid", [800, 380, 1100, 400], &[]), point("it", 900, 400)];
    let at = track(&mut range_with(r#""motion": { "patrol": { "speed": 300 } }"#, &objects), 300);
    assert!(
        at.iter().all(|it| it.y == 400.0)
            && at.iter().any(|it| it.x < 830.0)
            && at.iter().any(|it| it.x > 1070.0)
    );
}

#[test]
fn a_thing_that_falls_waits_for_a_hero_and_breaks_on_the_ground() {
    let mut range = range_with(
        r#""motion": { "fall": { "speed": 900, "range": 300, "warning": 0.5 } }"#,
        &[point("it", 900, 500)],
    );
    assert_eq!(track(&mut range, 120).last(), Some(&Vec2::new(900.0, 500.0)));
    range.until(stick(1, 0), |hero| hero.feet().x > 610);
    assert!((55..80).contains(&track(&mut range, 200).len()));
}

#[test]
fn a_charge_crosses_the_screen_and_kills_what_it_meets() {
    let mut range =
        facing(r#""motion": { "charge": { "speed": 1200, "warning": 0.5, "rest": 0.5 } }"#);
    let at = track(&mut range, 130);
    assert!(at[55].x == 900.0 && at[129].x <= 40.0 && range.hero().deaths() == 1, "{}", at[129]);
}

#[test]
fn a_beam_is_harmless_while_it_warns_and_passes_over_one_who_lies_down() {
    let beam = r#""attacks": [{ "beam": { "width": 20, "seconds": 0.5 }, "aim": "level", "pivot": [0, 60], "warning": 1, "rest": 9 }]"#;
    for (pad, deaths) in [(Pad::IDLE, 1), (stick(0, -1), 0)] {
        let mut range = facing(beam);
        range.hold(pad, 59);
        assert_eq!(range.hero().deaths(), 0);
        range.hold(pad, 60);
        assert_eq!(range.hero().deaths(), deaths);
    }
}

#[test]
fn a_trap_keeps_to_the_stages_clock_however_late_it_is_met() {
    let jet = r#""nature": "emitter", "attacks": [{ "beam": { "width": 9, "seconds": 0.25 }, "aim": { "angle": 90 }, "warning": 0.5, "rest": 0.25 }]"#;
    for (wait, delay, beat) in [(0, "0", 31), (17, "0", 31), (17, "0.2", 43)] {
        let mut range =
            range_with(jet, &[thing("it", [3000, 100, 3000, 100], &[("delay", delay)])]);
        range.hold(Pad::IDLE, wait);
        range.until(stick(1, 0), |hero| hero.feet().x > 2500);
        let is_lit =
            |_| range.hold(Pad::IDLE, 1).iter().any(|it| matches!(it, Event::BeamLit { .. }));
        assert!((0..60).any(is_lit));
        assert_eq!(range.battle.tick().0 % 60, beat - 1, "after {wait}, with a delay of {delay}");
    }
}

#[test]
fn a_ring_is_even_and_rain_is_spread_over_the_screen_from_above_the_hero() {
    let mut ring = facing(&format!(
        r#""attacks": [{{ {SLOW}, "aim": "level", "pivot": [0, 200], "reach": 100, "shots": 4, "fan": 360 }}]"#
    ));
    until_it_fires(&mut ring);
    assert!(ring.battle.bullets().map(|it| it.round().to_array()).eq([
        [799.0, 300.0],
        [900.0, 199.0],
        [1001.0, 300.0],
        [900.0, 401.0]
    ]));
    let mut rain = facing(&format!(r#""attacks": [{{ {SLOW}, "aim": "rain", "shots": 4 }}]"#));
    until_it_fires(&mut rain);
    assert!(rain.battle.bullets().map(|it| it.x.round()).eq([300.0, 620.0, 940.0, 1260.0]));
}

#[test]
fn bullets_burst_and_rebound() {
    let mut range =
        facing(r#""attacks": [{ "bullet": "bomb", "speed": 60, "pivot": [0, 200], "rest": 9 }]"#);
    until_it_fires(&mut range);
    range.hold(Pad::IDLE, 30);
    assert_eq!(range.battle.bullets().count(), 6);
    let mut range = facing(
        r#""attacks": [{ "bullet": "ball", "speed": 600, "aim": { "angle": -90 }, "pivot": [0, 195], "rest": 9 }]"#,
    );
    until_it_fires(&mut range);
    range.hold(Pad::IDLE, 39);
    assert!((range.battle.bullets().next().unwrap().y - 300.0).abs() < 8.0);
}

#[test]
fn a_door_stops_a_hero_unhurt_until_it_is_shot() {
    let mut range = facing(r#""nature": "door""#);
    range.hold(stick(1, 0), 90);
    assert_eq!((range.feet().x, range.hero().deaths()), (900 - 20 - 18, 0));
    range.hold(fire(), 30);
    range.hold(stick(1, 0), 30);
    assert!(range.feet().x > 1100);
}

#[test]
fn one_that_opens_to_attack_cannot_be_hurt_at_rest() {
    let mut range = facing(&format!(r#""opens": "attacking", "attacks": [{{ {SLOW} }}]"#));
    range.hold(Pad::IDLE, 150);
    range.hold(fire(), 120);
    assert_eq!(range.healths(), [4]);
    let mut range = facing(&format!(r#""opens": "attacking", "attacks": [{{ {SLOW} }}]"#));
    range.hold(fire(), 80);
    assert_eq!(range.healths(), [0; 0]);
}

#[test]
fn what_an_enemy_leaves_and_summons_is_bounded() {
    let mut range = facing(r#""leaves": ["turret", "turret"]"#);
    while range.healths().len() < 2 {
        range.hold(fire(), 1);
    }
    assert_eq!(range.healths(), [8, 8]);
    let mut range = facing(r#""attacks": [{ "summons": "it", "shots": 200, "aim": "level" }]"#);
    range.hold(Pad::IDLE, 300);
    assert_eq!(range.healths().len(), 1 + 12);
}

#[test]
fn a_jump_pressed_in_a_hit_pause_is_not_lost() {
    let mut range = facing(r#""parts": [{ "enemy": "sniper", "at": [100, 0] }]"#);
    while !range.hold(fire(), 1).iter().any(|it| matches!(it, Event::Destroyed { .. })) {}
    let tick = range.battle.tick();
    range.hold(jump(), 1);
    range.hold(Pad::IDLE, 3);
    assert_eq!(range.battle.tick(), tick, "0.07 s is four ticks");
    assert!(range.peak(Pad::IDLE, 30) > 200);
}

#[test]
fn an_enemy_that_could_not_work_is_refused_with_its_place() {
    let cases = [
        (r#""attacks": [{ "speed": 9 }]"#, "it.attacks[0]: it needs just one of"),
        (r#""attacks": [{ "summons": "iron-hydra" }]"#, "a boss cannot be summoned"),
        (r#""leaves": ["runer"]"#, "did you mean `runner`?"),
        (r#""motion": { "path": { "points": [], "speed": 9 } }"#, "it needs 1 to 256 points"),
        (r#""opens": "attacking""#, "it would never open"),
        (r#""boss": "It", "nature": "trap""#, "a boss must be a foe or a door"),
        (r#""phases": [{ "look": { "sprite": "lost" } }]"#, "it.phases[0].look: unknown sprite"),
    ];
    for (keys, cause) in cases {
        let files = files(keys);
        let error =
            Rules::load(&files).and_then(|_| v4_arcade::Art::load(&files)).unwrap_err().to_string();
        assert!(error.starts_with("arcade/own.json:4:") && error.contains(cause), "{error}");
    }
}
