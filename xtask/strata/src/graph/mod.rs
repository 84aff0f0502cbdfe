//! The graph of crates, or of one crate's modules, for people to read.

mod diagram;
mod drawing;
mod html;
mod shape;
mod sources;
mod table;

pub(crate) use self::diagram::{Detail, Diagram};
