//! The mesh: what was baked, and what follows from the changes to it.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use glam::{Vec2, Vec3};
use v4_core::StateHash;

use super::Changes;
use crate::agent_size::AgentSize;
use crate::area::{Area, Filter};
use crate::link::LinkId;
use crate::search::{AnchoredLink, Index, Links, World};
use crate::surface::{Base, Islands, Layout, Overlay, Polygon, View};

/// Islands are kept for this many sets of excluded areas at a time.
const FILTERS_KEPT: usize = 16;

/// The walkable surface of a 3D level, as convex polygons, with the doors, obstacles and links that
/// have been added to it. Its queries are those of [`Navigation`](crate::Navigation).
///
/// A clone is cheap, and shares everything until one of the two is changed. Any number of threads
/// can query a mesh at once.
#[derive(Clone)]
pub struct NavMesh {
    pub(super) baked: Arc<Baked>,
    pub(super) changes: Arc<Changes>,
    pub(super) live: Arc<Live>,
}

pub(super) struct Baked {
    pub base: Base,
    pub index: Option<Index>,
    pub hash: StateHash,
}

/// All that follows from the changes, whatever order they came in.
#[derive(Clone)]
pub(super) struct Live {
    pub overlay: Overlay,
    pub anchored: BTreeMap<LinkId, AnchoredLink>,
    pub links: Links,
    pub islands: Islands,
    pub filtered_islands: FilteredIslands,
    /// The hashes of all changes, combined by exclusive or.
    pub revision: u64,
}

/// The islands that were last worked out for filters, by the areas that they exclude.
#[derive(Default)]
pub(super) struct FilteredIslands(Mutex<Vec<(u32, Arc<Islands>)>>);

impl Clone for FilteredIslands {
    /// A copy is made only to be changed, which would empty it.
    fn clone(&self) -> FilteredIslands {
        FilteredIslands::default()
    }
}

impl FilteredIslands {
    pub(super) fn get(&self, world: &World<'_>) -> Arc<Islands> {
        let (mut kept, excluded) =
            (self.0.lock().unwrap_or_else(PoisonError::into_inner), world.view.filter.excluded());
        if let Some((_, islands)) = kept.iter().find(|(areas, _)| *areas == excluded) {
            return islands.clone();
        }
        let islands = Arc::new(Islands::new(&world.view, &world.links.bridges(&world.view)));
        kept.insert(0, (excluded, islands.clone()));
        kept.truncate(FILTERS_KEPT);
        islands
    }
}

/// How big a mesh is, with its changes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshStats {
    /// The number of polygons.
    pub polygons: usize,
    /// The walkable area seen from above, with each storey counted, in square metres.
    pub square_meters: f64,
    /// The number of parts that neither walking nor a two-way link joins.
    pub islands: usize,
    /// About how much memory the baked polygons take, in bytes.
    pub mesh_bytes: usize,
    /// The memory of the index that speeds up paths, in bytes. It is zero for a mesh so open that
    /// it has none.
    pub index_bytes: usize,
}

/// One convex polygon of a mesh, to draw it.
#[derive(Clone, Copy)]
pub struct MeshPolygon<'a> {
    mesh: &'a NavMesh,
    polygon: Polygon<'a>,
}

impl NavMesh {
    /// The layout must have a face, and pass its check.
    pub(crate) fn new(layout: Layout) -> NavMesh {
        let hash = StateHash::of(&layout);
        let base = Base::new(layout);
        let (index, view) = (Index::new(&base), View::baked(&base));
        let live = Live {
            overlay: Overlay::new(),
            anchored: BTreeMap::new(),
            links: Links::new(&view, index.as_ref(), &BTreeMap::new()),
            islands: Islands::new(&view, &[]),
            filtered_islands: FilteredIslands::default(),
            revision: 0,
        };
        NavMesh {
            baked: Arc::new(Baked { base, index, hash }),
            changes: Arc::default(),
            live: Arc::new(live),
        }
    }

    #[inline]
    pub(super) fn world<'a>(&'a self, filter: &'a Filter) -> World<'a> {
        let view = View { base: &self.baked.base, overlay: &self.live.overlay, filter };
        World { view, index: self.baked.index.as_ref(), links: &self.live.links }
    }

    /// The agent that the mesh was made for.
    pub fn agent(&self) -> AgentSize {
        self.baked.base.layout.agent
    }

    /// The hash of the mesh as it was baked, with no changes. It is the same on every machine and
    /// thread count, so players can compare theirs.
    pub fn hash(&self) -> StateHash {
        self.baked.hash
    }

    /// Counts the mesh's polygons, area, islands and memory.
    pub fn stats(&self) -> MeshStats {
        let view = self.world(&Filter::EVERYWHERE).view;
        MeshStats {
            polygons: view.polygons().count(),
            square_meters: view.polygons().map(|polygon| polygon.square_meters()).sum(),
            islands: self.live.islands.count(),
            mesh_bytes: self.baked.base.bytes(),
            index_bytes: self.baked.index.as_ref().map_or(0, Index::bytes),
        }
    }

    /// Every polygon, as doors, obstacles and areas have cut them.
    pub fn polygons(&self) -> impl Iterator<Item = MeshPolygon<'_>> {
        let view = self.world(&Filter::EVERYWHERE).view;
        view.polygons().map(|polygon| MeshPolygon { mesh: self, polygon })
    }
}

impl MeshPolygon<'_> {
    /// The corners, in order round the polygon.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.polygon.corners().map(|corner| self.point_at(corner))
    }

    /// Whether the edge from corner number `corner` to the next leads to no other polygon.
    pub fn is_wall(&self, corner: usize) -> bool {
        let view = self.mesh.world(&Filter::EVERYWHERE).view;
        view.across(&self.polygon, corner % self.polygon.edges.len()).is_none()
    }

    /// The point of the floor at an x and z inside the polygon. The floor need not be flat.
    pub fn point_at(&self, at: Vec2) -> Vec3 {
        self.mesh.baked.base.lift(self.polygon.id.base, at)
    }

    /// The polygon's area.
    pub fn area(&self) -> Area {
        self.polygon.area
    }

    /// The number of its island, below [`MeshStats::islands`]. A change can renumber islands.
    pub fn island(&self) -> usize {
        self.mesh.live.islands.island(&self.mesh.baked.base, self.polygon.id) as usize
    }
}

impl fmt::Debug for MeshPolygon<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.corners()).finish()
    }
}

impl fmt::Debug for NavMesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (polygons, changes) = (self.baked.base.polygon_count(), self.changes.items.len());
        write!(f, "NavMesh({polygons} baked polygons, {changes} changes)")
    }
}
