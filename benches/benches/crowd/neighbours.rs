//! Who is near whom, for the peer and for counting overlaps.

use v4_crowd::Vec2;

/// In metres.
const NEIGHBOUR_RANGE: f32 = 2.0;

/// A uniform grid, filled by a counting sort.
#[derive(Default)]
pub struct Neighbours {
    corner: Vec2,
    columns: usize,
    starts: Vec<u32>,
    pub sorted: Vec<(Vec2, u32)>,
}

impl Neighbours {
    fn cell(&self, point: Vec2) -> usize {
        let cell = (point - self.corner) / NEIGHBOUR_RANGE;
        cell.y as usize * self.columns + cell.x as usize
    }

    pub fn build(&mut self, points: impl Iterator<Item = Vec2> + Clone) {
        let (least, most) = points
            .clone()
            .fold((Vec2::MAX, Vec2::MIN), |(least, most), it| (least.min(it), most.max(it)));
        self.corner = least - NEIGHBOUR_RANGE * 1.5;
        self.columns = ((most.x - self.corner.x) / NEIGHBOUR_RANGE) as usize + 2;
        self.starts.clear();
        self.starts.resize(self.cell(most) + 2 * self.columns + 2, 0);
        for point in points.clone() {
            let cell = self.cell(point);
            self.starts[cell] += 1;
        }
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        self.sorted.resize(self.starts[self.starts.len() - 1] as usize, (Vec2::ZERO, 0));
        for (number, point) in (0..).zip(points) {
            let cell = self.cell(point);
            self.starts[cell] -= 1;
            self.sorted[self.starts[cell] as usize] = (point, number);
        }
    }

    /// Each other within range, with its squared distance.
    pub fn find(&self, (point, own): (Vec2, u32), found: &mut Vec<(f32, u32)>) {
        found.clear();
        let cell = self.cell(point);
        for row in [cell - self.columns, cell, cell + self.columns] {
            let near = &self.sorted[self.starts[row - 1] as usize..self.starts[row + 2] as usize];
            let mut count = found.len();
            found.resize(count + near.len(), (0.0, 0));
            for (other, number) in near {
                found[count] = (other.distance_squared(point), *number);
                count += usize::from(
                    (found[count].0 < NEIGHBOUR_RANGE * NEIGHBOUR_RANGE) & (*number != own),
                );
            }
            found.truncate(count);
        }
    }
}
