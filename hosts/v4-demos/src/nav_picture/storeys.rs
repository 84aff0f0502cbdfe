//! Sorting a mesh's polygons into storeys, so that little of one covers any other part of it.

use glam::{IVec2, Vec3, Vec3Swizzles};

use super::{Drawing, DrawnPolygon};

const MAX_STOREYS: usize = 6;
/// Overlaps are found on a grid this many cells wide.
const CELLS: i32 = 256;
/// Within this many metres of a polygon's box, its facets are looked at.
const NEAR: f32 = 1.0;

pub(super) struct Storey {
    /// Indices of the drawing's polygons.
    pub polygons: Vec<usize>,
    pub low: f32,
    pub high: f32,
    /// In cells of the grid.
    area: usize,
}

impl Storey {
    pub(super) fn holds(&self, drawing: &Drawing, point: Vec3) -> bool {
        self.distance(drawing, point) < 0.15
    }

    /// About how far a point is from its floor, in metres.
    pub(super) fn distance(&self, drawing: &Drawing, point: Vec3) -> f32 {
        let to_box = |(low, high): (Vec3, Vec3)| point.clamp(low, high).distance(point);
        let to_polygon = |polygon: &DrawnPolygon| match to_box((polygon.low, polygon.high)) {
            far @ NEAR.. => far,
            // One that takes in a ramp has a box that reaches the next storey.
            _ => polygon
                .facets
                .iter()
                .map(|facet| to_box(super::bounds(facet.corners.into_iter())))
                .fold(NEAR, f32::min),
        };
        self.polygons.iter().map(|at| to_polygon(&drawing.polygons[*at])).fold(f32::MAX, f32::min)
    }

    /// `number` counts from 1.
    pub(super) fn label(&self, number: usize) -> String {
        format!("storey {number}: {:.1} to {:.1} m", self.low, self.high).replace("-0.0", "0.0")
    }

    fn absorb(&mut self, other: Storey) {
        self.polygons.extend(other.polygons);
        (self.low, self.high, self.area) =
            (self.low.min(other.low), self.high.max(other.high), self.area + other.area);
    }
}

/// From the bottom up. A new storey starts at the first height at which a floor is over another.
pub(super) fn split(drawing: &Drawing) -> Vec<Storey> {
    let height =
        |polygon: &usize| drawing.polygons[*polygon].low.y + drawing.polygons[*polygon].high.y;
    let mut order = Vec::from_iter(0..drawing.polygons.len());
    order.sort_by(|one, other| height(one).total_cmp(&height(other)));
    let per_metre = (CELLS - 1) as f32 / (drawing.high - drawing.low).xz().max_element();
    let cells_of = |polygon: usize| {
        drawing.polygons[polygon].facets.iter().map(move |facet| {
            let middle = facet.corners.iter().sum::<Vec3>() / 3.0;
            let cell = ((middle - drawing.low).xz() * per_metre)
                .as_ivec2()
                .clamp(IVec2::ZERO, IVec2::splat(CELLS - 1));
            ((cell.y * CELLS + cell.x) as usize, middle.y)
        })
    };

    // For each cell, the number of the last storey that covered it, counted from 1, and at what height.
    let (mut covered, mut storeys) =
        (vec![(0, 0.0); (CELLS * CELLS) as usize], Vec::<Storey>::new());
    for alike in
        order.chunk_by(|one, other| (height(one) * 2.0).round() == (height(other) * 2.0).round())
    {
        let cells = || alike.iter().flat_map(|polygon| cells_of(*polygon));
        let is_over = |(cell, y): &(usize, f32)| {
            covered[*cell].0 == storeys.len() && y - covered[*cell].1 > 1.5
        };
        let is_new = storeys.is_empty() || cells().filter(is_over).count() * 8 > cells().count();
        let number = storeys.len() + usize::from(is_new);
        let area = cells()
            .filter(|(cell, y)| std::mem::replace(&mut covered[*cell], (number, *y)).0 != number)
            .count();
        let (low, high) = super::bounds(
            alike.iter().flat_map(|at| [drawing.polygons[*at].low, drawing.polygons[*at].high]),
        );
        let storey = Storey { polygons: alike.to_vec(), low: low.y, high: high.y, area };
        match storeys.last_mut().filter(|_| !is_new) {
            Some(last) => last.absorb(storey),
            None => storeys.push(storey),
        }
    }
    // A ledge or a landing is not worth a plan of its own.
    let total: usize = storeys.iter().map(|storey| storey.area).sum();
    while let Some(least) = (0..storeys.len()).min_by_key(|at| storeys[*at].area)
        && (storeys.len() > MAX_STOREYS || storeys[least].area * 40 < total)
    {
        let storey = storeys.remove(least);
        storeys[least.saturating_sub(1)].absorb(storey);
    }
    storeys
}
