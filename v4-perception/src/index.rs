//! A uniform grid over some points, built afresh for each batch.

use std::hint::select_unpredictable;

use glam::{Vec3, Vec4};

const POINTS_PER_CELL: f32 = 2.0;
/// A cell is this many times as long across its row as along it, since each row that is searched costs
/// as much as several points.
const ROW_HEIGHT: f32 = 8.0;
/// Points are tested this many at a time.
const BLOCK: usize = 8;
/// The grid is fitted to this many of the points, less the outermost, so that a stray does not stretch it.
const SAMPLES: usize = 64;
const OUTLIERS: usize = 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct SpatialIndex {
    /// The two along which the points are most spread, whichever is up.
    axes: [Axis; 2],
    /// Where each cell's points begin, row by row.
    starts: Vec<u32>,
    /// The points in order of cell, with a column for each axis, and a block of padding.
    columns: [Vec<f32>; 3],
    /// Each one's place in the list that the index was built from.
    places: Vec<u32>,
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
        // Adding 2²³ leaves the nearest whole number in a float's low bits, which is quicker than a cast.
        const WHOLE: f32 = (1 << 23) as f32;
        let cells = (coordinate - self.from) * self.cells_per_metre;
        let cells = if cells > 0.0 { cells } else { 0.0 };
        (((cells + WHOLE).to_bits() - WHOLE.to_bits()) as usize).min(self.last)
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
        self.columns.iter_mut().for_each(|column| column.resize(items.len() + BLOCK, 0.0));
        self.places.resize(items.len() + BLOCK, 0);
        let [xs, ys, zs] = &mut self.columns;
        for (at, (item, cell)) in items.iter().zip(&self.cells).enumerate().rev() {
            self.starts[*cell as usize] -= 1;
            let (slot, point) = (self.starts[*cell as usize] as usize, position(item));
            (xs[slot], ys[slot], zs[slot], self.places[slot]) =
                (point.x, point.y, point.z, at as u32);
        }
    }

    /// Lists the slot of each point that passes `test`, which takes the x, y and z of four and returns
    /// a bit for each. `bounds` gives the least and the greatest coordinate on an axis that such a
    /// point can have.
    #[inline]
    pub(crate) fn find<'a>(
        &self,
        bounds: impl Fn(usize) -> [f32; 2],
        test: impl Fn([Vec4; 3]) -> u32,
        room: &'a mut Vec<u32>,
    ) -> &'a mut [u32] {
        if room.len() < self.places.len() {
            room.resize(self.places.len(), 0);
        }
        let (room, mut count) = (&mut room[..], 0);
        let [columns, rows] =
            self.axes.map(|axis| bounds(axis.along).map(|bound| axis.cell(bound)));
        let [xs, ys, zs] = self.columns.each_ref().map(|column| &column[..self.places.len()]);
        let span = |row: usize| {
            let row = row * (self.axes[0].last + 1);
            (self.starts[row + columns[0]], self.starts[row + columns[1] + 1])
        };
        // One loop goes through the blocks of all rows, since where each row ends cannot be predicted.
        let (mut row, (mut first, mut end)) = (rows[0], span(rows[0]));
        while row <= rows[1] {
            let next_row = span(rows[1].min(row + 1));
            let [x, y, z] = [xs, ys, zs].map(|column| &column[first as usize..][..BLOCK]);
            let four = |from: usize| test([x, y, z].map(|part| Vec4::from_slice(&part[from..])));
            let left = end.saturating_sub(first);
            let passes = (four(0) | four(4) << 4) & !(0xff << left.min(BLOCK as u32));
            // A whole block is written, and those that passed are at its front.
            let (lanes, passed) = &SET_BITS[passes as u8 as usize];
            room[count..][..BLOCK].copy_from_slice(&lanes.map(|lane| first + u32::from(lane)));
            let ends_row = left <= BLOCK as u32;
            (count, row) = (count + usize::from(*passed), row + usize::from(ends_row));
            first = select_unpredictable(ends_row, next_row.0, first + BLOCK as u32);
            end = select_unpredictable(ends_row, next_row.1, end);
        }
        &mut room[..count]
    }

    #[inline]
    pub(crate) fn point(&self, slot: u32) -> Vec3 {
        self.columns.each_ref().map(|column| column[slot as usize]).into()
    }

    /// The place of a slot's point in the list that the index was built from.
    #[inline]
    pub(crate) fn place(&self, slot: u32) -> u32 {
        self.places[slot as usize]
    }
}

/// For each byte, the numbers of the bits that are set in it, and how many those are.
static SET_BITS: [([u8; BLOCK], u8); 256] = {
    let (mut table, mut byte) = ([([0; BLOCK], 0); 256], 1);
    while byte < table.len() {
        let highest = byte.ilog2();
        let (mut bits, count) = table[byte - (1 << highest)];
        bits[count as usize] = highest as u8;
        (table[byte], byte) = ((bits, count + 1), byte + 1);
    }
    table
};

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
    let axis = |(along, from, span): (usize, f32, f32), cells_per_metre: f32| Axis {
        along,
        from,
        cells_per_metre,
        last: ((span * cells_per_metre) as usize).min(items.len()),
    };
    [
        axis(spans[0], cells_per_metre * ROW_HEIGHT.sqrt()),
        axis(spans[1], cells_per_metre / ROW_HEIGHT.sqrt()),
    ]
}
