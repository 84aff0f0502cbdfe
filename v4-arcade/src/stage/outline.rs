//! From a tile's picture to a shape, and from a shape to boxes.

use glam::{IVec2, Vec2};
use v4_present::{Area, Image};

use crate::geometry::Rect;

/// The width of a step of a slope, in world units.
const STEP: i32 = 2;
/// A tile that fills this much of its box counts as the box, rounded corners and all.
const BOXY: f32 = 0.85;
const OPAQUE_ENOUGH: u8 = 128;

/// The shape of a tile that has none of its own: from the first opaque pixel of each column to the last.
pub(super) fn of_picture(image: &Image, part: Area) -> Option<Vec<Vec2>> {
    let column = |x: i32| {
        let mut opaque =
            (0..part.size.y).filter(|y| image.get(part.at + IVec2::new(x, *y)).a >= OPAQUE_ENOUGH);
        let top = opaque.next()?;
        Some(Rect::new(x, top, x + 1, opaque.next_back().unwrap_or(top) + 1))
    };
    let columns: Vec<Rect> = (0..part.size.x).filter_map(column).collect();
    let all = columns
        .iter()
        .copied()
        .reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })?;
    let filled: f32 = columns.iter().map(|column| column.size().y as f32).sum();
    let columns =
        if filled >= BOXY * all.size().as_vec2().element_product() { vec![all] } else { columns };
    let tops = columns.iter().flat_map(|it| [it.min, it.min.with_x(it.max.x)]);
    let bottoms = columns.iter().rev().flat_map(|it| [it.max, it.max.with_x(it.min.x)]);
    Some(tops.chain(bottoms).map(|point| point.as_vec2()).collect())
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
