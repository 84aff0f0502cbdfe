//! Where a roster's files are.

use crate::content::Files;

pub(super) const FILE: &str = "roster/operators.json";

/// The built-in roster, under `roster/`.
pub fn default_files() -> Files {
    macro_rules! with_operators {
        ($($id:literal)*) => {
            crate::embed!("content", [
                "roster/operators.json", "roster/reviews.json", "roster/rules.json", "roster/themes.json",
                "roster/text/pt.ftl",
                $(concat!("roster/stories/", $id, ".md"), concat!("roster/portraits/", $id, ".png"),)*
            ])
        };
    }
    with_operators! {
        "cobra" "rook" "vega" "anvil" "harrow" "kestrel" "mako" "nomad" "onyx"
        "quill" "sable" "talon" "glass" "fuse" "masque" "tinker" "brine" "mule"
        "lariat" "vesper" "sunward" "lian" "oxheart" "cinder" "thorn" "wisp" "sovereign"
        "broodmother" "arch-templar" "marshal" "oracle" "foundry" "locust" "zenith"
    }
}

pub(super) fn path(asset: &str) -> String {
    Files::beside(FILE, asset.trim())
}
