//! What a crate's sources say, with no compiler: its modules, what each names, and what it exports.
//!
//! The parser reads tokens, not a grammar. That is many times quicker than a full syntax tree, and it
//! sees the items inside a macro call such as `cfg_if!`.

mod attributes;
mod code;
mod crate_names;
mod exports;
mod imports;
mod include;
mod items;
mod lexer;
mod macros;
mod module_uses;
mod parser;
mod resolver;
mod tree;

pub(crate) use self::attributes::is_only_for_tests;
pub(crate) use self::crate_names::CrateNames;
pub(crate) use self::exports::{Export, exports};
pub(crate) use self::include::included_path;
pub(crate) use self::lexer::{Token, Tokens};
pub(crate) use self::macros::Macros;
pub(crate) use self::module_uses::{ModuleUse, module_uses};
pub(crate) use self::parser::{Files, Root, Unreadable, files_of, parse};
pub(crate) use self::tree::{ModuleId, ModuleTree};
