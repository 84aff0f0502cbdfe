//! Grids, meshes and levels, against published figures, hand calculations and plain implementations.
#![cfg(test)]

mod baking;
mod changes;
mod controller;
mod costs;
mod files;
mod grid;
mod interface;
mod links;
mod oracle;
mod polygons;
mod published;
mod queries;
mod rays;
mod scenes;
mod shortest;

use std::io::Write;
use std::path::{Path, PathBuf};

/// A folder of other people's files beside the checkout, if it is there.
fn shared_data(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !folder.is_dir() {
        // Past the harness's capture of output.
        let _ = writeln!(std::io::stderr(), "skipped: there is no ../shared/data/{name}");
    }
    folder.is_dir().then_some(folder)
}
