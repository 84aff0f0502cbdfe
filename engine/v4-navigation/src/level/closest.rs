//! The closest points of a segment and a triangle.

use glam::Vec3;

use crate::geometry::sides;

/// A point of the segment, and one of the triangle.
pub(super) fn segment_and_triangle(segment: [Vec3; 2], corners: [Vec3; 3]) -> [Vec3; 2] {
    let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
    let is_over_face = |point: Vec3| {
        normal != Vec3::ZERO
            && sides(&corners)
                .all(|[start, end]| (end - start).cross(point - start).dot(normal) >= 0.0)
    };
    let heights = segment.map(|end| (end - corners[0]).dot(normal));
    if heights[0] * heights[1] < 0.0 {
        let crossing =
            segment[0] + (segment[1] - segment[0]) * (heights[0] / (heights[0] - heights[1]));
        if is_over_face(crossing) {
            return [crossing; 2];
        }
    } else {
        let nearer = usize::from(heights[1].abs() < heights[0].abs());
        if is_over_face(segment[nearer]) {
            return [segment[nearer], segment[nearer] - normal * heights[nearer]];
        }
    }
    let over_face = (0..2).filter(|end| is_over_face(segment[*end]));
    let to_face = over_face.map(|end| [segment[end], segment[end] - normal * heights[end]]);
    let pairs = to_face.chain(sides(&corners).map(|edge| two_segments(segment, edge)));
    pairs.min_by_key(|[one, other]| one.distance_squared(*other).to_bits()).unwrap_or(segment)
}

fn two_segments(one: [Vec3; 2], other: [Vec3; 2]) -> [Vec3; 2] {
    let closest = |[start, end]: [Vec3; 2], point: Vec3| {
        let share = (point - start).dot(end - start) / start.distance_squared(end);
        if share > 0.0 { start + (end - start) * share.min(1.0) } else { start }
    };
    // The point of the first that is nearest to the second's whole line, and then each end's limits.
    let (along_one, along_other) = (one[1] - one[0], other[1] - other[0]);
    let square = along_one.cross(along_other);
    let share = (other[0] - one[0]).cross(along_other).dot(square) / square.length_squared();
    let guess = if share > 0.0 { one[0] + along_one * share.min(1.0) } else { one[0] };
    let on_other = closest(other, guess);
    [closest(one, on_other), on_other]
}
