//! Each way in which `low` might get at `high`.

use insta::assert_snapshot;

use crate::scratch::{Scratch, TWO_LEVELS};

const LOW: &str = "crates/low/Cargo.toml";
const NONE: &str = "[crates.'*']\ndepends-on = []\n";

fn apart() -> Scratch {
    let scratch = Scratch::new(&["low", "high"], NONE);
    scratch.assert_clean();
    scratch
}

fn report_with(manifest: &str) -> String {
    apart().append(LOW, manifest).failing()
}

#[test]
fn renamed() {
    assert_snapshot!(report_with(r#"harmless = { package = "high", path = "../high" }"#));
}

#[test]
fn inherited_from_the_workspace() {
    let inherited =
        "[workspace.dependencies]\nshared = { package = \"high\", path = \"crates/high\" }";
    assert_snapshot!(
        apart().append("Cargo.toml", inherited).append(LOW, "shared.workspace = true").failing()
    );
}

#[test]
fn optional() {
    assert_snapshot!(report_with("[dependencies.high]\npath = \"../high\"\noptional = true"));
}

#[test]
fn for_one_target() {
    assert_snapshot!(report_with(
        "[target.'cfg(any(target_os=\"redox\",windows))'.dependencies]\nhigh = { path = \"../high\" }"
    ));
}

#[test]
fn build_and_dev_each_on_its_own_line() {
    assert_snapshot!(report_with(
        "[dev-dependencies]\nhigh.path = \"../high\"\n[build-dependencies]\nhigh.path = \"../high\""
    ));
}

#[test]
fn through_path_crates_that_are_not_members() {
    let scratch = apart();
    scratch.package("../far", "[dependencies]\nhigh = { path = \"../shop/crates/high\" }");
    scratch.package("../near", "[dependencies]\nfar = { path = \"../far\" }\n[dev-dependencies]\nlow = { path = \"../shop/crates/low\" }");
    assert_snapshot!(scratch.append(LOW, r#"near = { path = "../../../near" }"#).failing());
}

#[test]
fn patched_in_the_manifest_or_in_cargos_configuration() {
    for file in ["Cargo.toml", ".cargo/config.toml"] {
        let scratch = apart();
        scratch
            .append(file, "[patch.crates-io]\nhigh = { path = \"crates/high\" }")
            .append(LOW, "high = \"1\"");
        insta::allow_duplicates!(assert_snapshot!(scratch.failing()));
    }
}

#[test]
fn patched_git_and_replaced_dependencies() {
    let redirects = [
        (
            "[patch.'https://example.com/high']\nhigh = { path = \"crates/high\" }",
            "high = { git = \"https://example.com/high.git\", tag = \"v1\" }",
        ),
        ("[replace]\n\"high:1.0.0\" = { path = \"crates/high\" }", "high = \"1\""),
    ];
    for (root, low) in redirects {
        assert_eq!(
            apart().append("Cargo.toml", root).append(LOW, low).findings(""),
            [format!("edge-not-allowed low→high normal {LOW}:7")]
        );
    }
}

#[test]
fn through_an_outside_crate_whose_dependency_is_patched() {
    let scratch = apart();
    scratch
        .publish("middle", "[dependencies]\nhigh = \"1\"")
        .append("Cargo.toml", "[patch.crates-io]\nhigh = { path = \"crates/high\" }");
    assert_snapshot!(scratch.append(LOW, "middle = \"1\"").lock().failing());
}

#[test]
fn an_outside_crate_that_only_shares_a_name_is_no_edge() {
    apart().append(LOW, "high = \"1\"").assert_clean();
    let scratch = apart();
    scratch
        .append("Cargo.toml", "[patch.crates-io]\nhigh = { path = \"crates/high\" }")
        .append(LOW, "high = \"0.3\"");
    assert_eq!(scratch.findings("--direct"), [""; 0]);
}

#[test]
fn a_targets_path() {
    assert_snapshot!(report_with(
        "[lib]\npath = \"../high/src/lib.rs\"\n[[test]]\nname = \"t\"\npath = \"../high/src/lib.rs\""
    ));
}

#[test]
fn path_attributes_and_includes() {
    let source = r##"#[path = "../../high/src/lib.rs"]
mod borrowed;
#[cfg_attr(unix, path = r"../../high/src/lib.rs")]
mod on_unix;
mod inner {
    #[path = "../../../high/src/lib.rs"]
    mod deeper;
}
include!(concat!(env!("CARGO_MANIFEST_DIR"), "/../high/src/lib.rs"));
#[cfg(test)]
mod tests {
    const SOURCE: &str = include_str ! ["../../high/src/lib.rs"];
}
"##;
    assert_snapshot!(
        apart()
            .write("crates/low/src/lib.rs", source)
            .write("crates/low/src/inner/.keep", "")
            .failing()
    );
}

#[test]
fn comments_strings_and_a_crates_own_files_are_no_edges() {
    let source = r###"// include!("../../high/src/lib.rs");
/* /* nested */ #[path = "../../high/src/lib.rs"] */
const QUOTE: char = '"';
const ESCAPED: char = '\'';
const PLAIN: &str = "\" include!(\"../../high/src/lib.rs\")";
const RAW: &'static str = r##" "# include!("../../high/src/lib.rs") "##;
#[doc = include_str!("../Cargo.toml")]
#[doc = include_str!("../../../architecture.toml")]
fn f() { format!("{path}", path = "../../high/src/lib.rs"); }
"###;
    apart().write("crates/low/src/lib.rs", source).assert_clean();
}

#[test]
fn by_way_of_a_file_that_belongs_to_no_crate() {
    let scratch = apart();
    scratch
        .write("shared/glue.in", "\ninclude!(\"../crates/high/src/lib.rs\");")
        .write("crates/low/build.rs", "include!(\"../../shared/glue.in\");");
    assert_eq!(scratch.findings(""), ["edge-not-allowed low→high build shared/glue.in:2"]);
}

#[test]
#[cfg(unix)]
fn a_symbolic_link() {
    let scratch = apart();
    std::os::unix::fs::symlink("../../high/src", scratch.path("crates/low/src/linked")).unwrap();
    assert_snapshot!(scratch.failing());
}

#[test]
fn a_crate_folder_that_is_not_a_member() {
    let scratch = apart();
    scratch.package("extra/tool", "[dependencies]\nhigh = { path = \"../../crates/high\" }");
    assert_snapshot!(scratch.failing());
    scratch
        .write("architecture.toml", format!("ignore = [\"./extra/\"]\n{TWO_LEVELS}"))
        .assert_clean();
}

#[test]
fn a_real_cycle_is_printed_even_where_a_rule_needs_the_resolver() {
    let rules = format!("{TWO_LEVELS}[[forbid]]\nfrom = \"*\"\nto = \"gui\"\n");
    let scratch = Scratch::new(&["low: high", "high: low"], &rules);
    assert_snapshot!(scratch.publish("text", "").append(LOW, "text = \"1\"").failing());
}

#[test]
fn a_dev_edge_is_checked_and_is_not_a_cycle() {
    let scratch = Scratch::new(&["low", "high: low"], TWO_LEVELS);
    scratch
        .append(LOW, "[dev-dependencies]\nhigh = { path = \"../high\" }\nlow = { path = \".\" }");
    assert_eq!(scratch.findings(""), [format!("edge-not-allowed low→high dev {LOW}:8")]);
    scratch
        .append("architecture.toml", "[crates.'l*']\ndev-depends-on = [\"high\"]")
        .assert_clean();
}

#[test]
fn through_the_sources_of_a_crate_that_is_not_a_member() {
    for (manifest, source) in [
        ("[lib]\npath = \"../shop/crates/high/src/lib.rs\"", ""),
        ("", "include!(\"../../shop/crates/high/src/lib.rs\");"),
    ] {
        let scratch = apart();
        scratch
            .package("../near", manifest)
            .write("../near/src/lib.rs", source)
            .append(LOW, r#"near = { path = "../../../near" }"#);
        assert_eq!(scratch.findings(""), [format!("edge-not-allowed low→high normal {LOW}:7")]);
    }
}

#[test]
fn only_what_tests_alone_compile_is_a_dev_edge() {
    let borrow = r#"include!("../../high/src/lib.rs");"#;
    let cases = [
        ("#[cfg(test)] mod tests;".into(), "src/tests.rs", "dev"),
        ("#[cfg(test)] mod other; mod tests;".into(), "src/tests.rs", "normal"),
        ("#[path = \"../tests/aid.rs\"] pub mod aid;".into(), "tests/aid.rs", "normal"),
        (format!("#[cfg(all(test, unix))] {borrow}"), "", "dev"),
        (format!("#[cfg(any(test, unix))] {borrow}"), "", "normal"),
        (format!("#[test] fn t(a: u8, b: u8) {{ {borrow} }}"), "", "dev"),
        (format!("struct S {{ #[cfg(test)] x: u8 }} {borrow}"), "", "normal"),
        (format!("fn f(#[cfg(test)] x: u8) {{ {borrow} }}"), "", "normal"),
        (
            format!("fn f() {{ match 0 {{ #[cfg(test)] 0 => (), _ => {{ {borrow} }} }} }}"),
            "",
            "normal",
        ),
    ];
    for (source, other, kind) in cases {
        let scratch = apart();
        if !other.is_empty() {
            scratch.write(&format!("crates/low/{other}"), borrow);
        }
        let findings = scratch.write("crates/low/src/lib.rs", &source).findings("");
        assert!(
            findings[0].starts_with(&format!("edge-not-allowed low→high {kind} ")),
            "{source}: {findings:?}"
        );
    }
}

/// Two crates that must stay independent, and a folder `shared` that belongs to neither.
fn siblings(left: &str, right: &str) -> Scratch {
    let scratch = Scratch::new(&["left", "right"], "[[independent]]\ncrates = ['*']");
    scratch
        .write("shared/mod.rs", "mod price;")
        .write("shared/price.rs", "")
        .write("shared/tax.rs", "");
    scratch.write("crates/left/src/lib.rs", left).write("crates/right/src/lib.rs", right);
    scratch
}

const WHOLE: &str = "#[path = \"../../../shared/mod.rs\"]\nmod shared;";

#[test]
fn a_file_outside_every_crate_that_two_independent_ones_compile() {
    assert_snapshot!(siblings(WHOLE, "include!(\"../../../shared/mod.rs\");").failing());
}

#[test]
fn a_module_of_a_shared_file_is_shared_too() {
    let scratch = siblings(WHOLE, "include!(\"../../../shared/price.rs\");");
    assert_eq!(scratch.findings(""), ["independence right→left normal crates/right/src/lib.rs:1"]);
    let exception = "\n[[exceptions]]\nfrom = 'left'\nto = 'right'\nreason = 'for now'";
    scratch.append("architecture.toml", exception).assert_clean();
}

#[test]
fn different_files_data_and_kinds_that_do_not_count_are_not_shared() {
    siblings(WHOLE, "include!(\"../../../shared/tax.rs\");").assert_clean();
    let data = "#![doc = include_str!(\"../../../shared/tax.rs\")]";
    siblings(data, data).assert_clean();
    let scratch = siblings(WHOLE, &format!("#[cfg(test)] {WHOLE}"));
    assert_eq!(scratch.findings("").len(), 1);
    scratch.append("architecture.toml", "\nkinds = ['normal']").assert_clean();
}

#[test]
#[cfg(unix)]
fn a_linked_folder_is_shared_with_a_crate_that_includes_a_file_in_it() {
    let scratch = siblings("mod shared;", "include!(\"../../../shared/tax.rs\");");
    std::os::unix::fs::symlink("../../../shared", scratch.path("crates/left/src/shared")).unwrap();
    assert_eq!(scratch.findings(""), ["independence left→right normal crates/left/src/shared:1"]);
}
