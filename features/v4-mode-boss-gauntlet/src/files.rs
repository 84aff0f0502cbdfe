use v4_core::content::Files;

/// The built-in content: the arcade's, and the gauntlet's own under `gauntlet/`. Art, sound and words
/// are in it only with the `view` feature.
pub fn default_files() -> Files {
    let files = v4_arcade::default_files().under(rule_files());
    #[cfg(feature = "view")]
    let files = files.under(art());
    files
}

/// What the simulation reads.
pub(crate) fn rule_files() -> Files {
    v4_arcade::rule_files().under(v4_core::embed!(
        "content",
        [
            "gauntlet/arenas/brood-heart.tmx",
            "gauntlet/arenas/cataract-serpent.tmx",
            "gauntlet/arenas/clockwork-choir.tmx",
            "gauntlet/arenas/coliseum.tsx",
            "gauntlet/arenas/gale-harrier.tmx",
            "gauntlet/arenas/iron-hydra.tmx",
            "gauntlet/arenas/magma-toad.tmx",
            "gauntlet/arenas/mirror-duelist.tmx",
            "gauntlet/arenas/rime-mammoth.tmx",
            "gauntlet/arenas/siege-strider.tmx",
            "gauntlet/arenas/storm-medusa.tmx",
            "gauntlet/arenas/vault-warden.tmx",
            "gauntlet/arenas/void-emperor.tmx",
            "gauntlet/lineup.json",
            "gauntlet/mode.json",
        ]
    ))
}

#[cfg(feature = "view")]
fn art() -> Files {
    v4_core::embed!(
        "content",
        [
            "gauntlet/arenas/coliseum-azure.png",
            "gauntlet/arenas/coliseum-ember.png",
            "gauntlet/arenas/coliseum-jade.png",
            "gauntlet/arenas/coliseum-violet.png",
            "gauntlet/arenas/coliseum.png",
            "gauntlet/text/en.ftl",
            "gauntlet/text/pt.ftl",
        ]
    )
}

#[cfg(test)]
mod tests {
    use v4_arcade::{Rules, Stage};

    /// A server has only these files.
    #[test]
    fn every_map_loads_with_no_picture() {
        let files = super::rule_files();
        let rules = Rules::load(&files).unwrap();
        assert!(files.embedded_paths().all(|path| !path.ends_with(".png")));
        let maps = files.embedded_paths().filter(|path| path.ends_with(".tmx"));
        let stages: Result<Vec<_>, _> = maps.map(|map| Stage::load(&files, map, &rules)).collect();
        assert_eq!(stages.unwrap().len(), 12);
    }
}
