//! The ground as it was when each flow field was begun.

use serde::{Deserialize, Serialize};
use v4_core::StateHash;
use v4_navigation::{Changes, Filter, GridSnapshot};

use crate::ground::Ground;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Snapshot {
    Grid(GridSnapshot),
    Mesh { baked: StateHash, changes: Changes, filter: Box<Filter> },
}

/// Each with the revision that the ground had.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshots(Vec<(u64, Snapshot)>);

impl Snapshots {
    /// `None` also if it is of another map than `ground`, and not of the same with other doors.
    pub(super) fn get(&self, revision: u64, ground: Ground<'_>) -> Option<&Snapshot> {
        let (_, snapshot) = self.0.iter().find(|(own, _)| *own == revision)?;
        let fits = match (snapshot, ground) {
            (Snapshot::Grid(cells), Ground::Grid(grid)) => cells.fits(grid),
            (Snapshot::Mesh { baked, .. }, Ground::Mesh(mesh)) => *baked == mesh.mesh().hash(),
            _ => false,
        };
        fits.then_some(snapshot)
    }

    /// Keeps the ground as it is now.
    pub(super) fn take(&mut self, revision: u64, ground: Ground<'_>) {
        if self.get(revision, ground).is_some() {
            return;
        }
        let snapshot = match ground {
            Ground::Open => return,
            Ground::Grid(grid) => Snapshot::Grid(grid.snapshot()),
            Ground::Mesh(mesh) => Snapshot::Mesh {
                baked: mesh.mesh().hash(),
                changes: mesh.mesh().changes().clone(),
                filter: mesh.filter().clone().into(),
            },
        };
        self.retain(|other| other != revision);
        self.0.push((revision, snapshot));
    }

    pub(super) fn retain(&mut self, is_used: impl Fn(u64) -> bool) {
        self.0.retain(|(revision, _)| is_used(*revision));
    }
}
