//! A tree once it has been checked and laid out flat.

mod built;
mod compile;
mod compile_leaves;
mod finish;
mod layout;
mod watch;

pub use built::Tree;
pub use layout::NodeId;
pub(crate) use layout::{Argument, Body, Choice, Exit, Flat, Layout, Repeat};
pub(crate) use watch::{Watch, Watches};
