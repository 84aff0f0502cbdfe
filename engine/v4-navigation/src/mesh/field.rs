//! A distance field on a mesh.

use std::fmt;

use glam::{Vec3, Vec3Swizzles};

use super::{FilteredMesh, NavMesh};
use crate::area::Filter;
use crate::navigation::{DistanceField, Heading, NavPoint};
use crate::search::{Field, UnfinishedField};

/// The [`DistanceField`] of a [`NavMesh`]. Its headings are those of shortest paths, through links
/// too. It keeps the mesh as it was when the field was made.
#[derive(Clone)]
pub struct MeshField {
    mesh: NavMesh,
    filter: Filter,
    field: Field,
}

/// Works out a [`MeshField`] a counted amount at a time, on the mesh as it was at the start.
#[derive(Clone)]
pub struct FieldSearch {
    mesh: NavMesh,
    filter: Filter,
    field: UnfinishedField,
}

impl FieldSearch {
    /// A search toward `goals` that has done no work yet. A goal that is not near the mesh does not
    /// count.
    pub fn new<'a>(mesh: impl Into<FilteredMesh<'a>>, goals: &[Vec3]) -> FieldSearch {
        let mesh = mesh.into();
        let spots = goals.iter().filter_map(|goal| mesh.view().standing_at(*goal));
        let field = UnfinishedField::new(&mesh.world(), spots);
        FieldSearch { mesh: mesh.mesh.clone(), filter: mesh.filter.clone(), field }
    }

    /// How many polygons and corners it has looked at. Each takes some tens of nanoseconds.
    pub fn work(&self) -> u64 {
        self.field.work()
    }

    /// Goes on until its [`work`](Self::work) is at least `total`, and returns whether it is done.
    pub fn advance_to(&mut self, total: u64) -> bool {
        self.field.run(self.mesh.filtered(&self.filter).view(), total)
    }

    /// Does all the work that is left, and gives the field.
    pub fn finish(mut self) -> MeshField {
        self.advance_to(u64::MAX);
        let field = self.field.finish(self.mesh.filtered(&self.filter).view());
        MeshField { mesh: self.mesh, filter: self.filter, field }
    }
}

impl MeshField {
    /// Whether a point was walkable when the field was made. If it was not, its heading is to the
    /// nearest point that was.
    pub fn covers(&self, point: NavPoint) -> bool {
        self.mesh.filtered(&self.filter).is_walkable(point)
    }
}

impl DistanceField for MeshField {
    fn heading(&self, from: NavPoint) -> Option<Heading> {
        let mesh = self.mesh.filtered(&self.filter);
        if let Some(spot) = mesh.exact_spot(from) {
            return self.field.heading(mesh.view(), spot);
        }
        // The agent is under an obstacle or in a forbidden area, and must get out first.
        let way_out = mesh.spot(from)?;
        let (next, onward) = (mesh.view().lift(way_out), self.field.heading(mesh.view(), way_out)?);
        Some(Heading {
            next,
            then: next,
            distance: onward.distance + next.xz().distance(from.position.xz()),
            link: None,
        })
    }
}

impl fmt::Debug for MeshField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MeshField({:?})", self.mesh)
    }
}

impl fmt::Debug for FieldSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FieldSearch({:?}, after {} of work)", self.mesh, self.work())
    }
}
