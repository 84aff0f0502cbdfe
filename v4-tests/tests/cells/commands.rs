//! Cells played by commands alone, with no pad, screen or camera.

use v4_core::{PlayerInput, Seat, Simulation};
use v4_field::view::GenreView;
use v4_field::{Actor, Command, Event, Look, Point, Vec2, glam};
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
    let order = v4_tactics::Order::Move(Point::new(glam::Vec3::new(3.5, 12.0, 7.5)));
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
