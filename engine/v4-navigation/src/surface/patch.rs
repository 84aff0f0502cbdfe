//! The pieces that stand in for a baked polygon that is cut, or whose neighbour is.
//!
//! Both sides of a baked edge put the same points on it, so pieces meet corner to corner across it
//! and find each other by position. No patch needs to know how another numbers its pieces.

use std::ops::Range;

use glam::Vec2;

use super::cut::Cut;
use super::view::Edge;
use super::{Base, HalfEdge, Polygon, PolygonId};
use crate::area::Area;
use crate::geometry::{Ring, is_convex, sides, split_convex};

/// The edge of a piece that lies along a baked edge.
#[derive(Clone, Copy)]
struct Rim {
    baked_edge: u32,
    ends: [Vec2; 2],
    own: HalfEdge,
}

pub(super) struct Patch {
    pieces: Vec<(Range<u32>, Area)>,
    edges: Vec<Edge>,
    /// In order of baked edge.
    rim: Vec<Rim>,
}

/// A polygon's parts with their points rounded, and with those of its neighbours on its edges.
struct Rounded {
    points: Vec<Vec2>,
    /// For each point of the cut, the one that it has become.
    welded: Vec<u32>,
    /// For each point on the polygon's boundary, the next one, and the baked edge between them.
    boundary: Vec<Option<(u32, u32)>>,
}

impl Patch {
    /// `None` if the polygon is whole, and no neighbour's cut reaches its edges.
    pub(super) fn new<'a>(
        base: &Base,
        polygon: u32,
        cut_of: impl Fn(u32) -> Option<&'a Cut>,
    ) -> Option<Patch> {
        let (own, baked) = (cut_of(polygon), base.polygon(polygon));
        let rounded = Rounded::new(base, &baked, &cut_of);
        let mut rings = Vec::new();
        match own {
            None if rounded.points.len() == baked.edges.len() => return None,
            None => rounded.add_convex(
                &Ring::from_iter(0..baked.edges.len() as u32),
                None,
                baked.area,
                &mut rings,
            ),
            Some(cut) => {
                for part in &cut.parts {
                    rounded.add_convex(&part.ring, own, part.area, &mut rings);
                }
            }
        }
        Some(Patch::connect(&baked, &rounded, &rings))
    }

    fn connect(baked: &Polygon<'_>, rounded: &Rounded, rings: &[(Ring, Area)]) -> Patch {
        let mut patch = Patch { pieces: Vec::new(), edges: Vec::new(), rim: Vec::new() };
        let mut inner = Vec::new();
        for (piece, (ring, area)) in (0..).zip(rings) {
            let first = patch.edges.len() as u32;
            patch.pieces.push((first..first + ring.len() as u32, *area));
            for (index, [start, end]) in (0..).zip(sides(ring)) {
                let own = HalfEdge { polygon: PolygonId { base: baked.id.base, piece }, index };
                let ends = [start, end].map(|point| rounded.points[point as usize]);
                let vertex =
                    baked.edges.get(start as usize).map_or(Edge::CARVED, |edge| edge.vertex);
                let mut across = HalfEdge::NONE;
                match rounded.boundary[start as usize] {
                    Some((next, baked_edge)) if next == end => {
                        across = baked.edges[baked_edge as usize].across;
                        patch.rim.push(Rim { baked_edge, ends, own });
                    }
                    _ => inner.push(([start.min(end), start.max(end)], start, first + index, own)),
                }
                patch.edges.push(Edge { start: ends[0], vertex, across });
            }
        }
        inner.sort_unstable();
        for sharing in inner.chunk_by(|one, other| one.0 == other.0) {
            if let [one, other] = sharing
                && one.1 != other.1
            {
                patch.edges[one.2 as usize].across = other.3;
                patch.edges[other.2 as usize].across = one.3;
            }
        }
        patch.rim.sort_by_key(|rim| rim.baked_edge);
        patch
    }

    #[inline]
    pub(super) fn piece_count(&self) -> u32 {
        self.pieces.len() as u32
    }

    #[inline]
    pub(super) fn piece(&self, id: PolygonId) -> Polygon<'_> {
        let (edges, area) = &self.pieces[id.piece as usize];
        Polygon { id, edges: &self.edges[edges.start as usize..edges.end as usize], area: *area }
    }

    /// The twin of a neighbour's edge with these ends; `None` if there is a hole on this side.
    pub(super) fn rim(&self, baked_edge: u32, [start, end]: [Vec2; 2]) -> Option<HalfEdge> {
        let first = self.rim.partition_point(|rim| rim.baked_edge < baked_edge);
        let mut along = self.rim[first..].iter().take_while(|rim| rim.baked_edge == baked_edge);
        along.find(|rim| rim.ends == [end, start]).map(|rim| rim.own)
    }
}

impl Rounded {
    fn new<'a>(
        base: &Base,
        baked: &Polygon<'_>,
        cut_of: &impl Fn(u32) -> Option<&'a Cut>,
    ) -> Rounded {
        let points: Vec<Vec2> = match cut_of(baked.id.base) {
            Some(cut) => cut.points.iter().map(|point| point.as_vec2()).collect(),
            None => baked.corners().collect(),
        };
        let (welded, boundary) = ((0..points.len() as u32).collect(), vec![None; points.len()]);
        let mut rounded = Rounded { points, welded, boundary };
        for edge in 0..baked.edges.len() {
            let mut last = edge as u32;
            for (at, own) in shared_points(base, baked, edge, cut_of) {
                let point = *own.first().unwrap_or(&(rounded.points.len() as u32));
                if own.is_empty() {
                    rounded.points.push(at);
                    rounded.boundary.push(None);
                }
                rounded.points[point as usize] = at;
                own.iter().for_each(|other| rounded.welded[*other as usize] = point);
                rounded.boundary[last as usize] = Some((point, edge as u32));
                last = point;
            }
            rounded.boundary[last as usize] = Some((baked.after(edge) as u32, edge as u32));
        }
        rounded
    }

    /// Adds a part of the cut, split further where rounding has left it not quite convex.
    fn add_convex(
        &self,
        part: &[u32],
        cut: Option<&Cut>,
        area: Area,
        rings: &mut Vec<(Ring, Area)>,
    ) {
        // The neighbours' points are numbered after the cut's own.
        let own_count = cut.map_or(part.len(), |cut| cut.points.len()) as u32;
        let mut ring = Ring::with_capacity(part.len() + 2);
        for [start, end] in sides(part).map(|ends| ends.map(|point| self.welded[point as usize])) {
            if start == end {
                continue;
            }
            ring.push(start);
            let (before, mut next) = (ring.len(), self.boundary[start as usize]);
            while let Some((point, _)) = next.filter(|(point, _)| *point >= own_count) {
                ring.push(point);
                next = self.boundary[point as usize];
            }
            if next.is_none_or(|(point, _)| point != end) {
                ring.truncate(before);
            }
        }
        if ring.len() < 3 {
            return;
        }
        let parts =
            (!is_convex(&self.points, &ring)).then(|| split_convex(&self.points, ring.clone()));
        match parts.flatten() {
            Some(parts) => rings.extend(parts.into_iter().map(|ring| (ring, area))),
            // If it is a sliver that rounding has twisted, it must still join its neighbours.
            None => rings.push((ring, area)),
        }
    }
}

/// The points that either side's cut has put on a baked edge, in order, each with the numbers that
/// this side's cut has for it. Near points are welded, in the same way from both sides.
fn shared_points<'a>(
    base: &Base,
    baked: &Polygon<'_>,
    edge: usize,
    cut_of: &impl Fn(u32) -> Option<&'a Cut>,
) -> Vec<(Vec2, Vec<u32>)> {
    let (own, twin) = (baked.half_edge(edge), baked.edges[edge].across);
    let leader = if twin.is_none() { own } else { own.min(twin) };
    let origin = base.polygon(leader.polygon.base).edges[leader.index as usize].start.as_dvec2();
    let mut found = Vec::new();
    for side in [own, twin].into_iter().filter(|side| !side.is_none()) {
        let Some(cut) = cut_of(side.polygon.base) else { continue };
        let end = base.polygon(side.polygon.base).after(side.index as usize) as u32;
        let mut points = Vec::new();
        cut.points_between(side.index, end, &mut points);
        found.extend(points.into_iter().map(|point| {
            let at = cut.points[point as usize];
            (at.distance(origin), side, point, at)
        }));
    }
    found.sort_by(|one, other| {
        one.0.total_cmp(&other.0).then((one.1, one.2).cmp(&(other.1, other.2)))
    });
    let groups = found.chunk_by(|one, other| other.0 - one.0 < base.tolerance / 2.0);
    let mut shared = Vec::from_iter(groups.map(|group| {
        let numbers = group.iter().filter(|found| found.1 == own).map(|found| found.2);
        (group[0].3.as_vec2(), numbers.collect())
    }));
    if leader != own {
        shared.reverse();
    }
    shared
}
