//! The experiences of `assets/karts.json` put components on a kart, and take them off again.

use bevy::prelude::*;
use serde::Deserialize;
use v4_bevy::prelude::*;

const KART: Tag = Tag::new("Kart");

#[derive(Component, Clone, Debug, Default, PartialEq, Deserialize)]
struct Wheels;

#[derive(Component, Clone, Debug, Default, PartialEq, Deserialize)]
struct Turbo {
    boost: f32,
}

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, switch.after(V4Step))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    let mut modes = GameModes::default()
        .with_actor_kind(KART)
        .with_component::<Wheels>("Wheels")
        .with_component::<Turbo>("Turbo")
        .with_file(assets.load("karts.json"));
    modes.load("Race");
    commands.insert_resource(modes);
    commands.spawn(ModeActor::new(KART));
}

fn switch(
    kart: Single<(Option<&Wheels>, Option<&Turbo>), With<ModeActor>>,
    mut modes: ResMut<GameModes>,
    mut exit: MessageWriter<AppExit>,
) {
    let Some(experience) = modes.experience() else { return };
    println!("{experience}: {:?}", *kart);
    if experience == "Race" {
        modes.load("Parade");
    } else {
        exit.write(AppExit::Success);
    }
}
