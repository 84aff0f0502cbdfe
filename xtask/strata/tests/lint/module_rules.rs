//! Layers, bans and cycles among the modules of a crate.

use insta::assert_snapshot;

use crate::scratch::{Dice, Scratch};

/// `web` uses `store`, which uses `model`.
const SHOP: &str = "
//- lib.rs
mod model;
mod store;
mod web;
pub use web::Page;
//- model.rs
pub struct Order;
//- store.rs
pub mod cache;
use crate::model::Order;
pub struct Store;
//- store/cache.rs
pub struct Cache;
//- web.rs
use crate::{model::Order, store::Store};
use crate::store::cache::Cache;
pub struct Page;
pub fn render() {}
";
const MODEL: &str = "crates/shop/src/model.rs";

fn shop(rules: &str) -> Scratch {
    let scratch = Scratch::new(&["shop"], &format!("[crates.shop.modules]\n{rules}\n"));
    scratch.sources("shop", SHOP);
    scratch
}

#[test]
fn a_ban_is_one_finding_with_every_use() {
    let scratch =
        shop("forbid = [{ from = ['model'], to = ['web'], reason = 'it is shared with the app' }]");
    scratch.assert_clean();
    assert_snapshot!(
        scratch.append(MODEL, "use crate::Page;\nfn show() { super::web::render() }").failing()
    );
    assert_eq!(scratch.json("lint")["findings"][0]["crate"], "shop");
}

#[test]
fn a_cycle_is_shown_from_its_thinnest_edge() {
    let scratch = shop("acyclic = true");
    scratch.assert_clean();
    assert_snapshot!(scratch.append(MODEL, "use crate::Page;").failing());
    scratch.append(
        "architecture.toml",
        "exceptions = [{ from = 'model', to = 'web', reason = 'for now' }]",
    );
    scratch.assert_clean();
    assert_eq!(
        scratch.sources("shop", SHOP).findings(""),
        ["stale-exception model→web normal architecture.toml:3"]
    );
}

#[test]
fn tests_and_a_module_of_re_exports_make_no_cycle() {
    let scratch = shop("acyclic = true");
    scratch.append(
        "crates/shop/src/lib.rs",
        "mod prelude { pub use crate::{model::*, store::*, web::*}; }",
    );
    scratch.append(MODEL, "#[cfg(test)] mod tests { use crate::Page; }");
    scratch
        .append(
            "crates/shop/src/store.rs",
            "use crate::prelude::*; fn f(_: crate::prelude::Order) {}",
        )
        .assert_clean();
    assert_eq!(
        scratch.append("crates/shop/src/store.rs", "fn g(_: Page) {}").findings("").len(),
        1
    );
}

#[test]
fn a_layer_cannot_look_up() {
    let scratch = shop("layers = ['model', ['store'], { name = 'screens', modules = ['w*'] }]");
    scratch.assert_clean();
    assert_snapshot!(scratch.append(MODEL, "use crate::{Page, store::Store};").failing());
}

#[test]
fn rules_can_name_modules_further_in() {
    let found = |rules| shop(rules).findings("");
    let at_cache = "web→store::cache normal crates/shop/src/web.rs:2";
    assert_eq!(
        found("forbid = [{ from = '*', to = 'store::cache' }]"),
        [format!("module-forbidden {at_cache}")]
    );
    assert_eq!(
        found("layers = ['store', 'web', 'Store::Cache']"),
        [format!("module-layer-order {at_cache}")]
    );
    assert_eq!(found("forbid = [{ from = 'web', to = ['store', '!store::cache'] }]").len(), 1);
    assert_eq!(found("forbid = [{ from = ['*', '!web', '!store'], to = '*' }]").len(), 0);
}

#[test]
fn a_ban_can_count_tests_and_ways_through_other_modules() {
    let through = |keys| {
        let scratch = shop(&format!("forbid = [{{ from = 'model', to = 'web'{keys} }}]"));
        scratch
            .append("crates/shop/src/lib.rs", "mod util { pub fn f() { crate::web::render() } }");
        scratch.append(MODEL, "use crate::util::f;\n#[cfg(test)] use crate::Page;").findings("")
    };
    assert_eq!(through(""), [""; 0]);
    assert_eq!(
        through(", reach = 'any'"),
        [format!("module-forbidden model→web normal {MODEL}:2")]
    );
    assert_eq!(
        through(", kinds = ['normal', 'dev']"),
        [format!("module-forbidden model→web dev {MODEL}:3")]
    );
}

#[test]
fn names_that_match_nothing_and_a_module_in_two_layers() {
    assert_snapshot!(
        shop("layers = ['model', 'm*']\nforbid = [{ from = 'modle', to = 'web', kind = 'dev' }]")
            .failing()
    );
}

#[test]
fn a_rule_for_many_crates_may_name_a_module_that_only_some_have() {
    let scratch = Scratch::new(
        &["shop", "tool"],
        "[crates.'*'.modules]\nforbid = [{ from = 'model', to = 'web' }]",
    );
    scratch.sources("shop", SHOP).assert_clean();
}

#[test]
fn sources_that_cannot_be_read_are_no_pass() {
    let sources: [&[u8]; 4] = [
        b"\nfn f() { (]",
        b"// caf\xe9",
        b"mod lost;",
        b"#[path = \"model.rs\"] mod a; #[path = \"model.rs\"] mod b;",
    ];
    assert_snapshot!(
        sources.map(|source| shop("acyclic = true").write(MODEL, source).failing()).concat()
    );
}

#[test]
fn source_past_a_limit_is_refused() {
    let deep = |open: &str, close: &str| format!("{}{}", open.repeat(20_000), close.repeat(20_000));
    let chain = (0..5000).map(|at| format!("use self::a{} as a{at};\n", at + 1)).collect();
    for source in [
        deep("mod a {", "}"),
        deep("m! {", "}"),
        deep("fn f() {", "}"),
        format!("use {};", deep("{", "}")),
        chain,
    ] {
        assert!(
            shop("acyclic = true").write(MODEL, source).findings("")[0].starts_with("unchecked")
        );
    }
    shop("acyclic = true").append(MODEL, &format!("fn f() {}", deep("{", "}"))).assert_clean();
}

#[test]
fn any_soup_of_tokens_is_read_without_a_panic() {
    let words: Vec<_> = "use mod fn struct enum impl trait type const static pub crate super self extern as for where \
        macro_rules include! web Page a r# 'a \"s\" :: ; , < > = -> # ! $ * : . () {} [] #[cfg(test)] #[path=\"x\"] é"
        .split(' ')
        .collect();
    let (scratch, mut dice) = (Scratch::new(&["shop: kit", "kit"], ""), Dice(7));
    let mut root = String::new();
    for module in 0..400 {
        let (mut source, mut open) = (String::new(), Vec::new());
        for _ in 0..80 {
            let pair = ["()", "{}", "[]"][dice.below(3)];
            match dice.below(10) {
                0 => (source += &pair[..1], open.push(&pair[1..])).0,
                1 => source += open.pop().unwrap_or_default(),
                _ => source += &format!(" {} ", words[dice.below(words.len())]),
            }
        }
        open.reverse();
        root += &format!("#[cfg(unix)] pub mod m{module} {{ {source} {} }}\n", open.concat());
    }
    let rules = "unused-dependencies = 'deny'\n[crates.shop]\nprivate-dependencies = 'kit'\nmodules.acyclic = true";
    scratch.write("crates/shop/src/lib.rs", root).write("architecture.toml", rules);
    assert_eq!(
        scratch.findings(""),
        ["unused-dependency shop→kit normal crates/shop/Cargo.toml:7"]
    );
}

#[test]
fn the_example_in_the_docs_holds_for_its_workspace() {
    let page = include_str!("../../../../docs/lint-sources.md");
    let rules = page.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let scratch = Scratch::new(&["shop: sqlx", "sqlx"], rules);
    scratch.sources("shop", SHOP).append("crates/shop/src/lib.rs", "mod mail { use sqlx::Pool; }");
    scratch.append(MODEL, "mod report { use crate::Page; }").assert_clean();
}
