//! Takes a snapshot, lets a guard catch a thief, goes back, and plays the same ticks again.

use bevy::prelude::*;
use v4_bevy::prelude::*;

/// State of the game's own, which must roll back too.
#[derive(Component, Clone)]
struct Thief {
    loot: u32,
}

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins, V4Plugin::default()))
        .snapshot_component::<Thief>()
        .insert_resource(Navigation::floor(30.0, 30.0)?)
        .add_systems(FixedUpdate, steal.after(V4Step));
    let world = app.world_mut();
    world.spawn((Brain::guard(), AiObserver::new(Tag::new("Guards")), Routine::post()));
    let thief = (Thief { loot: 0 }, AiTarget::new(Tag::new("Thieves")));
    world.spawn((thief, Transform::from_xyz(2.0, 0.0, -9.0)));

    let play = |world: &mut World, ticks| (0..ticks).for_each(|_| world.run_schedule(FixedUpdate));
    play(world, 30);
    let snapshot = Snapshot::take(world);
    play(world, 300);
    let first = Snapshot::take(world).hash();

    snapshot.restore(world)?; // the thief is back
    play(world, 300);
    println!("the same again: {}", Snapshot::take(world).hash() == first);
    Ok(())
}

fn steal(
    thief: Single<(Entity, &mut Thief, &Transform)>,
    guard: Single<&Transform, With<Brain>>,
    mut commands: Commands,
) {
    let (entity, mut thief, transform) = thief.into_inner();
    thief.loot += 1;
    if transform.translation.distance(guard.translation) < 1.6 {
        println!("caught with {} coins", thief.loot);
        commands.entity(entity).despawn();
    }
}
