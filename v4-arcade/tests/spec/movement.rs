//! Running, jumping, climbing and collision.

use std::sync::Arc;

use glam::Vec2;
use proptest::prelude::*;
use v4_arcade::{Rules, Stance};
use v4_input::{Button, Pad};

use crate::range::{RULES, Range, START, VERBS, block, edited, floor, jump, stick, thing};

fn assert_near(value: i32, expected: i32) {
    assert!((value - expected).abs() <= 1, "{value} is not {expected}");
}

#[test]
fn a_second_of_running_covers_760() {
    let mut range = Range::new(&[floor()]);
    range.hold(stick(1, 0), 10);
    let from = range.feet().x;
    range.hold(stick(1, 0), 60);
    assert_near(range.feet().x - from, 760);
}

#[test]
fn a_tap_rises_120_and_a_hold_twice_that() {
    let mut range = Range::new(&[floor()]);
    range.hold(jump(), 1);
    assert_near(range.peak(Pad::IDLE, 60), START.y + 120);
    assert_near(range.peak(jump(), 90), START.y + 240);
    assert_eq!(range.feet(), START, "holding the button does not jump again");
}

#[test]
fn a_jump_still_works_for_a_tenth_of_a_second_past_a_ledge() {
    for (late, works) in [(4, true), (5, false)] {
        let mut range =
            Range::new(&[block("solid", [0, 0, 500, 100]), block("solid", [4000, 0, 5000, 100])]);
        range.until(stick(1, 0), |hero| hero.stance() == Stance::Airborne);
        range.hold(stick(1, 0), late);
        assert_eq!(range.peak(jump(), 20) > START.y, works, "in the air for {} ticks", late + 2);
    }
}

#[test]
fn a_press_just_before_landing_jumps_on_landing() {
    // A tap is in the air for 2 × 980 ÷ 4002 s, which is 30 ticks.
    for (pressed_at, works) in [(26, true), (24, false)] {
        let mut range = Range::new(&[floor()]);
        range.hold(jump(), 1);
        range.hold(Pad::IDLE, pressed_at - 2);
        range.hold(jump(), 1);
        range.hold(Pad::IDLE, 12);
        assert_eq!(range.feet().y > START.y, works, "pressed on tick {pressed_at}");
    }
}

#[test]
fn a_jump_slips_past_a_corner_but_not_a_ceiling() {
    for (overlap, peak) in [(10, 340), (30, 166)] {
        let mut range =
            Range::new(&[floor(), block("solid", [START.x + 18 - overlap, 250, 600, 300])]);
        assert_near(range.peak(jump(), 60), peak);
    }
}

#[test]
fn a_wall_is_slid_down_at_180_and_jumped_from() {
    let mut range = Range::new(&[floor(), block("solid", [330, 100, 400, 900])]);
    range.until(stick(1, 0).with(Button::Secondary), |hero| hero.stance() == Stance::Sliding);
    range.hold(stick(1, 0), 5);
    let from = range.feet();
    range.hold(stick(1, 0), 30);
    assert_near(from.y - range.feet().y, 90);
    range.hold(stick(1, 0).with(Button::Secondary), 8);
    assert!(range.feet().x < from.x - 90 && range.feet().y > from.y);
}

#[test]
fn a_ladder_is_climbed_at_300_and_ends_at_its_top() {
    let mut range = Range::new(&[floor(), block("ladder", [285, 100, 335, 600])]);
    range.hold(stick(0, 1), 60);
    assert_eq!((range.hero().stance(), range.feet().x), (Stance::Climbing, 310));
    assert_near(range.feet().y, 400);
    range.hold(stick(0, 1), 120);
    assert_eq!((range.hero().stance(), range.feet().y), (Stance::Standing, 600));
    range.hold(stick(0, -1), 120);
    assert_eq!((range.hero().stance(), range.feet().y), (Stance::Prone, 100));
}

#[test]
fn up_does_nothing_away_from_a_ladder() {
    assert_eq!(
        Range::new(&[floor(), block("ladder", [400, 100, 450, 600])]).peak(stick(0, 1), 30),
        START.y
    );
}

fn on_a_platform(verbs: &[&str]) -> Range {
    let mut range =
        Range::with(RULES.clone(), verbs, 1, &[floor(), block("one-way", [200, 280, 400, 300])]);
    range.hold(jump(), 60);
    range.hold(Pad::IDLE, 1);
    range
}

#[test]
fn a_one_way_platform_is_jumped_up_through_and_dropped_down_through() {
    let mut range = on_a_platform(&VERBS);
    assert_eq!(range.feet().y, 300);
    range.hold(stick(0, -1).with(Button::Secondary), 40);
    assert_eq!(range.feet().y, 100);
}

#[test]
fn a_hero_without_the_ability_neither_jumps_nor_drops() {
    assert_eq!(on_a_platform(&["Shoot"]).feet().y, 100);
    let mut range = on_a_platform(&["Jump"]);
    range.hold(stick(0, -1).with(Button::Secondary), 40);
    assert_eq!(range.feet().y, 300);
}

#[test]
fn a_slope_is_walked_up_and_down_at_full_speed_without_leaving_it() {
    let hill = r#"<object type="solid" x="500" y="900"><polygon points="0,0 300,-300 400,-300 700,0"/></object>"#;
    let mut range = Range::new(&[floor(), hill.into()]);
    let mut highest = 0;
    for _ in 0..90 {
        highest = highest.max(range.peak(stick(1, 0), 1));
        assert_eq!(range.hero().stance(), Stance::Standing, "at {}", range.feet());
    }
    // A second and a half, less the tick that it takes in all to reach full speed.
    assert_near(range.feet().x - START.x, 1127);
    assert_eq!((highest, range.feet().y), (400, 100));
}

#[test]
fn a_moving_platform_carries() {
    let lift = thing(
        "moving-platform",
        [200, 130, 400, 150],
        &[("dx", "600"), ("dy", "-300"), ("seconds", "5")],
    );
    let mut range = Range::new(&[floor(), lift]);
    range.hold(jump(), 1);
    range.hold(Pad::IDLE, 39);
    let x = range.feet().x;
    range.hold(Pad::IDLE, 260);
    // At 40 of 300 ticks it had eased through 4.9% of its way.
    assert_near(range.feet().x, x + 571);
    assert_eq!(range.feet().y, 450);
}

#[test]
fn nothing_passes_through_a_thin_wall_at_any_speed() {
    let files = edited(
        "arcade/tuning.json",
        "760,\n    \"acceleration\": 15200",
        "100000, \"acceleration\": 100000",
    );
    let mut range = Range::with(
        Arc::new(Rules::load(&files).unwrap()),
        &VERBS,
        1,
        &[floor(), block("solid", [7000, 100, 7001, 900])],
    );
    range.hold(stick(1, 0), 120);
    assert_eq!(range.feet().x, 7000 - 18);
}

fn pads() -> impl Strategy<Value = Vec<(Pad, u32)>> {
    let pad = (-1.0..2.0_f32, -1.0..1.0_f32, any::<bool>()).prop_map(|(x, y, jumps)| {
        (if jumps { jump() } else { Pad::IDLE }).with_stick(Vec2::new(x, y))
    });
    prop::collection::vec((pad, 1..20_u32), 60)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_puts_a_hero_in_a_wall(
        blocks in prop::collection::vec((400..2500, 100..600, 1..200, 1..200, 0..6_usize), 40),
        pads in pads(),
    ) {
        let edges = |&(x, y, width, height, _): &(i32, i32, i32, i32, usize)| [x, y, x + width, y + height];
        let classes = ["solid", "solid", "solid", "one-way", "ladder", "moving-platform"];
        let things = blocks.iter().map(|it| thing(classes[it.4], edges(it), &[("dx", "170"), ("dy", "-230")]));
        let mut range = Range::new(&things.chain([floor()]).collect::<Vec<_>>());
        for pad in pads.into_iter().flat_map(|(pad, ticks)| (0..ticks).map(move |_| pad)) {
            range.hold(pad, 1);
            let feet = range.feet();
            let is_in = |[left, bottom, right, top]: [i32; 4]| {
                feet.x - 18 < right && left < feet.x + 18 && feet.y < top && bottom < feet.y + 84
            };
            prop_assert!(feet.y >= 100 && !blocks.iter().filter(|it| it.4 < 3).map(edges).any(is_in), "at {feet}");
        }
    }
}
