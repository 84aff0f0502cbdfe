//! V4's figure walks by root motion and strikes, and its joints are entities that follow the pose.

use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_animation::{Event, figure};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (start.before(V4Step), report.after(V4Step)))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    let motion = figure::model(figure::Outfit::Guard).motion;
    let knight = commands.spawn_empty().id();
    spawn_skeleton(&mut commands, knight, &motion.skeleton); // a glTF scene has its own joints

    // Or `assets.load("knight.json")` and `assets.load("knight.glb")`.
    let (graph, clips) = (assets.add(figure::graph().into()), assets.add(motion.into()));
    commands.entity(knight).insert(Animator::new(graph, clips).with_root_motion());
}

fn start(mut knight: Single<&mut AnimatorState, Added<AnimatorState>>) -> Result {
    knight.set("speed", 1.3)?;
    Ok(knight.play("Strike")?)
}

fn report(
    mut messages: MessageReader<AnimatorMessage>,
    joints: Query<(&Name, &GlobalTransform)>,
    mut exit: MessageWriter<AppExit>,
) {
    for message in messages.read() {
        println!("{}", message.event);
        if let Event::MontageEnded { .. } = message.event {
            for (_, head) in joints.iter().filter(|(name, _)| name.as_str() == "Head") {
                println!("the head is at {:.1}", head.translation());
            }
            exit.write(AppExit::Success);
        }
    }
}
