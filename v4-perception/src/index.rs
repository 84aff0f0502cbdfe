//! A uniform grid over some points, built afresh for each batch.

use glam::Vec3;

const POINTS_PER_CELL: f32 = 1.0;
/// The grid is fitted to this many of the points, less the outermost, so that a stray does not stretch it.
const SAMPLES: usize = 64;
const OUTLIERS: usize = 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct SpatialIndex {
    /// The two along which the points are most spread, whichever is up.
    axes: [Axis; 2],
    /// Where each cell's points begin, row by row.
    starts: Vec<u32>,
    /// Each with its place in the list that the index was built from.
    points: Vec<(Vec3, u32)>,
    cells: Vec<u32>,
}

/// What lies beyond either end is in the cell at that end.
#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    along: usize,
    from: f32,
    cells_per_metre: f32,
    last: usize,
}

impl Axis {
    #[inline]
    fn cell(self, coordinate: f32) -> usize {
        (((coordinate - self.from) * self.cells_per_metre) as u32 as usize).min(self.last)
    }
}

impl SpatialIndex {
    pub(crate) fn build<T>(&mut self, items: &[T], position: impl Fn(&T) -> Vec3) {
        let [across, down] = fit(items, &position);
        let cell = |point: Vec3| {
            down.cell(point[down.along]) * (across.last + 1) + across.cell(point[across.along])
        };
        self.axes = [across, down];
        self.cells.clear();
        self.cells.extend(items.iter().map(|item| cell(position(item)) as u32));
        self.starts.clear();
        self.starts.resize((across.last + 1) * (down.last + 1) + 1, 0);
        self.cells.iter().for_each(|cell| self.starts[*cell as usize] += 1);
        self.starts.iter_mut().fold(0, |before, count| {
            *count += before;
            *count
        });
        self.points.resize(items.len(), (Vec3::ZERO, 0));
        for (at, (item, cell)) in items.iter().zip(&self.cells).enumerate().rev() {
            self.starts[*cell as usize] -= 1;
            self.points[self.starts[*cell as usize] as usize] = (position(item), at as u32);
        }
    }

    /// The points that pass `test`, each with its place. `found` is spare room. None outside the box
    /// between two `corners` may pass.
    #[inline]
    pub(crate) fn find<'a>(
        &self,
        corners: [Vec3; 2],
        found: &'a mut Vec<(Vec3, u32)>,
        test: impl Fn(Vec3) -> bool,
    ) -> &'a mut [(Vec3, u32)] {
        let [columns, rows] =
            self.axes.map(|axis| corners.map(|corner| axis.cell(corner[axis.along])));
        let mut count = 0;
        for row in (rows[0]..=rows[1]).map(|row| row * (self.axes[0].last + 1)) {
            let cells =
                self.starts[row + columns[0]] as usize..self.starts[row + columns[1] + 1] as usize;
            let points = self.points.get(cells).unwrap_or_default();
            if found.len() < count + points.len() {
                found.resize(count + points.len(), Default::default());
            }
            for point in points {
                // Written whether or not it passes, since a branch on that cannot be predicted.
                found[count] = *point;
                count += usize::from(test(point.0));
            }
        }
        &mut found[..count]
    }
}

fn fit<T>(items: &[T], position: impl Fn(&T) -> Vec3) -> [Axis; 2] {
    if items.len() < SAMPLES {
        return Default::default();
    }
    let mut spans = [0, 1, 2].map(|along| {
        // The squares are offsets, so that items laid out in rows are not all sampled from one column.
        let stride = items.len() / SAMPLES;
        let mut samples: [f32; SAMPLES] =
            std::array::from_fn(|at| position(&items[at * stride + at * at % stride])[along]);
        samples.sort_unstable_by(f32::total_cmp);
        (
            along,
            samples[OUTLIERS],
            (samples[SAMPLES - 1 - OUTLIERS] - samples[OUTLIERS]).clamp(1.0, 1e9),
        )
    });
    spans.sort_unstable_by(|one, other| other.2.total_cmp(&one.2));
    let cells_per_metre = (items.len() as f32 / POINTS_PER_CELL / (spans[0].2 * spans[1].2)).sqrt();
    let axis = |(along, from, span): (usize, f32, f32)| Axis {
        along,
        from,
        cells_per_metre,
        last: ((span * cells_per_metre) as usize).min(items.len()),
    };
    [axis(spans[0]), axis(spans[1])]
}
