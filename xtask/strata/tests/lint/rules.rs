//! Lists, layers, siblings, required edges and exceptions.

use std::fmt::Write;

use insta::assert_snapshot;

use crate::scratch::{Scratch, TWO_LEVELS};

const LAYERS: &str = r#"[[layers]]
name = "base"
crates = ["base-*"]

[[layers]]
name = "plugins"
crates = ["crates/p*"]

[[layers]]
name = "app"
crates = ["*", "!@base", "!@plugins"]

[[independent]]
crates = ["@plugins"]
reason = "each ships alone"
"#;

#[test]
fn a_few_lines_hold_a_hundred_crates() {
    let mut members: Vec<String> = (0..97).map(|at| format!("p{at}: base-a base-b")).collect();
    let app = (0..97).fold(String::from("app:"), |mut app, at| {
        let _ = write!(app, " p{at}");
        app
    });
    members.extend([app, "base-a".into(), "base-b: base-a".into()]);
    let scratch = Scratch::new(&members.iter().map(String::as_str).collect::<Vec<_>>(), LAYERS);
    scratch.assert_clean();
    scratch.append("crates/p40/Cargo.toml", "p41 = { path = \"../p41\" }");
    assert_eq!(scratch.findings(""), ["independence p40→p41 normal crates/p40/Cargo.toml:9"]);
}

#[test]
fn a_layer_cannot_look_up_and_siblings_cannot_meet_through_it() {
    assert_snapshot!(
        Scratch::new(&["app", "p1: base-a", "p2", "base-a: base-b", "base-b: p2"], LAYERS)
            .failing()
    );
}

#[test]
fn a_build_list_allows_no_normal_edge() {
    let scratch = Scratch::new(
        &["low", "high"],
        "[crates.low]\ndepends-on = []\n[crates.high]\ndepends-on = []\nbuild-depends-on = [\"low\"]",
    );
    scratch
        .append("crates/high/Cargo.toml", "[build-dependencies]\nlow = { path = \"../low\" }")
        .assert_clean();
    scratch.append("crates/high/Cargo.toml", "[dependencies.low]\npath = \"../low\"");
    assert_eq!(scratch.findings(""), ["edge-not-allowed high→low normal crates/high/Cargo.toml:9"]);
}

#[test]
fn a_required_edge_must_be_a_normal_dependency() {
    let rules = format!("{TWO_LEVELS}requires = [\"low\"]");
    Scratch::new(&["low", "high: low"], &rules).assert_clean();
    let scratch = Scratch::new(&["low", "high"], &rules);
    assert_snapshot!(
        scratch
            .append("crates/high/Cargo.toml", "[dev-dependencies]\nlow = { path = \"../low\" }")
            .failing()
    );
}

#[test]
fn an_exception_covers_one_edge_of_one_kind() {
    let rules = "[crates.'*']\ndepends-on = []\n[[exceptions]]\nfrom = \"a\"\nto = \"b\"\nreason = \"for now\"";
    let scratch = Scratch::new(&["a: b c", "b", "c: b"], rules);
    scratch.append("crates/a/Cargo.toml", "[dev-dependencies]\nb = { path = \"../b\" }");
    let expected = [
        "a→c normal crates/a/Cargo.toml:8",
        "a→b dev crates/a/Cargo.toml:10",
        "c→b normal crates/c/Cargo.toml:7",
    ];
    assert_eq!(scratch.findings(""), expected.map(|edge| format!("edge-not-allowed {edge}")));
}

#[test]
fn rules_as_people_save_them_read_the_same() {
    let scratch = Scratch::new(&["low: high", "high"], "");
    let windows = format!("\u{feff}{}", TWO_LEVELS.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for rules in [
        windows.into_bytes(),
        wide,
        TWO_LEVELS.to_uppercase().into(),
        TWO_LEVELS.replace("s-on", "s_on").into(),
    ] {
        assert_eq!(
            scratch.write("architecture.toml", rules).findings(""),
            ["edge-not-allowed low→high normal crates/low/Cargo.toml:7"]
        );
    }
}

#[test]
fn the_example_in_the_docs_holds_for_its_workspace() {
    let page = include_str!("../../../../docs/lint.md");
    let rules = page.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let scratch = Scratch::new(
        &["shop-model", "shop-cli: shop-model", "codegen", "test-kit: shop-model"],
        rules,
    );
    scratch
        .write(
            "Cargo.toml",
            "[workspace]\nresolver = \"3\"\nmembers = [\"crates/*\", \"plugins/*\"]",
        )
        .publish("tokio", "");
    scratch
        .package("plugins/plugin-api", "")
        .package("plugins/plugin-pdf", "")
        .package("fuzz", "")
        .package("tests/fixtures/one", "");
    scratch.package(
        "plugins/plugin-mail",
        "[dependencies]\nplugin-pdf = { path = \"../plugin-pdf\" }",
    );
    scratch
        .append("crates/shop-cli/Cargo.toml", "tokio = \"1\"")
        .lock()
        .write("docs/architecture.md", "<!-- crate-graph -->\n```mermaid\n```\n");
    assert_eq!(scratch.strata("graph --update").0, 0);
    scratch.assert_clean();
}
