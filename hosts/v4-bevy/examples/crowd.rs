//! An alarm empties a hall of 30 people.

use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_crowd::Event;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (raise_alarm.before(V4Step), leave.after(V4Step)))
        .run()
}

fn spawn(mut commands: Commands, mut crowd: ResMut<Crowd>) -> Result {
    commands.insert_resource(Navigation::floor(12.0, 12.0)?);
    crowd.set_exit_points([[-5.0, 0.0, 0.0], [0.0, 0.0, -5.0]])?;
    for guest in 0..30 {
        let (x, z) = ((guest % 6) as f32 - 3.0, (guest / 6) as f32 - 3.0);
        commands.spawn((Agent::default(), Transform::from_xyz(x, 0.0, z)));
    }
    Ok(())
}

fn raise_alarm(clock: Res<Clock>, mut crowd: ResMut<Crowd>) -> Result {
    if clock.now().0 == 30 {
        println!("{} panic", crowd.alarm([4.0, 0.0, 4.0], 20.0)?);
    }
    Ok(())
}

fn leave(mut messages: MessageReader<AgentMessage>, crowd: Res<Crowd>, mut commands: Commands) {
    for message in messages.read().filter(|message| matches!(message.event, Event::Escaped(_))) {
        commands.entity(message.entity).despawn();
    }
    if crowd.agents().is_empty() {
        println!("the hall is empty");
        commands.write_message(AppExit::Success);
    }
}
