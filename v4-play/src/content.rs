//! The game's built-in files and modes, and a player's own folder over them.

use std::path::Path;

use v4_core::{gadgets, roster, takedowns};
use v4_host::{Content, Plugin};

use crate::exit::CommandError;

/// The plugins of the cargo features that are on.
pub(crate) fn built_in_plugins() -> Vec<Plugin> {
    vec![
        #[cfg(feature = "contra")]
        v4_mode_contra::plugin(),
        #[cfg(feature = "boss-gauntlet")]
        v4_mode_boss_gauntlet::plugin(),
        #[cfg(feature = "stealth")]
        v4_stealth::plugin(),
        #[cfg(feature = "tactical")]
        v4_tactical::plugin(),
        #[cfg(feature = "tactics")]
        v4_tactics::plugin(),
        #[cfg(feature = "arpg")]
        v4_arpg::plugin(),
        #[cfg(feature = "rts")]
        v4_rts::plugin(),
        #[cfg(feature = "campaign")]
        v4_campaign::plugin(),
    ]
}

/// The content of the plugins and of the menus, with the files in `folder` in place of built-in ones.
pub(crate) fn load(plugins: &[Plugin], folder: Option<&Path>) -> Result<Content, CommandError> {
    let menus = v4_core::embed!(
        "content",
        ["play/logo.png", "play/sounds.json", "play/text/en.ftl", "play/text/pt.ftl"]
    );
    let shared = [
        menus,
        v4_canvas::default_files(),
        roster::default_files(),
        gadgets::default_files(),
        takedowns::default_files(),
    ];
    let mut content = shared.into_iter().fold(Content::new(plugins), Content::with_built_in);
    if let Some(folder) = folder {
        content.lay_over(folder)?;
    }
    content.strays.iter().for_each(|stray| note!("warning: {stray}"));
    Ok(content)
}

/// As [`load`], for a game that goes on while the folder is edited.
pub(crate) fn load_and_hold(
    plugins: &[Plugin],
    folder: Option<&Path>,
) -> Result<Content, CommandError> {
    let mut content = load(plugins, folder)?;
    content.hold_folder()?;
    Ok(content)
}

#[cfg(all(test, feature = "campaign", feature = "boss-gauntlet"))]
mod tests {
    use v4_host::{Host, Setup, WorldFixture};
    use v4_modes::{Condition, RoundTrip, WorldKind};

    use super::*;

    fn host() -> Host {
        Host::new(&load(&built_in_plugins(), None).expect("built in"), WorldKind::Standalone)
            .expect("built in")
    }

    #[test]
    fn every_experience_leaves_nothing_behind() {
        let host = host();
        let trip = RoundTrip::new(host.loader().modes(), WorldFixture);
        for (id, _) in host.registry().experiences().iter() {
            assert_eq!(trip.check_under(id.as_str(), Condition::ActorsAfter), Ok(()), "{id}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn every_experience_makes_the_round_trip() {
        let host = host();
        let trip = RoundTrip::new(host.loader().modes(), WorldFixture);
        assert_eq!(host.registry().experiences().iter().len(), 11);
        for (id, _) in host.registry().experiences().iter() {
            assert_eq!(trip.check(id.as_str()), Ok(()), "{id}");
        }
    }

    #[test]
    fn a_game_is_the_same_whichever_modes_were_loaded_before() {
        let start = |before: &[&str]| {
            let mut host = host();
            before.iter().chain(&["Arcade.Contra"]).for_each(|id| host.load(id).unwrap());
            let game = host.launch(&Setup::new("Arcade.Contra")).unwrap();
            (game.hash(), game.provenance())
        };
        assert_eq!(
            start(&[]),
            start(&["Arcade.Contra", "Stealth.Contract", "Arcade.HeavyArms", "RTS.Skirmish"])
        );
    }
}
