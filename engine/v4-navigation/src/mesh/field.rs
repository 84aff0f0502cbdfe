//! A distance field on a mesh.

use std::fmt;

use glam::{Vec3, Vec3Swizzles};

use super::{FilteredMesh, NavMesh};
use crate::area::Filter;
use crate::navigation::{DistanceField, Heading, NavPoint};
use crate::search::Field;

/// The [`DistanceField`] of a [`NavMesh`]. Its headings are those of shortest paths, through links
/// too. It keeps the mesh as it was when the field was made.
#[derive(Clone)]
pub struct MeshField {
    mesh: NavMesh,
    filter: Filter,
    field: Field,
}

impl MeshField {
    pub(super) fn new(mesh: FilteredMesh<'_>, goals: &[Vec3]) -> MeshField {
        let field = Field::new(
            &mesh.world(),
            goals.iter().filter_map(|goal| mesh.view().standing_at(*goal)),
        );
        MeshField { mesh: mesh.mesh.clone(), filter: mesh.filter.clone(), field }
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
