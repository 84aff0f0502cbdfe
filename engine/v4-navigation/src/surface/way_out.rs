//! Where an agent goes when an obstacle, a door or a forbidden area covers the ground under it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Spot, View};
use crate::geometry::closest_on_segment;

/// A way out that is round a corner, or through another obstacle or a door, counts as this many
/// metres longer.
const DETOUR: f32 = 10.0;

impl View<'_> {
    /// The free spot that is nearest to a spot of the baked mesh, which is often that spot itself.
    /// It is looked for along the baked ground, so it is never behind a wall or on another storey.
    /// `None` if nothing is free on that island.
    #[inline]
    pub(crate) fn way_out(&self, from: Spot) -> Option<Spot> {
        if self.overlay.is_empty() && self.filter.excluded() == 0 {
            return Some(from);
        }
        self.spot_in(from.polygon.base, from.at).or_else(|| self.search_way_out(from))
    }

    fn search_way_out(&self, from: Spot) -> Option<Spot> {
        let (baked, mut best) = (View::baked(self.base), (f32::INFINITY, None));
        let mut seen = BTreeSet::from([from.polygon.base]);
        // The bits of the least distance to a polygon, and its number.
        let mut open = BinaryHeap::from([Reverse((0u32, from.polygon.base))]);
        while let Some(Reverse((least, number))) = open.pop() {
            if f32::from_bits(least) >= best.0 {
                break;
            }
            for piece in self.allowed_pieces(number) {
                let spot = piece.spot(from.at);
                let distance = spot.at.distance(from.at).max(f32::from_bits(least));
                if distance < best.0 {
                    let distance =
                        distance + if self.is_straight_out(from, spot) { 0.0 } else { DETOUR };
                    best = if distance < best.0 { (distance, Some(spot)) } else { best };
                }
            }
            let polygon = self.base.polygon(number);
            for edge in 0..polygon.edges.len() {
                if let Some((next, _)) = baked.across(&polygon, edge)
                    && seen.insert(next.id.base)
                {
                    let [start, end] = polygon.ends(edge);
                    let distance = closest_on_segment(start, end, from.at).distance(from.at);
                    open.push(Reverse((distance.to_bits().max(least), next.id.base)));
                }
            }
        }
        best.1
    }

    /// Whether the line between them stays on the baked mesh, and enters nothing solid.
    fn is_straight_out(&self, from: Spot, to: Spot) -> bool {
        let (baked, mut is_blocked) = (View::baked(self.base), false);
        let to = self.base.polygon(to.polygon.base).spot(to.at);
        let walked = baked.walk(from, to.at, |polygon, _| {
            let mut footprints = self.overlay.footprints_on(polygon.id.base);
            is_blocked |= footprints
                .any(|footprint| footprint.is_entered([from.at, to.at], self.base.tolerance));
        });
        !is_blocked && baked.arrived(&walked, to)
    }
}
