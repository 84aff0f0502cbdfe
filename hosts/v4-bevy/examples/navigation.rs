//! Bakes a level as it loads, finds the way round a wall, and then shuts that with a door.

use bevy::prelude::*;
use v4_bevy::prelude::*;
use v4_bevy::v4_navigation::{DoorState, Volume};

const FROM: Vec3 = Vec3::new(-5.0, 0.0, 0.0);
const TO: Vec3 = Vec3::new(5.0, 0.0, 0.0);

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, V4Plugin::default()))
        .add_systems(Startup, load)
        .add_systems(Update, explore.run_if(resource_added::<Navigation>))
        .run()
}

fn load(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(NavigationFile(assets.load("yard.obj"))); // or a `.glb`
}

fn explore(mut navigation: ResMut<Navigation>, mut exit: MessageWriter<AppExit>) -> Result {
    let path = navigation.path(FROM, TO)?;
    let points: Vec<Vec3> = path.points().iter().map(|point| point.to_bevy()).collect();
    println!("{:.0} m, through {} points", path.length(), points.len());

    let gap = Volume::cuboid(Vec3::new(0.0, 1.5, 7.5).to_v4(), Vec3::new(0.2, 3.0, 5.0).to_v4());
    navigation.add_door(gap, DoorState::Closed)?;
    println!(
        "with the door shut, the path is partial: {}",
        navigation.path(FROM, TO)?.is_partial()
    );
    exit.write(AppExit::Success);
    Ok(())
}
