//! Taking up the lint in a workspace that has none: `--init`, and the baseline.

use insta::assert_snapshot;

use crate::scratch::{Dice, Scratch, TWO_LEVELS};

const BASELINE: &str = "architecture.baseline.toml";

/// Two crates at the base, an engine, twenty plugins and an app. The base's tests use the engine.
fn large() -> Scratch {
    let plugins = Vec::from_iter((10..30).map(|at| format!("plugin-{at}")));
    let mut members = Vec::from_iter(plugins.iter().map(|name| format!("{name}: engine text")));
    members.extend(["text", "maths", "engine: maths"].map(String::from));
    members.push(format!("app: {}", plugins.join(" ")));
    let scratch = Scratch::new(&Vec::from_iter(members.iter().map(String::as_str)), "");
    scratch.append("crates/maths/Cargo.toml", "[dev-dependencies]\nengine.path = '../engine'");
    std::fs::remove_file(scratch.path("architecture.toml")).expect("it is there");
    scratch
}

#[test]
fn init_infers_layers_and_then_an_edge_up_or_sideways_fails() {
    let scratch = large();
    assert_eq!(scratch.strata("lint --init").0, 0);
    assert_snapshot!(scratch.read("architecture.toml"));
    scratch.append("crates/plugin-10/Cargo.toml", "maths.path = '../maths'").assert_clean();
    scratch.append("crates/plugin-10/Cargo.toml", "plugin-11.path = '../plugin-11'");
    scratch.append("crates/text/Cargo.toml", "engine.path = '../engine'");
    assert_snapshot!("layers_broken", scratch.failing());
}

#[test]
fn with_lists_an_edge_downward_fails_too() {
    let scratch = large();
    scratch.strata("lint --init --lists");
    scratch.assert_clean();
    scratch.append("crates/plugin-10/Cargo.toml", "maths.path = '../maths'");
    assert_eq!(
        scratch.findings(""),
        ["edge-not-allowed plugin-10→maths normal crates/plugin-10/Cargo.toml:9"]
    );
}

#[test]
fn any_workspace_holds_the_rules_that_init_writes_for_it() {
    for seed in 0..12 {
        let (scratch, mut dice, count) = (Scratch::new(&[], ""), Dice(seed), 3 + 2 * seed as usize);
        for own in 0..count {
            let mut manifest = String::new();
            for (section, limit) in [("", own), ("build-", own), ("dev-", count)] {
                manifest += &format!("[{section}dependencies]\n");
                manifest.extend(
                    (0..limit)
                        .filter(|_| dice.one_in(5))
                        .map(|to| format!("c{to}.path = '../c{to}'\n")),
                );
            }
            scratch.package(&format!("crates/c{own}"), &manifest);
            let borrowed = format!("include!(\"../../c{}/src/lib.rs\");", dice.below(count));
            scratch.write(
                &format!("crates/c{own}/{}/more.rs", ["src", "tests"][dice.below(2)]),
                borrowed,
            );
        }
        scratch.strata("lint --init --rules new.toml");
        assert_eq!(scratch.findings("--rules new.toml"), [""; 0], "{}", scratch.read("new.toml"));
    }
}

/// It breaks a list, a ban, a module ban, `acyclic` and `private-dependencies`.
fn untidy() -> Scratch {
    let more = "[[forbid]]\nfrom = 'low'\nto = 'high'\n[crates.'l*']\nprivate-dependencies = 'high'
modules = { acyclic = true, forbid = [{ from = 'model', to = 'web' }] }";
    let scratch = Scratch::new(
        &["low: high", "high"],
        &format!("unused-allowances = 'allow'\n{TWO_LEVELS}{more}"),
    );
    scratch.sources(
        "low",
        "//- lib.rs
mod model; mod web; mod store { pub struct Store; }
pub use high::Thing;
//- model.rs
use crate::web::Page;
pub struct Order;
//- web.rs
use crate::{model::Order, store::Store};
pub struct Page;
pub struct Form;
",
    );
    scratch
}

#[test]
fn a_baseline_lets_todays_breaks_stand() {
    let scratch = untidy();
    let before = scratch.findings("");
    let (status, report) = scratch.strata("lint --write-baseline");
    assert_snapshot!(format!("exit {status}\n{report}\n{}", scratch.read(BASELINE)));
    assert_eq!(scratch.findings("--no-baseline"), before);
    let model = "crates/low/src/model.rs";
    scratch.write(model, format!("// Lines move.\n{}", scratch.read(model)));
    scratch
        .write(
            BASELINE,
            format!("\u{feff}{}", scratch.read(BASELINE).to_uppercase().replace('\n', "\r\n")),
        )
        .assert_clean();
    assert!(scratch.strata("graph").1.contains("in the baseline"));
}

#[test]
fn a_baseline_allows_no_new_break_of_the_same_rules() {
    let cases = [
        ("src/model.rs", "use crate::web::Form;", &["module-forbidden model→web normal"][..]),
        ("src/lib.rs", "pub fn f(_: high::Thing) {}", &["leak low→high normal"]),
        (
            "Cargo.toml",
            "[build-dependencies]\nhigh.path = '../high'",
            &["edge-not-allowed low→high build", "forbidden low→high build"],
        ),
    ];
    for (file, line, expected) in cases {
        let scratch = untidy();
        scratch.strata("lint --write-baseline");
        let found = scratch.append(&format!("crates/low/{file}"), line).findings("");
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.rsplit_once(' ').unwrap().0)), expected);
    }
}

#[test]
fn a_module_that_joins_a_cycle_in_the_baseline_is_a_new_break() {
    let scratch = untidy();
    scratch.strata("lint --write-baseline");
    let root = "crates/low/src/lib.rs";
    assert_snapshot!(
        scratch
            .write(root, scratch.read(root).replace("Store;", "Store(crate::model::Order);"))
            .failing()
    );
}

#[test]
fn a_mended_break_must_leave_the_baseline_and_cannot_come_back() {
    let (scratch, model) = (untidy(), "crates/low/src/model.rs");
    scratch.strata("lint --write-baseline");
    let old = scratch.read(model);
    assert_snapshot!(scratch.write(model, "pub struct Order;").failing());
    assert_eq!(scratch.strata("lint --fix").0, 0);
    assert_eq!(scratch.write(model, old).findings("").len(), 2);
}

#[test]
fn no_baseline_is_written_from_faulty_rules_or_over_another_file() {
    let scratch = untidy();
    let rules = scratch.read("architecture.toml");
    assert_eq!(scratch.strata("lint --write-baseline --baseline architecture.toml").0, 2);
    assert_eq!(scratch.read("architecture.toml"), rules);
    assert_eq!(
        scratch.append("architecture.toml", "\ncolour = 1").strata("lint --write-baseline").0,
        2
    );
    assert!(!scratch.path(BASELINE).exists());
    assert!(scratch.write(BASELINE, "version = 2").strata("lint").1.contains("it has version 2"));
}
