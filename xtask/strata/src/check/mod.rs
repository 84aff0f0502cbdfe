//! A workspace against its rules. Every check runs, whatever the others find.

mod allowed;
mod ban_help;
mod bans;
mod context;
mod cycles;
mod diagrams;
mod exception_table;
mod exceptions;
mod grouping;
mod indirect_uses;
mod leaks;
mod loose_files;
mod module_check;
mod module_cycles;
mod module_names;
mod run;
mod sources;
mod strays;
mod unused_allowances;
mod unused_dependencies;

pub(crate) use self::cycles::has_cycle;
pub(crate) use self::diagrams::update as update_diagrams;
pub(crate) use self::run::{Outside, run};
