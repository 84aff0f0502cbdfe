//! Armor, ammunition, suppression, the alarm and the door.

use serde_json::json;
use v4_field::{Event, Side, Status};
use v4_input::Button;
use v4_tactical::Tactical;

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{customs, part};

/// Against a rifleman who has the hero in view, and a hero who can take it.
fn under_fire() -> Draft<Tactical> {
    customs(8)
        .set("/cast/1/stops/0/faces", json!("west"))
        .set("/kinds/operator/stats", json!({ "Health": 9000 }))
        .set("/kinds/rifleman/senses/hearing", json!(0))
}

fn count(game: &Game<Tactical>, is_it: impl Fn(&Event) -> bool) -> f32 {
    game.log.iter().filter(|it| is_it(&it.1)).count() as f32
}

fn is_their_shot(event: &Event) -> bool {
    matches!(event, Event::Shot { side: Side::Foe, .. })
}

#[test]
fn fifty_damage_on_25_armor_is_forty() {
    let game = &mut customs(20).set("/kinds/operator/stats/Armor", json!(25)).start();
    assert_eq!(game.edit(|sim, hero| sim.hurt(hero, hero, 50.0)), 40.0);
}

#[test]
fn a_magazine_holds_24_and_an_empty_one_is_changed() {
    let game = &mut customs(20).set("/kinds/rifleman/senses/hearing", json!(0)).start();
    game.hold(game.at(Button::Primary, [5.5, 10.5]), 220);
    assert!(
        count(game, |it| matches!(it, Event::Shot { .. })) == 24.0
            && game.has_used("Tactical.Reload")
    );
}

#[test]
fn near_misses_pin_a_rifleman_and_that_wears_off() {
    let game = &mut under_fire().start();
    let pad = game.at(Button::Primary, [13.5, 5.3]).with(Button::Secondary);
    let pinned = game.hold(pad, 60).part(1).get("Suppression");
    game.log.clear();
    assert!(
        pinned >= 60.0
            && count(game.hold(pad, 100), is_their_shot) == 0.0
            && game.part(1).health() == 1.0
    );
    assert!(game.wait(220).part(1).get("Suppression") == 0.0 && count(game, is_their_shot) > 0.0);
}

#[test]
fn gunfire_rouses_those_behind_a_wall() {
    let game = &mut customs(0).set("/cast/1", part("rifleman", [20, 1], "east")).start();
    let suspicion = |game: &Game<Tactical>| game.world().mind(game.part(1)).unwrap().suspicion();
    assert_eq!(
        (suspicion(game.wait(60)), suspicion(game.tap(Button::Primary).wait(4))),
        (0.0, 35.0)
    );
}

#[test]
fn a_breach_lands_square_before_its_door_from_wherever_it_begins_and_stuns_those_behind() {
    for [x, y] in [[5.2, 4.6], [7.9, 5.0], [6.5, 4.4]] {
        let game = &mut customs(0).set("/cast/1", part("rifleman", [9, 1], "east")).start();
        game.put_hero(x, y);
        game.tap(Button::Action1).wait(50);
        let landing = game
            .log
            .iter()
            .find_map(|it| if let Event::Landed { at, .. } = it.1 { Some(at) } else { None });
        // The door's face is at y = 3.7, and the warp keeps 0.85 m from it.
        assert_near(landing.unwrap().distance([6.5, 0.0, 4.55].into()), 0.0, 0.01);
        assert!(game.hero().facing.y < -0.999 && game.part(1).is(Status::Stunned));
    }
}

#[test]
fn the_director_sets_their_aim_their_reaction_and_their_grenades() {
    let first_shot =
        |ms| under_fire().knob("reaction-time", ms).start().wait(200).when(is_their_shot).unwrap();
    assert_eq!(first_shot(900.0) - first_shot(300.0), 36);
    for accuracy in [0.25, 0.9] {
        let game = &mut under_fire()
            .set("/tuning/grenades_every", json!(999))
            .knob("aim-accuracy", accuracy)
            .start();
        game.wait(2600);
        assert_near(
            count(game, |it| matches!(it, Event::Hurt { .. })) / count(game, is_their_shot),
            accuracy,
            0.1,
        );
    }
    let first_grenade = |often| {
        under_fire()
            .knob("grenade-frequency", often)
            .start()
            .wait(1700)
            .when(|it| *it == Event::Said("tactical-grenade".into()))
    };
    assert_eq!([0.5, 1.75].map(first_grenade), [28 * 60, 8 * 60].map(Some));
}

#[test]
fn the_heros_gun_fires_as_often_as_its_level_says() {
    // In a second, with the first at its start. 0.06 s is 3.6 ticks.
    for (every, shots) in [(0.05, 20.0), (0.06, 17.0), (0.12, 9.0), (0.5, 2.0)] {
        let draft = customs(20).set("/kinds/rifleman/senses/hearing", json!(0));
        let game = &mut draft.set("/kinds/operator/gun/every", json!(every)).start();
        game.hold(game.at(Button::Primary, [5.5, 10.5]), 60);
        assert_eq!(count(game, |it| matches!(it, Event::Shot { .. })), shots, "every {every} s");
    }
}
