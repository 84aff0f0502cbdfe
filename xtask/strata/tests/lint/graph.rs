//! Reading the graph: `--reduce`, `--focus`, the figures, modules and `why`.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::scratch::{Dice, Scratch};

const LAYER: &str = "[[layers]]\nname = 'all'\ncrates = '*'\n";

/// A diamond with two edges that it implies, a crate apart, and a dev edge upward. Each has 10 lines.
fn diamond(rules: &str) -> Scratch {
    let members = [
        "app: left right base",
        "left: base",
        "right: base",
        "base",
        "tool: base",
        "cli: app left",
    ];
    let scratch = Scratch::new(&members, rules);
    for name in members.map(|member| member.split(':').next().unwrap_or(member)) {
        scratch.write(&format!("crates/{name}/src/lib.rs"), "\n".repeat(10));
    }
    scratch.append("crates/base/Cargo.toml", "[dev-dependencies]\ntool.path = '../tool'");
    scratch
}

fn arrows(mermaid: &str) -> Vec<String> {
    mermaid
        .lines()
        .filter(|line| line.contains("->") && line.starts_with(' '))
        .map(|line| line.replace([' ', '_'], ""))
        .collect()
}

#[test]
fn a_page_gets_the_reduced_graph_and_may_keep_the_whole() {
    let scratch = diamond(&format!("diagrams = ['map.md']\n{LAYER}"));
    scratch.write("map.md", "<!-- crate-graph -->\n```mermaid\n```\n").strata("graph --update");
    assert_snapshot!(scratch.read("map.md"));
    scratch.assert_clean();
    assert_eq!(arrows(&scratch.strata("graph --reduce").1), arrows(&scratch.read("map.md")));
    scratch.strata("graph --update --all-edges");
    assert_eq!(arrows(&scratch.read("map.md")).len(), 9);
    scratch.assert_clean();
    assert_eq!(
        scratch.append("crates/cli/Cargo.toml", "base.path = '../base'").findings("").len(),
        1
    );
}

#[test]
fn a_violation_is_drawn_even_if_implied_and_hides_nothing() {
    let ban =
        |from, to| format!("{LAYER}[[forbid]]\nfrom = '{from}'\nto = '{to}'\nreach = 'direct'");
    let reduced = |rules: String| arrows(&diamond(&rules).strata("graph --reduce").1);
    assert!(reduced(ban("app", "base")).contains(&"app-->|\"forbidden\"|base".into()));
    assert!(reduced(ban("cli", "app")).contains(&"cli-->left".into()));
}

#[test]
fn reduction_keeps_what_each_crate_reaches_and_no_spare_edge() {
    let reached = |edges: &[(String, String)], start: &str| {
        let mut found = BTreeSet::from([start.to_owned()]);
        while let Some((_, to)) =
            edges.iter().find(|(from, to)| found.contains(from) && !found.contains(to))
        {
            found.insert(to.clone());
        }
        found
    };
    for seed in 0..6 {
        let mut dice = Dice(seed);
        let needs = |own| {
            (0..own)
                .filter(|_| dice.one_in(3))
                .fold(format!("c{own}:"), |all, to| format!("{all} c{to}"))
        };
        let members = Vec::from_iter((0..12).map(needs));
        let scratch = Scratch::new(&Vec::from_iter(members.iter().map(String::as_str)), LAYER);
        let [whole, reduced] = ["graph", "graph --reduce"].map(|words| {
            let ends = |arrow: &String| {
                arrow.split_once("-->").map(|(from, to)| (from.to_owned(), to.to_owned()))
            };
            Vec::from_iter(arrows(&scratch.strata(words).1).iter().filter_map(ends))
        });
        for node in scratch.json("graph")["crates"].as_array().unwrap() {
            let name = node["name"].as_str().unwrap();
            assert_eq!(reached(&reduced, name), reached(&whole, name));
            let users = (0..12).filter(|user| reached(&whole, &format!("c{user}")).contains(name));
            assert_eq!(node["rebuilds"], users.count() - 1);
        }
        for (from, to) in &reduced {
            let others = Vec::from_iter(
                reduced.iter().filter(|edge| (&edge.0, &edge.1) != (from, to)).cloned(),
            );
            assert!(!reached(&others, from).contains(to), "seed {seed}: {from} → {to}");
        }
    }
}

#[test]
fn a_focus_keeps_what_a_crate_leads_to_and_what_leads_to_it() {
    let scratch = diamond(LAYER);
    assert_snapshot!(scratch.strata("graph --reduce --focus Right").1);
    assert_eq!(
        arrows(&scratch.strata("graph --focus right --depth 1").1),
        ["app-->base", "app-->right", "right-->base"]
    );
    assert_eq!(
        scratch.strata("graph --focus rihgt"),
        (2, "error: `rihgt` is not in the graph; did you mean `right`?\n".into())
    );
}

#[test]
fn the_table_has_each_crates_figures() {
    assert_snapshot!(diamond(LAYER).strata("graph --format table").1);
}

#[test]
fn why_shows_each_way_with_its_line_and_its_features() {
    let scratch = diamond(LAYER);
    scratch
        .publish("gui", "")
        .publish("kit", "[dependencies]\ngui = { version = '1', optional = true }");
    scratch
        .append("crates/left/Cargo.toml", "kit = '1'")
        .append("crates/right/Cargo.toml", "kit = { version = '1', features = ['gui'] }")
        .lock();
    let reports = ["why app base", "why app gui", "why left gui", "why base tool", "why app giu"]
        .map(|words| {
            let (status, text) = scratch.strata(words);
            format!("$ {words}\n{text}exit {status}\n\n")
        });
    assert_snapshot!(reports.concat());
    assert_eq!(
        scratch.json("why cli right")["ways"][0]["chain"],
        serde_json::json!(["cli", "app", "right"])
    );
}

#[test]
fn the_modules_of_a_crate_can_be_drawn_and_asked_about() {
    let scratch = Scratch::new(
        &["shop"],
        "[crates.shop.modules]\nforbid = [{ from = 'store', to = 'model' }]",
    );
    let source = "mod web { use crate::store::Store; }
mod store { pub struct Store(crate::model::Order); }
mod model { pub struct Order; }
#[cfg(test)] mod tests { use crate::web; }";
    scratch.write("crates/shop/src/lib.rs", source);
    let words = [
        "graph --modules shop",
        "why shop::web shop::model",
        "why shop::store model",
        "why shop::model web",
    ];
    assert_snapshot!(
        words.map(|words| format!("$ {words}\n{}\n", scratch.strata(words).1)).concat()
    );
}

#[test]
fn an_update_overwrites_nothing_but_the_marked_flowchart() {
    let scratch = diamond(&format!("diagrams = ['map.md']\n{LAYER}"));
    let doubtful = [
        "To do.\n## Login\n```mermaid\nflowchart TD\nA --> B\n```\n",
        "```mermaid\nsequenceDiagram\nA->>B: mine\n```\n",
        "```mermaid\n## Keep me\n```sh\nls\n```\n",
    ];
    for page in doubtful.map(|rest| format!("<!-- crate-graph -->\n{rest}")) {
        assert_eq!(scratch.write("map.md", &page).strata("graph --update").0, 2);
        assert_eq!(scratch.read("map.md"), page);
    }
    let marked = "<!-- crate-graph -->\n```mermaid\n```\n";
    let example = format!("Write `<!-- crate-graph -->`:\n````md\n{marked}````\n");
    scratch.write("map.md", format!("{example}{marked}")).strata("graph --update");
    assert!(scratch.read("map.md").strip_prefix(&example).unwrap().contains("flowchart"));
}

#[test]
fn a_ban_marks_the_edge_that_its_finding_blames() {
    let scratch = Scratch::new(&["a: b", "b: c", "c"], "[[forbid]]\nfrom = 'a'\nto = 'c'");
    scratch.append("crates/a/Cargo.toml", "c = { path = '../c', optional = true }");
    assert_eq!(arrows(&scratch.strata("graph").1), ["a-->|\"forbidden\"|b", "a-->c", "b-->c"]);
}
