//! What volumes have done to the baked polygons. It depends only on which volumes there are now.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::cut::Cut;
use super::patch::Patch;
use super::{Base, Effect, Footprint};

/// A footprint, with the baked polygons that it acts on.
struct Placed {
    footprint: Footprint,
    polygons: Vec<u32>,
}

#[derive(Clone)]
pub(crate) struct Overlay {
    /// By id. Where areas overlap, the higher id wins.
    volumes: BTreeMap<u64, Arc<Placed>>,
    /// Each baked polygon with each volume on it.
    covered: BTreeSet<(u32, u64)>,
    cuts: BTreeMap<u32, Arc<Cut>>,
    /// By baked polygon. This and the counts are empty until the first change.
    patches: Vec<Option<Arc<Patch>>>,
    patches_at_vertex: Vec<u32>,
    patches_in_chunk: Vec<u32>,
}

impl Overlay {
    pub(crate) const fn new() -> Overlay {
        Overlay {
            volumes: BTreeMap::new(),
            covered: BTreeSet::new(),
            cuts: BTreeMap::new(),
            patches: Vec::new(),
            patches_at_vertex: Vec::new(),
            patches_in_chunk: Vec::new(),
        }
    }

    /// Adds, replaces or removes volumes. Returns the chunks whose polygons have changed, in order.
    pub(crate) fn set(&mut self, base: &Base, volumes: Vec<(u64, Option<Footprint>)>) -> Vec<u32> {
        let mut stale = BTreeSet::new();
        for (id, footprint) in volumes {
            for polygon in self.volumes.remove(&id).iter().flat_map(|old| &old.polygons) {
                self.covered.remove(&(*polygon, id));
                stale.insert(*polygon);
            }
            if let Some(footprint) = footprint {
                let polygons = footprint.polygons(base);
                self.covered.extend(polygons.iter().map(|polygon| (*polygon, id)));
                stale.extend(&polygons);
                self.volumes.insert(id, Arc::new(Placed { footprint, polygons }));
            }
        }
        let mut repatched = stale.clone();
        for polygon in stale {
            self.recut(base, polygon, &mut repatched);
        }
        for polygon in &repatched {
            let patch = Patch::new(base, *polygon, |other| self.cuts.get(&other).map(Arc::as_ref));
            self.set_patch(base, *polygon, patch);
        }
        Vec::from_iter(BTreeSet::from_iter(repatched.iter().map(|polygon| base.chunk_of(*polygon))))
    }

    /// Cuts a polygon afresh, and notes each neighbour whose shared edge has other points now.
    fn recut(&mut self, base: &Base, polygon: u32, repatched: &mut BTreeSet<u32>) {
        let baked = base.polygon(polygon);
        let mut footprints = Vec::from_iter(self.footprints_on(polygon));
        // Smoke in a doorway must not unlock the door.
        footprints.sort_by_key(|footprint| matches!(footprint.effect, Effect::Gate(_)));
        let cut = (!footprints.is_empty())
            .then(|| Arc::new(Cut::new(&baked, footprints.into_iter(), base.tolerance)));
        let old = match &cut {
            Some(cut) => self.cuts.insert(polygon, cut.clone()),
            None => self.cuts.remove(&polygon),
        };
        for (index, edge) in
            baked.edges.iter().enumerate().filter(|(_, edge)| !edge.across.is_none())
        {
            let points = |cut: &Option<Arc<Cut>>| {
                let Some(cut) = cut else { return Vec::new() };
                let mut points = Vec::new();
                cut.points_between(index as u32, baked.after(index) as u32, &mut points);
                points.into_iter().map(|point| cut.points[point as usize]).collect()
            };
            if points(&old) != points(&cut) {
                repatched.insert(edge.across.polygon.base);
            }
        }
    }

    fn set_patch(&mut self, base: &Base, polygon: u32, patch: Option<Patch>) {
        if self.patches.is_empty() {
            self.patches = vec![None; base.polygon_count() as usize];
            self.patches_at_vertex = vec![0; base.vertex_count()];
            self.patches_in_chunk = vec![0; base.chunks().len()];
        }
        let is_patched = u32::from(patch.is_some());
        let old = std::mem::replace(&mut self.patches[polygon as usize], patch.map(Arc::new));
        let recount = |count: &mut u32| *count = *count + is_patched - u32::from(old.is_some());
        recount(&mut self.patches_in_chunk[base.chunk_of(polygon) as usize]);
        for edge in base.polygon(polygon).edges {
            recount(&mut self.patches_at_vertex[edge.vertex as usize]);
        }
    }

    /// Those that act on a baked polygon, oldest first.
    pub(super) fn footprints_on(&self, polygon: u32) -> impl Iterator<Item = &Footprint> {
        self.covered
            .range((polygon, 0)..=(polygon, u64::MAX))
            .map(|(_, id)| &self.volumes[id].footprint)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.cuts.is_empty()
    }

    #[inline]
    pub(crate) fn is_carved(&self, polygon: u32) -> bool {
        self.patch(polygon).is_some()
    }

    #[inline]
    pub(super) fn patch(&self, polygon: u32) -> Option<&Patch> {
        self.patches.get(polygon as usize)?.as_deref()
    }

    #[inline]
    pub(super) fn touches_vertex(&self, vertex: u32) -> bool {
        self.patches_at_vertex.get(vertex as usize).is_some_and(|count| *count > 0)
    }

    #[inline]
    pub(super) fn touches_chunk(&self, chunk: u32) -> bool {
        self.patches_in_chunk.get(chunk as usize).is_some_and(|count| *count > 0)
    }
}
