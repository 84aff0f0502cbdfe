//! A thief walks out from behind a pillar, which the game's own ray cast knows of, and a guard sees him.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_perception::Event;

#[derive(Component)]
struct Pillar {
    radius: f32,
}

/// With a physics engine, this would hold its spatial query.
#[derive(SystemParam)]
struct Pillars<'w, 's>(Query<'w, 's, (&'static Pillar, &'static Transform)>);

impl RayCast for Pillars<'_, '_> {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.0.iter().all(|(pillar, transform)| {
            let (center, way) = ((transform.translation - from).xz(), (to - from).xz());
            let nearest = way * (center.dot(way) / way.length_squared()).clamp(0.0, 1.0);
            nearest.distance(center) > pillar.radius
        })
    }
}

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default().with_ray_cast::<Pillars>()))
        .add_systems(Startup, spawn)
        .add_systems(FixedUpdate, (sneak.before(V4Step), report.after(V4Step)))
        .run()
}

fn spawn(mut commands: Commands) {
    commands.spawn(AiObserver::new(Tag::new("Guards")));
    commands.spawn((Pillar { radius: 1.0 }, Transform::from_xyz(0.0, 0.0, -4.0)));
    commands.spawn((AiTarget::new(Tag::new("Thieves")), Transform::from_xyz(0.0, 0.0, -8.0)));
}

fn sneak(mut thief: Single<&mut Transform, With<AiTarget>>, time: Res<Time>) {
    thief.translation.x += 1.5 * time.delta_secs();
}

fn report(
    mut messages: MessageReader<PerceptionMessage>,
    thief: Single<&Transform, With<AiTarget>>,
    mut exit: MessageWriter<AppExit>,
) {
    for message in messages.read() {
        match message.event {
            Event::SightGained { .. } => println!("seen at x = {:.0}", thief.translation.x),
            Event::AlertnessChanged { new: Alertness::Hostile, .. } => {
                println!("the guard is hostile");
                exit.write(AppExit::Success);
            }
            _ => {}
        }
    }
}
