//! Rules that have stopped saying what they seem to.

use insta::assert_snapshot;

use crate::scratch::{Scratch, TWO_LEVELS};

fn report(rules: &str) -> String {
    Scratch::new(&["low", "high: low"], rules).failing()
}

#[test]
fn a_crate_that_no_rule_covers() {
    let rules = format!("{TWO_LEVELS}[crates.'*']\ndev-depends-on = [\"low\"]");
    assert_snapshot!(Scratch::new(&["low", "high", "new: high"], &rules).failing());
}

#[test]
fn rules_and_globs_that_match_nothing() {
    let rules = r#"ignore = ["fuzz"]
[groups]
unused = ["gone-*"]
[crates.low]
depends-on = []
[crates.high]
depends-on = ["low", "lwo", "@unsued"]
[crates."tools/*"]
depends-on = ["!low"]
[[forbid]]
from = ["low"]
to = ["winit"]
[[forbid]]
from = ["low"]
to = ["openssl"]
may-be-absent = true
"#;
    assert_snapshot!(report(rules));
}

#[test]
fn exceptions_that_are_stale_too_wide_or_without_a_reason() {
    let exceptions = r#"[[exceptions]]
from = "high"
to = "low"
reason = "it is allowed anyway"
[[exceptions]]
from = "low"
to = "high"
reason = "the edge is gone"
[[exceptions]]
from = "*"
to = "high"
reason = " "
"#;
    assert_snapshot!(report(&format!("{TWO_LEVELS}{exceptions}")));
}

#[test]
fn cycles_in_lists_layers_and_groups() {
    assert_snapshot!("rule_cycle_in_lists", report(&TWO_LEVELS.replace("[]", "[\"high\"]")));
    let layers = "[[layers]]\nname = \"one\"\ncrates = \"high\"\n[[layers]]\nname = \"two\"\ncrates = \"low\"\n";
    assert_snapshot!(
        "rule_cycle_against_layers",
        Scratch::new(&["low", "high"], &format!("{TWO_LEVELS}{layers}")).failing()
    );
    assert_snapshot!(
        "rule_cycle_in_groups",
        report(&format!("{TWO_LEVELS}[groups]\na = [\"@b\"]\nb = [\"low\", \"@a\"]"))
    );
}

#[test]
fn unknown_keys_and_wrong_values_all_at_once() {
    let rules = r#"colour = "red"
[crates.low]
depend-on = []
[crates.high]
depends-on = ["low", 7, "[x"]
[[independent]]
crates = ["*"]
kinds = ["test"]
[[layers]]
name = "one"
crates = ["*"]
[[layers]]
name = "two"
crates = ["high"]
"#;
    assert_snapshot!(report(rules));
}

#[test]
fn a_diagram_that_no_longer_matches_until_it_is_redrawn() {
    let scratch =
        Scratch::new(&["low", "high: low"], &format!("diagrams = [\"docs/map.md\"]\n{TWO_LEVELS}"));
    let page = "# Map\r\n\r\n<!-- crate-graph -->\r\n```mermaid\r\nflowchart TD\r\n  _low --> _high\r\n```\r\n\r\nThe end.\r\n";
    assert_snapshot!(scratch.write("docs/map.md", page).failing());
    assert_eq!(scratch.strata("graph --update"), (0, "redrew 1 of 1 diagram\n".into()));
    scratch.assert_clean();
    let redrawn = "    _high[\"high\"]\r\n    _low[\"low\"]\r\n    _high --> _low\r\n";
    assert_eq!(scratch.read("docs/map.md"), page.replace("  _low --> _high\r\n", redrawn));
    assert_eq!(
        scratch.write("docs/map.md", "# Map").findings(""),
        ["stale-diagram null→null null architecture.toml:1"]
    );
}

#[test]
fn what_cannot_be_read_exits_with_2() {
    let scratch = Scratch::new(&["low"], "");
    let deep = format!("a = {}", "[".repeat(100_000));
    let mut reports = ["[crates.low]\ndepends-on = [\"a\"", "version = 2", &deep]
        .map(|rules| scratch.write("architecture.toml", rules).strata("lint"))
        .to_vec();
    reports.extend(
        ["lint --rules lost.toml", "lint --manifest-path lost/Cargo.toml", "lint --init"]
            .map(|words| scratch.strata(words)),
    );
    assert!(reports.iter().all(|(status, _)| *status == 2), "{reports:?}");
    assert_snapshot!(reports.into_iter().map(|(_, text)| text).collect::<String>());
}

#[test]
fn a_key_of_the_top_under_a_heading() {
    assert!(
        report(&format!("{TWO_LEVELS}unused-dependencies = 'deny'")).contains("belongs at the top")
    );
}
