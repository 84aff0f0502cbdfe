//! Each key that `architecture.toml` accepts has an effect.

use std::collections::BTreeSet;

use crate::scratch::Scratch;

/// Each heading with its lines. Every rule has a finding in the test's workspace.
const SECTIONS: [(&str, &[&str]); 7] = [
    ("", &["version = 1"]),
    ("[groups]", &["apps = ['app']"]),
    ("[[layers]]", &["name = 'base'", "crates = ['low', 'tool']"]),
    ("[crates.app]", &["depends-on = []"]),
    ("[[independent]]", &["crates = ['@apps', 'low']"]),
    ("[[forbid]]", &["from = ['app']", "to = ['low', 'absent']"]),
    ("[[exceptions]]", &["from = 'low'", "to = 'mid'", "reason = 'for now'"]),
];

/// A heading, and a line to put under it.
const ROWS: &[(&str, &str)] = &[
    ("", "version = 2"),
    ("", "ignore = ['extra']"),
    ("", "diagrams = ['map.md']"),
    ("[groups]", "apps = ['mid']"),
    ("[[layers]]", "name = 'floor'"),
    ("[[layers]]", "crates = ['low', 'tool', 'mid']"),
    ("[crates.app]", "depends-on = ['mid']"),
    ("[crates.app]", "build-depends-on = ['tool']"),
    ("[crates.app]", "dev-depends-on = ['tool']"),
    ("[crates.app]", "requires = ['low']"),
    ("[[independent]]", "crates = ['mid', 'low']"),
    ("[[independent]]", "kinds = ['dev']"),
    ("[[independent]]", "reason = 'each ships alone'"),
    ("[[forbid]]", "from = ['mid']"),
    ("[[forbid]]", "to = ['mid', 'absent']"),
    ("[[forbid]]", "reach = 'direct'"),
    ("[[forbid]]", "kinds = ['dev']"),
    ("[[forbid]]", "may-be-absent = true"),
    ("[[forbid]]", "unless-feature = 'view'"),
    ("[[forbid]]", "reason = 'too heavy'"),
    ("[[exceptions]]", "from = 'app'"),
    ("[[exceptions]]", "to = 'tool'"),
    ("[[exceptions]]", "kind = 'dev'"),
    ("[[exceptions]]", "reason = 'until the move'"),
];

fn key_of(line: &str) -> &str {
    line.split(' ').next().unwrap_or(line)
}

/// What the lint finds with `line` under `heading`, in the place of any line with the same key.
fn findings(scratch: &Scratch, (heading, line): (&str, &str)) -> Vec<String> {
    let mut rules = Vec::new();
    for (own, lines) in SECTIONS {
        let is_kept = |old: &&str| own != heading || key_of(old) != key_of(line);
        rules.push(own);
        rules.extend(lines.iter().copied().filter(is_kept));
        // Each section keeps its length, so that no finding differs by a line number alone.
        let is_replacing = !lines.iter().all(is_kept);
        rules.extend(
            [if own == heading { line } else { "" }].iter().chain(is_replacing.then_some(&"")),
        );
    }
    let (status, text) = scratch.write("architecture.toml", rules.join("\n")).strata("lint --json");
    if status == 2 {
        return vec![text];
    }
    let report: serde_json::Value = serde_json::from_str(&text).expect("the report is JSON");
    let brief = |found: &serde_json::Value| {
        format!("{} {} {}", found["message"], found["notes"], found["help"])
    };
    let mut all = Vec::from_iter(report["findings"].as_array().into_iter().flatten().map(brief));
    all.sort();
    all
}

#[test]
fn each_key_changes_the_findings() {
    let scratch = Scratch::new(&["low", "tool: mid", "mid: low", "app: mid"], "");
    let tool = "tool = { path = '../tool' }";
    let more = format!("[build-dependencies]\n{tool}\n[dev-dependencies]\n{tool}");
    scratch.append("crates/app/Cargo.toml", &more).package("extra", "").write("map.md", "");
    let usual = findings(&scratch, ("", ""));
    assert_eq!(findings(&scratch, ("[[forbid]]", "reach = 'any'")), usual);
    for row in ROWS {
        assert_ne!(findings(&scratch, *row), usual, "{row:?}");
    }
}

#[test]
fn each_key_that_the_lint_accepts_has_a_row() {
    let scratch = Scratch::new(&["app"], "");
    // The keys of `[groups]` are the user's own.
    for (heading, _) in SECTIONS.into_iter().filter(|(heading, _)| *heading != "[groups]") {
        let found = findings(&scratch, (heading, "zzzzzzzz = 0")).concat();
        let (_, list) = found.split_once("the keys here are ").expect("the keys are listed");
        let list = list.split('"').next().unwrap_or(list).split(", ");
        let accepted = BTreeSet::from_iter(list.map(|key| key.trim_matches('`')));
        let tried = ROWS.iter().filter_map(|&(own, line)| match own {
            _ if own == heading => Some(key_of(line)),
            _ if heading.is_empty() => own.trim_matches(['[', ']']).split('.').next(),
            _ => None,
        });
        assert_eq!(accepted, tried.collect(), "{heading}");
    }
}

#[test]
fn a_second_value_for_a_key_that_takes_one_is_refused() {
    let found = findings(&Scratch::new(&["app"], ""), ("[[forbid]]", "reach = ['any', 'direct']"));
    assert!(found.concat().contains("this key takes one string"), "{found:?}");
}
