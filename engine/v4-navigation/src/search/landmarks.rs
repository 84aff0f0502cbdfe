//! Lower bounds on walking distance, from each corner's distance to a few far-flung landmarks.
//!
//! Two points are at least as far apart as their distances to a landmark differ. Doors and
//! obstacles only make walks longer, so the bounds of the baked mesh hold whatever is added to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::surface::Base;

/// The landmarks on each island.
pub(super) const LANDMARKS: usize = 16;

/// A point's distance to each landmark of its island.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Distances(pub(super) [f32; LANDMARKS]);

impl Distances {
    pub(super) const UNKNOWN: Distances = Distances([f32::INFINITY; LANDMARKS]);
    pub(super) const ZERO: Distances = Distances([0.0; LANDMARKS]);

    /// Takes in that the point is `length` in a straight line from a corner.
    #[inline]
    pub(super) fn lower_through(&mut self, corner: &Distances, length: f32) {
        for (own, corner) in self.0.iter_mut().zip(corner.0) {
            *own = if corner + length < *own { corner + length } else { *own };
        }
    }

    pub(super) fn are_known(&self) -> bool {
        self.0.iter().all(|distance| distance.is_finite())
    }

    /// The least that a walk between two points can be, where links can save up to `slack`.
    #[inline]
    pub(super) fn least_walk(&self, other: &Distances, slack: &Distances) -> f32 {
        let bound = |at: usize| (self.0[at] - other.0[at]).abs() - slack.0[at];
        let greater = |one: f32, other: f32| if one > other { one } else { other };
        // In four lanes, so that it compiles to vectors.
        let lanes: [f32; 4] = std::array::from_fn(|lane| {
            greater(
                greater(bound(lane), bound(lane + 4)),
                greater(bound(lane + 8), bound(lane + 12)),
            )
        });
        greater(greater(lanes[0], lanes[2]), greater(lanes[1], lanes[3]))
    }
}

/// Each corner's distances, with landmarks chosen one by one as far as can be from those before.
/// `onward` lists where a path that bends at a corner can go next, and `in_sight` all that a
/// corner sees, each with its distance.
pub(super) fn measure<'a>(
    base: &Base,
    onward: impl Fn(u32) -> &'a [(u32, f32)],
    mut in_sight: impl FnMut(u32) -> Vec<(u32, f32)>,
) -> Vec<Distances> {
    let count = base.corners().len();
    let island_of =
        |corner: &u32| base.island_of(base.corners()[*corner as usize].first.polygon.base);
    let mut by_island = Vec::from_iter(0..count as u32);
    by_island.sort_by_key(island_of);

    let mut table = vec![Distances::UNKNOWN; count];
    let (mut distances, mut to_nearest) = (vec![0.0; count], vec![f32::INFINITY; count]);
    for corners in by_island.chunk_by(|one, other| island_of(one) == island_of(other)) {
        let mut landmark = corners[0];
        // The first round only finds a corner at the island's edge to start from.
        for round in 0..=LANDMARKS.min(corners.len()) {
            corners.iter().for_each(|corner| distances[*corner as usize] = f32::INFINITY);
            flood(&in_sight(landmark), &onward, &mut distances);
            distances[landmark as usize] = 0.0;
            for corner in corners.iter().map(|corner| *corner as usize) {
                let earlier = if round > 1 { to_nearest[corner] } else { f32::INFINITY };
                to_nearest[corner] = earlier.min(distances[corner]);
                table[corner].0[round.saturating_sub(1)..].fill(distances[corner]);
            }
            let distance = |corner: &&u32| to_nearest[**corner as usize].to_bits();
            landmark =
                *corners.iter().max_by_key(distance).expect("an island in the list has a corner");
        }
    }
    table
}

/// Dijkstra's algorithm.
fn flood<'a>(
    starts: &[(u32, f32)],
    onward: impl Fn(u32) -> &'a [(u32, f32)],
    distances: &mut [f32],
) {
    let mut open = BinaryHeap::new();
    let (mut so_far, mut steps) = (0.0, starts);
    loop {
        for &(corner, length) in steps {
            let distance = so_far + length;
            if distance < distances[corner as usize] {
                distances[corner as usize] = distance;
                open.push(Reverse(u64::from(distance.to_bits()) << 32 | u64::from(corner)));
            }
        }
        let Some(Reverse(key)) = open.pop() else { return };
        let corner = key as u32;
        so_far = f32::from_bits((key >> 32) as u32);
        steps = if so_far == distances[corner as usize] { onward(corner) } else { &[] };
    }
}
