use v4_core::content::Files;

/// The built-in content: the arcade's, and the campaign's own under `contra/`. Art, sound and words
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
            "contra/campaign.json",
            "contra/mode.json",
            "contra/stages/base/base-interior.tmx",
            "contra/stages/base/base-interior.tmx.chart",
            "contra/stages/base/base-lift.tsx",
            "contra/stages/base/base.tsx",
            "contra/stages/city/city-mover.tsx",
            "contra/stages/city/city-siege.tmx",
            "contra/stages/city/city-siege.tmx.chart",
            "contra/stages/city/city.tsx",
            "contra/stages/core/core-mover.tsx",
            "contra/stages/core/core.tsx",
            "contra/stages/core/final-core.tmx",
            "contra/stages/core/final-core.tmx.chart",
            "contra/stages/falls/falls-log.tsx",
            "contra/stages/falls/falls.tsx",
            "contra/stages/falls/waterfall-climb.tmx",
            "contra/stages/falls/waterfall-climb.tmx.chart",
            "contra/stages/jungle-approach.tmx",
            "contra/stages/jungle-approach.tmx.chart",
            "contra/stages/jungle-raft.tsx",
            "contra/stages/jungle.tsx",
            "contra/stages/lair/alien-lair.tmx",
            "contra/stages/lair/alien-lair.tmx.chart",
            "contra/stages/lair/lair.tsx",
            "contra/stages/runway/fortress-runway.tmx",
            "contra/stages/runway/fortress-runway.tmx.chart",
            "contra/stages/runway/runway-mover.tsx",
            "contra/stages/runway/runway.tsx",
            "contra/stages/snow/snow-cable-car.tsx",
            "contra/stages/snow/snow-floe.tsx",
            "contra/stages/snow/snow.tsx",
            "contra/stages/snow/snowfield-relay.tmx",
            "contra/stages/snow/snowfield-relay.tmx.chart",
        ]
    ))
}

#[cfg(feature = "view")]
fn art() -> Files {
    v4_core::embed!(
        "content",
        [
            "contra/ending.png",
            "contra/stages/base/base-far.png",
            "contra/stages/base/base-lift.png",
            "contra/stages/base/base-mid.png",
            "contra/stages/base/base-near.png",
            "contra/stages/base/base.png",
            "contra/stages/city/city-far.png",
            "contra/stages/city/city-middle.png",
            "contra/stages/city/city-mover.png",
            "contra/stages/city/city-near.png",
            "contra/stages/city/city-sky.png",
            "contra/stages/city/city.png",
            "contra/stages/core/core-mover.png",
            "contra/stages/core/core-reactor.png",
            "contra/stages/core/core-shards.png",
            "contra/stages/core/core-spires.png",
            "contra/stages/core/core-void.png",
            "contra/stages/core/core.png",
            "contra/stages/falls/falls-far.png",
            "contra/stages/falls/falls-log.png",
            "contra/stages/falls/falls-mid.png",
            "contra/stages/falls/falls-sky.png",
            "contra/stages/falls/falls.png",
            "contra/stages/jungle-far.png",
            "contra/stages/jungle-mid.png",
            "contra/stages/jungle-near.png",
            "contra/stages/jungle-raft.png",
            "contra/stages/jungle-sky.png",
            "contra/stages/jungle.png",
            "contra/stages/lair/lair-membrane.png",
            "contra/stages/lair/lair-ribs.png",
            "contra/stages/lair/lair-sinews.png",
            "contra/stages/lair/lair-trunks.png",
            "contra/stages/lair/lair.png",
            "contra/stages/runway/runway-fortress.png",
            "contra/stages/runway/runway-hangars.png",
            "contra/stages/runway/runway-mesas.png",
            "contra/stages/runway/runway-mover.png",
            "contra/stages/runway/runway-sky.png",
            "contra/stages/runway/runway.png",
            "contra/stages/snow/snow-cable-car.png",
            "contra/stages/snow/snow-far.png",
            "contra/stages/snow/snow-floe.png",
            "contra/stages/snow/snow-mid.png",
            "contra/stages/snow/snow-near.png",
            "contra/stages/snow/snow-sky.png",
            "contra/stages/snow/snow.png",
            "contra/text/pt.ftl",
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
        assert_eq!(stages.unwrap().len(), 8);
    }
}
