//! Ice, belts, wind, springs and low gravity.

use v4_arcade::Bot;
use v4_core::Seat;
use v4_core::{Outcome, Simulation};
use v4_input::Pad;

use crate::range::{Range, START, block, floor, jump, stick, thing};

const AROUND_START: [i32; 4] = [0, 100, 2000, 900];

fn within(class: &str, properties: &[(&str, &str)]) -> Range {
    let mut range = Range::new(&[floor(), thing(class, AROUND_START, properties)]);
    range.hold(Pad::IDLE, 1);
    range
}

#[test]
fn a_hero_slides_three_tiles_on_ice_and_half_of_one_off_it() {
    // v² / 2a, less half a tick's run: 760² / 3,800 and 760² / 30,400.
    for (ground, slide) in [("ice", 146), ("solid", 13)] {
        let mut range = Range::new(&[block(ground, [0, 0, 8000, 100])]);
        range.hold(stick(1, 0), 60);
        let from = range.feet().x;
        range.hold(Pad::IDLE, 60);
        assert!((range.feet().x - from - slide).abs() <= 2, "{ground}: {}", range.feet().x - from);
    }
}

#[test]
fn a_belt_carries_only_one_who_stands_on_it_and_wind_pushes_in_the_air_too() {
    for (class, pad, gone) in
        [("conveyor", Pad::IDLE, 150), ("conveyor", jump(), 5), ("wind", jump(), 150)]
    {
        let mut range = within(class, &[("speed", "300")]);
        let from = range.feet().x;
        range.hold(pad, 30);
        assert_eq!(range.feet().x - from, gone, "{class}");
    }
}

#[test]
fn a_spring_throws_a_hero_to_its_height() {
    let mut range =
        Range::new(&[floor(), thing("spring", [500, 100, 600, 110], &[("height", "500")])]);
    range.until(stick(1, 0), |hero| hero.feet().y > START.y);
    assert!((range.peak(Pad::IDLE, 40) - START.y - 500).abs() <= 2);
}

#[test]
fn half_the_gravity_doubles_a_jump() {
    let mut range = within("low-gravity", &[("gravity", "0.5")]);
    range.hold(jump(), 1);
    assert!((range.peak(Pad::IDLE, 60) - START.y - 240).abs() <= 2);
}

#[test]
fn an_updraft_lifts_at_its_speed() {
    let mut range = Range::new(&[floor(), thing("wind", [500, 100, 900, 900], &[("lift", "600")])]);
    range.until(stick(1, 0), |hero| hero.feet().y > START.y + 100);
    let from = range.feet().y;
    range.hold(Pad::IDLE, 30);
    assert_eq!(range.feet().y - from, 300);
}

#[test]
fn the_bot_rides_a_moving_platform_over_what_it_cannot_jump() {
    let banks = [block("solid", [0, 0, 800, 100]), block("solid", [2600, 0, 3400, 100])];
    assert!(!Bot::new(&Range::new(&banks).mission, None).unwrap().has_a_way());
    let ferry = thing("mover", [850, 80, 1050, 100], &[("dx", "1500"), ("seconds", "4")]);
    let mut range = Range::new(&[&banks[..], &[ferry]].concat());
    let mut bot = Bot::new(&range.mission, None).unwrap();
    for _ in 0..1500 {
        range.hold(bot.pad(&range.mission, &range.battle, Seat::FIRST), 1);
    }
    assert_eq!(
        (bot.has_a_way(), range.battle.outcome(), range.hero().deaths()),
        (true, Outcome::Cleared, 0)
    );
}
