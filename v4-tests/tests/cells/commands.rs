//! Cells played by commands alone, with no pad, screen or camera.

use serde_json::json;
use v4_core::{PlayerInput, Rng, Seat, Simulation};
use v4_field::view::GenreView;
use v4_field::{Actor, Command, Event, Look, Point, Terrain, Vec2, Vec3, WorldMut};
use v4_gameplay::Grant;
use v4_host::Playable;

use crate::game::{Game, assert_near};
use crate::rooms::{camp, customs, hotel, marsh};

fn send<G: GenreView>(game: &mut Game<G>, command: Command<G::Action>) -> Vec<Event> {
    game.mission.step(&game.plan, &[PlayerInput::Present(command)])
}

#[test]
fn a_rifleman_faces_the_yaw_of_its_look_whatever_the_pitch() {
    let game = &mut customs(20).start();
    send(game, Command::IDLE.looking(Look::new(-std::f32::consts::FRAC_PI_4, 0.7)));
    // An eighth of a turn from south, toward the west.
    assert_near(game.hero().facing.distance(Vec2::new(-1.0, 1.0).normalize()), 0.0, 1e-4);
}

#[test]
fn a_specialist_walks_to_the_ground_under_a_point() {
    let game = &mut camp(20).start();
    let order = v4_tactics::Order::Move(Point::new(Vec3::new(3.5, 12.0, 7.5)));
    let action = v4_tactics::Action::Order(game.hero().id(), order);
    send(game, Command::IDLE.with(action));
    assert_near(game.wait(150).hero().at.distance(Vec2::new(3.5, 7.5)), 0.0, 0.2);
}

#[test]
fn an_order_to_the_other_side_does_nothing() {
    let (game, point) = (&mut marsh().start(), Point::on_ground(Vec2::new(20.5, 10.5)));
    let mut verbs_of = |side| {
        let group = game.world().standing(side).map(Actor::id).collect();
        let events = send(game, Command::IDLE.with(v4_rts::Action::Order(group, point)));
        events.iter().filter(|it| matches!(it, Event::Verb { .. })).count()
    };
    assert_eq!([v4_field::Side::Foe, v4_field::Side::Friend].map(&mut verbs_of), [0, 2]);

    let game = &mut camp(20).start();
    let (foe, before) = (game.part(1).id(), game.part(1).at);
    send(game, Command::IDLE.with(v4_tactics::Action::Order(foe, v4_tactics::Order::Move(point))));
    assert!(!game.wait(30).has_used("Tactics.Move") && game.part(1).at == before);
}

#[test]
fn a_verb_is_taken_from_a_live_hero_and_given_back() {
    let (game, sneak) = (&mut hotel(20).start(), Grant::Ability("Stealth.Sneak".into()));
    let sneaks = |game: &mut Game<_>| {
        send(game, Command::IDLE.with(v4_stealth::Action::Sneak));
        game.hero().pawn().is_running("Stealth.Sneak")
    };
    assert!(sneaks(game));
    game.mission.revoke(&mut game.plan, Seat::FIRST, &sneak);
    assert!(!sneaks(game));
    game.mission.grant(&mut game.plan, Seat::FIRST, &sneak).unwrap();
    assert!(sneaks(game));
}

#[test]
fn a_point_keeps_its_height_and_is_right_to_half_a_millimetre() {
    let point = Point::new(Vec3::new(12.3456, 2.5, -0.0004));
    assert_eq!((json!(point), point.ground()), (json!([12_346, 2500, 0]), Vec2::new(12.346, 0.0)));
    assert!(Point::new(Vec3::new(f32::NAN, f32::INFINITY, -1e30)).position().is_finite());
}

#[test]
fn a_look_wraps_round_and_points_along_what_it_was_made_from() {
    assert_eq!(json!(Look::along(Vec2::X)), json!({ "yaw": 16_384, "pitch": 0 }));
    let wrapped = Look::new(1.25 * std::f32::consts::TAU, 9.0);
    assert_eq!(json!(wrapped), json!({ "yaw": 16_384, "pitch": 16_384 }));
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let way = v4_field::turned(Vec2::X, rng.between(-360.0..360.0));
        // Half a step is π / 65,536.
        assert!(Look::along(way).heading().distance(way) < 5e-5, "{way}");
    }
}

#[test]
fn what_another_machine_sends_is_bounded() {
    let mut wild = json!(Command::<u8>::IDLE);
    (wild["walk"], wild["actions"]) = (json!([-128, -128]), json!(vec![0; 1000]));
    let wild: Command<u8> = serde_json::from_value(wild).unwrap();
    assert!(wild.walk().length() < 1.000_001 && wild.actions().len() == 16);
}

#[test]
fn heading_for_a_place_gets_round_things_and_nobody_slides_into_one() {
    let (game, mut rng) = (&mut customs(20).start(), Rng::new(3));
    game.edit(|sim, hero| {
        let at = |sim: &WorldMut<'_>| sim.world().actor(hero).unwrap().at;
        for _ in 0..50 {
            let goal = Vec2::new(rng.between(1.4..18.6), rng.between(4.4..11.6));
            let goal = sim.world().terrain().floor_near(goal);
            for _ in 0..600 {
                sim.head_for(hero, goal);
                assert!(sim.world().terrain().walkable().is_open(Terrain::cell(at(sim))));
            }
            assert!(at(sim).distance(goal) < 0.6, "{} is not at {goal}", at(sim));
        }
        // The east wall begins at x = 29.
        (0..20).for_each(|_| sim.shove(hero, Vec2::new(5.0, 0.0)));
        assert!(at(sim).x < 28.8);
    });
}
