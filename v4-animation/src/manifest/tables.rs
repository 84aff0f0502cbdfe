//! A manifest once it has been read and checked.

use std::collections::BTreeMap;

use v4_core::Cell;

use super::Graph;
use super::lookup::find;
use crate::{
    Chooser, Clip, Database, Dataset, Face, InvalidAnimation, Motion, Retargeter, Rig, Warp,
};

/// The skeletons and clips that a [`Manifest`] refers to, by skeleton name. They are in metres,
/// with Y up.
pub type Library = BTreeMap<String, Motion>;

/// A game's rigs, datasets, retargeters, warps, choosers, face and graphs, all checked against a
/// [`Library`]. [`figure::manifest`](crate::figure::manifest) is an example of the file.
#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub(super) rigs: BTreeMap<String, Rig>,
    pub(super) datasets: BTreeMap<String, (Motion, Rig, Dataset)>,
    pub(super) retargeters: BTreeMap<String, Retargeter>,
    pub(super) warps: BTreeMap<String, Warp>,
    pub(super) choosers: BTreeMap<String, Chooser<Clip>>,
    pub(super) face: Option<Face>,
    pub(super) graphs: BTreeMap<String, Graph>,
}

impl Manifest {
    /// Builds the database of a cell's dataset, which takes a few microseconds for each pose.
    pub fn database(&self, cell: Cell) -> Result<Database, InvalidAnimation> {
        find(&self.datasets, "dataset", cell.name())
            .and_then(|(motion, rig, dataset)| Database::new(motion, rig, *dataset))
    }

    /// The settings of a cell's motion-matching dataset.
    pub fn dataset(&self, cell: Cell) -> Result<Dataset, InvalidAnimation> {
        find(&self.datasets, "dataset", cell.name()).map(|it| it.2)
    }

    /// The state graph of a cell.
    pub fn graph(&self, cell: Cell) -> Result<&Graph, InvalidAnimation> {
        find(&self.graphs, "graph", cell.name())
    }

    /// Looks up a rig by name.
    pub fn rig(&self, name: &str) -> Result<&Rig, InvalidAnimation> {
        find(&self.rigs, "rig", name)
    }

    /// Looks up a retargeter by name.
    pub fn retargeter(&self, name: &str) -> Result<&Retargeter, InvalidAnimation> {
        find(&self.retargeters, "retargeter", name)
    }

    /// Looks up a chooser by name.
    pub fn chooser(&self, name: &str) -> Result<&Chooser<Clip>, InvalidAnimation> {
        find(&self.choosers, "chooser", name)
    }

    /// Looks up a warp by name.
    pub fn warp(&self, name: impl AsRef<str>) -> Result<&Warp, InvalidAnimation> {
        find(&self.warps, "warp", name.as_ref())
    }

    /// The lip-sync face, if the manifest defines one.
    pub fn face(&self) -> Option<&Face> {
        self.face.as_ref()
    }
}
