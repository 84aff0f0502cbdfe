//! A tick of 10,000 pawns or agents through the plugin, beside the same work on the libraries.

#[path = "../../../benches/overhead/shared.rs"]
mod shared;

use bevy::prelude::*;
use shared::{COUNT, EFFECTS, KIT, compare, direct_crowd, direct_pawns, floor, start_and_goal};
use v4_bevy::prelude::*;
use v4_gameplay::Definitions;
use v4_navigation::{AgentSize, Level};

/// With every library's systems, on Bevy's default executor.
fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), V4Plugin::default()));
    app
}

fn tick(app: &mut App) {
    app.world_mut().run_schedule(FixedUpdate);
    app.world_mut().resource_mut::<Messages<PawnMessage>>().update();
}

/// Each tick also sends its events as messages.
fn pawns() -> impl FnMut() {
    let (mut app, kit) = (app(), Definitions::from_json("kit", KIT).expect("it is valid"));
    let file = AbilityFile::from(kit);
    let handle = app.world_mut().resource_mut::<Assets<AbilityFile>>().add(file.clone());
    app.insert_resource(Abilities(handle));
    let entities = Vec::from_iter(app.world_mut().spawn_batch(vec![Pawn::new("Person"); COUNT]));
    tick(&mut app);
    for turn in 0..60 {
        for entity in entities.iter().skip(turn).step_by(60) {
            let mut pawn = app.world_mut().get_mut::<PawnState>(*entity).expect("it has started");
            EFFECTS.into_iter().for_each(|it| _ = pawn.apply(&file.0, it).expect("it is defined"));
        }
        tick(&mut app);
    }
    move || tick(&mut app)
}

/// Each tick also writes every agent's `Transform`.
fn crowd() -> impl FnMut() {
    let (mut app, level) = (app(), Level::from_arrays(&floor().0, &floor().1).expect("valid"));
    app.insert_resource(Navigation::bake(level, AgentSize::default()).expect("it bakes"));
    app.world_mut().spawn_batch((0..COUNT).map(start_and_goal).map(|(start, velocity)| {
        (Agent::new(Goal::Velocity(velocity)), Transform::from_translation(start.to_bevy()))
    }));
    move || tick(&mut app)
}

fn main() {
    compare("10,000 pawns", pawns(), direct_pawns());
    compare("10,000 agents", crowd(), direct_crowd());
}
