//! A courtyard with a guard, some guests and you. Walk with W, A, S and D, and keep out of his sight.
//!
//! Edit `assets/kit.json` while it runs. Given the path of a PNG file, it takes a picture of the chase and ends.

mod figures;

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk};
use figures::Figure;
use v4_bevy::prelude::*;
use v4_bevy::v4_animation::figure::Outfit;
use v4_bevy::v4_gameplay::Event;

/// The centre and the size of the floor, and then of each wall.
const BOXES: [(Vec3, Vec3); 6] = [
    (vec3(0.0, -0.1, 0.0), vec3(20.0, 0.2, 13.0)),
    (vec3(0.0, 1.0, -6.3), vec3(20.0, 2.0, 0.4)),
    (vec3(-2.5, 1.0, -3.5), vec3(0.4, 2.0, 5.2)),
    (vec3(2.0, 1.0, 0.5), vec3(1.4, 2.0, 1.4)),
    (vec3(6.5, 1.0, -2.5), vec3(1.4, 2.0, 1.4)),
    (vec3(-5.5, 0.5, 2.5), vec3(3.0, 1.0, 1.0)),
];

#[derive(Component)]
struct Player;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .insert_resource(ClearColor(Color::srgb(0.09, 0.11, 0.15)))
        .add_systems(Startup, (build_courtyard, spawn_people))
        .add_systems(FixedUpdate, (walk.before(V4Step), (react, leave).after(V4Step)))
        .add_systems(Update, (draw_senses, take_picture))
        .run()
}

fn build_courtyard(
    mut commands: Commands,
    assets: Res<AssetServer>,
    mut crowd: ResMut<Crowd>,
) -> Result {
    commands.insert_resource(Navigation::from_boxes(BOXES)?);
    crowd.set_exit_points([[-9.5, 0.0, 0.0]])?;
    for (center, size) in BOXES {
        let color = if center.y < 0.0 {
            Color::srgb(0.42, 0.47, 0.42)
        } else {
            Color::srgb(0.76, 0.66, 0.54)
        };
        let material = StandardMaterial { perceptual_roughness: 1.0, ..color.into() };
        let mesh = Mesh3d(assets.add(Cuboid::from_size(size).into()));
        commands.spawn((
            mesh,
            MeshMaterial3d(assets.add(material)),
            Transform::from_translation(center),
        ));
    }
    let sun = DirectionalLight { illuminance: 5000.0, shadow_maps_enabled: true, ..default() };
    commands.spawn((sun, Transform::from_xyz(4.0, 9.0, 6.0).looking_at(Vec3::ZERO, Vec3::Y)));
    commands.insert_resource(GlobalAmbientLight { brightness: 400.0, ..default() });
    let camera = Transform::from_xyz(0.0, 12.0, 16.0).looking_at(vec3(0.0, 0.0, 1.0), Vec3::Y);
    commands.spawn((Camera3d::default(), camera));
    Ok(())
}

fn spawn_people(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(Abilities(assets.load("kit.json")));
    let player = (Player, Pawn::new("Person"), AiTarget::new(Tag::new("Thieves")));
    Figure::new(Outfit::Operator, &assets)
        .spawn(&mut commands, (player, Transform::from_xyz(6.0, 0.0, 4.5)));

    let round =
        [vec3(0.0, 0.0, -4.5), vec3(-2.0, 0.0, 4.0), vec3(8.5, 0.0, 3.0), vec3(8.5, 0.0, -4.5)];
    let guard = (
        Brain::guard(),
        AiObserver::new(Tag::new("Guards")),
        Routine::patrol(round, Seconds(1.0)),
        Pawn::new("Person").with_ability("Strike"),
    );
    Figure::new(Outfit::Guard, &assets)
        .spawn(&mut commands, (guard, Transform::from_xyz(0.0, 0.0, -3.0)));

    let guests = [Outfit::Guest, Outfit::Suit, Outfit::Waiter].map(|it| Figure::new(it, &assets));
    for at in 0..10 {
        let place =
            Transform::from_xyz(-8.0 + (at % 4) as f32 * 1.3, 0.0, -4.0 + (at / 4) as f32 * 1.8);
        guests[at % 3]
            .spawn(&mut commands, (Agent { speed: 1.0, radius: 0.3, ..default() }, place));
    }
}

fn walk(
    mut player: Single<&mut Transform, (With<Player>, Without<Dead>)>,
    (keys, navigation, time): (Res<ButtonInput<KeyCode>>, Res<Navigation>, Res<Time>),
) {
    let held = |key| f32::from(keys.pressed(key));
    let way = vec3(
        held(KeyCode::KeyD) - held(KeyCode::KeyA),
        0.0,
        held(KeyCode::KeyS) - held(KeyCode::KeyW),
    );
    if let Ok(way) = Dir3::new(way) {
        player.translation = navigation.walk(player.translation, way * 3.0 * time.delta_secs());
        player.look_to(way, Vec3::Y);
    }
}

/// Plays a montage for each blow, and has the guests run from a death.
fn react(
    mut messages: MessageReader<PawnMessage>,
    mut characters: Query<(&mut AnimatorState, &Transform)>,
    mut crowd: ResMut<Crowd>,
) -> Result {
    for message in messages.read() {
        let Ok((mut animator, transform)) = characters.get_mut(message.entity) else { continue };
        match message.event {
            Event::AbilityStarted(_) => animator.play("Strike")?,
            Event::Hit(_) => animator.play("React")?,
            Event::Died { .. } => {
                animator.play("Fall")?;
                crowd.alarm(transform.translation.to_v4(), 30.0)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn leave(mut messages: MessageReader<AgentMessage>, mut commands: Commands) {
    for message in messages.read() {
        if let v4_bevy::v4_crowd::Event::Escaped(_) = message.event {
            commands.entity(message.entity).despawn();
        }
    }
}

/// The near part of the guard's view in the colour of his alertness, and the player's health as an arc.
fn draw_senses(
    guard: Single<(Entity, &Transform), With<AiObserver>>,
    player: Single<(&PawnState, &Transform), With<Player>>,
    observers: Observers,
    mut gizmos: Gizmos,
) {
    let color = match observers.alertness(guard.0) {
        Alertness::Calm => Color::srgb(0.6, 0.9, 1.0),
        Alertness::Hostile => Color::srgb(1.0, 0.2, 0.15),
        _ => Color::srgb(1.0, 0.8, 0.2),
    };
    let feet = guard.1.translation + Vec3::Y * 0.03;
    let ray =
        |step| Quat::from_rotation_y(FRAC_PI_2 * (step as f32 / 16.0 - 0.5)) * *guard.1.forward();
    let edge = (0..=16).map(|step| feet + ray(step) * 4.0);
    gizmos.linestrip([feet].into_iter().chain(edge).chain([feet]), color);

    let share = player.0.get("Health").unwrap_or(0.0) / 100.0;
    let place = Isometry3d::from_translation(player.1.translation + Vec3::Y * 0.03);
    gizmos.arc_3d(share * std::f32::consts::TAU, 0.55, place, Color::srgb(0.3, 1.0, 0.4));
}

fn take_picture(
    guard: Option<Single<(&BrainState, &Transform)>>,
    player: Single<&Transform, With<Player>>,
    mut time: ResMut<Time<Virtual>>,
    mut frames: Local<u32>,
    mut commands: Commands,
) {
    let (Some(path), Some((brain, guard))) = (std::env::args().nth(1), guard.as_deref()) else {
        return;
    };
    if brain.is_in("Fight") && guard.translation.distance(player.translation) < 4.0 {
        // Bevy compiles its shaders in the background, so the first frames lack some meshes.
        time.pause();
        *frames += 1;
    }
    if *frames == 30 {
        let quit = |_: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            _ = exit.write(AppExit::Success)
        };
        commands.spawn(Screenshot::primary_window()).observe(save_to_disk(path)).observe(quit);
    }
}
