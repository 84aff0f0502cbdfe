//! A grid or a mesh, for code that takes either.

use std::ops::Deref;

use crate::{FilteredMesh, Grid, NavMesh, Navigation};

/// A borrowed grid or mesh.
#[derive(Clone, Copy, Debug)]
pub enum NavRef<'a> {
    /// Flat ground of square cells.
    Grid(&'a Grid),
    /// A mesh, with or without a filter.
    Mesh(FilteredMesh<'a>),
}

/// A [`Grid`], a [`NavMesh`], a [`FilteredMesh`], or a pointer to one. Crowds and schedules take any.
pub trait AsNav {
    /// Which it is.
    fn as_nav(&self) -> NavRef<'_>;
}

impl NavRef<'_> {
    /// As [`Navigation::revision`].
    pub fn revision(self) -> u64 {
        match self {
            NavRef::Grid(grid) => grid.revision(),
            NavRef::Mesh(mesh) => mesh.revision(),
        }
    }
}

impl AsNav for Grid {
    fn as_nav(&self) -> NavRef<'_> {
        NavRef::Grid(self)
    }
}

impl AsNav for NavMesh {
    fn as_nav(&self) -> NavRef<'_> {
        NavRef::Mesh(self.into())
    }
}

impl AsNav for FilteredMesh<'_> {
    fn as_nav(&self) -> NavRef<'_> {
        NavRef::Mesh(*self)
    }
}

impl AsNav for NavRef<'_> {
    fn as_nav(&self) -> NavRef<'_> {
        *self
    }
}

impl<T: Deref<Target: AsNav>> AsNav for T {
    fn as_nav(&self) -> NavRef<'_> {
        (**self).as_nav()
    }
}
