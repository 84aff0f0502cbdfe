//! A sentry follows `assets/sentry.json`, in which `shout` is a task of the game's own.

use bevy::prelude::*;
use v4_bevy::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default().with_tasks(["shout"])))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (shout, report).after(V4Step))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    commands.insert_resource(Navigation::floor(20.0, 20.0)?);
    let brain = (Brain::new(assets.load("sentry.json")), BrainExplanation::default());
    commands.spawn((brain, AiObserver::new(Tag::new("Guards")), Routine::post()));
    let thief = (Name::new("thief"), AiTarget::new(Tag::new("Thieves")));
    commands.spawn((thief, Transform::from_xyz(0.0, 0.0, -6.0)));
    Ok(())
}

fn shout(brains: Query<&mut BrainState>, actors: Res<Actors>, names: Query<&Name>) -> Result {
    for mut brain in brains {
        let Some(task) = brain.task("shout") else { continue };
        match task.target.and_then(|target| actors.entity(target)) {
            Some(target) => {
                println!("Halt, {}!", names.get(target)?);
                task.succeed();
            }
            None => task.fail(),
        }
    }
    Ok(())
}

fn report(sentry: Single<(&BrainState, &BrainExplanation)>, mut exit: MessageWriter<AppExit>) {
    if let (brain, BrainExplanation(Some(why))) = *sentry
        && brain.is_in("Hold")
    {
        println!("{why}");
        exit.write(AppExit::Success);
    }
}
