//! Game modes that add and remove Bevy components.

mod components;
mod game_modes;
mod round_trip;
mod world;

use bevy_ecs::prelude::*;

pub use self::components::InsertComponent;
pub use self::game_modes::{GameModes, ModeActor, ModeFile};
pub use self::world::ModeWorld;
use crate::faults::Faults;
use crate::files::add_json_asset;
use crate::snapshot::SnapshotApp;
use crate::step::{Setup, V4Systems};

pub(crate) fn build(setup: &mut Setup) {
    add_json_asset(setup.app, |file| Ok(ModeFile::from(file)));
    setup.app.snapshot_component::<ModeActor>();
    setup.add(V4Systems::Start, poll_modes.pipe(report).run_if(resource_exists::<GameModes>));
}

fn poll_modes(world: &mut World) -> Vec<(Option<Entity>, String)> {
    world.resource_scope(|world, mut modes: Mut<GameModes>| modes.poll(world))
}

fn report(In(errors): In<Vec<(Option<Entity>, String)>>, mut faults: Faults) {
    for (entity, cause) in errors {
        faults.report(entity, cause);
    }
}
