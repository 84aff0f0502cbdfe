#![doc = include_str!("../README.md")]

mod campaign;

use v4_arcade::Rules;
use v4_core::content::{Files, Findings};
use v4_modes::{Bundle, Feature, Registry, Role, Shelves};
use v4_present::Launcher;

pub use crate::campaign::Campaign;

/// The mode's id.
pub const ID: &str = "Arcade.Contra";

/// The built-in content: the arcade's, and the campaign's own under `contra/`.
pub fn default_files() -> Files {
    v4_arcade::default_files().under(v4_core::embed!(
        "content",
        [
            "contra/mode.json",
            "contra/campaign.json",
            "contra/stages/jungle-approach.tmx",
            "contra/stages/jungle.tsx",
            "contra/stages/jungle.png",
            "contra/stages/jungle-raft.tsx",
            "contra/stages/jungle-raft.png",
            "contra/stages/jungle-sky.png",
            "contra/stages/jungle-far.png",
            "contra/stages/jungle-mid.png",
            "contra/stages/jungle-near.png",
        ]
    ))
}

/// Publishes the mode, as `contra/mode.json` in `files` describes it, and its feature.
pub fn register(registry: &mut Registry<Shelves>, files: &Files) -> Result<(), Findings> {
    let unlisted = files.clone();
    // The rules are checked against the sprites, so a server needs the art too.
    let feature = Feature::new().assets(Bundle::Shared, default_files().embedded_paths());
    let feature = feature.on_activate("read-campaign", Role::Both, move |context| {
        // A player's own campaign can name maps and art that the feature does not know of.
        context.add(Campaign::load(&unlisted.clone().under(context.files().clone()))?)?;
        context.add(Launcher::new(campaign::launch))
    });
    registry.add_feature("Contra", feature)?;
    // A fault in them is for the load to report, where it stops only this mode.
    Rules::load_gameplay(files).into_iter().for_each(|it| registry.add_definitions(it));
    registry.add_document(&files.document("contra/mode.json")?)
}

/// Reads the rules and every stage of the campaign, and reports every fault and warning.
pub fn check(files: &Files) -> Result<(), Findings> {
    Campaign::load(files)?.check_stages()
}
