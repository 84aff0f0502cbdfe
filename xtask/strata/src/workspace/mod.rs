//! A workspace as a graph: every crate that its members lead to, and every way in which they do.

mod declared;
mod features;
mod graph;
mod load;
mod locate;
mod lockfile;
mod metadata;
mod patches;
mod sources;
mod tokens;
mod tree;

pub(crate) use self::features::{Activation, Build, Route};
pub(crate) use self::graph::{CrateId, Edge, Kind, Link, Origin, Workspace};
pub(crate) use self::lockfile::Network;
