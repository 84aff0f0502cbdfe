//! A workspace against its rules. Every check runs, whatever the others find.

mod allowed;
mod context;
mod cycles;
mod diagrams;
mod exception_table;
mod exceptions;
mod reach;
mod run;
mod strays;
mod unless_feature;
mod verdict;

pub(crate) use self::cycles::has_cycle;
pub(crate) use self::diagrams::update as update_diagrams;
pub(crate) use self::run::run;
pub(crate) use self::verdict::Verdict;
