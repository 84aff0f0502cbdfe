//! The floor of each polygon of a tile, from the voxels under it.

use glam::{DMat2, DVec2, IVec2, Vec2, Vec3};

use super::settings::Measures;
use super::voxels::{Cell, SIDES, Voxels};
use crate::geometry::sides;
use crate::surface::{Floor, Samples};

/// A floor that is within this many voxels of a plane is that plane.
const FLAT: f64 = 1.6;
/// Samples of any other floor are this many cells apart.
const SPACING: i32 = 2;

pub(super) struct Surveyor<'a> {
    voxels: &'a Voxels,
    measures: &'a Measures,
    /// For each column, the number of the last polygon that found its floor there, and the height.
    columns: Vec<(u32, u16)>,
    polygon: u32,
    found: Vec<Cell>,
}

/// For each row of cells, the least and greatest x of a convex polygon near that row's middle.
fn rows(corners: &[Vec2], count: i32, margin: f32) -> Vec<[f32; 2]> {
    let mut rows = vec![[f32::MAX, f32::MIN]; count as usize];
    for [start, end] in sides(corners) {
        let (low, high) = (start.y.min(end.y), start.y.max(end.y));
        for z in ((low - margin - 0.5).ceil() as i32).max(0)
            ..=((high + margin - 0.5).floor() as i32).min(count - 1)
        {
            let x_at = |z: f32| {
                start.x + (end.x - start.x) * (z.clamp(low, high) - start.y) / (end.y - start.y)
            };
            let middle = z as f32 + 0.5;
            let ends = if low == high {
                [start.x, end.x]
            } else {
                [x_at(middle - margin), x_at(middle + margin)]
            };
            let [least, most] = &mut rows[z as usize];
            (*least, *most) =
                (least.min(ends[0].min(ends[1]) - margin), most.max(ends[0].max(ends[1]) + margin));
        }
    }
    rows
}

#[inline]
fn is_within(rows: &[[f32; 2]], cell: IVec2) -> bool {
    rows.get(cell.y as usize)
        .is_some_and(|[least, most]| (*least..=*most).contains(&(cell.x as f32 + 0.5)))
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(voxels: &'a Voxels, measures: &'a Measures) -> Surveyor<'a> {
        let columns = vec![(0, 0); voxels.size().element_product() as usize];
        Surveyor { voxels, measures, columns, polygon: 0, found: Vec::new() }
    }

    /// The floor of a polygon, given its corners in cells, and a cell at each.
    pub(super) fn floor(&mut self, corners: &[Vec2], seeds: impl Iterator<Item = Cell>) -> Floor {
        self.polygon += 1;
        self.found.clear();
        seeds.for_each(|seed| self.claim(seed));
        let (voxels, depth) = (self.voxels, self.voxels.size().y);
        // Walkable cells first, so that a floor which runs under the polygon cannot take its columns.
        self.flood(&rows(corners, depth, 1.0), |cell| voxels.area(cell).is_some());
        let inner = rows(corners, depth, 0.0);
        let has_inside = self.found.iter().any(|cell| is_within(&inner, cell.at));
        let under = self.found.iter().filter(|cell| !has_inside || is_within(&inner, cell.at));
        if let Some(plane) = self
            .plane(under.map(|cell| (cell.at.as_dvec2() + 0.5, f64::from(voxels.height(*cell)))))
        {
            return plane;
        }
        self.flood(&rows(corners, depth, SPACING as f32 + 1.0), |_| true);
        self.samples(corners)
    }

    #[inline]
    fn column(&self, at: IVec2) -> usize {
        (at.y * self.voxels.size().x + at.x) as usize
    }

    #[inline]
    fn claim(&mut self, cell: Cell) {
        let column = self.column(cell.at);
        if self.columns[column].0 != self.polygon {
            self.columns[column] = (self.polygon, self.voxels.height(cell));
            self.found.push(cell);
        }
    }

    /// Spreads from the cells that have been found, one floor to a column.
    fn flood(&mut self, rows: &[[f32; 2]], accept: impl Fn(Cell) -> bool) {
        let mut next = 0;
        while let Some(&cell) = self.found.get(next) {
            for (side, offset) in (0..).zip(SIDES) {
                let is_new = self
                    .columns
                    .get(self.column(cell.at + offset))
                    .is_some_and(|(by, _)| *by != self.polygon);
                if is_new
                    && is_within(rows, cell.at + offset)
                    && let Some(beside) =
                        self.voxels.beside(cell, side).filter(|beside| accept(*beside))
                {
                    self.claim(beside);
                }
            }
            next += 1;
        }
    }

    /// A point in cells and voxels, in metres.
    fn in_metres(&self, at: DVec2, height: f64) -> Vec3 {
        let at = (at + self.voxels.corner.as_dvec2()) * f64::from(self.measures.cell_size);
        let y = (height + f64::from(self.voxels.bottom)) * f64::from(self.measures.cell_height);
        // To the millimetre, so that a floor at 3 m is not at 2.9999998.
        Vec3::new(at.x as f32, ((y * 1000.0).round() / 1000.0) as f32, at.y as f32)
    }

    /// The plane of least squares, if all heights are near it.
    fn plane(&self, mut cells: impl Iterator<Item = (DVec2, f64)> + Clone) -> Option<Floor> {
        let (first, first_height) = cells.clone().next()?;
        if cells.clone().all(|(_, height)| height == first_height) {
            return Some(Floor::Plane {
                origin: self.in_metres(first, first_height),
                slope: Vec2::ZERO,
            });
        }
        let add = |(count, sum, heights), (at, height)| (count + 1.0, sum + at, heights + height);
        let (count, sum, heights): (f64, DVec2, f64) =
            cells.clone().fold((0.0, DVec2::ZERO, 0.0), add);
        let (middle, mean) = (sum / count, heights / count);
        // A little is added to the spread, so that cells in a line give no slope across it.
        let (mut spread, mut rise) = (DMat2::IDENTITY * 1e-3, DVec2::ZERO);
        for (at, height) in cells.clone().map(|(at, height)| (at - middle, height - mean)) {
            (spread, rise) = (spread + DMat2::from_cols(at * at.x, at * at.y), rise + at * height);
        }
        let slope = spread.inverse() * rise;
        cells.all(|(at, height)| (mean + slope.dot(at - middle) - height).abs() <= FLAT).then(
            || {
                let slope = slope.as_vec2() * (self.measures.cell_height / self.measures.cell_size);
                Floor::Plane { origin: self.in_metres(middle, mean), slope }
            },
        )
    }

    /// Samples at points of the grid that every polygon of the level shares, so that floors meet.
    fn samples(&self, corners: &[Vec2]) -> Floor {
        let (corner, size) = (self.voxels.corner, self.voxels.size());
        let low = corners.iter().fold(IVec2::MAX, |low, at| low.min(at.as_ivec2()));
        let high = corners.iter().fold(IVec2::MIN, |high, at| high.max(at.as_ivec2()));
        let first = (low + corner).div_euclid(IVec2::splat(SPACING)) * SPACING - corner;
        let count = (high - first + SPACING - 1) / SPACING + 1;
        let sample = |number: i32| {
            let point = first + IVec2::new(number % count.x, number / count.x) * SPACING;
            let cells = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|back| point - back);
            mean(
                cells
                    .into_iter()
                    .filter(|at| at.cmpge(IVec2::ZERO).all() && at.cmplt(size).all())
                    .filter_map(|at| {
                        let (by, height) = self.columns[self.column(at)];
                        (by == self.polygon).then_some(f32::from(height))
                    }),
            )
        };
        let known = Vec::from_iter((0..count.element_product()).map(sample));
        let reference = f32::from(self.voxels.height(self.found[0]));
        // A sample that has no floor, beyond an edge, takes the height of those beside it.
        let filled = (0..count.element_product()).map(|number| {
            let at = IVec2::new(number % count.x, number / count.x);
            let (low, high) = ((at - 1).max(IVec2::ZERO), (at + 1).min(count - 1));
            let beside = (low.y..=high.y).flat_map(|z| {
                &known[(z * count.x + low.x) as usize..=(z * count.x + high.x) as usize]
            });
            let height = known[number as usize]
                .or_else(|| mean(beside.flatten().copied()))
                .unwrap_or(reference);
            ((height - reference) * self.measures.cell_height * 100.0).round() as i16
        });
        Floor::Samples(Samples {
            origin: self.in_metres(first.as_dvec2(), reference.into()),
            per_metre: 1.0 / (SPACING as f32 * self.measures.cell_size),
            size: count.to_array().map(|count| count as u16),
            centimetres: filled.collect(),
        })
    }
}

#[inline]
fn mean(numbers: impl Iterator<Item = f32>) -> Option<f32> {
    let (count, sum) = numbers.fold((0.0, 0.0), |(count, sum), number| (count + 1.0, sum + number));
    (count > 0.0).then(|| sum / count)
}
