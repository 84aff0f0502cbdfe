#![doc = include_str!("../README.md")]

mod campaign;

use v4_core::content::{Files, Findings};
use v4_modes::{Feature, Registry, Shelves};
use v4_present::{ControlLabel, Launcher, Widget};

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
    let feature = Feature::new().assets(default_files().embedded_paths()).on_activate(
        "read-campaign",
        |context| {
            context.add(Campaign::load(context.assets())?)?;
            context.add(Launcher::new(campaign::launch))
        },
    );
    registry.add_feature("Contra", feature)?;
    registry.add_resource_kind::<Widget>("add-widgets");
    registry.add_resource_kind::<ControlLabel>("name-controls");
    registry.add_document(&files.document("contra/mode.json")?)
}
