use v4_core::content::Files;

/// The built-in content, all under `arcade/`. Art, sound and words are in it only with the `view` feature.
pub fn default_files() -> Files {
    let files = rule_files();
    #[cfg(feature = "view")]
    let files = files.under(art());
    files
}

/// The part of [`default_files`] that the simulation reads.
pub fn rule_files() -> Files {
    v4_core::embed!(
        "content",
        [
            "arcade/actions.json",
            "arcade/cabinets.json",
            "arcade/director.json",
            "arcade/enemies.json",
            "arcade/gameplay.json",
            "arcade/packs.json",
            "arcade/packs/base.json",
            "arcade/packs/city.json",
            "arcade/packs/core.json",
            "arcade/packs/falls.json",
            "arcade/packs/gauntlet.json",
            "arcade/packs/lair.json",
            "arcade/packs/runway.json",
            "arcade/packs/snow.json",
            "arcade/tuning.json",
            "arcade/weapons.json",
        ]
    )
}

#[cfg(feature = "view")]
fn art() -> Files {
    v4_core::embed!(
        "content",
        [
            "arcade/art/dyes.json",
            "arcade/art/effects.png",
            "arcade/art/enemies.png",
            "arcade/art/heroes.png",
            "arcade/art/hydra.png",
            "arcade/art/sprites.json",
            "arcade/packs/base.png",
            "arcade/packs/base.sprites.json",
            "arcade/packs/city.png",
            "arcade/packs/city.sprites.json",
            "arcade/packs/core.png",
            "arcade/packs/core.sprites.json",
            "arcade/packs/falls.png",
            "arcade/packs/falls.sprites.json",
            "arcade/packs/gauntlet.png",
            "arcade/packs/gauntlet.sprites.json",
            "arcade/packs/lair.png",
            "arcade/packs/lair.sprites.json",
            "arcade/packs/runway.png",
            "arcade/packs/runway.sprites.json",
            "arcade/packs/snow.png",
            "arcade/packs/snow.sprites.json",
            "arcade/sounds.json",
            "arcade/text/en.ftl",
            "arcade/text/pt.ftl",
        ]
    )
}
