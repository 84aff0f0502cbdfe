//! For each polygon of a small mesh, the corners that see into it, and through which cones.
//!
//! The corners that see a point are then found by going down one list, with no scan.

use glam::Vec2;

use crate::surface::{Base, Cone, Spot};

/// A mesh that would need more than this many has no lists. On one so big, the scans from a path's
/// two ends are a small part of the search.
const MAX_WINDOWS: usize = 1 << 17;
/// A point this near to the side of a cone, as a share of its distance, may be on either side of it.
const DOUBT: f32 = 2e-6;

#[derive(Clone, Copy)]
struct Window {
    corner: u32,
    at: Vec2,
    /// The cone's sides, of unit length, or zero if the corner sees all of the polygon.
    right: Vec2,
    left: Vec2,
    /// Huge if the corner sees all of the polygon, and otherwise zero.
    head_start: f32,
}

/// Collects windows while an index is made.
#[derive(Default)]
pub(super) struct WindowsSoFar(Vec<(u32, Window)>);

impl WindowsSoFar {
    #[inline]
    pub(super) fn add(&mut self, polygon: u32, corner: u32, at: Vec2, cone: Option<&Cone>) {
        if self.0.len() <= MAX_WINDOWS {
            let sides = cone
                .map(|cone| [cone.right, cone.left].map(|side| side.normalize_or_zero().as_vec2()));
            let ([right, left], head_start) =
                sides.map_or(([Vec2::ZERO; 2], f32::MAX), |sides| (sides, 0.0));
            self.0.push((polygon, Window { corner, at, right, left, head_start }));
        }
    }

    pub(super) fn finish(mut self, base: &Base) -> Option<Windows> {
        (self.0.len() <= MAX_WINDOWS).then_some(())?;
        self.0.sort_by_key(|(polygon, _)| *polygon);
        let first = |polygon| self.0.partition_point(|(own, _)| *own < polygon) as u32;
        let first = (0..=base.polygon_count()).map(first).collect();
        Some(Windows { first, windows: self.0.iter().map(|(_, window)| *window).collect() })
    }
}

pub(super) struct Windows {
    /// For each polygon and one more, where its windows start.
    first: Vec<u32>,
    windows: Vec<Window>,
}

impl Windows {
    /// Gives `visit` each corner that a path from a spot can bend round, and some others that see
    /// it, with their positions. Returns false if that is in doubt for any, and a scan must decide.
    #[inline]
    pub(super) fn corners_in_sight(&self, spot: Spot, mut visit: impl FnMut(u32, Vec2)) -> bool {
        let [first, end] =
            [0, 1].map(|next| self.first[spot.polygon.base as usize + next] as usize);
        let mut is_sure = true;
        for window in &self.windows[first..end] {
            let toward = spot.at - window.at;
            let (past_right, short_of_left) =
                (window.right.perp_dot(toward), toward.perp_dot(window.left));
            let inside = window.head_start
                + if past_right < short_of_left { past_right } else { short_of_left };
            let doubt = toward.abs().element_sum() * DOUBT;
            if inside > doubt {
                visit(window.corner, window.at);
            } else {
                is_sure &= inside < -doubt;
            }
        }
        is_sure
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.first) + size_of_val(&*self.windows)
    }
}
