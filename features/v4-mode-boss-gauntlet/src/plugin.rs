//! How a host finds, loads and starts the mode.

use v4_arcade::{Kit, MAX_PLAYERS, Rules};
use v4_core::content::{Files, Findings};
use v4_modes::{ActorId, Bundle, Feature, Grant, PawnData, Registry, Role, Shelves};
use v4_present::{Game, Launcher, Playable, Programme, Seat, Setup};

use crate::board::Boards;
use crate::{Failure, Gauntlet, Lineup, default_files};

/// Publishes the mode, as `gauntlet/mode.json` in `files` describes it, and its feature.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    let unlisted = files.clone();
    let feature = Feature::new().assets(Bundle::Shared, default_files().embedded_paths());
    let feature = feature.on_activate("read-lineup", Role::Both, move |context| {
        let lineup = Lineup::load(&unlisted.clone().under(context.files().clone()))?;
        let mut programme = Programme::default();
        programme.stages = lineup.stages().map(String::from).collect();
        programme.rankings = Some(Box::new(Boards));
        #[cfg(feature = "cheats")]
        lineup.rules.cheats().into_iter().try_for_each(|it| context.add(it))?;
        context.add(lineup)?;
        context.add(programme)?;
        context.add(Launcher::new(launch))
    });
    registry.add_feature("BossGauntlet", feature)?;
    registry.try_add_definitions(Rules::load_gameplay(files));
    if !registry.has_action_set("RunAndGun") {
        registry.add_document(&files.document("arcade/actions.json")?)?;
    }
    registry.add_document(&files.document("gauntlet/mode.json")?)
}

/// Reads the rules and every arena, and reports every fault and warning.
pub fn check(files: &Files) -> Result<(), Findings> {
    Lineup::load(files)?.check_arenas()
}

fn launch(world: &Shelves, setup: &Setup) -> Result<Box<dyn Game>, Failure> {
    let lineup = world.newest::<Lineup>().ok_or("the gauntlet's feature is not active")?;
    let block = &world.newest::<PawnData>().ok_or("the experience has no pawn data")?.stat_block;
    let kit = |actor: ActorId| {
        let kit = world.on(actor).cloned().fold(Kit::new(block.clone()), Kit::component);
        world.on::<Grant>(actor).cloned().fold(kit, Kit::grant)
    };
    let kits: Vec<_> =
        Seat::all(MAX_PLAYERS).map_while(|seat| world.actor_with(&seat)).map(kit).collect();
    Ok(Gauntlet::launch(lineup.with_kits(setup, &kits)?, setup)?)
}
