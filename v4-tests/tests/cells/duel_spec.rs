//! Stamina, posture, the parry's frames, reactions and the finisher.

use serde_json::json;
use v4_arpg::ActionRpg;
use v4_field::Event;
use v4_input::Button;

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{arena, part, room};

/// The master has just this attack, with nothing to follow it. It hits by its reach, as its wind-up ends.
pub(crate) fn only(attack: &str) -> Draft<ActionRpg> {
    arena(2).edit("level", |level| {
        let attacks = &mut level["tuning"]["attacks"];
        *attacks = json!({ attack: attacks[attack] });
        attacks[attack]["then"] = json!(null);
        attacks[attack].as_object_mut().expect("an attack").remove("clip");
        level["tuning"]["lesser"] = json!({});
    })
}

/// His posture is broken, and the hero has the will to finish him.
pub(crate) fn open_him_up(game: &mut Game<ActionRpg>) {
    let master = game.part(1).id();
    game.edit(|sim, hero| (sim.adjust(hero, "Will", 40.0), sim.apply(master, "ActionRPG.Broken")));
}

/// Plays up to his first blow, and presses parry in the last of so many frames before it.
fn meet_blow(game: &mut Game<ActionRpg>, frames: Option<u32>) {
    let left = |it: &Game<ActionRpg>| {
        it.mission.genre().next_blow().map(|at| at.since(it.world().now()).0)
    };
    game.until(|it| left(it) == frames.or(Some(1)));
    frames.inspect(|_| _ = game.tap(Button::Modifier));
}

/// The health that is lost to his first blow, with a parry pressed in the last of so many frames before it.
pub(crate) fn loss(draft: Draft<ActionRpg>, frames: Option<u32>) -> f32 {
    let game = &mut draft.start();
    meet_blow(game, frames);
    120.0 - game.wait(20).hero().get("Health")
}

#[test]
fn the_parry_window_is_the_directors_to_the_frame_and_an_early_parry_blocks() {
    for window in [6, 10, 16] {
        let at = |frames| loss(only("cut").knob("parry-window", window as f32), Some(frames));
        assert_eq!([1, window, window + 1].map(at), [0.0, 0.0, 14.0 / 4.0]);
    }
    assert_eq!(loss(only("whirl"), Some(3)), 26.0);
    assert_eq!(loss(only("cut").set("/tuning/block", json!(0.5)), Some(11)), 7.0);
}

#[test]
fn the_director_scales_his_damage() {
    assert_eq!([0.5, 1.5].map(|it| loss(only("cut").knob("boss-damage", it), None)), [7.0, 21.0]);
}

#[test]
fn the_chooser_picks_the_reaction_by_the_damage() {
    for (attack, clip) in [("cut", "hit-light"), ("whirl", "hit-medium"), ("cleave", "hit-heavy")] {
        let game = &mut only(attack).start();
        game.until(|it| it.hero().health() < 1.0);
        let reaction = |game: &Game<ActionRpg>| {
            game.world().reaction(game.hero()).map(|it| it.name().to_owned())
        };
        assert_eq!(reaction(game).unwrap(), clip);
        game.until(|it| reaction(it).as_deref() != Some(clip));
        assert_eq!(reaction(game).as_deref(), (clip == "hit-heavy").then_some("wake-quick"));
    }
}

#[test]
fn a_move_needs_its_stamina_which_comes_back_at_rest() {
    let game = &mut arena(20).set("/kinds/champion/stats", json!({ "Stamina": 20 })).start();
    assert!(!game.tap(Button::Secondary).has_used("ActionRPG.Heavy"));
    assert_eq!(game.wait(58).hero().get("Stamina"), 20.0 + 30.0);
    assert_eq!(game.tap(Button::Secondary).wait(30).hero().get("Stamina"), 50.0 - 28.0);
}

#[test]
fn blows_break_his_posture_and_only_then_can_he_be_finished() {
    let game = &mut arena(1)
        .set("/kinds/master/stats/Posture", json!(10))
        .set("/kinds/champion/stats", json!({ "Will": 100 }))
        .start();
    assert!(!game.tap(Button::Action3).has_used("ActionRPG.Finisher"));
    assert_eq!(game.tap(Button::Secondary).wait(50).part(1).get("Posture"), 0.0);
    assert!(game.tap(Button::Action3).has_used("ActionRPG.Finisher"));
}

#[test]
fn a_finisher_lands_ninety_centimetres_in_front_of_him_from_any_side() {
    for [x, y] in [[9.0, 8.0], [14.0, 9.5], [11.0, 5.0]] {
        let game = &mut arena(7).set("/cast/1/stops/0/at", json!([12, 7])).start();
        game.put_hero(x, y);
        open_him_up(game);
        game.tap(Button::Action3).wait(40);
        let landing = game
            .log
            .iter()
            .find_map(|it| if let Event::Landed { at, .. } = it.1 { Some(at) } else { None });
        assert_near(landing.unwrap().distance([13.4, 0.0, 7.5].into()), 0.0, 0.01);
    }
}

#[test]
fn a_press_in_the_last_fifth_of_a_second_of_a_move_begins_as_that_ends() {
    // A light blow takes 22 ticks.
    for (wait, is_kept) in [(7, false), (10, true)] {
        let game = &mut arena(20).start();
        game.tap(Button::Primary).wait(wait).tap(Button::Secondary).wait(40);
        let heavy = game
            .when(|it| matches!(it, Event::Verb { verb, .. } if *verb == "ActionRPG.Heavy".into()));
        assert_eq!(heavy, is_kept.then_some(22), "{wait}");
    }
}

#[test]
fn posture_will_and_mana_follow_each_kind_of_blow() {
    let after = |frames: Option<u32>| {
        let game = &mut only("cut").start();
        meet_blow(game, frames);
        game.until(|it| it.mission.genre().next_blow().is_none());
        [game.hero().get("Posture"), game.hero().get("Will"), game.part(1).get("Posture")]
    };
    // His 14, twice that through a block, and 20 of his for a parry.
    assert_eq!(
        [None, Some(14), Some(4)].map(after),
        [[86.0, 0.0, 100.0], [72.0, 0.0, 100.0], [100.0, 20.0, 80.0]]
    );
    let game = &mut arena(1).start();
    assert_eq!(
        ["Will", "Mana"].map(|it| game.wait(11).tap(Button::Primary).wait(11).hero().get(it)),
        [6.0, 72.0]
    );
}

/// The hero at 10,7 facing east, with a master who never moves and some pupils.
fn school(master: [i32; 2], pupils: &[serde_json::Value]) -> Draft<ActionRpg> {
    let cast = [part("champion", [10, 7], "east"), part("master", master, "west")];
    room(cast.into_iter().chain(pupils.iter().cloned()))
        .set("/tuning/phases", json!([]))
        .set("/tuning/pause", json!([30, 30]))
        .set("/kinds/master/speed", json!(0.1))
        .set("/kinds/pupil/speed", json!(0.1))
}

fn wounds(game: &Game<ActionRpg>) -> Vec<f32> {
    let wound = |(_, event): &(u64, Event)| match event {
        Event::Hurt { amount, side: v4_field::Side::Foe, .. } => Some(*amount),
        _ => None,
    };
    game.log.iter().filter_map(wound).collect()
}

#[test]
fn a_blade_hits_once_what_it_passes_through_and_nothing_behind_the_hero() {
    let game = &mut school([11, 7], &[part("pupil", [8, 7], "east")]).start();
    game.wait(2).tap(Button::Primary);
    assert!(wounds(game).is_empty(), "it is still being drawn back");
    assert_eq!(wounds(game.wait(40)), [12.0]);
    assert_eq!(game.part(2).health(), 1.0);
}

#[test]
fn presses_in_time_make_a_combo_and_a_pause_starts_it_again() {
    let blows = |buttons: [Button; 3], wait| {
        let game = &mut school([11, 7], &[]).start();
        buttons.into_iter().for_each(|button| _ = game.tap(button).wait(wait));
        wounds(game.wait(60))
    };
    let (light, heavy) = (Button::Primary, Button::Secondary);
    assert_eq!(blows([light; 3], 17), [12.0, 14.0, 20.0]);
    assert_eq!(blows([light, light, heavy], 17), [12.0, 14.0, 44.0]);
    assert_eq!(blows([light; 3], 90)[..2], [12.0; 2]);
}

#[test]
fn a_blow_with_no_clip_hits_within_its_reach_and_its_arc() {
    // The master's edge is 1.09 m ahead of the hero's, and the pupil is 3 m behind.
    let victims = |reach: f32, arc: f32| {
        let blow = json!({ "damage": 12, "posture": 4, "reach": reach, "arc": arc });
        let draft = school([12, 7], &[part("pupil", [7, 7], "east")]).set("/tuning/light", blow);
        wounds(draft.start().wait(2).tap(Button::Primary).wait(40)).len()
    };
    assert_eq!([victims(0.1, 120.0), victims(4.0, 120.0), victims(4.0, 360.0)], [0, 1, 2]);
    let files = school([12, 7], &[]).set("/tuning/light/reach", json!(2)).files;
    let fault = v4_field::check::<ActionRpg>(&files).unwrap_err().to_string();
    assert!(fault.contains("tuning.light: a blow with a `clip` hits with its blade"), "{fault}");
}

#[test]
fn foes_who_begin_in_one_spot_make_room_for_each_other() {
    let pupils = [part("pupil", [20, 4], "west"), part("pupil", [20, 4], "north")];
    let game = &mut school([20, 9], &pupils).start();
    game.wait(30);
    assert!(game.part(2).gap(game.part(3)) > -0.01);
}

#[test]
fn the_lock_begins_on_the_nearest_passes_on_and_lets_go() {
    let game = &mut school([20, 7], &[part("pupil", [14, 7], "west")]).start();
    let [master, pupil] = [1, 2].map(|part| Some(game.part(part).id()));
    assert_eq!(game.wait(2).mission.genre().locked_on(), pupil);
    assert_eq!(game.tap(Button::Action2).mission.genre().locked_on(), master);
    assert_eq!(game.tap(Button::Action7).mission.genre().locked_on(), None);
    assert_eq!(game.tap(Button::Action7).mission.genre().locked_on(), pupil);
}

#[test]
fn a_phase_calls_the_reserves_and_wards_the_master_until_they_are_down() {
    let mut reserve = part("pupil", [20, 9], "west");
    reserve["reserve"] = json!(true);
    let phases = json!([{ "below": 0.5, "summons": 1 }]);
    let game = &mut school([20, 7], &[reserve]).set("/tuning/phases", phases).start();
    let master = game.part(1).id();
    let hit =
        |game: &mut Game<ActionRpg>, id, damage| game.edit(|sim, hero| sim.hurt(hero, id, damage));
    hit(game, master, 1500.0);
    assert!(game.wait(5).find(2).is_none());
    hit(game, master, 200.0);
    assert_eq!((game.wait(5).mission.genre().phase(), hit(game, master, 10.0)), (1, 0.0));
    let pupil = game.part(2).id();
    hit(game, pupil, 1000.0);
    assert_eq!(hit(game.wait(20), master, 10.0), 10.0);
}
