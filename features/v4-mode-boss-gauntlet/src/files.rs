use v4_core::content::Files;

/// The built-in content: the arcade's, and the gauntlet's own under `gauntlet/`.
pub fn default_files() -> Files {
    v4_arcade::default_files().under(v4_core::embed!(
        "content",
        [
            "gauntlet/arenas/brood-heart.tmx",
            "gauntlet/arenas/cataract-serpent.tmx",
            "gauntlet/arenas/clockwork-choir.tmx",
            "gauntlet/arenas/coliseum-azure.png",
            "gauntlet/arenas/coliseum-ember.png",
            "gauntlet/arenas/coliseum-jade.png",
            "gauntlet/arenas/coliseum-violet.png",
            "gauntlet/arenas/coliseum.png",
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
            "gauntlet/text/en.ftl",
            "gauntlet/text/pt.ftl",
        ]
    ))
}
