//! The polygons as they were baked, with how they join.

use glam::{Vec2, Vec3};

use super::view::Edge;
use super::{Fan, FanKind, Floor, HalfEdge, Layout, Polygon, PolygonId, Samples, View};
use crate::area::Area;
use crate::geometry::{Bounds, Bvh, DisjointSets, sides};

/// The most polygons in a chunk.
const CHUNK_SIZE: usize = 24;

#[derive(Clone, Copy)]
struct Record {
    first_edge: u32,
    edge_count: u32,
    area: Area,
}

/// A few polygons that are connected. A change makes work only in the chunks that it touches.
pub(crate) struct Chunk {
    pub polygons: Vec<u32>,
    pub neighbours: Vec<u32>,
    /// A bit for each area in it.
    pub areas: u32,
}

/// Never changes once it is made.
pub(crate) struct Base {
    pub layout: Layout,
    pub bvh: Bvh,
    /// Points nearer than this count as one when polygons are carved, in metres.
    pub tolerance: f64,
    /// Whether all of the mesh is at one height.
    pub is_level: bool,
    records: Vec<Record>,
    edges: Vec<Edge>,
    /// The vertices that shortest paths turn at. They have the lowest vertex numbers.
    corners: Vec<Fan>,
    /// For each vertex, a bit for each area around it.
    vertex_areas: Vec<u32>,
    chunks: Vec<Chunk>,
    /// Each two chunks that touch.
    pub(super) chunk_pairs: Vec<[u32; 2]>,
    chunk_of: Vec<u32>,
    island_of_chunk: Vec<u32>,
    /// For each polygon, the square metres of it and all before it.
    running_area: Vec<f64>,
}

impl Base {
    pub(crate) fn new(layout: Layout) -> Base {
        let (records, edges) = connect(&layout);
        let boxes = Vec::from_iter(layout.faces.iter().map(|face| {
            let corners = face.ring.iter().map(|point| layout.points[*point as usize]);
            let heights = face.floor.range(corners.clone());
            Bounds::around(corners.flat_map(|at| heights.map(|y| Vec3::new(at.x, y, at.y))))
        }));
        let bvh = Bvh::new(&boxes, 1);
        let furthest = bvh.bounds().min.abs().max(bvh.bounds().max.abs());
        let mut base = Base {
            tolerance: f64::from(furthest.x.max(furthest.z) * f32::EPSILON * 12.0).max(5e-4),
            is_level: bvh.bounds().min.y == bvh.bounds().max.y,
            layout,
            bvh,
            records,
            edges,
            corners: Vec::new(),
            vertex_areas: Vec::new(),
            chunks: Vec::new(),
            chunk_pairs: Vec::new(),
            chunk_of: Vec::new(),
            island_of_chunk: Vec::new(),
            running_area: Vec::new(),
        };
        base.grow_chunks();
        base.number_vertices();
        let areas = (0..base.polygon_count()).map(|polygon| base.polygon(polygon).square_meters());
        let running = areas.scan(0.0, |sum, area| {
            *sum += area;
            Some(*sum)
        });
        base.running_area = running.collect();
        base
    }

    fn neighbours(&self, polygon: u32) -> impl Iterator<Item = u32> {
        let twins = self.polygon(polygon).edges.iter().map(|edge| edge.across);
        twins.filter(|twin| !twin.is_none()).map(|twin| twin.polygon.base)
    }

    fn grow_chunks(&mut self) {
        let mut chunk_of = vec![u32::MAX; self.records.len()];
        for seed in 0..self.polygon_count() {
            let number = self.chunks.len() as u32;
            if chunk_of[seed as usize] != u32::MAX {
                continue;
            }
            chunk_of[seed as usize] = number;
            let (mut polygons, mut next) = (vec![seed], 0);
            while let Some(&polygon) = polygons.get(next) {
                for neighbour in self.neighbours(polygon) {
                    if polygons.len() < CHUNK_SIZE && chunk_of[neighbour as usize] == u32::MAX {
                        chunk_of[neighbour as usize] = number;
                        polygons.push(neighbour);
                    }
                }
                next += 1;
            }
            polygons.sort_unstable();
            let areas = polygons.iter().fold(0, |bits, at| bits | self.polygon(*at).area.bit());
            self.chunks.push(Chunk { polygons, neighbours: Vec::new(), areas });
        }
        let mut islands = DisjointSets::new(self.chunks.len());
        for number in 0..self.chunks.len() {
            let around = self.chunks[number].polygons.iter().flat_map(|at| self.neighbours(*at));
            let mut neighbours = Vec::from_iter(around.map(|polygon| chunk_of[polygon as usize]));
            neighbours.sort_unstable();
            neighbours.dedup();
            neighbours.retain(|other| *other as usize != number);
            for other in neighbours.iter().filter(|other| **other < number as u32) {
                islands.join(number as u32, *other);
                self.chunk_pairs.push([*other, number as u32]);
            }
            self.chunks[number].neighbours = neighbours;
        }
        (self.chunk_of, self.island_of_chunk) = (chunk_of, islands.into_labels().0);
    }

    /// Numbers the vertices a chunk at a time, so that near ones have near numbers. Polygons that
    /// touch only at a point have a vertex each there.
    fn number_vertices(&mut self) {
        let view = View::baked(self);
        let (mut fan_of_edge, mut fans) = (vec![usize::MAX; self.edges.len()], Vec::new());
        for polygon in self.chunks.iter().flat_map(|chunk| &chunk.polygons) {
            for index in 0..self.records[*polygon as usize].edge_count {
                let edge = HalfEdge::baked(*polygon, index);
                if fan_of_edge[self.edge_number(edge)] == usize::MAX {
                    let (fan, mut areas) = (view.fan(edge), 0);
                    for (polygon, index) in view.around(fan.first) {
                        fan_of_edge[self.edge_number(polygon.half_edge(index))] = fans.len();
                        areas |= polygon.area.bit();
                    }
                    fans.push((fan, areas));
                }
            }
        }
        let (corners, others): (Vec<_>, Vec<_>) =
            (0..fans.len()).partition(|at| fans[*at].0.kind == FanKind::Corner);
        let mut numbers = vec![0; fans.len()];
        for (number, fan) in (0..).zip(corners.iter().chain(&others)) {
            numbers[*fan] = number;
            self.vertex_areas.push(fans[*fan].1);
        }
        self.corners = corners.iter().map(|fan| fans[*fan].0).collect();
        for (edge, fan) in self.edges.iter_mut().zip(fan_of_edge) {
            edge.vertex = numbers[fan];
        }
    }

    fn edge_number(&self, edge: HalfEdge) -> usize {
        (self.records[edge.polygon.base as usize].first_edge + edge.index) as usize
    }

    #[inline]
    pub(crate) fn polygon_count(&self) -> u32 {
        self.records.len() as u32
    }

    #[inline]
    pub(crate) fn polygon(&self, base: u32) -> Polygon<'_> {
        let Record { first_edge, edge_count, area } = self.records[base as usize];
        let edges = &self.edges[first_edge as usize..(first_edge + edge_count) as usize];
        Polygon { id: PolygonId { base, piece: 0 }, edges, area }
    }

    #[inline]
    pub(crate) fn floor(&self, polygon: u32) -> &Floor {
        &self.layout.faces[polygon as usize].floor
    }

    /// The point of a polygon's floor that is over or under `at`.
    #[inline]
    pub(crate) fn lift(&self, polygon: u32, at: Vec2) -> Vec3 {
        Vec3::new(at.x, self.floor(polygon).height(at), at.y)
    }

    #[inline]
    pub(crate) fn corners(&self) -> &[Fan] {
        &self.corners
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.vertex_areas.len()
    }

    #[inline]
    pub(super) fn areas_at(&self, vertex: u32) -> u32 {
        self.vertex_areas[vertex as usize]
    }

    #[inline]
    pub(crate) fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    #[inline]
    pub(crate) fn chunk_of(&self, polygon: u32) -> u32 {
        self.chunk_of[polygon as usize]
    }

    /// The number of a polygon's connected part, with no doors, obstacles or links.
    #[inline]
    pub(crate) fn island_of(&self, polygon: u32) -> u32 {
        self.island_of_chunk[self.chunk_of(polygon) as usize]
    }

    /// The polygon that holds this share, from 0 to 1, of the way through the mesh's whole area.
    pub(crate) fn polygon_at_share(&self, share: f64) -> u32 {
        let wanted = share * self.running_area[self.running_area.len() - 1];
        (self.running_area.partition_point(|sum| *sum <= wanted) as u32)
            .min(self.polygon_count() - 1)
    }

    pub(crate) fn bytes(&self) -> usize {
        let faces = self.layout.faces.iter().map(|face| {
            let samples = match &face.floor {
                Floor::Plane { .. } => 0,
                Floor::Samples(Samples { centimetres, .. }) => size_of_val(&**centimetres),
            };
            size_of_val(face) + size_of_val(&*face.ring) + samples
        });
        let for_each_polygon = size_of::<Record>() + size_of::<f64>() + 2 * size_of::<u32>();
        faces.sum::<usize>()
            + self.records.len() * for_each_polygon
            + size_of_val(&*self.layout.points)
            + size_of_val(&*self.edges)
            + size_of_val(&*self.corners)
            + size_of_val(&*self.vertex_areas)
            + size_of_val(&*self.chunks)
            + self.bvh.bytes()
    }
}

/// Lists every edge with its twin. An edge that more than two faces share is a wall to all.
fn connect(layout: &Layout) -> (Vec<Record>, Vec<Edge>) {
    let (mut records, mut edges, mut keys) = (Vec::new(), Vec::new(), Vec::new());
    for (polygon, face) in (0..).zip(&layout.faces) {
        let (first_edge, edge_count) = (edges.len() as u32, face.ring.len() as u32);
        records.push(Record { first_edge, edge_count, area: face.area });
        for (index, [start, end]) in (0..).zip(sides(&face.ring)) {
            keys.push(([start.min(end), start.max(end)], start, polygon, index));
            let start = layout.points[start as usize];
            edges.push(Edge { start, vertex: Edge::CARVED, across: HalfEdge::NONE });
        }
    }
    keys.sort_unstable();
    for sharing in keys.chunk_by(|one, other| one.0 == other.0) {
        if let [one, other] = sharing
            && one.1 != other.1
            && layout.walls.binary_search(&one.0).is_err()
        {
            for ((.., polygon, index), twin) in [(one, other), (other, one)] {
                let number = records[*polygon as usize].first_edge + index;
                edges[number as usize].across = HalfEdge::baked(twin.2, twin.3);
            }
        }
    }
    (records, edges)
}
