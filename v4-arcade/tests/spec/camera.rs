//! The camera, and aim.

use glam::{Vec2, Vec3};
use v4_arcade::Aim;

use crate::range::{RULES, Range, VERBS, floor, stick};

fn focus(players: &[[f32; 2]]) -> Option<Vec2> {
    RULES
        .camera()
        .focus(&players.iter().copied().map(Vec2::from).collect::<Vec<_>>(), 0.0..=10_000.0)
}

#[test]
fn it_follows_one_player_and_centres_on_two() {
    assert_eq!(focus(&[[2000.0, 80.0]]), Some(Vec2::new(2000.0, 80.0)));
    assert_eq!(focus(&[[2600.0, 300.0], [2000.0, 100.0]]), Some(Vec2::new(2300.0, 200.0)));
    assert_eq!(focus(&[]), None);
}

#[test]
fn past_a_span_of_900_it_stays_with_the_one_behind() {
    assert_eq!(focus(&[[2000.0, 0.0], [5000.0, 0.0]]), Some(Vec2::new(2450.0, 0.0)));
    assert!(!RULES.camera().is_tethered(&[Vec2::ZERO, Vec2::X * 900.0]));
    assert!(RULES.camera().is_tethered(&[Vec2::ZERO, Vec2::X * 901.0]));
}

#[test]
fn the_focus_keeps_half_a_screen_inside_the_stage() {
    assert_eq!([0.0, 10_000.0].map(|x| focus(&[[x, 0.0]]).unwrap().x), [650.0, 9350.0]);
    assert_eq!(RULES.camera().focus(&[Vec2::ZERO], 0.0..=1000.0).unwrap().x, 500.0);
}

#[test]
fn a_player_is_clamped_to_the_screen_and_then_to_the_stage() {
    let clamp = |x, focus| RULES.camera().clamp_player(x, focus, 0.0..=10_000.0);
    assert_eq!(
        [clamp(5000.0, 2450.0), clamp(0.0, 2450.0), clamp(-90.0, 500.0)],
        [3100.0, 1800.0, 0.0]
    );
    assert_eq!(
        RULES.camera().position(Vec3::new(2000.0, 0.0, 80.0)),
        Vec3::new(1100.0, 0.0, 330.0)
    );
}

#[test]
fn in_play_the_leader_stops_at_the_tether_and_both_stay_on_screen() {
    let mut range = Range::with(RULES.clone(), &VERBS, 2, &[floor()]);
    range.play(&[stick(0, 0), stick(1, 0)], 200);
    let [rear, leader] = [0, 1].map(|seat| range.battle.heroes()[seat].feet().x as f32);
    assert_eq!(leader - rear, 450.0 + 650.0);
    assert!([rear, leader].iter().all(|x| (x - range.battle.view_center().x).abs() < 640.0));
}

#[test]
fn aim_rounds_to_the_nearest_of_eight_ways() {
    let index = |x, y| Aim::of(Vec2::new(x, y)).map(Aim::index);
    assert_eq!(
        [index(1.0, 0.41), index(1.0, 0.42), index(0.0, 1.0), index(-1.0, 0.0), index(0.6, -0.6)],
        [0, 1, 2, 4, 7].map(Some)
    );
    assert_eq!([index(0.1, 0.1), index(f32::NAN, 1.0)], [None, None]);
    let diagonal = Aim::of(Vec2::splat(0.7)).unwrap();
    assert_eq!(diagonal.index(), 1);
    assert!((diagonal.direction().length() - 1.0).abs() < 1e-6);
}

#[test]
fn a_stick_at_rest_keeps_the_facing() {
    let mut range = Range::new(&[floor()]);
    range.hold(stick(-1, 1), 2);
    range.hold(stick(0, 0), 2);
    assert_eq!(range.hero().aim().index(), 4);
}
