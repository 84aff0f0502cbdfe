//! A guard sees a thief and burns him down.
use {bevy::prelude::*, v4_bevy::prelude::*};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (creep, attack).before(V4Step))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(Abilities(assets.load("spells.json")));
    let (guard, thief) = (AiObserver::new(Tag::new("Guards")), AiTarget::new(Tag::new("Thieves")));
    commands.spawn((guard, Pawn::new("Person").with_ability("Firebolt")));
    commands.spawn((thief, Pawn::new("Person"), Transform::from_xyz(0.0, 0.0, -24.0)));
}

fn creep(thief: Single<(&mut Transform, Has<Dead>), With<AiTarget>>, mut commands: Commands) {
    let (mut transform, is_dead) = thief.into_inner();
    transform.translation.z += 2.0 / 60.0;
    if is_dead {
        println!("the thief fell {:.1} m from the guard", -transform.translation.z);
        commands.write_message(AppExit::Success);
    } else if transform.translation.z > 0.0 {
        commands.write_message(AppExit::error());
    }
}

fn attack(guards: Query<Entity, With<AiObserver>>, observers: Observers, mut pawns: Pawns) {
    for guard in guards.iter().filter(|guard| observers.alertness(*guard) == Alertness::Hostile) {
        // While it cools down it is refused, which changes nothing.
        _ = pawns.activate(guard, "Firebolt", observers.seen(guard));
    }
}
