//! Keys of a level whose effect no game of the built-in levels shows.

use serde_json::json;
use v4_field::view::GenreView;
use v4_field::{Event, Vec2};
use v4_host::v4_present::Draw;
use v4_host::view::{Assets, Shown, View, Viewer};
use v4_input::Button;
use v4_perception::Alertness;
use v4_rts::Rts;
use v4_stealth::Stealth;

use crate::game::{Draft, Game, assert_near};
use crate::rooms::{camp, customs, hotel, marsh, part};

/// A guard who cannot walk faces a trespasser from 5 m.
fn caught() -> Draft<Stealth> {
    hotel(5)
        .set("/cast/0", part("agent", [5, 1], "east"))
        .set("/cast/1", part("guard", [10, 1], "west"))
        .set("/kinds/guard/speed", json!(0.1))
        .set("/kinds/guard/gun", json!({ "damage": 2, "range": 9, "every": 0.5 }))
        .set("/tuning/reaction", json!(0))
        .set("/tuning/accuracy", json!(1))
}

fn until_hostile<G: GenreView>(draft: Draft<G>) -> Game<G> {
    let mut game = draft.start();
    game.until(|it| {
        it.world().mind(it.part(1)).expect("a sentry").alertness() == Alertness::Hostile
    });
    game
}

#[test]
fn a_guard_shoots_as_his_gun_and_the_tuning_say() {
    // The shots, and the health that they take, in the 1.8 s from when he is sure.
    let after = |pointer, value| {
        let game = &mut until_hostile(caught().set(pointer, value));
        game.wait(108);
        let shots = game.log.iter().filter(|(_, event)| matches!(event, Event::Shot { .. }));
        (shots.count(), 100.0 - game.hero().get("Health"))
    };
    assert_eq!(after("/kinds/guard/gun/damage", json!(2)), (4, 8.0));
    assert_eq!(after("/kinds/guard/gun/damage", json!(5)), (4, 20.0));
    assert_eq!(after("/kinds/guard/gun/every", json!(1)), (2, 4.0));
    assert_eq!(after("/kinds/guard/gun/range", json!(3)), (0, 0.0));
    assert_eq!(after("/tuning/reaction", json!(1)), (2, 4.0));
    assert_eq!(after("/tuning/accuracy", json!(0)), (4, 0.0));
}

#[test]
fn a_sentry_who_is_sure_runs_to_his_refuge() {
    let draft = caught()
        .set("/kinds/guard/speed", json!(2))
        .set("/kinds/guard/gun/range", json!(1))
        .set("/cast/1/refuge", json!([14, 2]));
    assert!(until_hostile(draft).wait(180).part(1).at.distance(Vec2::new(14.5, 2.5)) < 0.1);
}

#[test]
fn a_soldiers_focus_is_as_wide_as_his_kind_says() {
    // The point is 45° off his line, and the director's half angle is 40°.
    for (degrees, sees) in [(80, false), (100, true)] {
        let game = &mut camp(9).set("/kinds/soldier/senses/focus/degrees", json!(degrees)).start();
        game.wait(1);
        assert_eq!(game.world().would_see(game.part(1), Vec2::new(18.5, 8.5)), sees);
    }
}

#[test]
fn a_blow_with_the_rifle_does_the_damage_of_the_tuning() {
    let draft = customs(1).set("/tuning/melee_damage", json!(30));
    let game = &mut draft.set("/kinds/rifleman/stats", json!({ "Health": 80, "Armor": 0 })).start();
    assert_near(game.tap(Button::Action3).part(1).get("Health"), 50.0, 0.01);
}

/// Whether some text is on the screen once the player has clicked on a place.
fn shows_after_a_click(draft: Draft<Rts>, place: [f32; 2], words: &str) -> bool {
    let game = &mut draft.start();
    game.click(Button::Primary, place);
    game.hold(game.at(Button::Modifier, place), 1);
    let (controls, mut viewer) = (Default::default(), Viewer::default());
    viewer.controls = Some(&controls);
    let scene = game.view.draw(Shown::new(&game.mission, &game.plan), viewer);
    scene.draws().iter().any(|draw| matches!(draw, Draw::Text { text, .. } if text.contains(words)))
}

#[test]
fn the_name_of_a_role_shows_under_the_pointer() {
    let draft = marsh().set("/tuning/roles/hive/name", json!("Bastion"));
    assert!(shows_after_a_click(
        draft.set("/cast/3/stops/0/at", json!([18, 6])),
        [18.5, 6.5],
        "BASTION"
    ));
}

#[test]
fn the_name_of_an_upgrade_shows_on_its_buildings_card() {
    let draft = marsh().set("/tuning/upgrades/weapons/at", json!("keep"));
    let draft = draft.set("/tuning/upgrades/weapons/name", json!("Whetstones"));
    assert!(shows_after_a_click(draft, [10.5, 7.5], "WHETSTONES 0/3"));
}

#[test]
fn the_shape_of_a_role_is_its_mesh_in_3d() {
    let meshes = |shape: &str| {
        let draft = marsh().set("/tuning/roles/keep/shape", json!(shape));
        let (mut assets, mut game) = (Assets::new(draft.files.clone()), draft.start());
        let shown = Shown::new(&game.mission, &game.plan);
        game.view.show_in_3d(shown, &mut assets, &[]).unwrap();
        let scene = game.view.draw(shown, Viewer::default());
        Vec::from_iter(scene.space().unwrap().batches().iter().map(|it| it.mesh.triangles.len()))
    };
    assert_ne!(meshes("hall"), meshes("tower"));
}
