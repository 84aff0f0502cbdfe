//! `[[forbid]]` with `unless-feature`.

use insta::assert_snapshot;

use crate::scratch::Scratch;

const RULES: &str = r#"[[layers]]
name = "all"
crates = "*"

[[forbid]]
from = ["game", "world"]
to = ["gui"]
unless-feature = "view"
"#;

const WORLD: &str = r#"[dependencies]
gui = { path = "../gui", optional = true }
[features]
default = ["view"]
view = ["dep:gui"]
cheats = []
"#;

const GUI: &str = r#"gui = { path = "../gui", optional = true }"#;
const BARE_WORLD: &str = r#"world = { path = "../world", default-features = false }"#;
const OPTIONAL_WORLD: &str =
    r#"world = { path = "../world", default-features = false, optional = true }"#;

/// `world` uses `gui` only in its `view`. `kit`, which the rule is not about, leaves that on.
/// `game` has these dependencies, from line 7, and these features.
fn game(dependencies: &str, features: &str) -> Scratch {
    let scratch = Scratch::new(&["gui", "kit: world"], RULES);
    scratch
        .package("crates/world", WORLD)
        .package("crates/game", &format!("[dependencies]\n{dependencies}\n[features]\n{features}"))
        .append("crates/gui/Cargo.toml", "[features]\nfast = []")
        .append("Cargo.toml", "[workspace.dependencies]\nworld = { path = \"crates/world\" }")
        .append(
            "Cargo.toml",
            "sim = { package = \"world\", path = \"crates/world\", default-features = false }",
        );
    scratch
}

#[test]
fn a_crate_may_reach_the_banned_one_through_the_feature_and_those_that_turn_it_on() {
    let features = r#"default = ["editor"]
editor = ["view"]
view = ["dep:gui", "world/view"]
cheats = ["world/cheats", "gui?/fast"]"#;
    game(&format!("{BARE_WORLD}\n{GUI}"), features).assert_clean();
}

#[test]
fn an_edge_that_is_not_optional() {
    assert_snapshot!(game(r#"gui = { path = "../gui" }"#, "view = []").failing());
}

#[test]
fn an_optional_edge_that_another_feature_turns_on() {
    assert_snapshot!(game(GUI, "view = [\"dep:gui\"]\ncheats = [\"gui/fast\"]").failing());
}

#[test]
fn an_optional_edge_that_is_a_feature_of_its_own() {
    assert_snapshot!(game(GUI, "view = [\"gui\"]").failing());
}

#[test]
fn default_features_left_on() {
    assert_snapshot!(game("world.workspace = true", "view = []").failing());
}

#[test]
fn the_feature_listed_on_a_renamed_dependency() {
    assert_snapshot!(game(r#"sim = { workspace = true, features = ["view"] }"#, "").failing());
}

#[test]
fn the_edge_that_turns_the_feature_on_is_blamed_and_not_the_shortest() {
    assert_snapshot!(game(&format!("{BARE_WORLD}\nkit = {{ path = \"../kit\" }}"), "").failing());
}

#[test]
fn outside_crates_are_followed() {
    let scratch = game(r#"art = { version = "1", optional = true }"#, "view = [\"dep:art\"]\n");
    scratch.publish("png", "").publish("art", "[dependencies]\npng = \"1\"");
    scratch.write("architecture.toml", RULES.replace("gui", "png")).lock().assert_clean();
    assert_snapshot!(scratch.append("crates/game/Cargo.toml", "icons = [\"dep:art\"]").failing());
    scratch.append("architecture.toml", "reach = \"direct\"\nmay-be-absent = true").assert_clean();
}

#[test]
fn a_fault_is_reported_once_and_an_exception_on_it_lets_the_crates_above_through() {
    let scratch = game(BARE_WORLD, "cheats = [\"world/cheats\"]");
    scratch.package("crates/world", &WORLD.replace("cheats = []", "cheats = [\"dep:gui\"]"));
    assert_eq!(scratch.findings(""), ["forbidden world→gui normal crates/world/Cargo.toml:7"]);
    let exception = "[[exceptions]]\nfrom = \"world\"\nto = \"gui\"\nreason = \"for now\"";
    scratch.append("architecture.toml", exception).assert_clean();
}

#[test]
fn kinds_choose_the_first_edges_that_count() {
    let scratch = game("[dev-dependencies]\nworld.workspace = true", "");
    assert_eq!(scratch.findings(""), ["forbidden game→gui dev crates/game/Cargo.toml:8"]);
    scratch.append("architecture.toml", "kinds = [\"normal\", \"build\"]").assert_clean();
}

#[test]
fn the_key_takes_one_name() {
    for value in ["\"\"", "[\"view\", \"sound\"]", "true"] {
        let scratch = game("", "");
        let findings =
            scratch.write("architecture.toml", RULES.replace("\"view\"", value)).findings("");
        assert!(findings[0].starts_with("invalid-rule"), "{value}: {findings:?}");
    }
}

/// Whether `cargo tree` shows `gui` in the build of `game` with only these features.
fn cargo_builds_gui(scratch: &Scratch, features: &str) -> bool {
    let words = "tree --package game --target all --prefix none --no-default-features";
    scratch
        .cargo(&format!("{words} --features={features}"))
        .lines()
        .any(|line| line.starts_with("gui "))
}

#[test]
fn the_verdict_agrees_with_cargo_tree() {
    let for_build = format!("[build-dependencies]\n{BARE_WORLD}");
    let for_windows = "[target.'cfg(windows)'.dependencies]\nworld.workspace = true";
    // Dependencies, features, those of them that do not turn `view` on, and whether `gui` is built.
    let cases = [
        (BARE_WORLD, "default = ['view']\nview = ['world/view']", "", false),
        (BARE_WORLD, "a = ['world/cheats']", "a", false),
        (BARE_WORLD, "a = ['world/default']", "a", true),
        (
            BARE_WORLD,
            "a = ['world?/view']\n[target.'cfg(unix)'.dependencies]\nworld = { path = '../world', default-features = false, optional = true }",
            "a,world",
            true,
        ),
        (OPTIONAL_WORLD, "view = ['dep:world']\na = ['world?/view']", "a", false),
        (OPTIONAL_WORLD, "a = ['world?/view']\nb = ['dep:world']", "a,b", true),
        (OPTIONAL_WORLD, "a = ['dep:world']\nb = ['world?/view']", "a,b", true),
        (OPTIONAL_WORLD, "view = ['world/view']", "world", false),
        (GUI, "view = ['gui']", "gui", true),
        (GUI, "view = ['a']\na = ['dep:gui']", "a", true),
        (
            "view = { package = 'gui', path = '../gui', optional = true }",
            "a = ['view/fast']",
            "",
            false,
        ),
        ("sim.workspace = true", "view = ['sim/view']", "", false),
        ("sim.workspace = true", "a = ['sim/view']", "a", true),
        ("sim = { workspace = true, default-features = true }", "", "", true),
        ("world = { path = '../world', optional = true }", "view = ['dep:world']", "", false),
        (for_build.as_str(), "view = ['world/view']", "", false),
        (for_build.as_str(), "a = ['world/view']", "a", true),
        (for_windows, "", "", true),
    ];
    for (dependencies, features, turned_on, expected) in cases {
        let scratch = game(dependencies, features);
        let verdicts = (!scratch.findings("").is_empty(), cargo_builds_gui(&scratch, turned_on));
        assert_eq!(verdicts, (expected, expected), "{dependencies}\n{features}");
    }
}
