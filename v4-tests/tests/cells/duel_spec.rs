//! Stamina, posture, the parry's frames, reactions and the finisher.

use serde_json::json;
use v4_arpg::ActionRpg;
use v4_field::Event;
use v4_input::Button;

use crate::game::{Draft, Game, assert_near};
use crate::rooms::arena;

/// The master has just this attack, with nothing to follow it.
pub(crate) fn only(attack: &str) -> Draft<ActionRpg> {
    arena(2).edit("level", |level| {
        let attacks = &mut level["tuning"]["attacks"];
        *attacks = json!({ attack: attacks[attack] });
        attacks[attack]["then"] = json!(null);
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
