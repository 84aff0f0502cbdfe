//! From a shape to boxes.

use glam::{IVec2, Vec2};

use crate::geometry::Rect;

/// The width of a step of a slope, in world units.
const STEP: i32 = 2;

/// The box around `shape`. A level line is given the least height that can be stood on.
pub(super) fn bounds(shape: &[Vec2]) -> Rect {
    let mut whole = Rect::bounding(shape.iter().copied());
    whole.min.y = whole.min.y.min(whole.max.y - 1);
    whole
}

pub(super) fn is_box(shape: &[Vec2]) -> bool {
    let is_straight = |at: usize| (shape[at] - shape[(at + 1) % 4]).abs().min_element() < 0.01;
    shape.len() == 4 && (0..4).all(is_straight)
}

/// The work of [`boxes`], in edges looked at.
pub(super) fn cost(shape: &[Vec2], within: Rect) -> u64 {
    (within.size().x / STEP).max(0) as u64 * shape.len() as u64
}

/// The inside of `shape` as narrow columns, across the span of `within`.
pub(super) fn boxes(shape: &[Vec2], within: Rect) -> Vec<Rect> {
    let mut boxes = Vec::new();
    for left in (within.min.x..within.max.x).step_by(STEP as usize) {
        let right = (left + STEP).min(within.max.x);
        let x = (left as f32).midpoint(right as f32);
        let edges = shape.iter().zip(shape.iter().cycle().skip(1));
        let crossed = edges.filter(|(a, b)| (a.x <= x) != (b.x <= x));
        let mut heights: Vec<i32> = crossed
            .map(|(a, b)| (a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)).round() as i32)
            .collect();
        heights.sort_unstable();
        // A line has no inside, and is given the least that can be stood on.
        let spans = heights
            .as_chunks()
            .0
            .iter()
            .map(|[low, high]| ((*low).min(high.saturating_sub(1)), *high));
        boxes.extend(spans.map(|(low, high)| Rect::new(left, low, right, high).clipped(within)));
    }
    boxes
}

/// The part of a line that lies `within` a box, as narrow columns with no gaps between them.
pub(super) fn line(from: Vec2, to: Vec2, within: Rect) -> Vec<Rect> {
    let whole = bounds(&[from, to]);
    if whole.size().x == 0 {
        return vec![Rect { max: whole.max + IVec2::X, ..whole }.clipped(within)];
    }
    let (first, last) = if from.x < to.x { (from, to) } else { (to, from) };
    let at = |x: i32| {
        let along = (x - whole.min.x) as f32 / whole.size().x as f32;
        Vec2::new(x as f32, first.y + (last.y - first.y) * along)
    };
    let span = whole.clipped(within);
    let column = |left: i32| bounds(&[at(left), at((left + STEP).min(span.max.x))]).clipped(within);
    (span.min.x..span.max.x).step_by(STEP as usize).map(column).collect()
}
