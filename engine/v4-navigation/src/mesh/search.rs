//! A path search that is spread over ticks.

use std::fmt;
use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::content::Version;

use super::{Changes, FilteredMesh, NavMesh};
use crate::area::Filter;
use crate::link::LinkDirection;
use crate::nav_path::{NavPath, NoPath, PathEnd};
use crate::navigation::Navigation;
use crate::search::Search;

/// A search for a path that does a counted amount of work at a time, so that a long one cannot
/// make a slow frame. It is plain data: a clone or a saved copy ends on the same call, with the same
/// path.
///
/// The search works on the mesh as it was at the first call, so it ends however much the mesh
/// changes. Obstacles may have moved by then, as they may for any path that you hold. But if a door
/// has shut on the path, or a link on it has changed, the search starts again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PathSearch {
    version: Version<1>,
    from: Vec3,
    to: Vec3,
    filter: Filter,
    /// The mesh's changes when the search set out.
    changes: Changes,
    work: u64,
    /// It follows from the rest, and is worked out again after a load.
    #[serde(skip)]
    running: Option<Box<(NavMesh, Search)>>,
}

impl PathSearch {
    /// A search that has done no work yet.
    pub fn new(from: Vec3, to: Vec3) -> PathSearch {
        let (version, filter, changes) = Default::default();
        PathSearch { version, from, to, filter, changes, work: 0, running: None }
    }

    /// The same search from the start, for an agent with this filter.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> PathSearch {
        PathSearch { filter, ..PathSearch::new(self.from, self.to) }
    }

    /// Looks at up to `work` more polygons and corners, each of which takes some tens of
    /// nanoseconds. Returns what [`Navigation::path`] would once that is known, and starts again
    /// if it is called after that.
    pub fn advance(&mut self, mesh: &NavMesh, work: u32) -> Option<Result<NavPath, NoPath>> {
        let resumed =
            self.running.take().filter(|running| Arc::ptr_eq(&running.0.baked, &mesh.baked));
        let mut running = match resumed {
            Some(running) => running,
            None => {
                let mut snapshot = mesh.clone();
                if self.work == 0 || snapshot.restore(&self.changes).is_err() {
                    (self.changes, self.work) = (mesh.changes().clone(), 0);
                }
                let filtered = snapshot.filtered(&self.filter);
                let (from, to, end) = match filtered.path_ends(self.from, self.to) {
                    Ok(ends) => ends,
                    Err(why) => return self.finish(Some(Err(why))),
                };
                if let Some(path) = Search::straight(&filtered.world(), from, to, end) {
                    return self.finish(Some(Ok(path)));
                }
                let search = Search::new(&filtered.world(), from, to, end);
                Box::new((snapshot, search))
            }
        };
        let (snapshot, search) = &mut *running;
        let found =
            search.run(&snapshot.world(&self.filter), self.work.saturating_add(work.into()));
        let Some(path) = found else {
            self.work = search.work();
            self.running = Some(running);
            return None;
        };
        let is_good = snapshot.revision() == mesh.revision() || {
            let now = self.changes.with_doors_and_links_of(mesh.changes());
            now == self.changes
                || (snapshot.restore(&now).is_ok()
                    && self.still_holds(snapshot.filtered(&self.filter), &path))
        };
        self.finish(is_good.then_some(Ok(path)))
    }

    fn finish<T>(&mut self, result: T) -> T {
        (self.changes, self.work) = (Changes::default(), 0);
        result
    }

    /// Whether a path can be followed on a mesh that has changed, and is partial only if it must be.
    fn still_holds(&self, mesh: FilteredMesh<'_>, path: &NavPath) -> bool {
        let Ok((start, _, end)) = mesh.path_ends(self.from, self.to) else { return false };
        let near = 20.0 * mesh.view().base.tolerance as f32;
        let mut at = mesh.point(start);
        let is_open = path.points().iter().enumerate().all(|(number, point)| {
            let Some(id) = number.checked_sub(1).and_then(|before| path.link_from(before)) else {
                at = mesh.move_along(at, (*point - at.position).xz());
                return at.position.xz().distance(point.xz()) <= near;
            };
            let (before, now) = (self.changes.link(id), mesh.mesh.changes().link(id));
            at = mesh.nearest(*point).unwrap_or(at);
            now.is_some_and(|link| link.direction != LinkDirection::Closed)
                && before == now
                && at.position.distance(*point) <= near
        });
        is_open && path.is_partial() == (end == PathEnd::Partial)
    }
}

impl fmt::Debug for PathSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PathSearch({} to {}, after {} of work)", self.from, self.to, self.work)
    }
}

impl PartialEq for PathSearch {
    fn eq(&self, other: &PathSearch) -> bool {
        (self.from, self.to, self.work) == (other.from, other.to, other.work)
            && (&self.filter, &self.changes) == (&other.filter, &other.changes)
    }
}
