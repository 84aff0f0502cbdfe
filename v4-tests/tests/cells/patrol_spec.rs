//! The squad, its points and its plans.

use serde_json::json;
use v4_core::Key;
use v4_field::{Event, Side, Vec2};
use v4_host::view::{Assets, Shown, View, Viewer};
use v4_input::Button::{Action1, Action2, Action3, Modifier, Primary, Secondary};
use v4_tactics::Tactics;

use crate::game::{Draft, Game};
use crate::rooms::{camp, part, room};

fn plan(game: &mut Game<Tactics>, point: [f32; 2]) -> &mut Game<Tactics> {
    game.hold(game.at(Secondary, point).with(Modifier), 1).wait(1)
}

#[test]
fn two_specialists_set_out_on_one_word_and_each_takes_down_in_their_own_way() {
    let cast = [
        ("scout", [5, 4]),
        ("doctor", [5, 8]),
        ("soldier", [8, 4]),
        ("soldier", [8, 8]),
        ("officer", [28, 5]),
    ];
    let game = &mut room::<Tactics>(cast.map(|(kind, at)| part(kind, at, "east"))).start();
    plan(game, [8.5, 4.5]).click(Primary, [5.5, 8.5]);
    plan(game, [8.5, 8.5]).wait(60);
    assert!(!game.has_used("Tactics.Takedown"));
    game.tap(Action1).wait(150);
    let done = game.log.iter().filter_map(|it| {
        if let Event::TookDown { takedown, .. } = it.1 { Some(takedown) } else { None }
    });
    assert_eq!(Vec::from_iter(done), ["Syringe", "StabAndCover"].map(Key::new));
    assert_eq!(game.tap(Action2).hero().part(), Some(0));
}

#[test]
fn an_order_waits_for_its_points() {
    let game = &mut camp(1).set("/kinds/scout/stats", json!({ "ActionPoints": 1 })).start();
    // Three more, at 0.9 s each.
    assert!(!game.click(Secondary, [6.5, 4.5]).wait(155).has_used("Tactics.Takedown"));
    assert!(game.wait(10).has_used("Tactics.Takedown") && game.hero().get("ActionPoints") == 0.0);
}

#[test]
fn a_victim_is_dragged_along_and_a_bush_hides_both() {
    let game = &mut camp(2)
        .set("/cast/2", part("officer", [7, 11], "west"))
        .set("/kinds/officer/gun", json!(null))
        .start();
    plan(plan(game, [7.5, 4.5]), [2.5, 11.5]).tap(Action1).until(|it| it.find(1).is_none());
    let (world, officer) = (game.world(), game.part(2));
    assert!(
        game.hero().at.distance(Vec2::new(2.5, 11.5)) < 0.8
            && !world.would_see(officer, game.hero().at)
    );
}

#[test]
fn one_who_stands_still_sees_farther() {
    let game = &mut camp(20).start();
    assert_eq!(game.wait(2).hero().get("Vision"), 30.0);
    assert_eq!(game.click(Secondary, [2.5, 10.5]).wait(70).hero().get("Vision"), 20.0);
}

#[test]
fn the_director_sets_how_many_patrols_there_are_and_how_wide_they_see() {
    let foes = |density| {
        Draft::<Tactics>::shipped()
            .knob("patrol-density", density)
            .start()
            .world()
            .standing(Side::Foe)
            .count()
    };
    // Seventeen are always there, and five more patrol at a density of 1.
    assert_eq!([0.6, 1.0, 1.6].map(foes), [17 + 3, 17 + 5, 17 + 8]);
    for (half_angle, sees) in [(40.0, false), (50.0, true)] {
        let game = &mut camp(9).knob("vision-half-angle", half_angle).start();
        game.wait(1);
        assert_eq!(game.world().would_see(game.part(1), Vec2::new(14.5 + 4.0, 4.5 + 4.0)), sees);
    }
}

#[test]
fn a_cone_keeps_its_height_when_the_director_widens_it() {
    let draft = camp(9).set("/kinds/soldier/senses/focus/vertical_degrees", json!(20));
    let game = &mut draft.knob("vision-half-angle", 50.0).start();
    game.wait(1);
    let focus = game.world().watch(game.part(1)).expect("it is a sentry").senses.focus;
    assert_eq!((focus.degrees(), focus.vertical_degrees()), (100.0, Some(20.0)));
}

#[test]
fn a_squad_that_is_never_troubled_meets_more_patrols() {
    let game = &mut Draft::<Tactics>::shipped().start();
    // Two steps of 0.08 make 5.8 patrols, and they are 45 s apart.
    assert!(game.until(|it| it.world().standing(Side::Foe).count() == 17 + 6) >= 45 * 60);
}

#[test]
fn each_specialist_has_a_skill_of_their_own() {
    let with = |kind| camp(6).set("/cast/0", part(kind, [5, 4], "east")).start();
    let scout = &mut with("scout");
    assert!(!scout.click(Action3, [11.5, 4.5]).wait(30).part(1).is_up());
    assert_eq!(scout.hero().at, Vec2::new(5.5, 4.5));

    let porter = &mut with("porter");
    porter.tap(Action3).until(|it| it.part(1).facing.x < -0.9);

    let doctor = &mut with("doctor");
    let is_suspected = |it: &Game<Tactics>| it.world().suspects(it.part(1), it.hero());
    assert!(is_suspected(doctor) && !is_suspected(doctor.tap(Action3).wait(10)));
    crate::game::assert_near(doctor.until(is_suspected) as f32, 14.0 * 60.0, 15.0);
}

#[test]
fn an_order_to_a_roof_goes_by_its_ladder() {
    let draft = Draft::<Tactics>::shipped()
        .set("/tuning/patrols", json!(0))
        .set("/cast", json!([part("scout", [6, 12], "north"), part("officer", [48, 5], "east")]));
    let game = &mut draft.start();
    let roof = v4_field::Vec3::new(7.5, 3.0, 6.5);
    let order = v4_tactics::Order::Move(v4_field::Point::new(roof));
    let command = v4_field::Command::IDLE.with(v4_tactics::Action::Order(game.hero().id(), order));
    game.command(&command, 1).until(|it| it.hero().distance(roof) < 0.4);
    // From the middle of the roof, its edge hides the foot of the wall and not what is further off.
    let is_clear =
        |z| game.world().geometry().is_line_clear(game.hero().eyes(), [7.5, 1.0, z].into());
    assert_eq!([9.5, 16.5].map(is_clear), [false, true]);
}

#[test]
fn cones_lie_where_their_guards_would_see_on_the_street_and_on_roofs() {
    let draft = Draft::<Tactics>::shipped().set("/cast/0/stops/0/at", json!([13, 20]));
    let (mut assets, mut game) = (Assets::new(draft.files.clone()), draft.start());
    let shown = Shown::new(&game.mission, &game.plan);
    game.view.show_in_3d(shown, &mut assets, &[]).unwrap();
    let (scene, world) = (game.view.draw(shown, Viewer::default()), game.world());
    // The square metres of the cones' own colour: in sight on the street, in sight on a roof, and out of sight.
    let mut areas = [0.0; 3];
    let triangles = scene.space().unwrap().film().as_chunks::<3>().0;
    for triangle in triangles.iter().filter(|corners| corners[0].color.a == 70) {
        let [a, b, c] = triangle.map(|corner| corner.position);
        let middle = (a + b + c) / 3.0;
        let is_seen = world.standing(Side::Foe).any(|guard| world.would_see(guard, middle));
        areas[if is_seen { usize::from(middle.y > 1.0) } else { 2 }] +=
            (b - a).cross(c - a).length() / 2.0;
    }
    let [street, roofs, unseen] = areas;
    assert!(street > 20.0 && roofs > 1.0 && unseen < 0.02 * street, "{areas:?}");
}
