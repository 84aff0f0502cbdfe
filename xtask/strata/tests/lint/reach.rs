//! `[[forbid]]`, on outside crates.

use insta::assert_snapshot;

use crate::scratch::Scratch;

/// `widgets` needs `glue`, which on one platform needs `gui`.
fn shop(more_keys: &str) -> Scratch {
    let rules = format!(
        "[[layers]]\nname = \"all\"\ncrates = \"*\"\n\n[[forbid]]\nfrom = [\"*\", \"!app\"]\nto = [\"gui\"]\n{more_keys}"
    );
    let scratch = Scratch::new(&["app: mid", "mid: low", "low"], &rules);
    scratch
        .publish("gui", "")
        .publish("glue", "[target.'cfg(windows)'.dependencies]\ngui = \"1\"")
        .publish("widgets", "[dependencies]\nglue = \"1\"");
    scratch.append("crates/app/Cargo.toml", "gui = \"1\"").assert_clean();
    scratch
}

#[test]
fn a_finding_shows_the_chain_once_where_it_begins() {
    let scratch = shop("reason = \"only the app opens a window\"");
    assert_snapshot!(
        scratch
            .append("crates/low/Cargo.toml", "widgets = { version = \"1\", optional = true }")
            .failing()
    );
}

#[test]
fn a_direct_ban_lets_the_indirect_way_stand() {
    let scratch = shop("reach = \"direct\"");
    scratch.append("crates/low/Cargo.toml", "widgets = \"1\"").assert_clean();
    assert_eq!(
        scratch.append("crates/mid/Cargo.toml", "gui = \"1\"").findings(""),
        ["forbidden mid→gui normal crates/mid/Cargo.toml:8"]
    );
}

#[test]
fn a_dev_edge_counts_for_its_own_crate_and_is_not_passed_on() {
    let dev = "[dev-dependencies]\nwidgets = \"1\"";
    assert_eq!(
        shop("").append("crates/low/Cargo.toml", dev).findings(""),
        ["forbidden low→gui dev crates/low/Cargo.toml:8"]
    );
    shop("kinds = [\"normal\", \"build\"]").append("crates/low/Cargo.toml", dev).assert_clean();
}

#[test]
fn a_way_through_a_member_that_is_exempt_still_counts() {
    let scratch = shop("");
    scratch.package("crates/tool", "[dependencies]\napp = { path = \"../app\" }");
    assert_eq!(scratch.findings(""), ["forbidden tool→gui normal crates/tool/Cargo.toml:7"]);
}

#[test]
fn an_exception_can_name_the_first_step_or_the_end() {
    for to in ["widgets", "gui"] {
        let scratch = shop("");
        scratch.append(
            "architecture.toml",
            &format!(
                "[[exceptions]]\nfrom = \"low\"\nto = \"{to}\"\nreason = \"until it is replaced\""
            ),
        );
        scratch.append("crates/low/Cargo.toml", "widgets = \"1\"").assert_clean();
        assert_eq!(scratch.findings("--direct"), [""; 0]);
    }
}

#[test]
fn direct_edges_are_checked_with_no_registry_and_no_lock_file() {
    let scratch = shop("");
    std::fs::remove_file(scratch.path("Cargo.lock")).unwrap();
    scratch.append("crates/low/Cargo.toml", "gui = \"1\"\nnever-published = \"1\"");
    assert_eq!(scratch.findings("--direct"), ["forbidden low→gui normal crates/low/Cargo.toml:7"]);
    assert!(!scratch.path("Cargo.lock").exists() && !scratch.path("target").exists());
    let (status, text) = scratch.strata("lint");
    assert!(status == 2 && text.contains("never-published") && text.contains("--direct"), "{text}");
}

#[test]
fn a_feature_turned_on_since_the_lock_file_was_written_is_seen() {
    let scratch = shop("");
    scratch.publish("kit", "[dependencies]\ngui = { version = \"1\", optional = true }");
    scratch.append("crates/low/Cargo.toml", "[dependencies.kit]\nversion = \"1\"").assert_clean();
    scratch.append("crates/low/Cargo.toml", "features = [\"gui\"]");
    assert_eq!(scratch.findings(""), ["forbidden low→gui normal crates/low/Cargo.toml:7"]);
}
