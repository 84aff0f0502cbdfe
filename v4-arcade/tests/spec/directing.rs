//! The director's hold on a battle, and what is carried between battles.

use v4_arcade::{Battle, Event};
use v4_core::Simulation;
use v4_host::{Carried, Playable, Setup};
use v4_input::Pad;

use crate::range::{RULES, Range, block, fire, floor, point, thing};

fn restarted(mut range: Range, is_directed: bool, change: impl FnOnce(&mut Setup)) -> Range {
    let mut setup = Setup::new("Range");
    change(&mut setup);
    range.mission = if is_directed { range.mission.directed() } else { range.mission };
    range.battle = Battle::start(&range.mission, &setup).expect("a valid setup");
    range
}

/// In 40 s, which is too soon for the director to take a step of its own.
fn count(
    objects: &[String],
    is_directed: bool,
    level: i16,
    pad: Pad,
    is_counted: fn(&Event) -> bool,
) -> usize {
    let mut range = restarted(Range::new(objects), is_directed, |setup| setup.difficulty = level);
    range.hold(pad, 2400).into_iter().filter(is_counted).count()
}

#[test]
fn the_level_sets_how_often_enemies_come_and_only_in_a_directed_mission() {
    let objects = [floor(), thing("spawner", [0, 0, 2000, 900], &[("every", "2")])];
    let kills = |is_directed, level| {
        count(&objects, is_directed, level, fire(), |it| matches!(it, Event::Destroyed { .. }))
    };
    // One in 120 ticks, divided by 0.6, 1 and 1.4. The last to come is still on its way.
    assert_eq!(
        [kills(true, -5), kills(true, 0), kills(true, 5), kills(false, 5)],
        [11, 19, 27, 19]
    );
}

#[test]
fn the_level_sets_how_often_enemies_fire() {
    let objects = [floor(), block("solid", [600, 100, 650, 900]), point("sniper", 1000, 100)];
    let shots = |level| {
        count(&objects, true, level, Pad::IDLE, |it| matches!(it, Event::EnemyFired { .. }))
    };
    // A warning of 24 ticks, and a rest of 66 divided by the density.
    for (level, round) in [(-5, 24 + 110), (0, 24 + 66), (5, 24 + 47)] {
        assert!(shots(level).abs_diff(2400 / round) <= 1, "level {level}: {}", shots(level));
    }
}

#[test]
fn it_eases_for_one_who_keeps_dying_and_hardens_for_one_who_does_not() {
    for (objects, level) in [(vec![floor(), point("turret", 900, 100)], -2), (vec![floor()], 2)] {
        let mut carried = Carried::default();
        carried.lives = 99;
        let mut range =
            restarted(Range::new(&objects), true, |setup| setup.carried = vec![carried]);
        range.hold(Pad::IDLE, 100 * 60);
        assert_eq!(range.battle.difficulty(), Some(level));
    }
}

#[test]
fn a_hero_carries_its_score_lives_and_gun_into_the_next_stage() {
    let mut first = Range::new(&[
        floor(),
        point("spread", 300, 140),
        point("rapid", 300, 140),
        point("life", 300, 140),
    ]);
    first.hold(Pad::IDLE, 2);
    let carried = first.battle.tally(&first.mission).carried;
    let mut next =
        restarted(Range::new(&[floor()]), false, |setup| setup.carried.clone_from(&carried));
    assert_eq!(
        (next.hero().score(), next.hero().lives(), &carried[0].items),
        (400, 4, &vec!["spread".into(), "PowerUp".into()])
    );
    assert!(next.hold(Pad::IDLE, 1).is_empty());
    assert_eq!(next.hero().carried(&RULES), carried[0]);
}
