//! How a host finds, loads and starts the mode.

use v4_arcade::{Cabinets, Rules};
use v4_core::content::{Files, Findings};
use v4_host::{Launcher, Plugin, World};
use v4_modes::{Bundle, Feature, Registry, Role};

use crate::files::rule_files;
use crate::{Campaign, campaign, default_files, validate};

/// The campaign for a host, with its view and its netcode if those cargo features are on.
#[inline(never)] // So that the generic code behind it is compiled here, and not in every host.
pub fn plugin() -> Plugin {
    let plugin = Plugin::new(default_files, register, check);
    #[cfg(feature = "view")]
    let plugin = plugin.with_view::<v4_arcade::BattleView>();
    #[cfg(feature = "schema")]
    let plugin = plugin.with_formats(crate::campaign::formats);
    #[cfg(feature = "online")]
    let plugin = plugin.replicated::<v4_arcade::Battle>();
    plugin
}

fn register(registry: &mut Registry<World>, files: &Files) -> Result<(), Findings> {
    let unlisted = files.clone();
    let feature = Feature::new().assets(Bundle::Shared, rule_files().embedded_paths());
    let feature = feature.on_activate("read-campaign", Role::Both, move |context| {
        // A player's own campaign can name maps that the feature does not know of.
        let campaign = Campaign::load(&unlisted.clone().under(context.files().clone()))?;
        context.add(campaign.mode_info())?;
        #[cfg(feature = "cheats")]
        campaign.rules.cheats().into_iter().try_for_each(|cheat| context.add(cheat))?;
        context.add(campaign)?;
        context.add(Launcher::new(campaign::launch))
    });
    registry.add_feature("Contra", feature)?;
    v4_arcade::register(registry, files)?;
    registry.add_document(&files.document("contra/mode.json")?)
}

/// Reads the rules, the cabinets and every stage of the campaign, tries each route, and reports
/// every fault and warning. With the `view` feature it checks the art too.
pub fn check(files: &Files) -> Result<(), Findings> {
    let mut found = Findings::default();
    found.take(Cabinets::load(files));
    if let Some(campaign) = found.take(Campaign::load(files)) {
        found.take(validate::stages(&campaign));
        found.take(Rules::find_unused(files));
    }
    found.or(())
}
