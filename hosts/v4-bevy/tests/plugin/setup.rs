use std::process::Command;

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel};
use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_core::TickRate;

use crate::game::*;

#[test]
fn no_two_systems_of_a_tick_run_in_an_order_that_is_left_to_chance() {
    let mut game = Game::new();
    let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
    game.app.configure_schedules(strict);
    game.tick(1);
    assert_eq!(game.resource::<Clock>().now().0, 1);
}

#[test]
fn a_second_of_bevys_time_is_a_second_of_walking_at_any_rate() {
    for hertz in [30, 60, 100] {
        let rate = TickRate::new(hertz).expect("it is not 0");
        let mut game = Game::with(V4Plugin::default().with_rate(rate)).furnished();
        let walker = game.add(Routine::patrol([vec3(9., 0., 0.)], Seconds(1.0)).with_speed(2.0));
        let frame = std::time::Duration::from_millis(10);
        game.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(frame));
        (0..100).for_each(|_| game.app.update());
        assert_near(game.position(walker), vec3(2., 0., 0.), 0.1);
        assert_eq!(game.faults(), [""; 0]);
    }
}

#[test]
fn it_steps_in_a_schedule_of_the_games_own() {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct Simulate;
    let mut game = Game::with(V4Plugin::default().in_schedule(Simulate));
    game.run_schedule(Simulate);
    assert_eq!(game.resource::<Clock>().now().0, 1);
    assert_eq!(game.resource::<Time<Fixed>>().timestep(), Time::<Fixed>::default().timestep());
}

#[test]
fn each_mistake_of_setting_up_is_reported_once() {
    let mut game = Game::new();
    game.insert_resource(Time::<Fixed>::from_hz(64.0));
    game.add(guard());
    game.tick(5);
    assert_eq!(
        game.faults(),
        [
            "Bevy's fixed step is at 64.0 Hz and V4's at 60: set both with `V4Plugin::with_rate`",
            "a `Pawn` needs the resource `Abilities`",
            "a `Routine` needs the resource `Navigation` or `NavigationFile`",
            "a `Brain` needs the resource `Navigation` or `NavigationFile`",
        ]
    );
}

#[test]
fn a_cloned_entity_is_an_actor_of_its_own() {
    let mut game = Game::new().furnished();
    let first = game.add((Pawn::new("Person"), Agent::default()));
    game.tick(1);
    let second = game.entity_mut(first).clone_and_spawn();
    game.tick(1);
    assert_ne!(game.read::<ActorId>(first), game.read::<ActorId>(second));
    assert_eq!(game.read::<PawnState>(second).id(), *game.read::<ActorId>(second));
    assert_eq!(game.resource::<Crowd>().agents().len(), 2);
}

#[test]
fn conversions_keep_every_number_in_its_place() {
    let matrix = Mat4::from_translation(vec3(1., 2., 3.)) * Mat4::from_rotation_x(0.5);
    assert_eq!(matrix.to_v4().w_axis.truncate(), v4_bevy::glam::vec3(1., 2., 3.));
    assert_eq!(matrix.to_v4().to_bevy(), matrix);
    assert_eq!(Quat::from_xyzw(0.6, 0., 0., 0.8).to_v4().w, 0.8);
}

/// Bevy's renderer turns on `u16` too. It adds types, and changes no arithmetic.
#[test]
fn bevys_glam_gets_no_feature_but_the_bakers_u16() {
    let features_of_glam = |flags: &str| {
        let words = format!("tree -p v4-bevy {flags} -e normal --prefix none --format {{p}}|{{f}}");
        let tree = Command::new(env!("CARGO")).args(words.split(' ')).output().expect("cargo runs");
        let tree = String::from_utf8_lossy(&tree.stdout);
        let glam = tree.lines().find(|line| line.starts_with("glam v0.33")).expect("Bevy's glam");
        glam.split_once('|').expect("a bar").1.replace(" (*)", "")
    };
    let without_baking = "--no-default-features --features animation,behavior,modes,netcode";
    // Those that `bevy_math` asks for.
    assert_eq!(features_of_glam(without_baking), "bytemuck,f64,i32,std,u32");
    assert_eq!(features_of_glam("--all-features"), "bytemuck,f64,i32,std,u16,u32");
}
