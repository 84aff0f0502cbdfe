//! `WeaponSpec`: the seven weapons, and the three verbs as abilities.

use v4_arcade::{Event, Rules, VerbRefusal};
use v4_gameplay::{Cell, Refusal};
use v4_input::Pad;

use crate::range::{RULES, Range, START, block, edited, fire, floor, hero, point};

/// A hero that has picked up `pickups`, facing `targets`.
fn armed(pickups: &[&str], targets: &[String]) -> Range {
    let pickups = pickups.iter().map(|name| point(name, START.x, START.y + 40));
    let mut range =
        Range::new(&pickups.chain([floor()]).chain(targets.iter().cloned()).collect::<Vec<_>>());
    range.hold(Pad::IDLE, 1);
    range
}

fn shots(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Fired { .. })).count()
}

/// Fires once, and returns the health of each target half a second later.
fn after_one_shot(weapon: &str, targets: &[String]) -> Vec<u32> {
    let mut range = armed(&[weapon], targets);
    range.hold(fire(), 1);
    range.hold(Pad::IDLE, 32);
    range.healths()
}

#[test]
fn there_are_seven_with_their_letters() {
    let mut letters: Vec<char> =
        RULES.weapons().iter().map(|(_, weapon)| weapon.letter()).collect();
    letters.sort_unstable();
    assert_eq!(String::from_iter(letters), "BCFHLMS");
}

#[test]
fn rates_hold_exactly_over_a_minute() {
    for (pickups, expected) in [
        (&[][..], 540),
        (&["spread"], 270),
        (&["laser"], 180),
        (&["rapid"], 810),
        (&["spread", "rapid"], 405),
    ] {
        assert_eq!(shots(&armed(pickups, &[]).hold(fire(), 3600)), expected, "{pickups:?}");
    }
}

#[test]
fn a_pickup_hands_back_the_weapon_that_it_replaces() {
    let mut hero = hero(&RULES);
    assert_eq!(hero.equip(Some("spread".into())), Some("machine-gun".into()));
    assert_eq!(hero.equip(Some("laser".into())), Some("spread".into()));
}

#[test]
fn a_power_up_lasts_until_death() {
    let mut range = armed(&["rapid"], &[block("spikes", [500, 100, 550, 130])]);
    range.until(crate::range::stick(1, 0), |hero| !hero.is_playing());
    range.hold(Pad::IDLE, 200);
    assert_eq!(shots(&range.hold(fire(), 60)), 9);
}

#[test]
fn spread_is_an_even_fan_of_five() {
    let mut range = armed(&["spread"], &[]);
    range.hold(fire(), 3);
    let heights: Vec<f32> = range.battle.shots().map(|shot| shot.y - 160.0).collect();
    assert_eq!(heights.len(), 5);
    assert!(
        heights.is_sorted()
            && heights[4] > 20.0
            && (0..5).all(|at| (heights[at] + heights[4 - at]).abs() < 0.01)
    );
}

#[test]
fn only_the_laser_pierces() {
    let row = [point("turret", 700, 100), point("turret", 900, 100)];
    assert_eq!(after_one_shot("laser", &row), [4, 4]);
    assert_eq!(after_one_shot("machine-gun", &row), [7, 8]);
}

#[test]
fn a_crush_blast_hurts_all_near_it_by_six() {
    let row = [point("turret", 700, 100), point("turret", 790, 100), point("turret", 1000, 100)];
    assert_eq!(after_one_shot("crush", &row), [2, 2, 8]);
}

#[test]
fn fire_loops_above_and_below_its_course() {
    let mut range = armed(&["fire"], &[]);
    range.hold(fire(), 1);
    let height = |_| {
        range.hold(Pad::IDLE, 1);
        (range.battle.shots().next().unwrap().y - 160.0).round() as i32
    };
    let heights: Vec<_> = (0..24).map(height).collect();
    assert_eq!((heights.iter().min(), heights.iter().max()), (Some(&-44), Some(&44)));
}

#[test]
fn homing_steers_to_what_a_straight_shot_misses() {
    let perched = [point("turret", 900, 420)];
    assert_eq!(after_one_shot("machine-gun", &perched), [8]);
    assert_eq!(after_one_shot("homing", &perched), [6]);
}

#[test]
fn a_barrier_shields_for_ten_seconds_and_keeps_the_gun() {
    let mut range = armed(&["laser", "barrier"], &[point("sniper", 900, 100)]);
    range.hold(Pad::IDLE, 595);
    assert_eq!((range.hero().deaths(), range.hero().weapon()), (0, Some("laser".into())));
    range.hold(Pad::IDLE, 120);
    assert_eq!(range.hero().deaths(), 1);
}

#[test]
fn a_wall_stops_a_shot_even_with_the_muzzle_through_it() {
    let behind =
        [block("solid", [START.x + 20, 100, START.x + 22, 900]), point("turret", 700, 100)];
    assert_eq!(after_one_shot("laser", &behind), [8]);
}

#[test]
fn each_verb_says_exactly_why_it_refuses() {
    let mut hero = hero(&RULES);
    let before = hero.clone();
    assert_eq!(hero.jump(&RULES).unwrap_err().tag(), "arcade-jump-no-footing");
    assert_eq!(hero.drop_platform(&RULES).unwrap_err().tag(), "arcade-drop-not-on-platform");
    for (weapon, tag) in
        [(None, "missing-arcade-weapon"), (Some("barrier".into()), "arcade-weapon-invalid")]
    {
        let gun = hero.equip(weapon);
        assert_eq!(hero.shoot(&RULES).unwrap_err().tag(), tag);
        hero.equip(gun);
    }
    assert_eq!(hero, before);
    assert_eq!(hero.shoot(&RULES).unwrap().letter(), 'M');
    assert_eq!(hero.shoot(&RULES).unwrap_err().tag(), "cooling-down");
}

#[test]
fn all_three_verbs_are_refused_in_another_cell() {
    let other = r#""stat_blocks": { "Stealth": { "cell": "Stealth", "attributes": {} },"#;
    let rules = Rules::load(&edited("arcade/gameplay.json", r#""stat_blocks": {"#, other)).unwrap();
    let mut hero = hero(&rules);
    hero.pawn_mut().switch_cell(rules.gameplay(), Cell::STEALTH).unwrap();
    let refusal =
        Err(VerbRefusal::Ability(Refusal::WrongCell { needs: Cell::ARCADE, pawn: Cell::STEALTH }));
    assert_eq!(
        [hero.shoot(&rules).map(drop), hero.jump(&rules), hero.drop_platform(&rules)],
        [(); 3].map(|()| refusal.clone())
    );
}
