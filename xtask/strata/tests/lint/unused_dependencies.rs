//! `unused-dependencies`.

use insta::assert_snapshot;

use crate::scratch::Scratch;

const SHOP: &str = "crates/shop/Cargo.toml";

fn shop(files: &str) -> Scratch {
    let scratch = Scratch::new(&["shop: my-kit", "my-kit"], "unused-dependencies = 'deny'\n");
    scratch.sources("shop", files);
    scratch
}

#[test]
fn each_kind_of_dependency_that_nothing_names() {
    let scratch = shop("//- lib.rs\nuse tool::Thing;\n//- ../build.rs\nuse my_kit::Thing;");
    scratch.package("crates/tool", "").publish("checker", "");
    scratch.append(
        SHOP,
        "[build-dependencies]\ntool.path = '../tool'\n[dev-dependencies]\nchecker = '1'",
    );
    assert_snapshot!(scratch.lock().failing());
}

#[test]
fn it_is_off_unless_asked_for_and_can_be_a_warning() {
    let scratch = shop("");
    let layer = "[[layers]]\nname = 'all'\ncrates = '*'";
    assert_eq!(
        scratch.write("architecture.toml", layer).json("lint")["warnings"],
        serde_json::json!([])
    );
    scratch.write("architecture.toml", "unused-dependencies = 'warn'").assert_clean();
    assert_eq!(scratch.json("lint")["warnings"][0]["to"], "my-kit");
}

#[test]
fn every_way_to_name_a_crate_counts() {
    let cases = [
        "//- lib.rs\nuse my_kit;",
        "//- lib.rs\nimport!(my_kit);",
        "//- lib.rs\nuse {std::fmt, my_kit as kit};",
        "//- lib.rs\n#[macro_use] extern crate my_kit;",
        "//- lib.rs\nfn f() { g(0..::my_kit::MAX, S { ..my_kit::new() }) }",
        "//- lib.rs\nfn f() { S { ..my_kit::new() } }",
        "//- lib.rs\n#[my_kit::main] fn f() {}",
        "//- lib.rs\n#[serde(with = \"my_kit\")] struct S;",
        "//- lib.rs\n/// ```\n/// my_kit::run();\n/// ```\nfn f() {}",
        "//- lib.rs\n//! See [`my_kit::Thing`].",
        "//- lib.rs\n#![doc = include_str!(\"../README.md\")]\n//- ../README.md\n```\nuse my_kit::Thing;\n```",
        "//- lib.rs\ninclude!(\"part.in\");\n//- part.in\nuse my_kit::Thing;",
        "//- lib.rs\n#[path = \"../../../shared.rs\"] mod a;\n//- ../../../shared.rs\nuse my_kit::Thing;",
        "//- ../tests/cases/one.rs\nuse my_kit::Thing;",
        "//- lib.rs\ninclude!(concat!(env!(\"OUT_DIR\"), \"/a.rs\"));\n//- ../build.rs\nfn main() { w(\"my_kit::f()\") }",
    ];
    for files in cases {
        assert_eq!(shop(files).findings(""), [""; 0], "{files}");
    }
}

#[test]
fn a_comment_a_string_or_a_local_name_is_no_use() {
    let source = "// my_kit::run()\n/// Like my_kit::run.\nfn f(my_kit: u8) { g(\"my_kit::run\"); crate::my_kit::f(); my_kit_two::f(); }\nuse other::{my_kit::A, b::my_kit::B};";
    assert_eq!(
        shop(&format!("//- lib.rs\n{source}")).findings(""),
        [format!("unused-dependency shop→my-kit normal {SHOP}:7")]
    );
}

#[test]
fn a_library_with_a_name_of_its_own_is_looked_up() {
    let scratch = shop("//- lib.rs\nuse {my_kit, md5};");
    scratch.publish("md-5", "[lib]\nname = 'md5'").append(SHOP, "md-5 = '1'").lock().assert_clean();
}

#[test]
fn a_dependency_that_a_called_macro_writes_into_the_crate_is_used() {
    let derive = "#[proc_macro_derive(Shiny)] pub fn shiny() { quote! { impl ::my_kit::Shiny for #name {} } }";
    let scratch = shop("//- lib.rs\n#[derive(derives::Shiny)] struct S;");
    scratch
        .publish("derives", "[lib]\nproc-macro = true")
        .write("vendor/derives/src/lib.rs", derive);
    scratch.append(SHOP, "derives = '1'").lock().assert_clean();
    assert_eq!(scratch.sources("shop", "//- lib.rs\nuse derives::Shiny;").findings("").len(), 1);
}

#[test]
fn so_is_one_that_a_called_macro_rules_names() {
    let scratch = shop("//- lib.rs\nfn f() { words::translate!() }");
    let source = "#[macro_export] macro_rules! translate { () => { my_kit::look_up() } }";
    scratch.publish("words", "").write("vendor/words/src/lib.rs", source);
    scratch.append(SHOP, "words = '1'").lock().assert_clean();
}

#[test]
fn a_dependency_that_is_there_for_its_features_or_its_version_is_used() {
    let cases = [
        ("random = { version = '1', features = ['web'] }", 0),
        ("random = '=1.0.0'", 0),
        ("random = '1'\n[features]\nweb = ['random/web']", 0),
        ("random = { version = '1', features = ['std'] }", 1),
        ("random = '1'", 1),
    ];
    for (line, expected) in cases {
        let scratch = shop("//- lib.rs\nuse {my_kit, dice};");
        scratch.publish("random", "[features]\nweb = []\nstd = []");
        scratch.publish("dice", "[dependencies]\nrandom = { version = '1', features = ['std'] }");
        assert_eq!(
            scratch.append(SHOP, "dice = '1'").append(SHOP, line).lock().findings("").len(),
            expected,
            "{line}"
        );
    }
}

#[test]
fn the_rules_can_vouch_for_one() {
    shop("")
        .append("architecture.toml", "[crates.shop]\nused-indirectly = ['my-kit']")
        .assert_clean();
}
