//! `private-dependencies`.

use insta::assert_snapshot;

use crate::scratch::Scratch;

const RULES: &str = "[crates.shop]\nprivate-dependencies = ['sql']";

fn shop(source: &str) -> Scratch {
    let scratch = Scratch::new(&["shop: sql", "sql"], RULES);
    scratch.write("crates/shop/src/lib.rs", source);
    scratch
}

#[test]
fn a_re_export_and_a_signature_in_one_finding() {
    let source = "pub use sql::Error;
pub mod store {
    use sql::Row;
    pub struct Store;
    impl Store {
        pub fn first(&self) -> Option<Row> { None }
    }
}";
    assert_snapshot!(shop(source).failing());
}

#[test]
fn every_public_place_is_seen() {
    let cases = [
        "pub use sql;",
        "pub use sql::*;",
        "#[cfg(unix)] pub use other::sql; #[cfg(not(unix))] pub use sql;",
        "pub use ::sql::{Row as Line};",
        "pub extern crate sql as database;",
        "extern crate sql as database; pub mod a { pub fn f(_: database::Row) {} }",
        "mod a { pub use sql::Row; } pub use a::*;",
        "pub fn f(row: &mut ::sql::Row) {}",
        "pub async unsafe fn f() -> Box<dyn Fn(u8) -> sql::Row> {}",
        "pub fn f<T: sql::Bind>(_: T) {}",
        "pub fn f<T>(_: T) where T: Into<sql::Row> {}",
        "use sql::Row as Line; pub const fn f(_: [Line; 2]) {}",
        "use sql::*; pub fn f(_: Vec<Row>) {}",
        "pub struct S { count: u8, pub row: sql::Row }",
        "pub struct S(u8, pub sql::Row);",
        "pub struct S<T = sql::Row>(T);",
        "pub enum E { A, B(#[from] sql::Error) }",
        "pub union U { pub row: sql::Row }",
        "pub type T = Result<u8, sql::Error>;",
        "type Private = sql::Row; pub fn f() -> Private {}",
        "pub static S: sql::Row = todo!();",
        "pub trait T: sql::Bind {}",
        "mod f { pub fn f(&self, (a, b): (u8, u8), _: Map<u8, sql::Row>,) {} } pub use f::*;",
        "pub struct S<T>(T); impl<T: sql::Bind> S<T> { pub fn f() {} }",
        "use sql::Bind; #[derive(Bind)] struct S; pub fn f(_: impl Bind) {}",
        "pub trait T { fn f(&self) -> sql::Row; }",
        "pub trait T { type A: sql::Bind; }",
        "pub struct S; impl From<sql::Error> for S { fn from(_: sql::Error) -> S { S } }",
        "pub struct S; impl sql::Bind for S {}",
        "pub struct S; impl Iterator for S { type Item = sql::Row; }",
        "pub struct S; mod a { impl super::S { pub const R: sql::Row = todo!(); } }",
        "mod a { pub fn f(_: sql::Row) {} } pub use a::f as g;",
        "mod a { pub struct S { pub row: sql::Row } } pub fn f() -> a::S {}",
        "feature! { #![feature = \"sql\"] pub fn f(_: sql::Row) {} }",
        "#[doc(hidden)] pub fn f(_: sql::Row) {}",
    ];
    for source in cases {
        assert_eq!(
            shop(source).findings(""),
            ["leak shop→sql normal crates/shop/src/lib.rs:1"],
            "{source}"
        );
    }
}

#[test]
fn what_users_cannot_see_is_no_leak() {
    let cases = [
        "use sql::Row; pub(crate) use sql::Error; fn f(_: Row) {}",
        "pub fn f(sql: u8) -> u8 { sql::Row::new().len() }",
        "pub fn f() { pub fn inner(_: sql::Row) {} }",
        "pub struct S { row: sql::Row, pub(crate) other: Map<u8, sql::Row>, pub count: u8 }",
        "pub struct S(sql::Row);",
        "pub const N: [u8; sql::WIDTH] = sql::BLANK;",
        "pub enum E { A = sql::CODE }",
        "#[derive(sql::Bind)] pub struct S;",
        "use sql::Error; #[derive(Error)] pub enum Error {} pub fn f() -> Error {}",
        "use {sql::Error, std::error::Error}; #[derive(Error)] struct E; pub fn f(_: &dyn Error) {}",
        "pub struct Error; pub mod a { use {super::*, sql::Error}; #[derive(Error)] struct E; pub fn f() -> Error {} }",
        "mod a { use sql::Error; #[derive(Error)] pub enum Error {} } pub use a::Error;",
        "use sql::From; #[derive(From)] pub struct S; impl From<u8> for S {}",
        "mod a { pub use sql::Row; pub fn f(_: Row) {} pub fn g() {} } pub use a::g;",
        "pub(crate) mod a { pub struct S; impl S { pub fn f(_: sql::Row) {} } }",
        "pub struct S; impl S { fn f(_: sql::Row) {} pub(crate) fn g(_: sql::Row) {} }",
        "struct S; impl From<sql::Error> for S {}",
        "pub struct S<T>(T); impl<T: sql::Bind> S<T> { fn f() {} }",
        "pub struct S(sql::Unit); pub fn f(S(sql::Unit): S) {}",
        "mod a { pub fn f(_: sql::Row) {} } pub use a::*; pub fn f() {}",
        "pub struct S; trait T<A> {} impl T<sql::Row> for S {}",
        "#[cfg(test)] pub fn f(_: sql::Row) {}",
        "use sql::Row; pub fn f<Row>(_: Row) {}",
        "use sql::*; pub struct Row; pub fn f(_: Option<Row>, _: u8) {}",
        "use sql::*; use std::fmt::*; pub fn f(_: impl Display) {}",
        "use sql::*; make!(Id); pub fn f(_: Id) {}",
        "pub mod sql { pub struct Row; } pub fn f(_: sql::Row) {}",
    ];
    for source in cases {
        assert_eq!(shop(source).findings(""), [""; 0], "{source}");
    }
}

#[test]
fn a_dependency_is_known_by_the_name_that_the_code_uses() {
    let leak = "leak shop→sql normal crates/shop/src/lib.rs:1";
    let scratch = Scratch::new(&["shop"], RULES);
    scratch
        .publish("sql", "[lib]\nname = 'query'")
        .write("crates/shop/src/lib.rs", "pub use query::Row;");
    scratch
        .package("crates/other", "")
        .append("crates/shop/Cargo.toml", "[dependencies.sql]\nversion = '1'");
    assert_eq!(scratch.findings(""), ["unchecked shop→sql normal architecture.toml:2"]);
    assert_eq!(scratch.lock().findings(""), [leak]);
    scratch.package("crates/shop", "[dependencies]\nmy-db = { package = 'sql', version = '1' }");
    assert_eq!(scratch.write("crates/shop/src/lib.rs", "pub use my_db::Row;").findings(""), [leak]);
}
