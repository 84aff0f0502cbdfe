//! A guard sees a thief and burns him down. Bevy's `Entity` is the id for both of V4's crates.

use bevy_app::{App, Startup, Update};
use bevy_ecs::prelude::*;
use v4_gameplay::{Definitions, Event, Pawn, Pawns};
use v4_perception::{Alertness, Observer, OpenGround, Perception, Tag, Target};

const SPELLS: &str = r#"{ "version": 1,
  "stat_blocks": { "Person": { "attributes": { "Health": { "base": 100, "min": 0 } } } },
  "effects": { "Burn": { "add": { "Health": -40 } } },
  "abilities": { "Firebolt": { "cooldown": 1, "steps": [{ "wait": 0.3 }, { "hit": "Burn" }] } } }"#;

#[derive(Resource)]
struct Spells(Definitions);

#[derive(Resource, Default)]
struct Senses(Perception<Entity>);

#[derive(Component)]
struct Abilities(Pawn<Entity>);

/// An array crosses between any two versions of glam.
#[derive(Component)]
struct Position([f32; 3]);

#[derive(Component)]
struct Thief;

/// How a cast finds its targets.
struct Lookup<'q, 'w, 's, 'a>(&'q mut Query<'w, 's, &'a mut Abilities>);

impl Pawns<Entity> for Lookup<'_, '_, '_, '_> {
    fn pawn_mut(&mut self, id: Entity) -> Option<&mut Pawn<Entity>> {
        Some(&mut self.0.get_mut(id).ok()?.into_inner().0)
    }
}

fn spawn(mut commands: Commands, spells: Res<Spells>, mut senses: ResMut<Senses>) -> Result {
    let guard = commands.spawn(Position([0.0; 3])).id();
    let mut pawn = Pawn::new(&spells.0, guard, "Person")?;
    pawn.grant(&spells.0, "Firebolt")?;
    commands.entity(guard).insert(Abilities(pawn));
    senses.0.add_observer(guard, Observer::new(Tag::new("Guards")))?;

    let thief = commands.spawn((Thief, Position([24.0, 0.0, 0.0]))).id();
    commands.entity(thief).insert(Abilities(Pawn::new(&spells.0, thief, "Person")?));
    senses.0.add_target(thief, Target::new(Tag::new("Thieves")))?;
    Ok(())
}

fn creep(
    thieves: Query<(Entity, &mut Position), With<Thief>>,
    mut senses: ResMut<Senses>,
) -> Result {
    for (thief, mut position) in thieves {
        position.0[0] -= 2.0 / 60.0;
        senses.0.move_target(thief, position.0)?;
    }
    // Your physics' ray cast goes in place of `OpenGround`.
    senses.0.step(&OpenGround).for_each(drop);
    Ok(())
}

fn attack(senses: Res<Senses>, spells: Res<Spells>, mut pawns: Query<&mut Abilities>) -> Result {
    for (guard, mind) in senses.0.observers().filter(|it| it.1.alertness() == Alertness::Hostile) {
        // While it cools down it is refused, which changes nothing.
        if let Ok(cast) = pawns.get_mut(guard)?.0.activate(&spells.0, "Firebolt", mind.seen()) {
            cast.deliver(&spells.0, &mut Lookup(&mut pawns));
        }
    }
    Ok(())
}

fn step(
    mut commands: Commands,
    spells: Res<Spells>,
    mut senses: ResMut<Senses>,
    mut pawns: Query<&mut Abilities>,
) {
    let mut casts = Vec::new();
    for mut abilities in &mut pawns {
        let entity = abilities.0.id();
        for event in abilities.0.step(&spells.0) {
            match event {
                Event::Cast(cast) => casts.push(cast),
                Event::Died { .. } => {
                    senses.0.remove_target(entity);
                    commands.entity(entity).despawn();
                }
                _ => {}
            }
        }
    }
    casts.into_iter().for_each(|cast| _ = cast.deliver(&spells.0, &mut Lookup(&mut pawns)));
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut app = App::new();
    app.insert_resource(Spells(Definitions::from_json("spells.json", SPELLS)?))
        .init_resource::<Senses>();
    // With Bevy's clock, these go in `FixedUpdate`, at 60 Hz.
    app.add_systems(Startup, spawn).add_systems(Update, (creep, attack, step).chain());
    for tick in 0..600 {
        app.update();
        if app.world_mut().query::<&Thief>().iter(app.world()).next().is_none() {
            println!("the thief fell after {:.1} s", tick as f32 / 60.0);
            return Ok(());
        }
    }
    Err("the thief got through".into())
}
