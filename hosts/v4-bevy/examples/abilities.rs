//! A mage throws fireballs at a goblin until it dies.

use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_gameplay::Event;

#[derive(Component)]
struct Foe(Entity);

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (attack.before(V4Step), report.after(V4Step)))
        .run()
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(Abilities(assets.load("kit.json")));
    let goblin = commands.spawn(Pawn::new("Person")).id();
    commands.spawn((Pawn::new("Person").with_ability("Fireball"), Foe(goblin)));
}

fn attack(mages: Query<(Entity, &Foe)>, mut pawns: Pawns) {
    for (mage, foe) in mages {
        // While it cools down it is refused, which changes nothing.
        _ = pawns.activate(mage, "Fireball", [foe.0]);
    }
}

fn report(
    mut messages: MessageReader<PawnMessage>,
    pawns: Pawns,
    mut exit: MessageWriter<AppExit>,
) {
    for PawnMessage { entity, event } in messages.read() {
        match (event, pawns.definitions()) {
            (Event::Hit(hit), Some(definitions)) => println!("{}", hit.display(definitions)),
            (Event::Died { .. }, _) => {
                println!("{entity} has died");
                exit.write(AppExit::Success);
            }
            _ => {}
        }
    }
}
