//! How a host finds, loads and starts the mode.

use v4_arcade::Kit;
use v4_core::content::{Files, Findings};
use v4_host::{BoxError, Game, Launcher, ModeInfo, Plugin, Running, Setup, World};
use v4_modes::{Bundle, Feature, Registry, Role};

use crate::board::Boards;
use crate::files::rule_files;
use crate::{Gauntlet, Lineup, default_files};

/// The gauntlet for a host, with its view and its netcode if those cargo features are on.
#[inline(never)] // So that the generic code behind it is compiled here, and not in every host.
pub fn plugin() -> Plugin {
    let plugin = Plugin::new(default_files, register, check);
    #[cfg(feature = "view")]
    let plugin = plugin.with_view::<crate::GauntletView>();
    #[cfg(feature = "schema")]
    let plugin = plugin.with_formats(crate::lineup::formats);
    #[cfg(feature = "online")]
    let plugin = plugin.replicated::<Gauntlet>();
    plugin
}

fn register(registry: &mut Registry<World>, files: &Files) -> Result<(), Findings> {
    let unlisted = files.clone();
    let feature = Feature::new().assets(Bundle::Shared, rule_files().embedded_paths());
    let feature = feature.on_activate("read-lineup", Role::Both, move |context| {
        let lineup = Lineup::load(&unlisted.clone().under(context.files().clone()))?;
        let mut mode_info = ModeInfo::default();
        mode_info.stages = lineup.stages().map(String::from).collect();
        mode_info.leaderboard = Some(Box::new(Boards));
        #[cfg(feature = "cheats")]
        lineup.rules.cheats().into_iter().try_for_each(|it| context.add(it))?;
        context.add(lineup)?;
        context.add(mode_info)?;
        context.add(Launcher::new(launch))
    });
    registry.add_feature("BossGauntlet", feature)?;
    v4_arcade::register(registry, files)?;
    registry.add_document(&files.document("gauntlet/mode.json")?)
}

/// Reads the rules and every arena, and reports every fault and warning. With the `view` feature it
/// checks the art too.
pub fn check(files: &Files) -> Result<(), Findings> {
    Lineup::load(files)?.check_arenas()
}

fn launch(world: &World, setup: &Setup) -> Result<Box<dyn Game>, BoxError> {
    let lineup = world.resource::<Lineup>().ok_or("the gauntlet's feature is not active")?;
    Ok(Running::<Gauntlet>::start(lineup.with_kits(setup, &Kit::of_seats(world)?)?, setup)?)
}
