//! Reading polygons and crossing their edges, whether or not they are carved.

use glam::Vec2;

use super::{Base, Overlay};
use crate::area::{Area, Filter};
use crate::geometry::{signed_area, turn};

/// A baked polygon, and which of its pieces if it is carved. The same changes always give the same
/// pieces, in whatever order they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PolygonId {
    pub base: u32,
    pub piece: u32,
}

/// One edge of one polygon. It also stands for the vertex at which that edge starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HalfEdge {
    pub polygon: PolygonId,
    pub index: u32,
}

impl HalfEdge {
    /// What is across a wall.
    pub(super) const NONE: HalfEdge = HalfEdge::baked(u32::MAX, 0);

    pub(super) const fn baked(base: u32, index: u32) -> HalfEdge {
        HalfEdge { polygon: PolygonId { base, piece: 0 }, index }
    }

    #[inline]
    pub(super) fn is_none(self) -> bool {
        self.polygon.base == u32::MAX
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub start: Vec2,
    /// The number of the baked vertex at `start`, or [`Edge::CARVED`].
    pub(super) vertex: u32,
    /// The same edge seen from the other side. In another baked polygon, it is the baked edge.
    pub(super) across: HalfEdge,
}

impl Edge {
    pub(super) const CARVED: u32 = u32::MAX;
}

/// A convex polygon, with its inside on the left of its edges.
#[derive(Clone, Copy)]
pub(crate) struct Polygon<'a> {
    pub id: PolygonId,
    pub edges: &'a [Edge],
    pub area: Area,
}

impl<'a> Polygon<'a> {
    #[inline]
    pub(crate) fn after(&self, index: usize) -> usize {
        if index + 1 == self.edges.len() { 0 } else { index + 1 }
    }

    #[inline]
    pub(crate) fn before(&self, index: usize) -> usize {
        if index == 0 { self.edges.len() - 1 } else { index - 1 }
    }

    /// The start and end of an edge.
    #[inline]
    pub(crate) fn ends(&self, index: usize) -> [Vec2; 2] {
        [self.edges[index].start, self.edges[self.after(index)].start]
    }

    #[inline]
    pub(crate) fn half_edge(&self, index: usize) -> HalfEdge {
        HalfEdge { polygon: self.id, index: index as u32 }
    }

    #[inline]
    pub(crate) fn corners(&self) -> impl ExactSizeIterator<Item = Vec2> + Clone + use<'a> {
        self.edges.iter().map(|edge| edge.start)
    }

    /// Whether a point is inside or on an edge.
    #[inline]
    pub(crate) fn contains(&self, point: Vec2) -> bool {
        let mut start = self.edges[self.edges.len() - 1].start;
        self.corners().all(|end| turn(std::mem::replace(&mut start, end), end, point) >= 0.0)
    }

    pub(crate) fn square_meters(&self) -> f64 {
        signed_area(self.corners())
    }
}

/// What is known of a vertex without going round it.
#[derive(Clone, Copy)]
pub(crate) enum VertexKind {
    /// It is the baked corner with this number.
    Corner(u32),
    /// It is the baked vertex with this number, at which no shortest path turns.
    Plain(u32),
    /// A change or the filter may have made it a corner, or another kind of corner.
    Unknown,
}

/// The mesh as one agent sees it.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub base: &'a Base,
    pub overlay: &'a Overlay,
    pub filter: &'a Filter,
}

impl<'a> View<'a> {
    /// The mesh as it was baked, for an agent that goes anywhere.
    pub(crate) fn baked(base: &'a Base) -> View<'a> {
        static UNCHANGED: Overlay = Overlay::new();
        View { base, overlay: &UNCHANGED, filter: &Filter::EVERYWHERE }
    }

    #[inline]
    pub(crate) fn polygon(&self, id: PolygonId) -> Polygon<'a> {
        match self.overlay.patch(id.base) {
            None => self.base.polygon(id.base),
            Some(patch) => patch.piece(id),
        }
    }

    /// What there is now of a baked polygon: itself, or its pieces. The filter is not applied.
    #[inline]
    pub(crate) fn pieces(self, base: u32) -> impl ExactSizeIterator<Item = Polygon<'a>> {
        let count = self.overlay.patch(base).map_or(1, |patch| patch.piece_count());
        (0..count).map(move |piece| self.polygon(PolygonId { base, piece }))
    }

    /// The pieces of a baked polygon that the filter allows.
    #[inline]
    pub(crate) fn allowed_pieces(self, base: u32) -> impl Iterator<Item = Polygon<'a>> {
        self.pieces(base).filter(move |piece| self.filter.allows(piece.area))
    }

    /// Every polygon that the filter allows.
    pub(crate) fn polygons(self) -> impl Iterator<Item = Polygon<'a>> {
        (0..self.base.polygon_count()).flat_map(move |base| self.allowed_pieces(base))
    }

    /// The polygon across an edge, and that edge's index in it; `None` at a wall, a hole or an
    /// area that the filter excludes.
    #[inline(always)]
    pub(crate) fn across(&self, from: &Polygon<'_>, edge: usize) -> Option<(Polygon<'a>, usize)> {
        let twin = from.edges[edge].across;
        if twin.is_none() {
            return None;
        }
        let (polygon, index) = match self.overlay.patch(twin.polygon.base) {
            None => (self.base.polygon(twin.polygon.base), twin.index),
            Some(patch) => {
                let is_inner = twin.polygon.base == from.id.base;
                let twin = if is_inner { twin } else { patch.rim(twin.index, from.ends(edge))? };
                (patch.piece(twin.polygon), twin.index)
            }
        };
        self.filter.allows(polygon.area).then_some((polygon, index as usize))
    }

    #[inline]
    pub(crate) fn vertex_kind(&self, edge: &Edge) -> VertexKind {
        let (vertex, unlike_ground) = (edge.vertex, self.filter.unlike_ground());
        if vertex == Edge::CARVED
            || self.overlay.touches_vertex(vertex)
            || (unlike_ground != 0 && self.base.areas_at(vertex) & unlike_ground != 0)
        {
            VertexKind::Unknown
        } else if (vertex as usize) < self.base.corners().len() {
            VertexKind::Corner(vertex)
        } else {
            VertexKind::Plain(vertex)
        }
    }

    /// Whether a chunk is as it was baked, and all of it costs what the ground does.
    #[inline]
    pub(crate) fn is_chunk_plain(&self, chunk: u32) -> bool {
        let unlike_ground = self.filter.unlike_ground();
        !self.overlay.touches_chunk(chunk)
            && (unlike_ground == 0 || self.base.chunks()[chunk as usize].areas & unlike_ground == 0)
    }

    #[inline]
    pub(crate) fn cost(&self, polygon: &Polygon<'_>) -> f32 {
        self.filter.cost_of(polygon.area)
    }
}
