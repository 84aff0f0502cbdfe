//! Finding where a host's polygons meet.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::area::Area;
use crate::geometry::{Bounds, Bvh, closest_on_segment, sides};

/// Corners this near to each other or to an edge are joined, in metres.
const WELD: f32 = 0.001;

/// A polygon whose corners have been given numbers. It keeps its own heights.
pub(super) struct Numbered {
    /// Which of the host's polygons it is.
    pub source: usize,
    pub corners: Vec<(u32, f32)>,
    pub area: Area,
}

/// Gives one number to corners that are at one place.
pub(super) struct Welder {
    pub points: Vec<Vec3>,
    /// The points in each square of twice [`WELD`], seen from above.
    cells: BTreeMap<[i32; 2], Vec<u32>>,
    climb: f32,
}

impl Welder {
    /// Corners that are up to `climb` apart in height can be one.
    pub(super) fn new(climb: f32) -> Welder {
        Welder { points: Vec::new(), cells: BTreeMap::new(), climb: climb.max(WELD) }
    }

    pub(super) fn number(&mut self, corner: Vec3) -> u32 {
        let cell = |at: Vec2| (at.as_dvec2() / f64::from(2.0 * WELD)).floor().as_ivec2();
        let (low, high) = (cell(corner.xz() - WELD), cell(corner.xz() + WELD));
        let around = (low.x..=high.x).flat_map(|x| self.cells.range([x, low.y]..=[x, high.y]));
        let found = around.flat_map(|(_, points)| points).copied().find(|point| {
            let apart = self.points[*point as usize] - corner;
            apart.xz().length() <= WELD && apart.y.abs() <= self.climb
        });
        found.unwrap_or_else(|| {
            self.cells
                .entry(cell(corner.xz()).to_array())
                .or_default()
                .push(self.points.len() as u32);
            self.points.push(corner);
            self.points.len() as u32 - 1
        })
    }

    /// Puts on each edge that has no twin the corners of other such edges that lie along it.
    pub(super) fn add_junctions(&self, polygons: &mut [Numbered]) {
        let edges = polygons.iter().flat_map(|polygon| sides(&polygon.corners));
        let mut edges = Vec::from_iter(edges.map(|[start, end]| [start.0, end.0]));
        edges.sort_unstable();
        let is_loose = |start: u32, end: u32| edges.binary_search(&[end, start]).is_err();
        let mut loose = Vec::from_iter(
            edges.iter().filter(|[start, end]| is_loose(*start, *end)).map(|edge| edge[0]),
        );
        loose.dedup();
        let bvh = Bvh::new(
            &Vec::from_iter(
                loose.iter().map(|point| Bounds::around([self.points[*point as usize]])),
            ),
            4,
        );

        for polygon in polygons {
            let mut corners = Vec::new();
            for [start, end] in sides(&polygon.corners) {
                corners.push(start);
                if !is_loose(start.0, end.0) {
                    continue;
                }
                let [from, to] =
                    [start, end].map(|(point, y)| self.points[point as usize].with_y(y));
                let mut between = Vec::new();
                bvh.overlapping(
                    &Bounds::around([from, to]).grown(Vec3::new(WELD, self.climb, WELD)),
                    |item| {
                        let (number, point) =
                            (loose[item as usize], self.points[loose[item as usize] as usize]);
                        let on_edge = closest_on_segment(from.xz(), to.xz(), point.xz());
                        let share = on_edge.distance(from.xz()) / from.xz().distance(to.xz());
                        let y = from.y + (to.y - from.y) * share;
                        if on_edge.distance(point.xz()) <= WELD
                            && (point.y - y).abs() <= self.climb
                            && share > 0.0
                            && share < 1.0
                            && polygon.corners.iter().all(|corner| corner.0 != number)
                        {
                            between.push((share, (number, y)));
                        }
                    },
                );
                between.sort_by(|one, other| one.0.total_cmp(&other.0));
                corners.extend(between.into_iter().map(|(_, corner)| corner));
            }
            polygon.corners = corners;
        }
    }
}
