//! A workspace as a graph: every crate that its members lead to, and every way in which they do.

mod build;
mod declared;
mod explain;
mod feature_value;
mod graph;
mod load;
mod locate;
mod lockfile;
mod metadata;
mod patches;
mod platform;
mod references;
mod resolver;
mod sources;
mod tree;

pub(crate) use self::build::{Activation, Build, BuildPlan, Features, Route};
pub(crate) use self::graph::{Crate, CrateId, Edge, Link, LooseFile, Origin, Workspace};
pub(crate) use self::platform::Platform;
