//! A chef walks from the stove to a table, as `assets/staff.json` says.

use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_schedules::{Activity, Event};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, report.after(V4Step))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    commands.insert_resource(Navigation::floor(10.0, 10.0)?);
    commands.spawn(Routine::new(assets.load("staff.json"), "Chef"));
    Ok(())
}

fn report(
    mut messages: MessageReader<RoutineMessage>,
    characters: Query<(&RoutineState, &Transform)>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    for message in messages.read() {
        let (state, transform) = characters.get(message.entity)?;
        match (message.event, state.activity()) {
            (Event::Finished(1), _) => _ = exit.write(AppExit::Success),
            (Event::Began(_), Activity::Doing { task, .. }) => {
                println!("{task} at {:.0}", transform.translation.xz());
            }
            _ => {}
        }
    }
    Ok(())
}
