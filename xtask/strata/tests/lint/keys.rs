//! Each key that `architecture.toml` accepts has an effect.

use std::collections::BTreeSet;

use crate::scratch::Scratch;

/// Each heading with its lines. Every rule has a finding in the test's workspace.
const SECTIONS: [(&str, &[&str]); 11] = [
    ("", &["version = 1", "unused-dependencies = 'deny'"]),
    ("[groups]", &["apps = ['app']"]),
    ("[[layers]]", &["name = 'base'", "crates = ['low', 'tool']"]),
    ("[crates.app]", &["depends-on = []"]),
    ("[crates.app.modules]", &["acyclic = false"]),
    ("[[crates.app.modules.layers]]", &["name = 'base'", "modules = ['a']"]),
    ("[[crates.app.modules.forbid]]", &["from = ['a']", "to = ['c']"]),
    ("[[crates.app.modules.exceptions]]", &["from = 'c'", "to = 'b'", "reason = 'for now'"]),
    ("[[independent]]", &["crates = ['@apps', 'low']"]),
    ("[[forbid]]", &["from = ['app']", "to = ['low', 'absent']"]),
    ("[[exceptions]]", &["from = 'low'", "to = 'mid'", "reason = 'for now'"]),
];

/// An upper layer of modules, and an allowance that nothing uses.
const FIXED: &str =
    "[[crates.app.modules.layers]]\nmodules = ['c']\n[crates.mid]\ndev-depends-on = ['tool']";

const APP: &str = "pub use mid::Thing;
mod a { use crate::{b, c}; }
mod b { use crate::c; }
mod c { use crate::a; }";

/// A heading, and a line to put under it.
const ROWS: &[(&str, &str)] = &[
    ("", "version = 2"),
    ("", "ignore = ['extra']"),
    ("", "diagrams = ['map.md']"),
    ("", "independent-layers = true"),
    ("", "unused-allowances = 'deny'"),
    ("", "unused-dependencies = 'allow'"),
    ("[groups]", "apps = ['mid']"),
    ("[[layers]]", "name = 'floor'"),
    ("[[layers]]", "crates = ['low', 'tool', 'mid']"),
    ("[crates.app]", "depends-on = ['mid']"),
    ("[crates.app]", "build-depends-on = ['tool']"),
    ("[crates.app]", "dev-depends-on = ['tool']"),
    ("[crates.app]", "requires = ['absent']"),
    ("[crates.app]", "private-dependencies = ['mid']"),
    ("[crates.app]", "used-indirectly = ['tool']"),
    ("[crates.app.modules]", "acyclic = true"),
    ("[[crates.app.modules.layers]]", "name = 'floor'"),
    ("[[crates.app.modules.layers]]", "modules = ['b']"),
    ("[[crates.app.modules.forbid]]", "from = ['b']"),
    ("[[crates.app.modules.forbid]]", "to = ['b']"),
    ("[[crates.app.modules.forbid]]", "reach = 'any'"),
    ("[[crates.app.modules.forbid]]", "kinds = ['dev']"),
    ("[[crates.app.modules.forbid]]", "reason = 'too heavy'"),
    ("[[crates.app.modules.exceptions]]", "from = 'a'"),
    ("[[crates.app.modules.exceptions]]", "to = 'a'"),
    ("[[crates.app.modules.exceptions]]", "kind = 'dev'"),
    ("[[crates.app.modules.exceptions]]", "reason = 'until the move'"),
    ("[[independent]]", "crates = ['mid', 'low']"),
    ("[[independent]]", "kinds = ['dev']"),
    ("[[independent]]", "reason = 'each ships alone'"),
    ("[[forbid]]", "from = ['mid']"),
    ("[[forbid]]", "to = ['mid', 'absent']"),
    ("[[forbid]]", "reach = 'direct'"),
    ("[[forbid]]", "kinds = ['dev']"),
    ("[[forbid]]", "may-be-absent = true"),
    ("[[forbid]]", "unless-feature = 'view'"),
    ("[[forbid]]", "features = ['more']"),
    ("[[forbid]]", "default-features = false"),
    ("[[forbid]]", "to-features = ['fast']"),
    ("[[forbid]]", "platforms = ['wasm32-unknown-unknown']"),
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
    rules.push(FIXED);
    let (status, text) = scratch.write("architecture.toml", rules.join("\n")).strata("lint --json");
    if status == 2 {
        return vec![text];
    }
    let report: serde_json::Value = serde_json::from_str(&text).expect("the report is JSON");
    let brief = |found: &serde_json::Value| {
        format!("{} {} {} {}", found["message"], found["notes"], found["help"], found["also"])
    };
    let mut all = Vec::from_iter(report["findings"].as_array().into_iter().flatten().map(brief));
    all.sort();
    all
}

#[test]
fn each_key_changes_the_findings() {
    let scratch = Scratch::new(&["low", "tool: mid low", "mid: low", "app: mid"], "");
    let tool = "tool = { path = '../tool' }";
    let more = format!("[build-dependencies]\n{tool}\n[dev-dependencies]\n{tool}");
    scratch.append("crates/app/Cargo.toml", &more).package("extra", "").write("map.md", "");
    let optional =
        "[target.'cfg(unix)'.dependencies]\nlow = { path = '../low', optional = true }\n";
    let features = "[features]\ndefault = ['dep:low']\nmore = ['dep:tool']";
    let extra = "[dependencies.tool]\npath = '../tool'\noptional = true";
    scratch.append("crates/app/Cargo.toml", &format!("{optional}{features}\n{extra}"));
    scratch
        .append("crates/low/Cargo.toml", "[features]\nfast = []")
        .write("crates/app/src/lib.rs", APP);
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
            _ => own
                .trim_matches(['[', ']'])
                .strip_prefix(heading.trim_matches(['[', ']']))?
                .split('.')
                .nth(1),
        });
        assert_eq!(accepted, tried.collect(), "{heading}");
    }
}

#[test]
fn a_second_value_for_a_key_that_takes_one_is_refused() {
    let found = findings(&Scratch::new(&["app"], ""), ("[[forbid]]", "reach = ['any', 'direct']"));
    assert!(found.concat().contains("this key takes one string"), "{found:?}");
}
