//! `[[forbid]]`, which follows each crate's own build.

use insta::assert_snapshot;

use crate::scratch::Scratch;

/// `widgets` needs `glue`, which on one platform needs `gui`.
fn shop(more_keys: &str) -> Scratch {
    let rules = "[[layers]]\nname = \"all\"\ncrates = \"*\"\n\n[[forbid]]\nfrom = [\"*\", \"!app\"]\nto = [\"gui\"]\n";
    let scratch = Scratch::new(&["app: mid", "mid: low", "low"], rules);
    scratch
        .publish("gui", "")
        .publish("glue", "[target.'cfg(windows)'.dependencies]\ngui = \"1\"")
        .publish("widgets", "[dependencies]\nglue = \"1\"");
    scratch.append("crates/app/Cargo.toml", "gui = \"1\"").lock().assert_clean();
    scratch.append("architecture.toml", more_keys);
    scratch
}

#[test]
fn a_finding_shows_the_chain_once_where_it_begins() {
    let scratch = shop("reason = \"only the app opens a window\"");
    assert_snapshot!(scratch.append("crates/low/Cargo.toml", "widgets = \"1\"").lock().failing());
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
        shop("").append("crates/low/Cargo.toml", dev).lock().findings(""),
        ["forbidden low→gui dev crates/low/Cargo.toml:8"]
    );
    shop("kinds = [\"normal\", \"build\"]")
        .append("crates/low/Cargo.toml", dev)
        .lock()
        .assert_clean();
}

#[test]
fn a_way_through_a_member_that_is_exempt_still_counts() {
    let scratch = shop("");
    scratch.package("crates/tool", "[dependencies]\napp = { path = \"../app\" }");
    assert_eq!(scratch.lock().findings(""), ["forbidden tool→gui normal crates/tool/Cargo.toml:7"]);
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
        scratch.append("crates/low/Cargo.toml", "widgets = \"1\"").lock().assert_clean();
        assert_eq!(scratch.findings("--direct"), [""; 0]);
    }
}

const LOW: &str = "crates/low/Cargo.toml";
/// `gui` is behind a feature that is off unless asked for.
const KIT: &str = "[dependencies]\ngui = { version = '1', optional = true }\n[features]\nwindow = ['dep:gui']\nfast = []";

#[test]
fn a_feature_that_only_a_sibling_turns_on_is_no_finding() {
    let scratch = shop("");
    scratch.publish("kit", KIT).append(LOW, "kit = '1'");
    scratch
        .append("crates/app/Cargo.toml", "kit = { version = '1', features = ['window'] }")
        .lock()
        .assert_clean();
    // It is one for the crate that does turn it on.
    assert_snapshot!(
        scratch
            .append("crates/mid/Cargo.toml", "kit = { version = '1', features = ['window'] }")
            .lock()
            .failing()
    );
}

#[test]
fn an_optional_dependency_counts_only_in_a_build_that_has_it() {
    let manifest = "widgets = { version = '1', optional = true }\n[features]\nlook = ['dep:widgets']\nother = []";
    let cases = [
        ("", "", 0),
        ("", "default = ['look']", 1),
        ("default-features = false", "default = ['look']", 1),
        ("features = ['other']", "", 0),
        ("features = ['look']", "", 1),
        ("features = ['*']", "", 1),
    ];
    for (keys, default, expected) in cases {
        let findings = shop(keys).append(LOW, manifest).append(LOW, default).lock().findings("");
        assert_eq!(findings.len(), expected, "{keys} {default}: {findings:?}");
        // With its own defaults off, `low` is clean, and `mid` turns them on again.
        let blamed = if keys.starts_with("default") { "forbidden mid" } else { "forbidden low" };
        assert!(findings.iter().all(|finding| finding.starts_with(blamed)), "{findings:?}");
    }
}

#[test]
fn a_direct_ban_counts_an_optional_dependency_unless_it_names_features() {
    let optional = "gui = { version = '1', optional = true }";
    assert_eq!(shop("reach = 'direct'").append(LOW, optional).findings("").len(), 1);
    shop("reach = 'direct'\nfeatures = []").append(LOW, optional).assert_clean();
}

#[test]
fn a_build_edge_further_down_counts_only_if_build_edges_do() {
    for (kinds, expected) in [("['normal']", 0), ("['normal', 'build']", 1)] {
        let scratch = shop(&format!("kinds = {kinds}"));
        scratch.publish("maker", "[build-dependencies]\ngui = '1'").append(LOW, "maker = '1'");
        assert_eq!(scratch.lock().findings("").len(), expected, "{kinds}");
    }
}

#[test]
fn a_ban_can_name_platforms() {
    let report = |platforms: &str| {
        shop(&format!("platforms = {platforms}")).append(LOW, "widgets = '1'").lock().strata("lint")
    };
    assert_eq!(report("['wasm32-unknown-unknown', 'x86_64-unknown-linux-gnu']").0, 0);
    assert_snapshot!(report("['wasm32-unknown-unknown', 'X86_64-PC-Windows-MSVC']").1);
    assert!(report("'windows'").1.contains("cannot describe the platform `windows`"));
}

#[test]
fn a_ban_can_be_on_one_feature_of_a_crate() {
    let scratch =
        Scratch::new(&["low"], "[[forbid]]\nfrom = 'low'\nto = 'kit'\nto-features = ['window']");
    scratch
        .publish("gui", "")
        .publish("kit", KIT)
        .append(LOW, "kit = { version = '1', features = ['fast'] }");
    scratch.lock().assert_clean();
    scratch.publish("frame", "[dependencies]\nkit = { version = '1', features = ['window'] }");
    assert_snapshot!(scratch.append(LOW, "frame = '1'").lock().failing());
}

#[test]
fn a_feature_that_no_crate_has_is_refused() {
    let scratch = shop("features = ['loko']\nto-features = ['fsat']");
    scratch.publish("gui", "[features]\nfast = []").append(LOW, "[features]\nlook = []");
    assert_snapshot!(scratch.failing());
}

#[test]
fn one_ban_gives_one_finding() {
    let scratch = shop("");
    scratch
        .append(LOW, "widgets = '1'\n[dev-dependencies]\nglue = '1'")
        .append("crates/mid/Cargo.toml", "gui = '1'");
    assert_snapshot!(scratch.lock().failing());
    assert_eq!(scratch.json("lint")["findings"].as_array().unwrap().len(), 1);
    assert_eq!(scratch.strata("lint --format github").1.matches("::error").count(), 3);
}

#[test]
fn siblings_do_not_meet_through_a_dependency_that_is_off() {
    let scratch =
        Scratch::new(&["left: host", "right"], "[[independent]]\ncrates = ['left', 'right']");
    scratch
        .package("crates/host", "[dependencies]\nright = { path = '../right', optional = true }")
        .assert_clean();
    scratch.append("crates/left/Cargo.toml", "[features]\nboth = ['host/right']");
    assert_eq!(scratch.findings(""), ["independence left→right normal crates/left/Cargo.toml:7"]);
}

#[test]
fn a_borrowed_file_reaches_its_crate_and_not_that_crates_dependencies() {
    let scratch = shop("");
    scratch.write("crates/low/src/lib.rs", "include!(\"../../app/src/lib.rs\");").assert_clean();
    scratch.append("architecture.toml", "[[forbid]]\nfrom = 'low'\nto = 'app'");
    assert_eq!(scratch.findings(""), ["forbidden low→app normal crates/low/src/lib.rs:1"]);
}
