//! Allowances that no edge uses, and `--fix`.

use insta::assert_snapshot;

use crate::scratch::{Dice, Scratch};

const RULES: &str = "architecture.toml";
const OTHERS: &str = "[crates.'?']\ndepends-on = []\n";

/// `app` uses `a` and `c`, and not `b` or `d`.
fn app(rules: &str) -> Scratch {
    Scratch::new(&["app: a c", "a", "b", "c", "d"], rules)
}

#[test]
fn an_unused_allowance_warns_unless_the_rules_say_otherwise() {
    let rules = format!("{OTHERS}[crates.app]\ndepends-on = ['a', 'b', '[cd]']\n");
    let (status, report) = app(&rules).strata("lint");
    assert_snapshot!(format!("exit {status}\n{report}"));
    let at = |level| app(&format!("unused-allowances = '{level}'\n{rules}"));
    assert_eq!(at("deny").findings(""), ["unused-allowance app→b null architecture.toml:5"]);
    assert_eq!(at("allow").strata("lint"), (0, "architecture.toml holds for 5 crates\n".into()));
}

#[test]
fn fix_keeps_comments_and_layout() {
    let before = r#"# The shop.
unused-allowances = "deny"

[crates.'?']
depends-on   = []   # leaves

[crates.app]
depends-on = [
    # The model.
    "a",   # for orders
    "b",   # until the move
    "c",
    "d"
]
build-depends-on = "b"
dev-depends-on = [ "b", "d", "!c" ]

# It breaks no rule any more.
[[exceptions]]
from = "app" # the culprit
to = "a"
reason = """
for now"""
"#;
    let scratch = app(before);
    let (status, report) = scratch.strata("lint --fix");
    assert_snapshot!(format!("exit {status}\n{report}\n{}", scratch.read(RULES)));
}

#[test]
fn fix_leaves_a_list_as_someone_would_have_typed_it() {
    let cases = [
        ("['b', 'a', 'c']", "['a', 'c']"),
        ("['a', 'b', 'c']", "['a', 'c']"),
        ("['a', 'c', 'b', 'd']", "['a', 'c']"),
        ("[ 'a','c','b' ] # note", "[ 'a','c' ] # note"),
        ("['a', 'b',\n  'd', 'c']", "['a',\n  'c']"),
        ("[\n  'a'\n  , 'b'\n  , 'c'\n]", "[\n  'a'\n  , 'c'\n]"),
    ];
    for (before, after) in cases {
        let rules = |list| format!("{OTHERS}[crates.app]\ndepends-on = {list}");
        let scratch = app(&rules(before));
        assert_eq!((scratch.strata("lint --fix").0, scratch.read(RULES)), (0, rules(after)));
    }
}

#[test]
fn fix_keeps_every_comment_and_used_entry_in_any_layout() {
    let (scratch, mut dice) = (app(""), Dice(3));
    for _ in 0..25 {
        let mut gap = || ["", " ", "\n", " # a, 'b'\n  ", "\r\n\t"][dice.below(5)];
        let entries =
            ["'b'", "'a'", "'d'", "'c'", "\"b\""].map(|name| format!("{}{name}{}", gap(), gap()));
        let before = format!(
            "unused-allowances = 'deny'\n{OTHERS}[crates.app]\ndepends-on = [{}]",
            entries.join(",")
        );
        let (status, report) = scratch.write(RULES, &before).strata("lint --fix");
        assert_eq!(status, 0, "{before}\n{report}");
        assert_eq!(
            scratch.read(RULES).matches("# a, 'b'\n").count(),
            before.matches('#').count(),
            "{before}"
        );
    }
}

#[test]
fn fix_keeps_the_files_encoding_and_line_ends() {
    let text = |more: &str| {
        format!("\u{feff}{OTHERS}[crates.app]\ndepends-on = [\n'a',\n{more}'c',\n]\n")
            .replace('\n', "\r\n")
    };
    let encodings: [fn(String) -> Vec<u8>; 2] =
        [String::into_bytes, |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for encode in encodings {
        let scratch = app("");
        scratch.write(RULES, encode(text("'b',\n"))).strata("lint --fix");
        assert_eq!(std::fs::read(scratch.path(RULES)).unwrap(), encode(text("")));
    }
}

#[test]
fn fix_changes_nothing_while_the_rules_have_a_fault() {
    let rules = format!("{OTHERS}[crates.app]\ndepends-on = ['a', 'b', 'cc']");
    let scratch = app(&rules);
    assert_eq!((scratch.strata("lint --fix").0, scratch.read(RULES)), (1, rules));
}

#[test]
fn an_entry_is_used_if_any_crate_of_its_rule_uses_it_or_it_is_required() {
    let rules = "unused-allowances = 'deny'\n[crates.'*']\ndepends-on = ['a']\n[crates.app]\ndepends-on = ['b', 'c']\nrequires = 'b'";
    assert_eq!(app(rules).findings(""), ["missing-edge app→b normal crates/app/Cargo.toml:2"]);
}
