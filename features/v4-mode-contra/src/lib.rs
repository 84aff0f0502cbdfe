#![doc = include_str!("../README.md")]

mod campaign;
mod files;
mod validate;

use v4_arcade::{Cabinets, Rules};
use v4_core::content::{Files, Findings};
use v4_modes::{Bundle, Feature, Registry, Role, Shelves};
use v4_present::Launcher;

pub use {v4_arcade, v4_modes};

/// The mode's simulation.
pub use v4_arcade::Battle;

pub use crate::campaign::Campaign;
pub use crate::files::default_files;

/// The mode's id.
pub const ID: &str = "Arcade.Contra";

/// Publishes the mode, as `contra/mode.json` in `files` describes it, and its feature.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    let unlisted = files.clone();
    // The rules are checked against the sprites, so a server needs the art too.
    let feature = Feature::new().assets(Bundle::Shared, default_files().embedded_paths());
    let feature = feature.on_activate("read-campaign", Role::Both, move |context| {
        // A player's own campaign can name maps and art that the feature does not know of.
        let campaign = Campaign::load(&unlisted.clone().under(context.files().clone()))?;
        context.add(campaign.programme()?)?;
        #[cfg(feature = "cheats")]
        campaign.rules.cheats().into_iter().try_for_each(|it| context.add(it))?;
        context.add(campaign)?;
        context.add(Launcher::new(campaign::launch))
    });
    registry.add_feature("Contra", feature)?;
    registry.try_add_definitions(Rules::load_gameplay(files));
    if !registry.has_action_set("RunAndGun") {
        registry.add_document(&files.document("arcade/actions.json")?)?;
    }
    registry.add_document(&files.document("contra/mode.json")?)
}

/// Reads the rules, the cabinets and every stage of the campaign, tries each route, and reports
/// every fault and warning.
pub fn check(files: &Files) -> Result<(), Findings> {
    let mut found = Findings::default();
    found.take(Cabinets::load(files));
    found.take(Campaign::load(files).and_then(|campaign| validate::stages(&campaign)));
    found.or(())
}
