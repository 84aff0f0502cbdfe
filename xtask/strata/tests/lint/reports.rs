//! The other outputs: JSON, annotations, pictures, `--init` and `--since`.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::scratch::{Scratch, TWO_LEVELS};

/// An allowed, an excepted, a refused, a missing and a forbidden edge.
fn tangled() -> Scratch {
    let rules = r#"[crates.'*']
depends-on = []
[crates.end]
depends-on = ["a-b", "a_c"]
requires = ["a_c"]
[[forbid]]
from = "a-b"
to = "gui"
reach = "direct"
reason = "100% headless,\n::warning::always"
[[exceptions]]
from = "a_c"
to = "a-b"
reason = "for now"
"#;
    let scratch = Scratch::new(&["end: a-b", "a-b", "a_c: a-b"], rules);
    scratch.append(
        "crates/a-b/Cargo.toml",
        "gui = \"1\"\n[dev-dependencies]\nend = { path = \"../end\" }",
    );
    scratch
}

fn pretty((status, json): (i32, String)) -> String {
    format!(
        "exit {status}\n{:#}",
        serde_json::from_str::<serde_json::Value>(&json).expect("only JSON is printed")
    )
}

#[test]
fn findings_as_json_and_as_annotations() {
    assert_snapshot!("json", pretty(tangled().strata("lint --json")));
    assert_snapshot!("github", tangled().strata("lint --format github").1);
}

#[test]
fn annotations_are_from_the_top_of_the_repository_wherever_the_lint_runs() {
    let scratch = Scratch::new(&["low: high", "high"], TWO_LEVELS);
    let file_from = |folder| {
        let (_, text) = scratch.strata_in(folder, "lint --format github");
        text.split("::error file=").nth(1).unwrap().split(',').next().unwrap().to_owned()
    };
    assert_eq!(file_from("crates/high"), "crates/low/Cargo.toml");
    scratch.git("init ..");
    assert_eq!(["", "crates/high"].map(file_from), ["shop/crates/low/Cargo.toml"; 2]);
    assert_snapshot!("github_in_a_subfolder", scratch.strata("lint --format github").1);
}

#[test]
fn the_graph_marks_violations_in_each_format() {
    let scratch = tangled();
    assert_snapshot!("mermaid", scratch.strata("graph").1);
    assert_snapshot!("dot", scratch.strata("graph --format dot").1);
    assert_snapshot!("graph_json", pretty(scratch.strata("graph --format json")));
}

#[test]
fn init_adopts_a_workspace_and_then_a_new_edge_fails() {
    let scratch = tangled();
    scratch
        .package("extra/[odd]", "")
        .write("crates/a-b/src/lib.rs", "include!(\"../../a_c/src/lib.rs\");");
    assert_eq!(scratch.strata("lint --init --rules new.toml").0, 0);
    assert_snapshot!(scratch.read("new.toml"));
    assert_eq!(scratch.findings("--rules new.toml"), [""; 0]);
    scratch.append("crates/end/Cargo.toml", "a_c = { path = \"../a_c\" }");
    assert_eq!(
        scratch.findings("--rules new.toml"),
        ["edge-not-allowed end→a_c normal crates/end/Cargo.toml:8"]
    );
}

#[test]
fn it_runs_from_a_members_folder_and_as_a_cargo_subcommand() {
    let scratch = Scratch::new(&["low: high", "high"], TWO_LEVELS);
    assert_eq!(scratch.findings("--manifest-path crates/high/Cargo.toml"), scratch.findings(""));
    assert_eq!(scratch.strata("strata lint"), scratch.strata("lint"));
}

fn committed(members: &[&str]) -> Scratch {
    let scratch = Scratch::new(members, "[[layers]]\nname = \"all\"\ncrates = \"*\"");
    scratch.git("init --initial-branch main").git("add .").git("commit -m first");
    scratch
}

#[test]
fn since_lists_what_the_branch_did_and_not_what_main_did_meanwhile() {
    let scratch = committed(&["a: b", "b", "c"]);
    scratch
        .git("branch topic")
        .append("crates/b/Cargo.toml", "c = { path = \"../c\" }")
        .git("commit -am second")
        .git("switch topic");
    scratch.package(
        "crates/a",
        "[dependencies]\ntext = \"1\"\n[dev-dependencies]\nc = { path = \"../c\" }",
    );
    assert_snapshot!("since", scratch.strata("lint --since main").1);
    assert_snapshot!("since_json", pretty(scratch.strata("lint --since main --json")));
    assert_eq!(
        scratch.strata("lint --since=--help"),
        (2, "error: `--help` is no commit of this repository\n".into())
    );
}

#[test]
fn a_change_affects_what_is_built_on_it_and_the_tests_that_use_it() {
    let scratch =
        committed(&["base", "mid: base", "top: mid", "tester", "above-tester: tester", "apart"]);
    scratch
        .append("crates/tester/Cargo.toml", "[dev-dependencies]\nmid = { path = \"../mid\" }")
        .git("commit -am second");
    let affected =
        || cargo_strata::affected_since(Some(&scratch.path("Cargo.toml")), "main").unwrap();
    scratch.write("README.md", "");
    assert_eq!(affected(), BTreeSet::new());
    scratch.write("crates/base/src/new.rs", "");
    assert_eq!(Vec::from_iter(affected()), ["base", "mid", "tester", "top"]);
    scratch.append("Cargo.toml", "");
    assert_eq!(affected().len(), 6);
}
