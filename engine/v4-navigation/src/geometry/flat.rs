//! Points seen from above: a `Vec2` holds x and z.
//!
//! Points are `f32` and tests on them are `f64`, which has room for the product of two differences.
//! So a test gives zero exactly when the points are in line, and two tests never contradict.

use glam::{DVec2, Vec2};

#[inline]
pub(crate) fn offset(from: Vec2, to: Vec2) -> DVec2 {
    to.as_dvec2() - from.as_dvec2()
}

/// Positive if `point` is left of the line from `from` to `to`, where left is from +x toward +z.
/// Every polygon in this crate has its inside on the left of its edges.
#[inline]
pub(crate) fn turn(from: Vec2, to: Vec2, point: Vec2) -> f64 {
    offset(from, to).perp_dot(offset(from, point))
}

#[inline]
pub(crate) fn closest_on_segment(start: Vec2, end: Vec2, point: Vec2) -> Vec2 {
    let along = offset(start, end);
    let share = offset(start, point).dot(along) / along.length_squared();
    if share > 0.0 { (start.as_dvec2() + along * share.min(1.0)).as_vec2() } else { start }
}

/// Each item of a ring with the one after it, the last with the first.
#[inline]
pub(crate) fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> + Clone {
    let next = |at: usize| if at + 1 == ring.len() { 0 } else { at + 1 };
    (0..ring.len()).map(move |at| [ring[at], ring[next(at)]])
}

/// The area inside a ring of points, which is negative if that is on the right of its edges.
pub(crate) fn signed_area(mut points: impl Iterator<Item = Vec2>) -> f64 {
    let (Some(first), Some(mut last)) = (points.next(), points.next()) else { return 0.0 };
    points.map(|point| turn(first, std::mem::replace(&mut last, point), point)).sum::<f64>() / 2.0
}

/// The mean of some points.
pub(crate) fn centroid(points: impl ExactSizeIterator<Item = Vec2>) -> DVec2 {
    let count = points.len() as f64;
    points.map(|point| point.as_dvec2()).sum::<DVec2>() / count
}

/// The convex hull of finite points. It has one or two points if they are all in line.
pub(crate) fn hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|one, other| one.to_array().partial_cmp(&other.to_array()).expect("finite"));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut hull = Vec::new();
    for _half in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., before, last] if turn(before, last, point) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
