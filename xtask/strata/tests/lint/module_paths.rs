//! Each way in which the module `model` might name something in `web`, and each that only seems to.

use crate::scratch::Scratch;

const RULES: &str = "[crates.shop.modules]\nforbid = [{ from = ['model'], to = ['web'] }]";
const WEB: &str = "
//- web/mod.rs
pub mod routes;
pub use routes::Route;
pub struct Page;
pub struct Shared;
pub enum Method { Get }
pub fn render() {}
struct Hidden;
made_by_macro!(Widget);
#[macro_export] macro_rules! html { () => {} }
//- web/routes.rs
pub struct Route;
";

/// The files and lines of the findings, with these lines in `lib.rs` and `model.rs`.
fn places(root: &str, model: &str) -> Vec<String> {
    let scratch = Scratch::new(&["shop"], RULES);
    scratch.sources(
        "shop",
        &format!("{WEB}//- lib.rs\nmod model; pub mod web;\n{root}\n//- model.rs\n{model}"),
    );
    let place =
        |found: &String| found.replace("module-forbidden model→web normal crates/shop/src/", "");
    scratch.findings("").iter().map(place).collect()
}

#[test]
fn every_spelling_of_a_path_is_seen() {
    let cases = [
        ("", "use crate::web;"),
        ("", "use crate::web::Page as Sheet;"),
        ("", "use crate::{model::Order, web::{self as w}};"),
        ("", "use {crate::web::routes::*};"),
        ("", "pub(crate) use super::web::Page;"),
        ("", "use self::super::web::Page;"),
        ("", "use crate::r#web::Widget;"),
        ("", "mod inner { use super::super::web::Page; }"),
        ("", "fn f() { use crate::web::Page; }"),
        ("", "fn f() { mod inner { use super::super::web::Page; } }"),
        ("", "fn f() -> Vec<crate::web::Page> { todo!() }"),
        ("", "fn f() { println!(\"{:?}\", crate::web::render()); }"),
        ("", "fn f() { let _ = S { ..crate::web::render() }; }"),
        ("", "fn f() { <crate::web::Page as Default>::default(); }"),
        ("", "const C: u8 = crate::web::Method::Get as u8;"),
        ("", "struct S(u8, crate::web::Page);"),
        ("", "enum E { A { page: crate::web::Page } }"),
        ("", "impl<T> From<T> for S where T: crate::web::Widget {}"),
        ("", "trait T { fn f() { crate::web::render() } }"),
        ("", "#[derive(Clone)] #[thing(with = crate::web::render)] struct S;"),
        ("", "macro_rules! m { () => { $crate::web::render() } }"),
        ("", "cfg_if::cfg_if! { if #[cfg(unix)] { use crate::web::Page; } }"),
        ("", "thread_local!(static P: crate::web::Page = todo!());"),
        ("", "#[cfg(any(test, unix))] use crate::web::Page;"),
        ("", "#[cfg(not(test))] use crate::web::Page;"),
        ("", "#[cfg(test)] use a::b; use crate::web::Page;"),
        ("", "fn f() { #[cfg(test)] g(); crate::web::render(); }"),
        ("", "fn f<'a>(c: char) { let _ = ('\"', 'é', b'{', r#\"\"\"#); crate::web::render(); }"),
        ("", "fn f() { crate::html!(); }"),
        ("", "use crate as root; fn f() { root::web::render() }"),
        ("", "use super::*; fn f() { web::render() }"),
        ("extern crate self as shop;", "use shop::web::Page;"),
    ];
    for (root, model) in cases {
        assert_eq!(places(root, model), ["model.rs:1"], "{root} {model}");
    }
}

#[test]
fn a_re_export_is_followed_to_where_the_item_is() {
    let cases = [
        ("pub use web::Page;", "use crate::Page;"),
        ("pub use web::Route as Way;", "use crate::Way;"),
        ("pub use web::Widget;", "use crate::Widget;"),
        ("pub use web::*;", "use crate::Route;"),
        ("pub use web::Method::*;", "use crate::Get;"),
        (
            "use web::render;",
            "use super::*; struct S { render: u8 } fn a(render: u8) {} fn b() { render() }",
        ),
        ("pub use web as site;", "use crate::site::Page;"),
        ("use web::Page;", "use super::Page;"),
        ("pub use web::Page;", "use crate::*; fn f(page: Page) {}"),
        ("pub use web::*;", "use super::*; fn f() { render() }"),
        (
            "mod prelude { pub use crate::web::*; }",
            "use crate::prelude::*; fn f() { Method::Get; }",
        ),
        (
            "mod prelude { pub use crate::web::Page; }",
            "use crate::prelude; type T = prelude::Page;",
        ),
        ("pub use a::*; mod a { pub use crate::*; pub use crate::web::Page; }", "use crate::Page;"),
        ("#[cfg(unix)] use web::Page; #[cfg(not(unix))] struct Page;", "use crate::Page;"),
    ];
    for (root, model) in cases {
        assert_eq!(places(root, model), ["model.rs:1"], "{root} {model}");
    }
}

#[test]
fn what_only_looks_like_a_use_is_none() {
    let cases = [
        (
            "",
            "// use crate::web;\n/// [`crate::web`]\n/* /* */ crate::web */ const S: &str = \"crate::web\";",
        ),
        ("", "use other::web::Page; use ::web::Page as Sheet;"),
        ("", "use web::Page;"),
        ("", "mod web { pub struct Page; } use self::web::Page; fn f() { web::Page; }"),
        ("", "mod inner { use super::web; } mod web {}"),
        ("", "pub(in crate::model) struct S;"),
        ("", "fn f() { quote! { crate::web::render() } }"),
        ("", "#[cfg(test)] mod tests { use crate::web::Page; }"),
        ("", "#[cfg(all(unix, test))] use crate::web::Page;"),
        ("", "#[cfg(doc)] use crate::web::Page;"),
        ("", "#![cfg(test)] use crate::web::Page;"),
        ("", "#[tokio::test] async fn t() { crate::web::render() }"),
        ("", "fn f() { #[cfg(test)] crate::web::render(); }"),
        ("", "fn f() { match s { #[cfg(test)] S { a: 1 } => crate::web::render(), _ => {} } }"),
        ("", "fn f() { #[cfg(test)] if a {} else { crate::web::render() } }"),
        ("pub use web::*;", "use crate::*; fn f() { if let Some(render) = g { render() } }"),
        ("", "struct S { #[cfg(test)] page: crate::web::Page }"),
        ("pub use web::*;", "use crate::*; fn f(web: u8, render: fn()) { render(); x.render(); }"),
        ("pub use web::*;", "use crate::*; struct Page; fn f(page: Page) {}"),
        ("pub use web::*;", "use crate::*; use other::Page; fn f(page: Page) {}"),
        ("pub use web::*;", "use crate::*; fn f<Page>(page: Page) {} enum E { Route(u8) }"),
        ("pub use web::*;", "use crate::*; enum E { Route } fn f() { use E::*; Route; }"),
        (
            "pub use web::*;",
            "use crate::*; fn f(_: impl Tr<Page = u8>) { struct Route; Route; Hidden; }",
        ),
        ("pub use web::*; pub struct Shared;", "use crate::Shared;"),
        ("#[cfg(test)] use web::Page; #[cfg(not(test))] struct Page;", "use crate::Page;"),
        ("pub fn web() {}", "fn f() { crate::web() }"),
        ("fn f() { use web::Page; } struct Page;", "use crate::Page;"),
    ];
    for (root, model) in cases {
        assert_eq!(places(root, model), [""; 0], "{root} {model}");
    }
}

#[test]
fn modules_are_found_in_every_file_that_rustc_would_read() {
    let cases = [
        ("mod a;", "model/a.rs"),
        ("mod a;", "model/a/mod.rs"),
        ("mod r#async;", "model/async.rs"),
        ("mod a { mod b; }", "model/a/b.rs"),
        ("#[path = \"other.rs\"] mod a;", "other.rs"),
        ("mod a { #[path = \"c.rs\"] mod b; }", "model/a/c.rs"),
        ("#[cfg_attr(unix, path = \"unix.rs\")] mod a;", "unix.rs"),
        ("cfg_net! { pub mod a; }", "model/a.rs"),
        ("include!(\"part.in\");", "part.in"),
        ("include!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/part.in\"));", "part.in"),
    ];
    for (declaration, file) in cases {
        let model = format!("{declaration}\n//- {file}\n\u{feff}\r\nuse crate::web::Page;\r\n");
        assert_eq!(places("", &model), [format!("{file}:2")], "{declaration}");
    }
    assert_eq!(
        places(
            "",
            "#[cfg(test)] mod a; #[cfg(never)] mod absent;\n//- model/a.rs\nuse crate::web;"
        ),
        [""; 0]
    );
}

#[test]
fn an_executable_and_the_2015_edition_are_read_too() {
    let scratch = Scratch::new(&["shop"], RULES);
    scratch.sources(
        "shop",
        &format!(
            "{WEB}//- lib.rs\npub mod web;\n//- main.rs\nmod model {{ use shop::web::Page; }}"
        ),
    );
    assert_eq!(
        scratch.findings(""),
        ["module-forbidden model→web normal crates/shop/src/main.rs:1"]
    );
    let manifest = "crates/shop/Cargo.toml";
    scratch.write(manifest, scratch.read(manifest).replace("2024", "2015"));
    scratch.sources(
        "shop",
        "//- main.rs\nmod web; mod model { use web::Page; fn f() { ::web::render() } }",
    );
    assert_eq!(scratch.findings("").len(), 2);
}
