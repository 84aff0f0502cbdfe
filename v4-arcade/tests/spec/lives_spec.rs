//! `LivesSpec`: lives, continues, and coming back.

use glam::IVec2;
use v4_arcade::{ContinueRefusal, Event, Hero, Hit};
use v4_core::Seat;
use v4_core::{Outcome, PlayerInput, Simulation};
use v4_input::Pad;

use crate::range::{RULES, Range, VERBS, block, fire, floor, hero, point, stick};

fn wait(hero: &mut Hero, ticks: u32) {
    (0..ticks).for_each(|_| hero.pawn_mut().step(RULES.gameplay()).for_each(drop));
}

fn lose_lives(hero: &mut Hero, count: u32) {
    for _ in 0..count {
        hero.respawn(&RULES, IVec2::ZERO);
        wait(hero, 120);
        assert_eq!(hero.hit(&RULES), Hit::Fatal);
    }
}

#[test]
fn a_hit_takes_one_of_three_lives() {
    let mut hero = hero(&RULES);
    assert_eq!((hero.lives(), hero.continues()), (3, 2));
    assert_eq!([hero.hit(&RULES), hero.hit(&RULES)], [Hit::Fatal, Hit::Ignored]);
    assert_eq!(hero.lives(), 2);
}

#[test]
fn a_continue_works_only_at_zero_and_restores_three_lives() {
    let mut hero = hero(&RULES);
    assert_eq!(hero.use_continue(&RULES), Err(ContinueRefusal::LivesLeft));
    lose_lives(&mut hero, 3);
    assert!(!hero.is_game_over() && !hero.respawn(&RULES, IVec2::ZERO));
    assert_eq!(hero.use_continue(&RULES), Ok(()));
    assert_eq!((hero.lives(), hero.continues()), (3, 1));
}

#[test]
fn the_game_is_over_when_both_are_gone_and_then_nothing_changes_it() {
    let mut hero = hero(&RULES);
    for continues in [Ok(()), Ok(()), Err(ContinueRefusal::NoneLeft)] {
        lose_lives(&mut hero, 3);
        assert_eq!(hero.use_continue(&RULES), continues);
    }
    hero.award(&RULES, 50_000);
    assert_eq!(
        (hero.hit(&RULES), hero.lives(), hero.deaths(), hero.is_game_over()),
        (Hit::Ignored, 0, 9, true)
    );
}

#[test]
fn a_hero_comes_back_with_the_default_gun_and_two_seconds_of_grace() {
    let mut hero = hero(&RULES);
    hero.equip(Some("laser".into()));
    hero.hit(&RULES);
    assert!(hero.respawn(&RULES, IVec2::ZERO));
    assert_eq!(hero.weapon(), Some("machine-gun".into()));
    wait(&mut hero, 119);
    assert_eq!(hero.hit(&RULES), Hit::Ignored);
    wait(&mut hero, 1);
    assert_eq!(hero.hit(&RULES), Hit::Fatal);
}

#[test]
fn the_extra_hit_is_there_in_every_life() {
    let mut hero = hero(&RULES);
    hero.allow_extra_hit(&RULES);
    for expected in [Hit::Absorbed, Hit::Fatal, Hit::Absorbed, Hit::Fatal] {
        hero.respawn(&RULES, IVec2::ZERO);
        wait(&mut hero, 120);
        assert_eq!(hero.hit(&RULES), expected);
    }
}

#[test]
fn score_earns_lives_and_a_boost_doubles_it() {
    let mut hero = hero(&RULES);
    hero.award(&RULES, 19_999);
    assert_eq!(hero.lives(), 3);
    hero.pawn_mut().apply(RULES.gameplay(), "ScoreBoost").unwrap();
    assert_eq!(hero.award(&RULES, 10_001), 20_002);
    assert_eq!(hero.lives(), 5);
}

#[test]
fn a_pit_kills_through_a_barrier_and_the_hero_returns_over_safe_ground() {
    let mut range = Range::new(&[
        block("solid", [0, 0, 600, 100]),
        block("solid", [4000, 0, 5000, 100]),
        point("barrier", 400, 140),
    ]);
    range.until(stick(1, 0), |hero| hero.feet().y < -100);
    let events = range.hold(Pad::IDLE, 200);
    assert!(events.contains(&Event::LivesChanged { seat: Seat::FIRST, old: 3, new: 2 }));
    assert_eq!((range.hero().lives(), range.feet().y), (2, 100));
    assert!((400..=600 - 36).contains(&range.feet().x), "{}", range.feet());
}

fn out_of_lives() -> Range {
    let mut range = Range::new(&[
        floor(),
        block("spikes", [500, 100, 550, 130]),
        block("solid", [550, 100, 600, 900]),
    ]);
    for lives in [2, 1, 0] {
        range.until(stick(1, 0), |hero| hero.lives() == lives);
    }
    range.hold(Pad::IDLE, 120);
    range
}

#[test]
fn pressing_fire_continues_and_waiting_ends_the_game() {
    let mut range = out_of_lives();
    range.hold(fire(), 1);
    assert_eq!(
        (range.hero().is_playing(), range.hero().lives(), range.hero().continues()),
        (true, 3, 1)
    );
    let mut range = out_of_lives();
    assert!(range.hold(Pad::IDLE, 600).contains(&Event::Lost));
    assert_eq!(range.battle.outcome(), Outcome::Failed);
}

#[test]
fn a_partner_who_drops_no_longer_holds_the_other_back() {
    let mut range = Range::with(RULES.clone(), &VERBS, 2, &[floor()]);
    for _ in 0..720 {
        range
            .battle
            .step(&range.mission, &[PlayerInput::Present(stick(1, 0)), PlayerInput::Dropped]);
    }
    assert_eq!(range.battle.outcome(), Outcome::Cleared);
}
